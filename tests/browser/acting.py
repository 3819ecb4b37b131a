"""What a player does on a page."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def button(scope, name, **options):
    return scope.get_by_role("button", name=name, **options).first


def settle(page):
    """Wait until the table is ready for an order, skipping the computer's show."""
    page.wait_for_selector("#game[aria-busy]")
    while page.get_attribute("#game", "aria-busy") == "true":
        if page.locator("#skip").is_visible():
            page.dispatch_event("#skip", "click")  # it may vanish under a real click
        page.wait_for_timeout(20)


@contextmanager
def ordering(page):
    with page.expect_response("**/orders"):
        yield
    settle(page)


def press(page, name, scope=None, **options):
    with ordering(page):
        button(scope or page, name, **options).click()


def submit_dialog(page):
    with ordering(page):
        page.locator("dialog .primary").click()
    expect(page.locator("dialog")).to_have_count(0)


def pixels(page, x, y):
    """Where a spot on the table is on the screen."""
    page.locator("#board").scroll_into_view_if_needed()
    script = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def tap(page, x, y):
    if page.viewport_size["width"] < 500:
        page.touchscreen.tap(*pixels(page, x, y))
    else:
        page.mouse.click(*pixels(page, x, y))


def drag(page, start, end):
    page.mouse.move(*pixels(page, *start))
    page.mouse.down()
    page.mouse.move(*pixels(page, *end), steps=4)
    page.mouse.up()


def tab_to(page, words):
    """Press Tab until the focus is on a control with these words."""
    described = """() => {
        const control = document.activeElement;
        return control === document.body ? "" : (control.ariaLabel ?? control.textContent);
    }"""
    for _ in range(200):
        if words in page.evaluate(described):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {words}.")


def check_accessible(page):
    found = Axe().run(page).response["violations"]
    grave = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], node["html"][:200]) for v in grave for node in v["nodes"]] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
