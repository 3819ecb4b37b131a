"""The calculator as a caller meets it."""

import doctest
import json

import pytest

from dustup.core.errors import LimitError, UnreadableError
from dustup.odds import questions
from dustup.odds.percent import percent, roughly
from dustup.odds.questions import (
    charge_odds,
    contest_odds,
    fair_foe,
    fight_odds,
    melee_odds,
    odds_table,
    rally_odds,
    shot_odds,
    target_odds,
)


def test_its_example_holds():
    assert doctest.testmod(questions) == (0, 1)


def test_every_answer_is_plain_json():
    for answer in (
        fight_odds("3+2", "2d10"),
        contest_odds("3+2", 4),
        target_odds(3, 10),
        melee_odds(2, 3),
        shot_odds(ce=3, target_ce=3, morale=3),
        charge_odds(ce=3, morale=3, target_ce=2, target_morale=2),
        rally_odds(leader=2, morale=1),
        odds_table("fight", up_to=2),
        fair_foe(3),
    ):
        assert json.loads(json.dumps(answer.as_json(), allow_nan=False)) == answer.as_json()


def test_what_one_die_each_costs():
    odds = fight_odds(1, 1)
    assert odds.exchanges == pytest.approx(6 / 5)
    assert [(loss.dice, loss.chance) for loss in odds.sides[0].losses] == [
        (0, pytest.approx(0.5)),
        (1, pytest.approx(0.5)),
    ]
    assert fight_odds(1, 1, rules={"ties": "reroll"}).exchanges == pytest.approx(1)


def test_without_volunteers_every_decided_exchange_costs_one_die():
    odds = fight_odds("4+3", "3+3+2", volunteers=False, rules={"ties": "reroll"})
    assert sum(side.expected_loss for side in odds.sides) == pytest.approx(odds.exchanges)
    for side in odds.sides:
        assert sum(loss.chance for loss in side.losses) == pytest.approx(1)
    assert odds.win == pytest.approx(fight_odds(7, 8).win)


def test_volunteering_helps_the_team_that_can():
    assert fight_odds("4+3+2", 9).win > fight_odds("4+3+2", 9, volunteers=False).win + 0.05


def test_the_two_sides_are_alike():
    assert fight_odds("4+2", "3+3").win == pytest.approx(1 - fight_odds("3+3", "4+2").win)


def test_a_team_is_inappropriate_only_if_every_member_is():
    assert fight_odds("3i+2i", 6).win == fight_odds("3+2", 6, inappropriate="first").win
    assert fight_odds("3+2", 6).win < fight_odds("3i+2", 6).win < fight_odds("3i+2i", 6).win


def test_huge_pools_that_keep_the_highest_die_end_in_deadlock():
    assert contest_odds(300, 299, rules={"scoring": "highest"}).win == pytest.approx(1)
    assert contest_odds(300, 300, rules={"scoring": "highest"}).win == pytest.approx(0.5)


def test_sure_things_are_exactly_sure():
    assert (target_odds(3, 3).win, target_odds(3, 0).win, target_odds(3, 19).win) == (1, 1, 0)


@pytest.mark.parametrize("wanted", [0.02, 0.5, 0.75, 0.99])
@pytest.mark.parametrize(
    ("party", "rules"), [("4+3+2", {}), ("2d30", {}), ("3+3", {"teams": "sixes"})]
)
def test_a_fair_foe_is_the_nearest_of_all(party, rules, wanted):
    wins = {dice: fight_odds(party, dice, rules=rules).win for dice in range(1, 16)}
    foe = fair_foe(party, win=wanted, rules=rules)
    assert foe.exact
    assert foe.dice == min(wins, key=lambda dice: abs(wins[dice] - wanted))
    assert all(other.win == pytest.approx(wins[other.dice]) for other in foe.nearby)


@pytest.mark.parametrize(
    ("ask", "why"),
    [
        (lambda: fight_odds("", 3), "not a number of dice"),
        (lambda: fight_odds("4++3", 3), "not a number of dice"),
        (lambda: fight_odds(-1, 3), "not a number of dice"),
        (lambda: fight_odds(2.5, 3), "not a number of dice"),
        (lambda: fight_odds(0, 3), "from 1 up"),
        (lambda: fight_odds("3d7", 3), "not 7"),
        (lambda: fight_odds(4, 3, inappropriate="both"), "first or second"),
        (lambda: fight_odds(4, 3, rules={"tie": "reroll"}), 'Did you mean "ties"'),
        (
            lambda: fight_odds(4, 3, rules={"teams": "sixes", "vengeance": "die"}),
            "cannot be played",
        ),
        (lambda: contest_odds("4,3", 3), "more than one combatant"),
        (lambda: target_odds("4+3", 10), "not a number of dice"),
        (lambda: melee_odds("4", 3), "whole number"),
        (lambda: shot_odds(ce=3, target_ce=3, morale=3, cover=-1), "cover"),
        (lambda: rally_odds(leader=True, morale=1), "Leader"),
        (lambda: odds_table("shot"), "fight, contest, target or melee"),
        (lambda: odds_table("fight", up_to=0), "from 1 up"),
        (lambda: fair_foe(4, win=70), "between 0 and 1"),
        (lambda: fair_foe(4, win=float("nan")), "between 0 and 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, why):
    with pytest.raises(UnreadableError, match=why):
        ask()


@pytest.mark.parametrize(
    ("ask", "limit"),
    [
        (lambda: fight_odds(9_999_999, 3), "1,000 dice"),
        (lambda: fight_odds("9" * 5000, 3), "1,000 dice"),
        (lambda: fight_odds("+".join("1" * 2000), 3), "2,000 characters"),
        (lambda: fight_odds(*[1] * 2001), "2,000 characters"),
        (lambda: contest_odds("+".join("1" * 2000), 3), "2,000 characters"),
        (lambda: melee_odds(1001, 3), "1,000 dice"),
        (lambda: odds_table("target", up_to=1001), "1,000 rows"),
    ],
)
def test_a_limit_is_named(ask, limit):
    with pytest.raises(LimitError, match=limit):
        ask()


def test_only_certainty_is_written_as_certain():
    written = [percent(chance) for chance in (0, 1e-9, 0.8950, 1 - 1e-9, 1)]
    assert written == ["0.0%", "<0.1%", "89.5%", ">99.9%", "100.0%"]


def test_an_estimate_is_never_written_as_certain():
    written = [roughly(chance) for chance in (0, 0.004, 0.62, 1 - 1e-16, 1)]
    assert written == ["<1%", "<1%", "about 62%", ">99%", ">99%"]
