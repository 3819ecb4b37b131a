"""The slips that people make when the bot is new to them."""

import pytest

from dustup.discord.writing import saying
from tests.discord.tables import pings


def test_the_box_for_foes_always_asks_whether_they_are_hidden(table):
    table.paste("gm", "game start", foes="Ogre: Brute (5)", hidden="Yes")
    table.do("gm", "fight")
    table.paste("gm", "add", {"side": "Pack", "new": "yes"}, characters="Imp (2)", hidden="yes")
    table.do("ann", "play", sheet="Ann: Poet (4)")
    table.do("gm", "accept")
    table.do("gm", "fight")
    assert "Ogre: unknown" in table.status().content
    assert "Imp: unknown" in table.status().content


def test_a_refused_box_opens_again_as_it_was_left(table):
    given = {"foes": "Ogre: Brute (5)", "hidden": "yes", "rules": "ties=golaith"}
    assert "goliath" in table.paste("gm", "game start", **given)
    held, told = table.correct("gm", rules="ties=goliath")
    assert held == given
    assert "You are the GM" in told
    assert "no longer kept" in table.press("gm", "Correct it")


def test_a_sheet_is_corrected_by_its_writer_and_the_gm_is_left_one_proposal(table):
    table.fight(players=())
    table.paste("cy", "play", sheet="Cy\nSpy (3), Cook 1")
    table.paste("dee", "play", sheet="Dee the spy")
    assert table.correct("cy", sheet="Sy\nSpy (3), Cook (1)")[0] == {"sheet": "Cy\nSpy (3), Cook 1"}
    held, told = table.correct("cy", sheet="Cy\nSpy (3), Cook (1)")
    assert held == {"sheet": "Sy\nSpy (3), Cook (1)"}
    assert "Cy: Spy (3), Cook (1)" in told
    assert len(table.asks()) == 1
    table.restart()
    assert table.press("cy", "Correct it") == "That is no longer kept. Give `/play` again."


def test_a_sheet_with_too_many_dice_is_pointed_out_to_both(table):
    table.fight(players=())
    assert "spends 12 dice" in table.paste("cy", "play", sheet="Cy: Spy (6), Cook (4), Liar (2)")
    assert "spends 12 dice" in table.press("gm", "Read")


def test_one_with_no_character_yet_is_told_the_way_in(table):
    table.fight(players=())
    table.do("cy", "play", sheet="Cy: Spy (3)")
    assert table.do("cy", "pass") == "You have no character yet. Your sheet waits for the GM."
    table.press("gm", "Decline")
    assert table.do("cy", "pass") == "You have no character yet. `/play` offers the GM one."


def test_the_channel_is_told_what_kind_of_proposal_waits(table):
    table.fight()
    table.do("ann", "team", name="Duo", members="Ann", members2="Bo")
    table.do("bo", "play", sheet="Bo: Bard (4)")
    asked = [it.content.partition(" ")[2] for it in table.asks()]
    assert asked == ["**ann** asks to team up.", "**bo** offers a new sheet."]


@pytest.mark.parametrize(
    ("hint", "command"),
    [
        ("accept 2", "/accept proposal:2"),
        ('heal "Ann Quill"', "/heal group:Ann Quill"),
        ("boost NAME ...", "/boost character:NAME ..."),
        ("correct Ann Poet 3", "/correct character:Ann cliche:Poet dice:3"),
        ('rulings appropriate="Ann: Poet"', "/rulings appropriate:Ann: Poet"),
        ("undo", "/undo"),
    ],
)
def test_a_hint_is_written_as_discord_takes_it(hint, command):
    assert saying(f"Give `{hint}`.").parts == [f"Give `{command}`."]


def test_the_story_is_not_empty_when_a_round_has_just_begun(table):
    game = table.fight()
    assert "Fight 1" in table.do("ann", "story")
    for order in ("pass Ann", "pass Bo", "pass Ogre", "note Ogre Fears geese secret=yes"):
        game.do(order)
    assert "**Ogre** passed." in table.do("ann", "story")
    game.do("say Bo Again!")
    assert "passed" not in table.do("ann", "story")


def test_completion_offers_a_team_member_their_own_cliches_and_who_is_due(table):
    game = table.fight()
    game.do("team Duo Ann Bo")
    assert table.complete("bo", "attack", "with") == ["Bard", "Thief"]
    game.do('attack Ogre Duo dice="=30 / 1 1 1 1 / 1 1 1"')
    assert table.complete("ann", "assign", "member")[:2] == ["Ann", "Bo"]
    game.do("assign Ann")
    game.do("wound Ogre Brute 5")
    assert table.complete("ann", "fate", "character")[0] == "Ogre"


def test_only_those_who_know_a_secret_are_reminded_that_it_is_one(table):
    table.fight().do("hide Ogre")
    assert "Ogre: hidden" in table.do("gm", "status")
    assert "Ogre: hidden" not in table.do("ann", "status")


def test_help_lists_what_can_be_given_here(table):
    table.fight()
    here, elsewhere = table.do("ann", "help"), table.do("ann#other", "help")
    assert "`/status`" in here and "`/game take`" not in here
    assert "`/game take`" in elsewhere and "`/status`" not in elsewhere
    assert "with2" not in table.do("ann", "help", verb="attack")


@pytest.mark.parametrize("by_code", [False, True])
def test_a_player_who_becomes_the_gm_can_press_their_old_characters_buttons(table, by_code):
    game = table.fight()
    if by_code:
        table.do("gm", "game close")
        table.do("ann", "game take", code=game.hand_to_discord()["code"])
    else:
        table.do("gm", "game gm", player="ann")
    table.do("ann", "declare", attacker="Ogre", defender="Ann")
    assert pings(table.asks()[0]) == ["ann"]
    assert "Ann, Cook (2)" in table.press("ann", "Cook (2)")
