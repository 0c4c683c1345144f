"""A real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
CAPTION = "figcaption > span:visible"  # The count while a replay plays, and then how it ended.


@pytest.fixture(scope="module")
def chromium():
    """Playwright's event loop must be gone before the next module, which may run its own."""
    if not CHROMIUM:
        pytest.skip("no Chromium is installed")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Open a file, by default on a phone's screen; no script may fail and nothing else may load."""
    troubles = []

    def open_page(name, width=390, height=800, **options):
        page = chromium.new_page(viewport={"width": width, "height": height}, **options)
        address = Path(name).resolve().as_uri()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda request: request.url == address or troubles.append(request))
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        return page

    yield open_page
    for context in chromium.contexts:
        context.close()
    assert troubles == []
