from dataclasses import replace
from typing import get_args

import pytest

from dustup.battle.orders import Done, Shoot
from dustup.battle.referee import begin
from dustup.odds.battle.spreads import shot_spread
from dustup.opponent.commander import choose
from dustup.opponent.evaluation.win_chance import Judgement, chances_of_winning
from dustup.opponent.knowledge import knowledge_of
from dustup.opponent.levels import elite
from dustup.opponent.search import weighing
from dustup.opponent.search.lookahead import Lookahead
from dustup.readers.scenarios.files import load_scenario
from tests.builders import ours, theirs
from tests.opponent.games import position, with_unit


def last_stand(*entries):
    """Nobody can move, and the battle ends with this turn."""
    return position(*entries, turns=1, move=0, extra_turns=0)


def test_the_last_shot_of_a_battle_is_worth_its_exact_odds():
    battle = with_unit(last_stand(ours("A", 5, 5), theirs("Z", 30, 5)), "Z", activated=True)
    spread = shot_spread(*battle.units, 0, battle.rules)
    hits = sum(chance for result, chance in spread.items() if result.ce < 3)
    look = Lookahead(knowledge_of(battle.scenario), "Us", 0)
    assert look.values([look.fork(battle, (Shoot("A", "Z"),))], 3) == pytest.approx(
        [(1 + hits) / 2]
    )


def test_looking_ahead_finds_the_enemys_reply():
    battle = last_stand(ours("A", 5, 5), theirs("Z", 30, 5, weapon="hmg"))
    spread = shot_spread(*reversed(battle.units), 0, battle.rules)
    draws = sum(chance for result, chance in spread.items() if result.ce == 3)
    look = Lookahead(knowledge_of(battle.scenario), "Us", 0)
    fork = look.fork(battle, (Done("A"),))
    (guess,), (found,) = look.values([fork], 0), look.values([fork], 1)
    assert abs(found - draws / 2) < abs(guess - draws / 2) / 4


def test_the_veteran_shoots_to_win_the_battle_rather_than_to_do_most_harm():
    """Z is the easy kill, but only pinning Y keeps the flag."""
    flag = {"name": "Flag", "at": (30, 15), "radius": 2, "held_by": "Us"}
    gun = theirs("Z", 30, 5, ce=1, weapon="hmg")
    battle = last_stand(ours("A", 5, 10), gun, theirs("Y", 30, 15, ce=9, morale=6), flag)
    assert choose(battle, "regular", 0).order == Shoot("A", "Z")
    assert choose(battle, "veteran", 0).order == Shoot("A", "Y")


def test_a_search_that_has_made_too_many_positions_looks_no_further(monkeypatch):
    battle = position(ours("A", 5, 5), ours("B", 5, 15), theirs("Z", 30, 5), theirs("Y", 30, 15))
    knowledge = knowledge_of(battle.scenario)
    asked = knowledge, battle, 0, elite.options(knowledge, battle, 0)
    at_a_glance = weighing.weigh(*asked, elite.SEARCH._replace(shortlists=(20,)))
    assert weighing.weigh(*asked, elite.SEARCH) != at_a_glance
    monkeypatch.setattr(weighing, "_MOST_POSITIONS", 1)
    assert weighing.weigh(*asked, elite.SEARCH) == at_a_glance


@pytest.mark.parametrize("judgement", get_args(Judgement))
def test_judgement_is_even_handed_and_knows_that_losses_are_bad(judgement):
    def chance_of_winning(battle, side):
        return chances_of_winning(knowledge_of(battle.scenario), [battle], side, judgement)[0]

    battle = replace(begin(load_scenario("patrol")), to_act="Allies")
    allies, axis = (chance_of_winning(battle, side) for side in battle.scenario.sides)
    assert allies + axis == pytest.approx(1)
    assert 0.4 < allies < 0.65
    for harm in ({"ce": 2}, {"morale": 1}, {"pinned": True}, {"ce": 0}):
        assert chance_of_winning(with_unit(battle, "Vickers", **harm), "Allies") < allies
