import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support import serving

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("PRINTKIT_REQUIRE_BROWSER") else pytest.skip)(
            "chromium is not installed"
        )
    with (
        serving(tmp_path_factory.mktemp("server")) as (_, address),
        sync_playwright() as playwright,
    ):
        yield playwright.chromium.launch(executable_path=chromium), address


@pytest.fixture
def page(site):
    browser, address = site
    page, faults = browser.new_page(viewport={"width": 1280, "height": 720}), []
    page.set_default_timeout(60_000)
    page.on("pageerror", faults.append)
    page.on(
        "request", lambda request: request.url.startswith(address) or faults.append(request.url)
    )
    page.goto(address)
    expect(page.locator("#pictures img").first).to_be_visible()
    yield page
    page.close()
    assert faults == []
