"""Pointing, dragging and reading on the table itself."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from dustup.readers.scenarios.files import built_in_names
from tests.browser.acting import button, drag, ordering, pixels, press, settle, tap
from tests.browser.battling import WE_GO_FIRST, at_its_smallest, open_battle, swipe
from tests.running import skirmish


def near(*spot):
    return pytest.approx(spot, abs=0.15)


def test_pointing_shows_odds_or_what_blocks_and_dragging_moves(open_page, tmp_path):
    page = open_page()
    orders = page.locator("#orders")
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST)
    tap(page, 5, 15)
    expect(page.locator("#board .reach")).to_be_visible()
    page.mouse.move(*pixels(page, 25, 15))
    expect(orders).to_contain_text("the Orchard blocks the line")
    expect(page.locator("#board .culprit")).to_be_visible()
    page.mouse.move(*pixels(page, 20, 5))
    expect(orders).to_contain_text("4 dice (CE 4) against 4 dice (CE 4)")
    with ordering(page):
        drag(page, (5, 15), (28, 15))
    assert game.show()["units"]["B"]["at"] == near(11, 15)
    tap(page, 14, 15)
    expect(orders).to_contain_text(re.compile(r"Orchard \(\+1 cover.*Under fire from Z"))
    expect(orders).not_to_contain_text("could then shoot")  # it is the last action


def test_a_unit_dropped_on_an_enemy_takes_aim_and_stays_put(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST)
    drag(page, (5, 5), (20, 5))
    expect(button(page, "Charge Z")).to_have_accessible_description(re.compile("it can move 6"))
    press(page, "Shoot Z")
    assert "A shoots at Z" in game.log() and game.show()["units"]["A"]["at"] == [5, 5]


def test_a_second_click_adjusts_a_move_and_a_double_click_makes_just_one(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST)
    for spot in ((5, 5), (9, 5), (9, 5.7)):
        tap(page, *spot)
    expect(page.locator("#orders h2")).to_contain_text(re.compile(r"A to [89][.\d]*, 5\.[67]"))
    assert game.show()["revision"] == 2
    with ordering(page):
        page.mouse.dblclick(*pixels(page, 8, 8))
    assert game.show()["units"]["A"]["at"] == near(8, 8) and game.show()["actions_left"] == 1


def test_a_finger_drags_the_nearest_counter_up_without_scrolling_the_page(open_page, tmp_path):
    page = at_its_smallest(open_page("phone"))
    file = skirmish(tmp_path)
    file.write_text(file.read_text().replace("[5, 15]", "[6, 9]").replace("[5, 5]", "[5, 9]"))
    game = open_battle(page, file, WE_GO_FIRST)
    with ordering(page):
        swipe(page, (5, 9), (5, 4))
    units = game.show()["units"]
    assert (units["A"]["at"], units["B"]["at"]) == (near(5, 4), [6, 9])
    assert page.evaluate("scrollY") == 0


def test_the_table_pans_and_zooms(open_page, tmp_path):
    page = open_page()
    open_battle(page, skirmish(tmp_path))

    def shown():
        return [float(part) for part in page.get_attribute("#board", "viewBox").split()]

    whole = shown()
    button(page, "Zoom in").click()
    zoomed = shown()
    drag(page, (15, 10), (12, 10))
    assert zoomed[2] < whole[2] and shown()[0] == pytest.approx(zoomed[0] + 3, abs=0.1)
    button(page, "Show the whole table").click()
    assert shown() == whole


def overprints(page):
    page.wait_for_selector(".labels[data-settled=true]", state="attached")
    labels, counters = page.evaluate(
        """() => [".label", ".counter .frame"].map((kind) =>
            [...board.querySelectorAll(kind)].map((it) => {
                const { x, y, width, height } = it.getBBox(); // which leaves out a label's halo
                const on = (x, y) => new DOMPoint(x, y).matrixTransform(it.getScreenCTM());
                const [from, to] = [on(x, y), on(x + width, y + height)];
                return [it.textContent, from.x, from.y, to.x, to.y];
            }))"""
    )
    of_units = [text for text, *_ in labels if re.search(r"·|^Blind|\(turn", text)]
    assert len(of_units) >= 0.9 * len(counters) > 0
    pairs = [*combinations(labels, 2), *((a, b) for a in labels for b in counters)]
    return [
        (a[0], b[0])
        for a, b in pairs
        if a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4]
    ]


def test_no_name_overprints_another_or_a_counter_on_any_built_in_scenario(open_page):
    pages = {size: at_its_smallest(open_page(size)) for size in ("desktop", "phone")}
    for scenario in sorted(set(built_in_names()) - {"miniatures"}):
        for size, page in pages.items():
            game = open_battle(page, scenario, name=f"{scenario} {size}")
            assert overprints(page) == [], (scenario, size)
            address = page.url
            page.goto("about:blank")  # or it would draw every order that follows
        while game.show()["turn"] < 3 and not game.over:
            game.do("auto")
        for size, page in pages.items():
            page.goto(address)
            settle(page)
            assert overprints(page) == [], (scenario, size)


def test_a_truck_has_wheels_and_no_infantry_cross_on_the_table_or_in_the_report(open_page):
    page = open_page("desktop")
    game = open_battle(page, "convoy")
    for name, arms in (("Fuel", ["arm wheels"]), ("Anton", ["arm rifle"])):
        expect(page.locator("#board .counter", has_text=name).locator(".arm")).to_have_class(arms)
    game.do("concede Axis")
    with page.expect_download() as report:
        page.get_by_role("link", name="Save the report").click()
    drawn = report.value.path().read_text()
    assert '"#arm-wheels"' in drawn and '"#arm-rifle"/><use class="arm wheels"' not in drawn
