"""Using the web page as a teacher does, and a static host that does as little as any."""

import json
import threading
import zipfile
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from printkit.site.writing import LISTING

PATIENCE = 120_000
SUB_PATH = "year 7/logic"
CP, BSS = "Central Processing", "Big, Small, Same"

# Replies wait here on their way in, whichever transport they came by.
_GATE = """
const held = [];
let wanted = null;
const count = () => (document.documentElement.dataset.held = held.length);
const gate = (path) => {
  if (!wanted?.test(path)) return;
  wanted = null;
  return new Promise((release) => count(held.push(release)));
};
window.holdNext = (pattern) => (wanted = new RegExp(pattern));
window.releaseAll = () => count(held.splice(0).forEach((release) => release()));
const plainFetch = fetch;
window.fetch = async (address, options) => {
  const response = await plainFetch(address, options);
  await gate(decodeURIComponent(address).replace("api/", ""));
  return response;
};
window.Worker = class extends Worker {
  paths = new Map();
  postMessage(message) {
    this.paths.set(message.id, message.path ?? "python");
    super.postMessage(message);
  }
  set onmessage(listener) {
    super.onmessage = async (event) => {
      await gate(this.paths.get(event.data.id));
      listener(event);
    };
  }
};
"""


@contextmanager
def hosting(folder):
    """It knows no types but those of pages, styles, scripts and SVG, and notes each request."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder.parents[SUB_PATH.count("/")])

        def send_head(self):
            return self.send_error(404) if self.path.endswith(host.refused) else super().send_head()

        def guess_type(self, path):
            kinds = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
            kinds["svg"] = "image/svg+xml"
            return kinds.get(Path(path).suffix[1:], "application/octet-stream")

        def log_request(self, code="-", size="-"):
            host.requests.append((self.command, self.path, int(code)))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        host.requests, host.handle_error = [], lambda *_: None  # a closed page hangs up
        host.listing, host.refused = json.loads((folder / LISTING).read_text("utf-8"))["files"], ()
        host.address = f"http://127.0.0.1:{host.server_port}/{quote(SUB_PATH)}/"
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def visit(browser, address, **options):
    """Fails if a script throws, or if anything is asked of another address."""
    usual = {"viewport": {"width": 1280, "height": 720}, "locale": "en-GB"}
    context, faults = browser.new_context(**usual | options), []
    context.set_default_timeout(PATIENCE)
    context.add_init_script(f"{{{_GATE}}}")
    context.on("weberror", lambda fault: faults.append(fault.error))
    own = address, "blob:", "data:"
    context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    try:
        (page := context.new_page()).goto(address)
        expect(page.locator("main:visible")).to_have_count(1)
        yield page
    finally:
        context.close()
    assert not faults, faults


@contextmanager
def late(page, path):
    """The next reply from this path arrives only when the block ends. Gives a wait for it."""
    page.evaluate("path => void holdNext(path)", path)
    yield lambda: expect(page.locator("html")).to_have_attribute("data-held", "1")
    page.evaluate("releaseAll()")
    page.wait_for_timeout(1000)  # for whatever harm it would do


def begin(page, job="One set of cards", game=CP):
    page.get_by_role("link", name="Start", exact=True).click()
    page.get_by_role("radio", name=game).check()
    page.locator("a.job", has_text=job).click()


def press(page, name):
    page.get_by_role("button", name=name).click()


def field(page, key):
    """Its control, with its fold opened."""
    found = page.locator(f'[data-key="{key}"]')
    found.evaluate("each => each.closest('details')?.setAttribute('open', '')")
    return found.locator("input, select, textarea").first


def tick(page, key, *names):
    """These and no others."""
    field(page, key)
    boxes = page.locator(f'[data-key="{key}"]')
    for name in names:
        boxes.get_by_label(name, exact=True).check()
    for label in boxes.locator("label").all():
        if label.inner_text().strip() not in names:
            label.locator("input").uncheck()


def add(page, key, name):
    """A new entry of a map, such as one card's picture."""
    field(page, key)
    page.locator(f'[data-key="{key}"] .adder select').select_option(name)
    page.locator(f'[data-key="{key}"] .adder button').click()
    return field(page, f"{key}.{name}")


def choose(control, file):
    """Waits until the file has been taken, or refused."""
    control.set_input_files(file)
    expect(control).to_have_value("")


def message_at(page, key):
    return page.locator(f'[data-key="{key}"] .message')


def finished(page):
    expect(page.locator("#summary")).to_have_attribute("aria-busy", "false")
    errors = page.locator(".message.error:visible").all_inner_texts()
    assert not errors, errors
    expect(page.locator("#stage")).not_to_have_attribute("data-stale", "")


def download(page, control, folder):
    with page.expect_download() as started:
        control.click()
    folder.mkdir(exist_ok=True)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def kit(page, folder):
    """Downloads everything and unzips it, beside the zip. Gives the folder of the PDFs."""
    finished(page)
    with zipfile.ZipFile(download(page, page.locator("#zip"), folder)) as archive:
        archive.extractall(folder)
    return folder / "out"


def open_saved(page, archive):
    page.get_by_role("link", name="Start", exact=True).click()
    choose(page.locator("#config"), archive)
    expect(page.locator("#job")).to_be_visible()
