"""Headless Chromium. A test module imports both fixtures, `browser` and `page`."""

import pytest

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
"""Switches that keep the browser from opening connections of its own."""


@pytest.fixture(scope="module")
def browser(program):
    """One browser for a module. Playwright's event loop must not outlive it."""
    from playwright.sync_api import sync_playwright

    path = program("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A fresh laptop-sized tab that takes touches too. A script error in it fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, has_touch=True)
    tab = context.new_page()
    errors = []
    tab.on("pageerror", lambda error: errors.append(str(error)))
    yield tab
    context.close()
    assert not errors
