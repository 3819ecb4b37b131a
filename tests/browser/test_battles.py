import re

from playwright.sync_api import expect

import dustup
from tests.browser.acting import button, check_accessible, ordering, press, settle, tab_to, tap
from tests.browser.battling import PIN_Z, WE_GO_FIRST, at_its_smallest, open_battle, open_lesson
from tests.running import skirmish


def on_screen_together(page, *more):
    assert page.evaluate("scrollY") == 0
    for part in (page.locator("#board"), page.locator("#latest p").first, *more):
        expect(part).to_be_in_viewport(ratio=0.99)


def take_a_go(page):
    """Regroup if pinned, shoot if anything is in sight, and else pass."""
    orders = page.locator("#orders")
    if orders.get_by_role("group", name="Ready").is_visible():
        orders.get_by_role("group", name="Ready").get_by_role("button").first.click()
    if button(orders, "Regroup").is_enabled():
        return press(page, "Regroup", orders)
    best = orders.get_by_role("group", name="Targets").get_by_role("button").first
    if "%" not in best.text_content():
        return press(page, re.compile("Pass|Done"), orders)
    best.click()
    on_screen_together(page, button(orders, "Shoot"))
    return press(page, "Shoot", orders)


def test_the_lesson_moves_on_by_play_with_everything_on_screen_to_the_end(page):
    game = open_lesson(at_its_smallest(page), seed=3)
    lesson = page.get_by_role("region", name="Lesson")
    expect(lesson).to_contain_text("You play Allies. To win, hold the objective, Well")
    expect(page.locator("#board .counter[data-pointed]")).to_have_count(3)
    for spot, idea in (((3, 5), "Moving."), ((8.8, 5), "Cover. A unit in the Orchard")):
        tap(page, *spot)
        expect(lesson).to_contain_text(idea)
    check_accessible(page)
    press(page, "Move here")
    expect(lesson).to_contain_text("Sight.")
    tap(page, 27, 15)
    expect(lesson).to_contain_text("A shot.")
    button(page, "Shoot Grenadiers").click()
    on_screen_together(page, lesson, button(page, "Skip ahead"))
    settle(page)
    expect(lesson).to_contain_text("Successes.")
    while not game.over:
        take_a_go(page)

    button(page, "Step through it").click()
    expect(page.locator("#board .counter")).to_have_count(6)
    button(page, "Step on").click()
    expect(page.locator("#latest")).to_contain_text("1st Squad moves")
    on_screen_together(page, button(page, "Step on"))
    button(page, "Back to the end").click()
    button(page, "Skip the lesson").click()
    expect(lesson).to_have_count(0)
    with page.expect_download() as report:
        page.get_by_role("link", name="Save the report").click()
    assert "<h2>Turn 1</h2>" in report.value.path().read_text()


def test_a_new_battle_keeps_its_choices_opens_with_its_mission_and_can_be_paused(open_page):
    page = open_page()
    page.goto("/new/battle")
    page.get_by_role("combobox", name="Allies").select_option("random")
    page.get_by_text("Rules and options").click()
    page.get_by_label("Shock").select_option("false")
    page.get_by_label("Patrols at dusk").check()
    page.reload()
    expect(page.get_by_label("Patrols at dusk")).to_be_checked()
    check_accessible(page)
    button(page, "Start the battle").dblclick()

    expect(page.locator("dialog")).to_contain_text(re.compile("To win, hold more.*blocks sight"))
    check_accessible(page)
    game = dustup.open_game("Patrols at dusk")
    shown = game.show()
    assert shown["computer"] == {"Allies": "random", "Axis": "regular"}
    assert (shown["revision"], shown["rules"]["shock"]) == (1, False)
    assert len(page.request.get("/api/games").json()["games"]) == 1
    expect(page.get_by_role("link", name="Rules")).to_have_attribute("href", "/rules/battles")

    button(page, "Begin").click()
    button(page, "Pause").click()
    page.wait_for_selector("#main[aria-busy=false]")
    stopped_at = game.show()["revision"]
    page.reload()
    page.wait_for_selector("#main[aria-busy=false]")
    button(page, "Next order").dblclick()
    expect(page.locator("#log .entry")).to_have_count(stopped_at + 2)
    page.wait_for_selector("#main[aria-busy=false]")
    assert game.show()["revision"] == stopped_at + 2


def test_undo_cuts_into_the_computers_reply(open_page):
    page = open_page()
    game = open_lesson(page, seed=3)
    tap(page, 3, 5)
    tap(page, 8, 5)
    press(page, "Move here")
    page.clock.install()
    page.clock.pause_at("2100-01-01")  # so the playback would never end by itself
    button(page, "Done").click()
    expect(button(page, "Skip ahead")).to_be_visible()
    with page.expect_response("**/orders"):
        button(page, "Undo").click()
    expect(page.locator("#orders")).to_contain_text("1 action left")
    assert game.show()["active"] == "1st Squad"


def test_the_very_first_order_can_be_undone_while_it_is_played_back(open_page):
    page = open_page()
    game = open_lesson(page, seed=3)
    tap(page, 3, 5)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    button(page, "Pass").click()
    expect(button(page, "Skip ahead")).to_be_visible()
    with page.expect_response("**/orders"):
        button(page, "Undo").click()
    expect(page.locator("#latest")).to_have_text("Undone: 1st Squad stands fast.")
    assert game.show()["to_act"] == "Allies"


def test_a_plan_survives_a_reload_and_a_change_from_elsewhere(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST)
    tap(page, 5, 5)
    tap(page, 20, 5)
    page.reload()
    expect(page.locator("#orders")).to_contain_text("15 inches")
    game.do("move A 8,5")
    expect(page.locator("#orders")).to_contain_text("A at Z 12 inches")


def test_rallying_a_pinned_unit_warns_that_it_forfeits_regrouping(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST, PIN_Z)
    page.locator(".unit", has_text="Z").click()
    button(page, "Rally").click()
    expect(page.locator("dialog")).to_contain_text("too late to regroup")
    button(page.locator("dialog"), "Cancel").click()
    press(page, "Regroup", page.locator("#orders"))
    assert game.show()["units"]["Z"]["status"] == "steady" and "rall" not in game.log()


def test_dice_rolled_elsewhere_include_leader_and_show_each_result(open_page, tmp_path):
    page = open_page()
    game = open_battle(page, skirmish(tmp_path), WE_GO_FIRST, rules={"activation": "leader"})
    dialog = page.locator("dialog")
    button(page, "More").click()
    page.get_by_label("Dice rolled elsewhere").check()
    page.keyboard.press("Escape")
    tap(page, 5, 5)
    tap(page, 20, 5)
    button(page, "Shoot Z").click()
    for asked, told, typed in (
        ("A's activation roll", "just the successes, as =1", "6 1"),
        ("A's", "A has 2 actions", "=2"),
        ("Z's", "=2", "5 1 1 1"),
        ("Z's Morale roll", "Z loses 1 CE", "=1"),
    ):
        expect(dialog).to_contain_text(told)
        dialog.get_by_label(asked).fill(typed)
        with page.expect_response("**/orders"):
            page.keyboard.press("Enter")
    expect(page.locator("#latest")).to_contain_text("needed 2 to hold")
    assert "Leader (2): 6 1 = 1 success (rolled elsewhere)" in game.log()


def test_the_keyboard_plays_the_computer_and_the_focus_stays_in_view(open_page):
    page = at_its_smallest(open_page())
    game = open_lesson(page, seed=3)
    focus = page.locator(":focus")
    for words in ("1st Squad", "Move"):
        expect(focus).to_have_text(words)
        page.keyboard.press("Enter")
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    with ordering(page):
        page.keyboard.press("Enter")
    assert game.show()["units"]["1st Squad"]["at"] == [4, 5.1]
    expect(focus).to_have_text("Move")
    tab_to(page, "Done")
    with ordering(page):
        page.keyboard.press("Enter")
    expect(focus).to_have_text("2nd Squad")
    on_screen_together(page, focus)
    page.keyboard.press("Enter")
    expect(page.locator(".targets button").first).to_contain_text("%")
    tab_to(page, "%")
    page.keyboard.press("Enter")
    expect(focus).to_have_text("Shoot")
    with ordering(page):
        page.keyboard.press("Enter")
    assert "2nd Squad shoots at" in game.log()


def test_real_miniatures_keep_each_targets_cover_apart(page):
    game = open_battle(at_its_smallest(page), "miniatures", rules={"activation": "free"})
    cover = page.get_by_role("group", name="Its cover")
    expect(page.locator("#board")).to_have_count(0)
    for name in ("1st Squad", "Reserve"):
        page.locator(".unit", has_text=name).click()
    button(cover, "+3").click()
    expect(page.locator("#orders")).to_contain_text("+ 3 cover")
    page.locator(".unit", has_text="MG team").click()
    expect(button(cover, "Open")).to_have_attribute("aria-pressed", "true")
    check_accessible(page)
    button(cover, "+2").click()
    press(page, "Shoot MG team")
    with ordering(page):
        page.get_by_label("Hill is held by").select_option("Allies")
    assert "+ 2 cover" in game.log() and game.show()["objectives"]["Hill"] == "Allies"
