"""What a player does on a page."""

from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT


def button(scope, name, **options):
    return scope.get_by_role("button", name=name, **options).first


def settle(page):
    """Wait until the table is ready for an order, skipping the computer's show."""
    page.wait_for_function(
        """() => {
            const skip = [...document.querySelectorAll("#orders button")]
                .find((button) => button.textContent === "Skip ahead");
            skip?.click();
            return !skip && document.querySelector("#main[aria-busy=false] #story");
        }"""
    )


@contextmanager
def ordering(page):
    with page.expect_response("**/orders*"):
        yield
    settle(page)


def press(page, name, scope=None, **options):
    with ordering(page):
        button(scope or page, name, **options).click(delay=100)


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
    if page.evaluate("!window.axe"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((it) => it.violations)")
    grave = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], node["html"][:200]) for v in grave for node in v["nodes"]] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
