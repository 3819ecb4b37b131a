"""B11, B16 and B18: the end of a turn, and of the battle."""

from fractions import Fraction
from typing import Literal

from dustup.battle import points
from dustup.battle.arrivals import arrive
from dustup.battle.events import (
    BattleEnded,
    Extended,
    ObjectiveTaken,
    RatingChanged,
    TurnBegan,
    Withdrew,
)
from dustup.battle.scenario import Objective
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.core.events import Tell
from dustup.core.records import replace

Why = Literal["wiped out", "objectives", "points", "strength", "level", "conceded"]


def end_if_decided(battle: Battle, tell: Tell) -> Battle:
    """A side with nothing left loses. If some of it got away, it loses only its objectives."""
    for side in battle.scenario.sides:
        if battle.still_in(side):
            continue
        enemy = battle.scenario.other(side)
        if not any(unit.side == side and unit.away == "exited" for unit in battle.units):
            return _end(battle, enemy, "wiped out", tell)
        tell(Withdrew("B18", side))
        for index, holder in enumerate(battle.holders):
            battle = hand_over(battle, index, enemy, tell) if holder == side else battle
        return _end(battle, *leading(battle), tell)
    return battle


def concede(battle: Battle, side: str, tell: Tell) -> Battle:
    battle = replace(battle, conceded=True, chase=None)
    return _end(battle, battle.scenario.other(side), "conceded", tell)


def begin_turn(battle: Battle, tell: Tell) -> Battle:
    tell(TurnBegan("B13", battle.turn, battle.last_turn))
    return arrive(battle, tell)


def end_turn(battle: Battle, tell: Tell) -> Battle:
    units = tuple(_rested(unit, tell) for unit in battle.units)
    battle = replace(_idle(battle), units=units)
    if battle.has_table:
        for index, objective in enumerate(battle.scenario.objectives):
            if len(present := sides_at(battle, objective)) == 1:
                battle = hand_over(battle, index, present.pop(), tell)
    battle = points.tally(battle, tell)
    if battle.turn == battle.last_turn and _earns_extra_turn(battle):
        battle = replace(battle, extended=True)
        tell(Extended("B16", battle.rules.extra_turns))
    if battle.turn == battle.last_turn:
        return _end(battle, *leading(battle), tell)
    return begin_turn(replace(battle, turn=battle.turn + 1, last_holders=battle.holders), tell)


def _idle(battle: Battle) -> Battle:
    return replace(
        battle, to_act=None, active=None, question=None, stage="playing", free_activations=(0, 0)
    )


def _rested(unit: Unit, tell: Tell) -> Unit:
    """B11: a melee's winner gets one CE die back, if it is still on the table."""
    if not (unit.balked or unit.recovering or unit.commands or unit.platoon_commands):
        return replace(unit, activated=False) if unit.activated else unit
    gain = int(unit.recovering and unit.standing)
    if gain:
        tell(RatingChanged("B11", unit.name, "CE", gain, unit.ce + gain))
    return replace(
        unit,
        ce=min(unit.ce + gain, limits.DICE),
        activated=False,
        balked=False,
        recovering=False,
        commands=0,
        platoon_commands=0,
    )


def sides_at(battle: Battle, objective: Objective) -> set[str]:
    """The sides with an unpinned unit's centre within its radius. Blinds do not count."""
    assert objective.at is not None
    near = battle.near(objective.at, objective.at, objective.radius)
    return {
        unit.side
        for unit in near
        if not (unit.pinned or unit.hidden) and objective.holds(unit.centre)
    }


def hand_over(battle: Battle, objective: int, side: str | None, tell: Tell) -> Battle:
    if battle.holders[objective] == side:
        return battle
    tell(ObjectiveTaken("B16", battle.scenario.objectives[objective].name, side))
    holders = (*battle.holders[:objective], side, *battle.holders[objective + 1 :])
    return replace(battle, holders=holders)


def _earns_extra_turn(battle: Battle) -> bool:
    seized = any(
        before and after and before != after
        for before, after in zip(battle.last_holders, battle.holders, strict=True)
    )
    return seized and not battle.extended and battle.rules.extra_turns > 0


def leading(battle: Battle) -> tuple[str | None, Why]:
    """Who would win if the battle ended now, and why."""
    first, second = battle.scenario.sides
    if lead := points.points(battle, first) - points.points(battle, second):
        plain = points.are_only_objectives(battle.scenario)
        return first if lead > 0 else second, "objectives" if plain else "points"
    if edge := strength(battle, first) - strength(battle, second):
        return first if edge > 0 else second, "strength"
    return None, "level"


def strength(battle: Battle, side: str) -> Fraction:
    """The share of its starting CE that a side has left, on the table or off it (B19)."""
    real = [unit for unit in battle.units if unit.side == side and not unit.dummy]
    left = sum(unit.ce for unit in real if not unit.lost and unit.away != "removed")
    return Fraction(left, sum(battle.scenario.units[unit.id].ce for unit in real))


def _end(battle: Battle, winner: str | None, why: Why, tell: Tell) -> Battle:
    tell(BattleEnded("B16", winner, why))
    return replace(_idle(battle), over=True, winner=winner)
