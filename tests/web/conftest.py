"""A real browser, on `printkit serve` and on a static site."""

import os
import shutil
from pathlib import Path

import pytest
from browsing import PATIENCE, SUB_PATH, hosting, visit
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from support import cannot, run, serving

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        cannot("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, pytestconfig):
    """Written once for all of xdist's workers. The runtime is kept in pytest's cache."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder = Path(shared, "host", SUB_PATH)
    with FileLock(shared / "site.lock"):
        if not (folder / "licences.txt").exists():
            result = run("site", folder, "--runtime", pytestconfig.cache.mkdir("site-runtime"))
            if "could not be fetched" in result.stderr:
                cannot(result.stderr)
            assert result.exit_code == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def server_address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as (_, address):
        yield address


@pytest.fixture
def host(site_folder):
    with hosting(site_folder) as host:
        yield host


@pytest.fixture(params=["server", "static"])
def address(request):
    if request.param == "server":
        return request.getfixturevalue("server_address")
    return request.getfixturevalue("host").address


@pytest.fixture
def page(browser, address):
    """At the first screen, in a browser that has never been there."""
    with visit(browser, address) as page:
        yield page
