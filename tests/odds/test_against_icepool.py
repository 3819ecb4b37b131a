"""An independent calculator, and figures that others have published."""

from functools import cache

import icepool
import pytest
from icepool import Die, d, d6

from benchmarks.odds import icepool_fight
from dustup.odds.questions import (
    charge_odds,
    contest_odds,
    fight_odds,
    melee_odds,
    odds_table,
    rally_odds,
    shot_odds,
    target_odds,
)

SUCCESS = Die([0, 0, 0, 0, 1, 1])
EVENS = Die([0, 1, 0, 1, 0, 1 + icepool.Again], again_depth=16)


def close(expected):
    return pytest.approx(float(expected), abs=1e-9)


def beats(ours, theirs):
    """With ties rolled again."""
    win, lose = (ours > theirs).probability(True), (ours < theirs).probability(True)
    return float(win / (win + lose))


def duel(roll, first, second, *, deals=1, their_roll=None):
    """The first's chance, and the expected number of exchanges."""

    @cache
    def outlook(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return float(ours > 0), 0.0
        a, b = roll(ours), (their_roll or roll)(theirs)
        edge, ties = beats(a, b), float((a == b).probability(True))
        won, lost = outlook(ours, theirs - deals), outlook(ours - 1, theirs)
        win, length = (edge * x + (1 - edge) * y for x, y in zip(won, lost, strict=True))
        return win, length + 1 / (1 - ties)

    return outlook(first, second)


# From the documentation of dyce, and the README of risus-py 0.1.1.
@pytest.mark.parametrize(
    ("first", "second", "fight", "goliath", "evens", "breakthroughs", "contest"),
    [
        (4, 3, 89.50, 64.00, 80.92, 89.3, 79.5),
        (5, 3, 99.34, 76.77, 95.43, 99.3, 93.7),
        (5, 4, 87.75, 59.33, 78.96, 87.7, 76.5),
    ],
)
def test_published_figures(first, second, fight, goliath, evens, breakthroughs, contest):
    def percent(places, **rules):
        return round(100 * fight_odds(first, second, rules=rules).win, places)

    assert percent(2) == fight
    assert percent(2, scoring="highest", ties="goliath") == goliath
    assert percent(2, scoring="evens") == evens
    assert percent(1, breakthroughs=True) == breakthroughs
    assert round(100 * contest_odds(first, second).win, 1) == contest


@pytest.mark.parametrize(("first", "second"), [("4+3+2", "9"), ("3+2", "2+2+1"), ("12", "11")])
def test_fights_between_teams(first, second):
    assert fight_odds(first, second).win == close(icepool_fight(first, second))


def breakthrough(dice):
    return (dice @ d6).explode(depth=14)


@pytest.mark.parametrize(
    ("rules", "roll"),
    [
        ({}, lambda dice: dice @ d6),
        ({"scoring": "evens"}, lambda dice: dice @ EVENS),
        ({"breakthroughs": True}, breakthrough),
    ],
)
def test_the_chance_and_length_of_a_duel(rules, roll):
    win, length = duel(cache(roll), 4, 3)
    odds = fight_odds(4, 3, rules=rules)
    assert (odds.win, odds.exchanges) == (close(win), close(length))
    assert contest_odds(4, 3, rules=rules).win == close(beats(roll(4), roll(3)))


def test_funky_dice_and_an_inappropriate_cliche():
    win, _ = duel(lambda dice: dice @ d(10), 3, 7, deals=3, their_roll=lambda dice: dice @ d6)
    assert fight_odds("3d10", 7, inappropriate="first").win == close(win)
    assert fight_odds(7, "3d10", inappropriate="second").win == close(1 - win)


def test_every_table():
    def successes(dice):
        return dice @ SUCCESS

    def total(dice):
        return dice @ d6

    expected = {
        "fight": lambda i, j: duel(total, i, j)[0],
        "contest": lambda i, j: beats(total(i), total(j)),
        "target": lambda i, j: total(i).probability(">=", 5 * j),
        "melee": lambda i, j: duel(successes, i, j)[0],
    }
    for kind, chance in expected.items():
        rows = odds_table(kind, up_to=4).rows
        assert rows == tuple(tuple(close(chance(i, j)) for j in range(1, 5)) for i in range(1, 5))


def test_a_target_number():
    assert target_odds("3d12", 20).win == close((3 @ d(12)).probability(">=", 20))
    rolls_on = target_odds(1, 15, rules={"breakthroughs": True})
    assert rolls_on.win == close(breakthrough(1).probability(">=", 15))


def test_a_melee_a_charge_and_a_rally():
    melee, _ = duel(lambda dice: dice @ SUCCESS, 4, 3)
    assert melee_odds(4, 3).win == close(melee)
    assert melee_odds(4, 3, rules={"melee": "sums"}).win == close(duel(lambda n: n @ d6, 4, 3)[0])
    goes, stands = ((dice @ SUCCESS).probability(">", 0) for dice in (2, 3))
    charge = charge_odds(ce=4, morale=2, target_ce=3, target_morale=3)
    assert charge.win == close(goes * stands * melee)
    opposed = (3 @ SUCCESS > 2 @ SUCCESS).probability(True)
    assert rally_odds(leader=3, morale=2, rules={"rally": "opposed"}).win == close(opposed)


def test_a_shot():
    def morale_roll(successes, morale, hit):
        if hit and not successes and morale == 1:
            return "routed"
        return "steady" if successes > hit else "pinned"

    def result(margin):
        if margin >= 2:
            return "destroyed"
        return (1 @ SUCCESS).map(lambda successes: morale_roll(successes, 1, margin > 0))

    expected = (5 @ SUCCESS - 4 @ SUCCESS).map(result)
    odds = shot_odds(ce=3, weapon=2, target_ce=2, cover=1, armor=1, morale=1)
    for status in ("steady", "pinned", "routed", "destroyed"):
        assert getattr(odds, status) == close(expected.probability(status))
