import json

import pytest

import dustup
from dustup.battle.orders import Done
from dustup.core.errors import IllegalOrderError
from dustup.core.seats import GM
from dustup.lab.battles import Series
from dustup.narration.battle.plans import plan_in_words
from dustup.opponent.commander import choose
from dustup.play.debriefing import debrief, debrief_story
from dustup.play.ordering import carry_out
from dustup.play.starting import play_again, start_battle
from dustup.readers.orders.reading import read_order
from dustup.readers.scenarios.building import build_scenario
from dustup.seats.battle.masks import known_to
from dustup.seats.seen_game import SeenGame
from dustup.storage.exports import exported
from dustup.storage.store import Store
from tests.builders import ours, piece, theirs
from tests.opponent.test_missions import mission

RACE = {
    "table": [40, 20],
    "turns": 1,
    "rules": {"extra_turns": 0},
    "terrain": [piece("woods", 30, 0, 31, 20)],
    "objective": [{"name": "Flag", "at": [15, 10], "held_by": "Them"}],
    "unit": [ours("A", 5, 10), theirs("Z", 38, 10, move=0)],
}
DUEL = {"table": [40, 20], "turns": 1, "unit": [ours("A", 5, 10), theirs("Z", 30, 10)]}


def fought(document, *orders, store=None):
    game = start_battle(store or Store.in_memory(), "g", build_scenario(document), first="Us")
    for order in orders:
        list(carry_out(game, order, seat=GM))
    return game


def test_it_finds_the_order_that_threw_the_battle_away():
    told = debrief(SeenGame(fought(RACE, "move A 5,15", "done", "done Z"), GM))
    (slip,) = told["costly"]
    assert (told["side"], slip["step"], slip["played"]) == ("Us", 2, ["move A 5,15", "done"])
    assert slip["cost"] > 0.8 and "Flag" in slip["why"]
    assert SeenGame(fought(RACE, *slip["instead"], "done Z"), GM).result.winner == "Us"
    assert (told["luck"], told["chances"][-1]["chance"]) == (0, 0)


def test_a_battle_that_was_played_well_has_no_costly_order():
    told = debrief(SeenGame(fought(RACE, "move A 11,10", "move A 15,10", "done Z"), GM), "Us")
    assert told["costly"] == [] and "no order" in str(debrief_story(told))


def test_luck_is_what_the_dice_did_beside_their_odds():
    """The last shot decides the battle: a hit wins it, and anything else draws."""

    def luck(dice):
        game = fought(DUEL, "done A", f'shoot Z A dice="{dice}"')
        return debrief(SeenGame(game, GM), "Them")["luck"]

    hits = 242 / 729  # three dice against three
    assert luck("=1 / =0 / =2") == pytest.approx((1 - hits) / 2, abs=0.003)
    assert luck("=0 / =0 / =2") == pytest.approx(-hits / 2, abs=0.003)


def test_any_step_can_be_played_again_as_a_new_game():
    store = Store.in_memory()
    game = fought(RACE, "move A 5,15", "done", "done Z", store=store)
    again = play_again(store, game, 3)
    assert again.position().state == game.state_at(game.position(), 2)
    assert again.listing().name == "g from turn 1" and again.listing().seed != game.listing().seed
    assert json.loads("".join(exported(again)))
    with pytest.raises(IllegalOrderError, match="steps 2 to 4"):
        play_again(store, game, 5)


def test_there_is_none_until_the_end_or_on_a_real_table():
    with pytest.raises(IllegalOrderError, match="only once"):
        dustup.new_battle("lesson").debrief()
    real = dustup.new_battle("miniatures")
    real.do("concede Axis")
    with pytest.raises(IllegalOrderError, match="Dustup's table"):
        real.debrief()


def test_it_is_told_in_words_and_percentages():
    told = debrief(SeenGame(fought(RACE, "move A 5,15", "done", "done Z"), GM))
    (slip,) = told["costly"]
    assert slip["played_in_words"] == "A moves 5 inches south."
    assert slip["instead_in_words"].endswith(" to Flag.")
    assert "to 0%. The dice made no difference, and the play of both sides took" in told["verdict"]
    assert "points" not in str(debrief_story(told))


def test_any_activation_has_words():
    """Whatever the computer may plan, and a `done` that names no unit."""
    said = set()
    for seed in range(12):
        for step in Series(mission(seed), ("random", "regular"), seed).steps(1):
            if (battle := step.battle).stage == "playing" and battle.to_act and not battle.over:
                known = known_to(battle, battle.to_act)
                said |= set(plan_in_words(known, choose(known, "regular", 0).orders).split())
    assert {"moves", "shoots", "stands"} <= said
    midway = fought(DUEL, "move A 6,10").position().state
    assert plan_in_words(midway, [Done()]) == "A stands fast."


def test_a_better_shot_comes_with_its_odds():
    hidden_by_woods = DUEL | {"terrain": [piece("woods", 7, 9, 8, 11)]}
    (slip,) = debrief(SeenGame(fought(hidden_by_woods, "done A", "done Z"), GM), "Us")["costly"]
    assert slip["instead_in_words"].endswith("and then shoots at Z.") and "%" in slip["why"]


def test_it_tells_nothing_of_a_blind_that_was_never_revealed():
    def told(**under_it):
        blind = theirs("Secret", 38, 2, move=0, **under_it)
        scenario = build_scenario(RACE | {"unit": [*RACE["unit"], blind]})
        game = start_battle(
            Store.in_memory(), "g", scenario, computer={"Them": "regular"}, first="Us"
        )
        for typed in ("move A 5,15", "done", "done Z", "done Secret"):
            game.carry_out(read_order(typed, "battle").order, typed)
        return debrief(SeenGame(game, GM))

    gun = told(hidden=True, weapon="hmg", ce=5)
    assert gun == told(dummy=True) and "Secret" not in str(gun)
