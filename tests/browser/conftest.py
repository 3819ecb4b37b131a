"""Real Chromium on a real server. Any console error, or request that leaves it, fails the test."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.running import serving_at_once

SIZES = {
    "desktop": {"viewport": {"width": 1360, "height": 860}},
    "phone": {"viewport": {"width": 390, "height": 800}, "has_touch": True, "color_scheme": "dark"},
}
PATIENCE = 60_000
# The shell is the same engine, and spares each page the making of a window around it.
CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"

expect.set_options(timeout=PATIENCE)


def with_a_seed(route):
    """A game that is started by clicking gets the same dice on every run."""
    if route.request.post_data:
        route.continue_(post_data=route.request.post_data_json | {"seed": 1})
    else:
        route.continue_(url=f"{route.request.url}?seed=1")


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: no other event loop can run in this thread beside Playwright's."""
    names = [os.environ.get("DUSTUP_CHROMIUM", ""), *CHROMIUMS]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("DUSTUP_SKIP_NOTHING") else pytest.skip
        stop("There is no Chromium on PATH, so the app cannot be tested.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def link(home):
    with serving_at_once(home) as link:
        yield link


@pytest.fixture
def open_page(browser, link):
    contexts, faults = [], []

    def open_page(size="desktop", *, allowing=None):
        """`allowing` is the text of a console error that the test causes on purpose."""

        def on_console(message):
            if message.type == "error" and not (allowing and allowing in message.text):
                faults.append(message.text)

        contexts.append(browser.new_context(base_url=link, reduced_motion="reduce", **SIZES[size]))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.route(re.compile(r"/api/games/(fight|battle|campaign|sample/\w+)$"), with_a_seed)
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda r: r.url.startswith((link, "blob:")) or faults.append(r.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=SIZES)
def page(request, open_page):
    return open_page(request.param)
