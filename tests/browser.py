"""A real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


@pytest.fixture
def visit():
    """Open a file on a phone's screen; no script may fail and nothing else may load."""
    if not CHROMIUM:
        pytest.skip("no Chromium is installed")
    troubles = []
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)

        def open_page(name, **options):
            page, address = (
                browser.new_page(viewport={"width": 390, "height": 800}, **options),
                Path(name).resolve().as_uri(),
            )
            page.on("pageerror", lambda error: troubles.append(error))
            page.on("request", lambda request: request.url == address or troubles.append(request))
            page.goto(address)
            assert page.evaluate("document.documentElement.scrollWidth") <= 390
            return page

        yield open_page
        browser.close()
    assert troubles == []
