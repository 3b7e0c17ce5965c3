"""The static site's download size and times, in Chromium, as a Markdown table."""

import argparse
import shutil
import statistics
import threading
import time
from collections import defaultdict
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PATIENCE_MILLISECONDS = 300_000
asked_for: set[str] = set()


class Host(SimpleHTTPRequestHandler):
    """It compresses nothing, so the sizes are the most that any host would send."""

    def log_message(self, *_: object) -> None:
        asked_for.add(self.translate_path(self.path.rstrip("/") or "/index.html"))


def megabytes() -> float:
    return sum(Path(path).stat().st_size for path in asked_for) / 1e6


def built(page: Page) -> None:
    page.wait_for_selector("#zip[aria-disabled=false]")


def first_preview(page: Page, address: str) -> dict[str, float]:
    started = time.perf_counter()
    page.goto(address)
    page.wait_for_selector(".job")
    screen = time.perf_counter() - started
    page.locator("a.job").first.click()
    page.wait_for_selector("#pictures img")
    return {"first screen": screen, "first preview": time.perf_counter() - started}


def class_pack(page: Page) -> float:
    page.locator('[id="class.size"]').fill("31")
    started = time.perf_counter()
    page.locator("#job").select_option("lesson")
    built(page)
    with page.expect_download():
        page.locator("#zip").click()
    return time.perf_counter() - started


def one_round(page: Page, address: str) -> dict[str, float]:
    asked_for.clear()
    page.set_default_timeout(PATIENCE_MILLISECONDS)
    found = {f"First visit: {step}, s": each for step, each in first_preview(page, address).items()}
    built(page)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    found["Downloaded on a first visit, MB"] = megabytes()
    page.goto("about:blank")
    found["Later visit: first preview, s"] = first_preview(page, address)["first preview"]
    built(page)
    return found | {"Class pack for 31 pupils, to its download, s": class_pack(page)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="written by printkit site")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=options.folder))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    results = defaultdict(list)
    with sync_playwright() as playwright:
        for _ in range(options.rounds):
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(locale="en-GB")
            for name, figure in one_round(page, f"http://127.0.0.1:{host.server_port}/").items():
                results[name].append(figure)
            browser.close()
    print(f"Chromium {browser.version}\n\n| Case | Median | Range |\n|---|--:|--:|")
    for name, each in results.items():
        print(f"| {name} | {statistics.median(each):.1f} | {min(each):.1f}–{max(each):.1f} |")


if __name__ == "__main__":
    main()
