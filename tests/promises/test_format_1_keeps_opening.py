"""The files in fixtures/format-1 are what users have stored. They are never regenerated."""

import shutil
from itertools import count
from pathlib import Path

import pytest

import dustup
from dustup.fight.events import CastChanged
from dustup.fight.roster import note_changes
from dustup.readers.scenarios.files import load_scenario
from dustup.storage.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"


@pytest.fixture(params=["database", "export"])
def old_game(request, home):
    if request.param == "export":
        return lambda name: dustup.import_game(FIXTURES / f"{name}.json")
    home.mkdir()
    shutil.copyfile(FIXTURES / "dustup.sqlite3", home / "dustup.sqlite3")
    return dustup.open_game


def test_a_fight_opens_whole_and_plays_on_with_the_same_dice(old_game):
    game = old_game("fight")
    shown = game.show()
    assert shown["characters"]["Osk"]["cliches"] == {"Monk-at-arms": 5, "Herbalist": 4}
    assert shown["teams"]["Company"].items() >= {"leader": "Osk", "vengeance": True}.items()
    assert "A wolf, at dawn." in game.log(fight=1) and "It slinks off." in game.log(fight=1)
    (post,) = game.posts(new=True)
    assert "Toll!" in post and "volunteered" not in post and "Brute" not in post

    assert game.do("redo") == "Redone: Rats passed."
    told = game.do("defend Company")
    for words in ("Catch!", "2 1 4 6 2 6 1 5 4 3 6 = 40", "1 6 4 4 = 15", "Vengeance added 19"):
        assert words in told
    while game.show()["characters"]["Wolf"]["cliches"] != {"Wolf": 1}:
        game.do("undo")
    assert list(game.show()["characters"]) == ["Marta", "Osk", "Fig", "Wolf"]


def test_a_battle_opens_whole_and_plays_on_with_the_same_dice(old_game):
    game = old_game("battle")
    shown = game.show()
    assert (shown["turn"], shown["active"], shown["objectives"]) == (2, "Baker", {"Well": "Allies"})
    assert shown["units"]["Baker"].items() >= {"ce": 2, "morale": 2, "at": [3.52, 13.64]}.items()
    assert "Anton is destroyed" in game.log(round=1)

    game.do("done")
    told = game.do("shoot Bruno Able")
    assert "(3 + 2 flamethrower): 6 2 1 4 4" in told and "(4 + 1 cover in Ford): 1 5 4 6 5" in told
    while not game.over:
        game.do("auto")


def test_a_scenario_file_reads_as_it_did():
    scenario = load_scenario(FIXTURES / "scenario.toml")
    assert (scenario.table, scenario.turns, scenario.rules.move) == ((3000, 2000), 5, 5.5)
    assert [(p.cover, p.blocks_sight, p.passable, p.bridges) for p in scenario.terrain] == [
        (0, False, False, False),
        (1, False, True, True),
        (2, True, True, False),
    ]
    assert [(u.weapon.dice, u.weapon.range, u.armor, u.move) for u in scenario.units] == [
        (0, None, 0, None),
        (3, 800, 0, None),
        (2, None, 0, None),
        (2, None, 1, 800),
    ]
    assert [(o.at, o.radius, o.held_by) for o in scenario.objectives] == [
        ((1800, 900), 250, "Axis")
    ]


@pytest.fixture(params=["upgraded", "imported"])
def three_games(request, home):
    """A fight whose cast comes and goes, a battle against the computer, and a deleted game."""
    if request.param == "imported":
        dustup.import_backup(FIXTURES / "three-games.sqlite3")
    else:
        home.mkdir()
        shutil.copyfile(FIXTURES / "three-games.sqlite3", home / "dustup.sqlite3")
    return Store.at()


def test_old_steps_gain_a_seat_and_say_how_the_cast_changed(three_games):
    game = three_games.open("Cast")
    position, before = game.position(), ()
    for step, after in zip(game.steps(position), game.states(position, count(1)), strict=False):
        told = []
        if step.does in ("start", "order"):
            note_changes(before, after.characters, told.append)
        assert step.events_of(CastChanged) == told == list(step.events[-1:] if told else ())
        assert step.seat == "gm"
        before = after.characters
    assert len(list(game.steps(position, holding=[CastChanged]))) == 6


def test_a_fight_keeps_its_posts_and_dice_and_undoes_to_its_start(three_games):
    saved, game = three_games.open("Cast"), dustup.open_game("Cast")
    assert saved.posts(saved.position()) == [8, 19]
    assert "2 4 6 4 = 16" in game.do("attack Ann Ogre")
    while saved.position().can_undo:
        game.do("undo")
    cast = saved.position().state.characters
    assert [(c.name, c.cliches[0].dice, c.hidden) for c in cast] == [
        ("Ann", 2, False),
        ("Bo", 3, False),
        ("Cy", 1, False),
        ("Ogre", 5, False),
    ]


def test_a_battle_keeps_its_computer_and_what_can_be_redone(three_games):
    assert three_games.listing("Solo").computer.levels == {"Axis": "regular"}
    told = dustup.open_game("Solo").do("redo")
    assert "1st Squad stands fast" in told and "Pioneers regroups" in told


def test_a_deleted_game_can_still_be_restored(three_games):
    three_games.restore(three_games.listing("Binned", deleted=True))
    assert dustup.open_game("Binned").over
