"""A seat's page. A request that the server refuses is a console error, and so fails the test."""

import pytest
from playwright.sync_api import expect

import dustup
from dustup.discord import desk
from dustup.discord.calls import Call, User
from dustup.storage.store import Store
from tests.browser.acting import button, check_accessible, press
from tests.browser.fighting import field, open_fight, submit
from tests.running import small_fight


@pytest.fixture
def sit(open_page):
    def sit(game, name, *plays, size="phone", **options):
        page = open_page(size, **options)
        page.goto(game.seat(name, list(plays))["link"])
        page.wait_for_selector("#story")
        return page

    return sit


def test_the_gm_makes_a_link_accepts_what_its_player_proposes_and_ends_it(open_page):
    gm, ann = open_page(), open_page("phone", allowing="401")
    game = open_fight(gm, foes="Rat: Biter (1)", heroes="Ann: Poet (9)")
    button(gm, "Players' seats").click()
    field(gm, "The player's name").fill("ann")
    gm.get_by_label("Ann (Heroes)").check()
    button(gm, "Make a link").click()
    expect(gm.locator("dialog").last).to_contain_text("only on this computer")
    check_accessible(gm)
    ann.goto(gm.get_by_role("textbox", name="The link").input_value())
    button(gm, "Done").click()
    button(gm, "Close").click()

    expect(ann.locator("#awaited")).to_contain_text("It is Ann's go")
    check_accessible(ann)
    button(ann, "Offer a new sheet").click()
    submit(ann, {"Clichés, at full strength": "Poet (20)"})
    press(gm, "Decline")
    expect(ann.locator("#proposals")).to_contain_text("Declined")
    ann.reload()
    expect(ann.locator("#proposals")).to_contain_text("Declined: ann offers a new sheet for Ann.")
    button(ann, "OK").click()
    expect(ann.locator("#proposals")).to_be_empty()
    press(ann, "Roll the attack")
    button(ann, "Propose the fate of Rat").click()
    submit(ann, {"What becomes of them": "Made a pet."})
    press(gm, "Accept")
    expect(ann.locator("#log")).to_contain_text("Made a pet.")
    assert game.show()["characters"]["Ann"]["full"] == {"Poet": 9}

    button(gm, "Players' seats").click()
    button(gm, "End the seat of ann").click()
    button(gm, "End it").click()
    expect(ann.get_by_role("heading", level=1)).to_have_text("This link does not work")


def test_players_team_up_against_a_hidden_foe_while_a_spectator_watches(sit):
    game = small_fight("hide Ogre", name="g", foes="Ogre: Brute (20)")
    ann, bo, fan = sit(game, "ann", "Ann"), sit(game, "bo", "Bo"), sit(game, "fan")
    button(ann, "Team up").click()
    submit(ann, {"Team name": "Duo", "Bo": True})
    expect(bo.get_by_text("team up as Duo")).to_have_count(1)
    press(bo, "Accept")
    press(bo, "Roll the attack")
    expect(button(ann, "Assign it to Bo")).to_be_visible()
    expect(ann.locator(".scores .won b")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(bo.locator("#next button")).to_have_text(["Bo volunteers"])
    press(ann, "Assign it to Bo")
    game.do("declare Ogre Duo")
    field(ann, "Description of the defence").fill("Duck!")
    press(ann, "Roll the defence")
    expect(fan.locator("#log")).to_contain_text("Duck!")
    expect(fan.locator("main :is(form, .edit)")).to_have_count(0)
    expect(fan.locator("a[href^='/']:not([href^='/rules/'])")).to_have_count(0)
    button(fan, "Check the dice").click()
    with fan.expect_download() as download:
        button(fan, "Save the players' record").click()
    assert download.value.suggested_filename.endswith(".json")


def test_an_order_whose_answer_is_lost_is_carried_out_once(sit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    game = small_fight(name="g")
    ann = sit(game, "ann", "Ann", allowing="Failed to load resource")
    words, before = field(ann, "Your words"), game.show()["revision"]
    too_fast = {"status": 429, "json": {"error": "Too fast."}}
    ann.route("**/orders", lambda route: route.fulfill(**too_fast), times=1)
    ann.route("**/orders", lose_the_answer, times=1)  # the later route is met first
    words.fill("Once.")
    button(ann, "Add to the story").click()
    expect(ann.locator("#offline")).to_contain_text("Too fast.")
    expect(words).to_have_value("")
    expect(ann.locator("#log")).to_contain_text("Ann: Once.")

    ann.route("**/orders", lose_the_answer)
    words.fill("Again.")
    with ann.expect_event("requestfailed"):
        button(ann, "Add to the story").click()
    ann.reload()
    ann.unroute("**/orders")
    expect(words).to_have_value("Again.")
    press(ann, "Send it again")
    expect(words).to_have_value("")
    assert game.show()["revision"] == before + 2


def test_a_battle_from_two_places_keeps_blinds_and_takes_back_by_consent(sit, tmp_path):
    units = [("Heron", "Us", 5), ("Badger", "Them", 95)]
    (scenario := tmp_path / "far.toml").write_text(
        'name = "Far"\ntable = [100, 60]\nturns = 4\n'
        '[[terrain]]\nkind = "woods"\noutline = [[40, 0], [60, 0], [60, 60], [40, 60]]\n'
        + "".join(
            f'[[unit]]\nname = "{name}"\nside = "{side}"\nce = 4\nmorale = 4\nleader = 2\n'
            f"hidden = true\nat = [{x}, 30]\n"
            for name, side, x in units
        )
    )
    game = dustup.new_battle(scenario, name="g", seed=1)
    game.do("narrate Dawn.")
    us, them = sit(game, "ann", "Us"), sit(game, "bo", "Them", size="desktop")
    for page, own, theirs in ((us, "Heron", "Badger"), (them, "Badger", "Heron")):
        expect(page.locator("main")).to_contain_text(own)
        assert theirs not in page.content()
    press(us, "Roll the initiative")
    expect(button(them, "Roll the initiative")).to_have_count(0)
    press(us, "Undo")
    expect(us.locator("#proposals")).to_contain_text("It waits for bo.")
    check_accessible(us)
    press(them, "Accept")
    expect(button(us, "Roll the initiative")).to_be_visible()


def test_the_gm_hands_a_fight_to_discord_and_takes_it_back(open_page):
    gm = open_page()
    open_fight(gm)
    button(gm, "Players' seats").click()
    button(gm, "Hand it to a channel").click()
    command = gm.get_by_role("textbox", name="The command").input_value()
    check_accessible(gm)
    taking = Call(1, "game take", User(2, "gm"), 3, values={"code": command})
    assert "You are the GM" in desk.answer(Store.at(), taking).parts[0]
    button(gm, "Done").click()
    button(gm, "Close").click()
    button(gm, "Players' seats").click()
    button(gm, "Take it back from its channel").click()
    expect(button(gm, "Hand it to a channel")).to_be_visible()


def test_a_newcomer_sees_how_its_sheet_is_read_and_hears_when_a_proposal_lapses(sit):
    game = small_fight("stop", "fight with=Ann with=Ogre", name="g")
    di = sit(game, "di")
    expect(di.locator("#tally .who")).to_have_text(["Ann", "Ogre"])
    button(di, "Join with a character").click()
    field(di, "Name and clichés").fill("Di: Sailor (4), Cook (three)")
    expect(di.locator("dialog .remarks")).to_contain_text("Cook (three)")
    field(di, "Name and clichés").fill("Di: Sailor (4), Cook [1]")
    expect(di.locator("dialog .understood")).to_contain_text("double-pump")
    submit(di)
    game.do("accept")
    button(di, "Team up").click()
    submit(di, {"Team name": "Duo", "Ann": True})
    game.do("stop")
    expect(di.locator("#proposals")).to_contain_text("Lapsed, as play moved on: di asks")
