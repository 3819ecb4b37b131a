from playwright.sync_api import expect

from tests.browser.acting import button, press, settle
from tests.browser.battling import WE_GO_FIRST, at_its_smallest, open_battle


def test_the_computers_question_is_answered_by_taps_and_offered_again(open_page):
    page = at_its_smallest(open_page("phone"))
    rules = {"activation": "free"}
    open_battle(page, "miniatures", "ask MG", computer={"Axis": "regular"}, rules=rules)
    mortar = page.get_by_role("group", name="Mortar", exact=True)
    button(mortar, "+1").tap()
    expect(button(page, "That is what it sees")).to_be_in_viewport()
    press(page, "That is what it sees")
    expect(page.locator("#latest")).to_contain_text("MG team shoots at Mortar")

    button(page.locator("#forces"), "MG team").tap()
    press(page, "It acts now")
    settle(page)
    expect(button(mortar, "+1")).to_have_attribute("aria-pressed", "true")


def test_the_objectives_can_be_claimed_without_scrolling_on_a_phone(open_page):
    page = open_page("phone")
    page.set_viewport_size({"width": 390, "height": 844})
    open_battle(
        page,
        "miniatures",
        "correct 2nd ce=0",
        computer={"Axis": "regular"},
        rules={"activation": "free"},
    )
    expect(page.get_by_label("Hill is held by")).to_be_in_viewport(ratio=1)


def test_the_last_go_of_a_turn_reminds_you_to_claim_the_objectives(page):
    goes = ("1st", "Grenadiers", "2nd", "Reserve", "3rd")
    open_battle(page, "miniatures", WE_GO_FIRST, *(f"done {unit}" for unit in goes))
    orders = page.locator("#orders")
    for unit, reminders in (("MG team", 0), ("Mortar", 1)):
        button(orders, unit).click()
        expect(orders.get_by_text("Before the turn ends")).to_have_count(reminders)
        press(page, "Pass")
    expect(orders).to_contain_text("A new turn")
    expect(orders).not_to_contain_text("Before the turn ends")


def test_the_way_in_shows_the_scenario_and_then_the_figures_to_lay_out(open_page):
    page = open_page("phone")
    page.goto("/")
    page.get_by_role("link", name="use your own figures").tap()
    expect(page.get_by_role("radio", name="On your own table")).to_be_in_viewport()
    button(page, "Start the battle").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Axis: Grenadiers (rifle), Reserve (rifle)")


def test_your_own_forces_face_the_computer_unless_you_say_otherwise(open_page):
    page = open_page("desktop")
    page.goto("/editor")
    page.get_by_label("No table").check()
    expect(page.get_by_role("application")).to_have_count(0)
    for side in ("Allies", "Axis"):
        button(page, f"Add {side}").click()
        expect(page.get_by_label("The piece to edit")).to_contain_text(f"{side} squad")
    button(page, "Play it").click()
    expect(page.get_by_role("dialog").get_by_role("combobox").last).to_have_value("regular")
