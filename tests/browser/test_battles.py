import re

from playwright.sync_api import expect

import dustup
from tests.browser.acting import (
    button,
    check_accessible,
    drag,
    ordering,
    pixels,
    press,
    settle,
    tab_to,
    tap,
)
from tests.running import skirmish


def open_battle(page, scenario, *orders, **options):
    game = dustup.new_battle(scenario, name="g", seed=1, **options)
    for order in orders:
        game.do(order)
    page.goto("/games/1")
    settle(page)
    return game


def take_a_go(page):
    """Regroup if pinned, shoot if anything is in sight, and else make for the middle."""
    if not page.get_by_text("action left").is_visible():
        page.locator(".unit", has_text="ready").first.click()
    panel = page.locator("#orders")
    if button(panel, "Regroup").is_visible():
        return press(page, "Regroup", panel)
    best = panel.get_by_role("group", name="Targets").get_by_role("button").first
    if "%" in best.text_content():
        best.click()
        return press(page, "Shoot", panel)
    tap(page, 15, 3.3)
    expect(panel.locator(".aim")).to_be_visible()
    return press(page, re.compile("Move here|Pass|Done"), panel)


def test_a_battle_against_the_computer_is_played_to_its_end_by_clicking(page):
    page.goto("/")
    button(page, "Battle the computer").click()
    settle(page)
    take_a_go(page)
    check_accessible(page)
    while not button(page, "Step through it").is_visible():
        take_a_go(page)
    assert dustup.open_game("First contact").over
    expect(page.locator("#log")).to_contain_text("Why: ")

    button(page, "Step through it").click()
    expect(page.locator("#board .counter")).to_have_count(6)
    button(page, "Step on").click()
    expect(page.locator("#shown")).to_contain_text("The initiative")
    with page.expect_download() as report:
        page.get_by_role("link", name="Save the report").click()
    assert "<h2>Turn 1</h2>" in report.value.path().read_text()


def test_pointing_shows_odds_or_what_blocks_and_dragging_moves(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), 'initiative dice="=1 / =0"')
    tap(page, 5, 15)
    expect(page.locator("#board .reach")).to_be_visible()
    page.mouse.move(*pixels(page, 25, 15))
    expect(page.locator("#orders")).to_contain_text("the Orchard blocks the line")
    expect(page.locator("#board .culprit")).to_be_visible()
    page.mouse.move(*pixels(page, 20, 5))
    expect(page.locator("#orders")).to_contain_text("4 dice (CE 4) against 4 dice (CE 4)")
    with ordering(page):
        drag(page, (5, 15), (28, 15))
    x, y = game.show()["units"]["B"]["at"]
    assert 10.9 < x <= 11 and abs(y - 15) < 0.1
    tap(page, 14, 15)
    expect(page.locator("#orders")).to_contain_text(
        re.compile(r"Orchard \(\+1 cover.*Under fire from Z")
    )


def test_the_table_pans_and_zooms(open_page, tmp_path):
    page = open_page()
    open_battle(page, skirmish(tmp_path))

    def shown():
        return [float(part) for part in page.get_attribute("#board", "viewBox").split()]

    whole = shown()
    button(page, "Zoom in").click()
    zoomed = shown()
    drag(page, (15, 10), (12, 10))
    assert zoomed[2] < whole[2] and shown()[0] > zoomed[0]
    button(page, "Show the whole table").click()
    assert shown() == whole


def test_two_people_share_the_keyboard(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), 'initiative dice="=1 / =0"')
    for words in ("A ready", "Move with the arrow keys"):
        tab_to(page, words)
        page.keyboard.press("Enter")
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    with ordering(page):
        page.keyboard.press("Enter")
    assert game.show()["units"]["A"]["at"] == [6, 5.1]
    expect(button(page, "Z: ")).to_be_visible()
    tab_to(page, "Z: ")
    page.keyboard.press("Enter")
    tab_to(page, "Shoot Z")
    with ordering(page):
        page.keyboard.press("Enter")
    assert "A shoots at Z" in game.log()
    while not game.over:
        with ordering(page):
            if page.get_by_text("A new turn").is_visible():
                tab_to(page, "Roll the initiative")
            else:
                tab_to(page, " ready")
                page.keyboard.press("Enter")
                tab_to(page, "Pass")
            page.keyboard.press("Enter")


def test_real_miniatures_get_a_roster_in_place_of_the_map(page):
    game = open_battle(page, "miniatures", rules={"activation": "free"})
    first, *_, last = game.show()["units"]
    expect(page.locator("#board")).to_be_hidden()
    page.locator(".unit", has_text=first).click()
    page.locator(".unit", has_text=last).click()
    page.get_by_label("Its cover").fill("2")
    page.keyboard.press("Tab")
    expect(page.locator("#orders")).to_contain_text("+ 2 cover")
    check_accessible(page)
    press(page, "Shoot", page.locator("#orders"))
    with ordering(page):
        page.get_by_label("Hill is held by").select_option("Allies")
    assert "+ 2 cover" in game.log() and game.show()["objectives"]["Hill"] == "Allies"
