import re

from playwright.sync_api import expect

import dustup
from tests.browser.acting import (
    button,
    check_accessible,
    ordering,
    press,
    settle,
    submit_dialog,
    tab_to,
)
from tests.running import small_fight


def open_fight(page, *orders, **options):
    game = small_fight(*orders, name="g", **options)
    page.goto("/games/1")
    settle(page)
    return game


def test_a_team_fight_is_played_to_its_fates_by_clicking(page):
    page.goto("/")
    page.get_by_role("link", name="New fight").click()
    page.get_by_label("As they were posted").fill(
        "Ann: Poet (2), Cook (1)\nBo: Brad (2)\n\nRats (13)"
    )
    button(page, "Correct Bo").click()
    page.get_by_label("Name and clichés").fill("Bo: Bard (2)")
    page.locator("dialog .primary").click()
    expect(page.locator("#understood")).to_contain_text("Bard")
    check_accessible(page)
    button(page, "Start the fight").click()
    settle(page)

    button(page, "Form a team").click()
    page.get_by_label("Team name").fill("Party")
    for member in ("Ann", "Bo"):
        page.get_by_role("checkbox", name=member).check()
    check_accessible(page)
    submit_dialog(page)
    expect(page.locator("#attack-odds")).to_contain_text("Party rolls 2d6 + 2d6")
    expect(page.locator("#chances")).to_contain_text("Foes")
    page.get_by_label("Description", exact=True).fill("For the ford!")
    press(page, "Roll the attack")
    while not page.get_by_role("heading", name="Victory for").is_visible():
        if page.get_by_text("must lose").is_visible():
            expect(page.locator("#pending")).to_contain_text("advised")
            check_accessible(page)
            press(page, "advised")
        else:
            press(page, "Roll the attack")
    while button(page, re.compile("Record .*'s fate")).is_visible():
        button(page, re.compile("Record .*'s fate")).click()
        page.locator("dialog textarea").fill("Nibbled, and let go.")
        submit_dialog(page)

    button(page, "Copy what is new").click()
    post = page.get_by_label("Part 1").input_value()
    assert "[i]For the ford![/i]" in post and post.count("Nibbled, and let go.") >= 1
    characters = dustup.open_game("A fight").show()["characters"].values()
    assert all(bool(character["fate"]) == character["defeated"] for character in characters)


def test_the_sample_fight_is_one_click_away_and_playable_by_keyboard(open_page):
    page = open_page()
    page.goto("/")
    tab_to(page, "Play a sample fight")
    page.keyboard.press("Enter")
    settle(page)
    tab_to(page, "Roll the attack")
    while not page.get_by_role("heading", name="Victory for").is_visible():
        with ordering(page):  # the focus follows whatever the fight waits for
            page.keyboard.press("Enter")
    assert dustup.open_game("The toll bridge").over


def test_dice_rolled_elsewhere_are_asked_for_one_at_a_time(open_page):
    page = open_page(allowing="422")
    game = open_fight(page)
    page.get_by_label("Dice rolled elsewhere").check()
    button(page, "Roll the attack").click()
    page.get_by_label("Ann's attack roll").fill("6 6 6")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Expected 4 faces")
    page.get_by_label("Ann's attack roll").fill("6 6 6 6")
    page.keyboard.press("Enter")
    page.get_by_label("Ogre's defence roll").fill("=7")
    submit_dialog(page)
    assert "wins, 24 to 7" in game.log()


def test_an_open_attack_is_answered_and_its_text_corrected(open_page):
    page = open_page()
    game = open_fight(page)
    button(page, "Attacker: Ogre").click()
    button(page, "Target: Ann").click()
    page.get_by_label("Description", exact=True).fill("Raor!")
    press(page, "Declare only")
    page.locator("#pending").get_by_label("Ann defends with").select_option("Ann: Cook")
    expect(page.locator("#pending")).to_contain_text("Ann rolls 2d6")
    press(page, "Roll the defence")
    button(page.locator("#log"), "Edit text 1").click()
    page.locator("dialog textarea").fill('"Roar!"')
    submit_dialog(page)
    assert 'Ogre: "Roar!"' in game.log() and "Ann, Cook (2)" in game.log()


FORMS = [
    ("Narrate", {"Text": "Night falls."}, "Night falls."),
    ("Add a character", {"Name and clichés": "Rats (5)", "Side": "Foes"}, "Rats joins Foes"),
    ("Change the scene", {"Kind of fight": "magic", "Precarious": "yes"}, "It is precarious"),
    ("Rule on a cliché", {"Who": "Bo", "Ruling": "inappropriate"}, "Bo's Bard inappropriate"),
    ("Brevet dice", {"on loan": "Bystander"}, "Bystander (2) is lent to Bo"),
    ("Contest", {"Ann": True, "Ogre": True}, "A contest: Ann"),
    ("Target number", {"Cliché": "Cook", "Target number": "5"}, "Ann needs 5"),
    ("Correct dice", {"Who": "Ogre", "Cliché": "Brute", "Dice": "2"}, "from 8 to 2"),
    ("Healing condition", {"Who": "Ogre", "Text": "a nap"}, "cannot heal until this: a nap"),
    ("Heal", {"Who": "Foes", "condition has been met": "yes"}, "Ogre recovers 4 dice"),
    ("Standing orders", {"Volunteers": "safe"}, "Ann will volunteer only if"),
    ("Rename", {"Who": "Cy", "New name": "Cyrus"}, "Cy is now called Cyrus"),
    ("Hide from posts", {"Who": "Ogre"}, "Posts now hide"),
    ("Stop the fight", {}, "The GM stops the fight"),
    ("Next fight", {"Title": "Rematch"}, "Fight 2 begins"),
]


def test_the_gms_orders_need_no_typing_of_orders(open_page):
    page = open_page()
    open_fight(page)
    for title, values, told in FORMS:
        button(page.locator("#desk"), title, exact=True).click()
        for label, value in values.items():
            control = page.locator("dialog").get_by_label(re.compile(rf"^.{{0,20}}{label}")).first
            if value is True:
                control.check()
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        submit_dialog(page)
        expect(page.locator("#log")).to_contain_text(told)


def test_a_double_click_acts_once(open_page):
    page = open_page()
    game = open_fight(page)
    with ordering(page):
        button(page, "Pass", exact=True).dblclick(delay=150)
    assert game.show()["revision"] == 2


def test_changes_from_elsewhere_show_up_and_keep_what_was_typed(open_page):
    page = open_page()
    game = open_fight(page)
    page.get_by_label("Description", exact=True).fill("Half a thought")
    game.do("narrate From the terminal.")
    expect(page.locator("#log")).to_contain_text("From the terminal.")
    page.reload()
    expect(page.get_by_label("Description", exact=True)).to_have_value("Half a thought")


def test_a_lost_connection_and_a_refusal_are_told_and_lose_nothing(open_page):
    page = open_page(allowing="Failed to load resource")
    open_fight(page)
    box = page.get_by_label("Type an order")
    box.fill("attack Ann Bo")
    box.press("Enter")
    expect(page.locator("#notices")).to_contain_text("Pick an opponent")
    page.context.set_offline(True)
    box.press("Enter")
    expect(page.get_by_text("Cannot reach Dustup")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Cannot reach Dustup")).to_be_hidden()
    expect(box).to_have_value("attack Ann Bo")


def test_without_a_clipboard_the_post_is_left_selected(open_page):
    page = open_page("phone")
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_fight(page, "narrate News.")
    button(page, "Copy what is new").click()
    expect(page.locator("dialog")).to_contain_text("is selected: copy it now")
    assert "[i]News.[/i]" in page.evaluate("getSelection().toString()")
    expect(page.locator("#log")).to_contain_text("Posted up to here")
    page.reload()
    settle(page)
    button(page, "Other posts").click()
    button(page, "The last post again").click()
    expect(page.get_by_label("Part 1")).to_have_value(re.compile("News"))


def test_users_text_stays_text(open_page):
    page = open_page()
    nasty = "<img src=x onerror=alert(1)><script>"
    game = open_fight(page, f'rename Ann "{nasty}"', f"narrate {nasty}", 'team "<b>" Bo Cy')
    expect(page.get_by_role("heading", name=nasty)).to_be_visible()
    press(page, "Roll the attack")
    assert page.locator("main img, main script").count() == 0
    assert f"{nasty} attacks Ogre" in game.log()
