"""The page for the cast, and mending a roll from the log."""

import re

from playwright.sync_api import expect

import dustup
from tests.browser.acting import button, check_accessible
from tests.browser.fighting import field, fill_in, open_fight, submit


def test_a_cast_is_kept_before_its_first_fight_and_chosen_for_it(open_page):
    page = open_page("phone")
    page.goto("/new/fight")
    page.locator("#sheet").fill("Ann: Poet (4)\nBo: Bard (3)\nOgre: Brute (6)")
    field(page, "Title").fill("Ford")
    button(page, "Keep the cast, and fight later").tap()
    expect(page.locator("#stage")).to_contain_text("No fight yet")
    button(page, "New sheet: Ann").tap()
    expect(field(page, "Clichés, at full strength")).to_have_value("Poet (4)")
    submit(page, {"Clichés, at full strength": "Poet (5)\nCook (2)"})
    button(page, "Add a note: Ann").tap()
    submit(page, {"Note": "A werewolf.", "Secret": True})
    expect(page.get_by_role("article", name="Ann")).to_contain_text("secret A werewolf.")
    check_accessible(page)
    page.get_by_role("link", name="Table", exact=True).tap()
    expect(page.locator("#game #stage")).to_contain_text("No fight yet")
    button(page.locator("#next"), "Next fight").tap()
    submit(page, {"Bo (Heroes)": False})
    page.wait_for_selector("#attack")
    game = dustup.open_game("Ford")
    assert game.show()["yet_to_act"] == ["Ann", "Ogre"]
    assert "Cook (2)" in game.log() and "werewolf" not in game.log()


def test_a_drowned_ogre_is_offered_for_no_fight_until_he_is_brought_back(open_page):
    page = open_page()
    game = open_fight(
        page, "wound Bo Bard 3", "wound Ogre Brute 6", "heal Ogre", 'add "Imp (2)" side=Foes'
    )
    button(page.locator("#next"), "Next fight").click()
    expect(page.locator("dialog")).to_contain_text("Ogre (Foes, back from a defeat)")
    expect(page.locator("dialog")).to_contain_text("Bo (Heroes, no dice left)")
    submit(page)
    button(page, "Record the fate of Ogre").click()
    submit(page, {"What becomes of them": "He drowns.", "Gone, and in no later fight": True})
    expect(page.get_by_role("article", name="Ogre")).to_have_count(0)
    page.get_by_role("link", name="The whole cast").click()
    button(page, "More: Ann").click()
    check_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("article", name="Ogre")).to_contain_text("Fate: He drowns.")
    button(page, "Bring back: Ogre").click()
    expect(button(page, "Bench: Ogre")).to_be_visible()
    assert "Ogre" in game.show()["yet_to_act"]


def test_a_roll_is_mended_from_the_log_and_the_gm_is_asked_before_an_order_is_dropped(open_page):
    page = open_page(allowing="422")
    lost = 'attack Party Ogre dice="=4 / ? / =30"'
    game = open_fight(page, "team Party Ann Bo", lost, "volunteer Bo", "attack Cy Ogre")
    button(page, "Mend a roll").click()
    expect(page.locator("dialog")).to_contain_text(re.compile("Bo's attack roll.*Dustup's own"))
    rolls = {"Ann's attack roll with Poet (4 dice)": "6 6 6 6"}
    fill_in(page, rolls | {"Ogre's defence roll with Brute (6 dice)": "=6"})
    page.locator("dialog .primary").click()
    expect(page.locator("dialog .refusal")).to_contain_text("would no longer hold")
    button(page, "Mend, and drop it").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#log")).to_contain_text("was entered as 4, and is now")
    assert game.show()["characters"]["Bo"]["cliches"] == {"Bard": 3}


def test_a_form_starts_from_what_is_in_force_and_an_emptied_field_clears_it(open_page):
    page = open_page()
    game = open_fight(page, "hide Ogre as=Stranger")
    button(page, "Orders for Ogre").click()
    button(page.locator("dialog"), "Hide from posts").click()
    alias = "Alias, if players are not to know the name"
    expect(field(page, alias)).to_have_value("Stranger")
    submit(page, {alias: ""})
    ogre = game.show()["characters"]["Ogre"]
    assert (ogre["hidden"], ogre["alias"]) == (True, None)


def test_a_foe_added_after_the_cast_was_ticked_is_in_the_next_fight(open_page):
    page = open_page()
    game = open_fight(page, "stop")
    button(page.locator("#next"), "Next fight").click()
    fill_in(page, {"Ogre (Foes)": False, "Ann (Heroes)": False})
    page.keyboard.press("Escape")
    game.do('add "Troll (6)" side=Foes')
    button(page.locator("#next"), "Next fight").click()
    expect(page.get_by_role("checkbox", name="Troll")).to_be_checked()
    submit(page)
    expect(page.locator("#sides h3")).to_have_text(["Bo", "Cy", "Ann", "Troll", "Ogre"])
