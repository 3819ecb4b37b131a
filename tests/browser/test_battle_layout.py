"""What a battle's pages keep in view, where room is short."""

from playwright.sync_api import expect

from tests.browser.acting import button, check_accessible, press, tap
from tests.browser.battling import WE_GO_FIRST, at_its_smallest, open_battle, open_lesson
from tests.browser.fighting import field
from tests.running import skirmish


def test_a_phone_held_sideways_shows_the_whole_table_and_the_next_order(open_page):
    page = open_page("phone")
    page.set_viewport_size({"width": 720, "height": 390})
    open_lesson(page, seed=3)
    tap(page, 3, 5)
    tap(page, 27, 15)
    expect(page.get_by_role("region", name="Lesson")).to_contain_text("A shot.")
    for part in (page.locator("#board"), button(page, "Shoot Grenadiers"), page.locator(".bars")):
        expect(part).to_be_in_viewport(ratio=0.99)
    press(page, "Shoot Grenadiers")
    expect(page.locator("#latest p").first).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0
    check_accessible(page)


def test_the_end_of_a_battle_heads_the_last_result_apart_from_its_order(open_page, tmp_path):
    page = at_its_smallest(open_page("phone"))
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST)
    while not game.over:
        game.do("auto")
    page.reload()
    verdict, last_order = (page.locator("#latest .entry").nth(at) for at in (0, 1))
    expect(verdict).to_contain_text("The battle is over")
    expect(verdict).not_to_contain_text("Why:")
    expect(last_order).to_contain_text("Why:")


def test_enemies_that_cannot_be_attacked_are_folded_away_but_still_say_why(open_page):
    page = open_page()
    open_lesson(page, seed=3)
    tap(page, 3, 5)
    targets = page.get_by_role("group", name="Targets").get_by_role("button")
    expect(targets).to_have_text(["Grenadiers: 33%", "No shot at 2 others…"])
    targets.last.click()
    button(page, "Pioneers: no shot").click()
    expect(page.locator("#orders")).to_contain_text("the Orchard blocks the line")


def test_real_miniatures_offer_your_own_dice_and_show_both_sides_on_a_phone(open_page):
    page = at_its_smallest(open_page("phone"))
    page.goto("/")
    page.get_by_role("link", name="use your own figures").click()
    expect(page.locator(".start")).to_contain_text("On your own table")
    field(page, "Axis").select_option("")
    button(page, "Start the battle").click()
    page.get_by_label("Dice rolled elsewhere").check()
    button(page, "Begin").click()
    for name in ("Mortar", "MG team"):
        expect(page.locator(".unit", has_text=name)).to_be_in_viewport(ratio=0.99)
    button(page, "Roll the initiative").click()
    expect(page.locator("dialog")).to_contain_text("initiative roll (3 dice)")


def test_a_new_battle_says_who_will_play_and_can_be_started_without_scrolling(page):
    at_its_smallest(page).goto("/new/battle")
    expect(button(page, "Start the battle")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".start")).to_contain_text("Allies: a player · Axis: the computer")
    page.get_by_label("On your own table").check()
    expect(page.locator(".start")).to_contain_text("own tableAllies: a player · Axis: the computer")
