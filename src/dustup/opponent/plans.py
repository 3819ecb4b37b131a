"""Ways to spend what is left of an activation, best first."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from typing import Literal, NamedTuple

import numpy as np

from dustup.battle.orders import BattleOrder, Charge, Done, Move, Rally, Shoot
from dustup.battle.rallying import can_rally
from dustup.battle.state import Unit
from dustup.opponent.appraisal import ratings
from dustup.opponent.legal import can_charge, can_shoot
from dustup.opponent.outlook import Outlook
from dustup.opponent.routes import route_towards

Aim = Literal["shoot", "charge", "march", "hold"]

_MOST_TRIED = 40  # of each aim


class Plan(NamedTuple):
    score: float
    aim: Aim
    spot: int | None = None  # where it goes first; None to stay
    moves: int = 0  # that it takes to get there
    foe: Unit | None = None


def plans(view: Outlook, actions: int) -> Iterator[Plan]:
    """Judged from the tables, so any of them may turn out to be illegal."""
    return merge(
        _from_here(view, actions),
        _move_and_shoot(view, actions),
        _move_and_charge(view, actions),
        _marches(view, actions),
        key=lambda plan: -plan.score,
    )


def _rally_gain(view: Outlook) -> float:
    if not can_rally(view.battle, view.unit):
        return 0.0
    return view.staff.weights.rally * view.staff.appraisal.rally(view.unit)


def _charge_score(view: Outlook, index: int, start: float) -> float:
    staff, foe = view.staff, view.foes[index]
    value = staff.appraisal.charge(ratings(view.unit), ratings(foe))
    there = view.place.item(view.spots[foe.id])
    gain = (
        staff.weights.charge * value.gain
        + staff.weights.dislodge * view.stakes[index] * value.dislodges
    )
    return gain + value.goes * there + (1 - value.goes) * start


def _from_here(view: Outlook, actions: int) -> list[Plan]:
    unit, survey = view.unit, view.staff.survey
    here = view.place.item(survey.spot_of(unit.centre)) + view.staff.weights.inertia
    rally = _rally_gain(view)
    spare = rally * (actions > 1)
    found = [Plan(here + rally + spare, "hold")]
    reach = view.battle.scenario.move_of(unit) + view.battle.rules.contact_range
    for index, foe in enumerate(view.foes):
        found.append(Plan(here + spare + view.gains[index], "shoot", foe=foe))
        if (foe.centre[0] - unit.centre[0]) ** 2 + (
            foe.centre[1] - unit.centre[1]
        ) ** 2 <= reach * reach:
            found.append(Plan(spare + _charge_score(view, index, here), "charge", foe=foe))
    return sorted(found, key=lambda plan: -plan.score)


def _move_and_shoot(view: Outlook, actions: int) -> Iterator[Plan]:
    if actions < 2:
        return
    move = view.battle.scenario.move_of(view.unit)
    spots = view.staff.survey.within_walk(view.unit.centre, (actions - 1) * move)
    fire = view.fire[:, spots]
    scores = (fire + view.place[spots]).ravel()
    for best in (-scores).argsort(kind="stable")[:_MOST_TRIED].tolist():
        foe, column = divmod(best, len(spots))
        if fire.item(best) > 0:
            yield Plan(scores.item(best), "shoot", spots.item(column), actions - 1, view.foes[foe])


def _move_and_charge(view: Outlook, actions: int) -> list[Plan]:
    if actions < 2:
        return []
    survey, unit, found = view.staff.survey, view.unit, []
    move = view.battle.scenario.move_of(unit)
    reach = move + view.battle.rules.contact_range
    walk = survey.walk(unit.centre)
    for index, foe in enumerate(view.foes):
        spot = view.spots[foe.id]
        if walk.item(spot) > reach + (actions - 1) * move:
            continue
        spots = survey.within_walk(unit.centre, (actions - 1) * move)
        spots = spots[survey.field_of_fire(spot, reach)[spots]]
        for start in spots[(-view.place[spots]).argsort(kind="stable")[:3]].tolist():
            score = _charge_score(view, index, view.place.item(start))
            found.append(Plan(score, "charge", start, actions - 1, foe))
    return sorted(found, key=lambda plan: -plan.score)


def _marches(view: Outlook, actions: int) -> Iterator[Plan]:
    survey, unit = view.staff.survey, view.unit
    move = view.battle.scenario.move_of(unit)
    if not move:
        return
    # A slow unit, or any on a huge table, may need several turns to get to the next spot.
    reach = max(actions * move, 3 * survey.spacing // 2 if move < survey.spacing else 0)
    spots = survey.within_walk(unit.centre, reach)
    scores = view.place[spots]
    if actions > 1 and (rally := _rally_gain(view)):
        scores += (survey.walk(unit.centre)[spots] <= reach - move) * np.float32(rally)
    for best in (-scores).argsort(kind="stable")[:_MOST_TRIED].tolist():
        yield Plan(scores.item(best), "march", spots.item(best), -(-reach // move))


def first_order(view: Outlook, plan: Plan, actions: int) -> BattleOrder | None:
    """The order that begins a plan, or None if the referee would not let it be carried out."""
    battle, unit, foe, survey = view.battle, view.unit, plan.foe, view.staff.survey
    able = can_shoot if plan.aim == "shoot" else can_charge
    if plan.spot is None:
        if foe and not able(battle, unit, foe):
            return None
        if (actions > 1 or not foe) and can_rally(battle, unit):
            return Rally(unit.name)
        if not foe:
            return Done(unit.name)
        return (Shoot if plan.aim == "shoot" else Charge)(unit.name, foe.name)
    goal = survey.points[plan.spot]
    if goal == unit.centre or any(other.at == goal for other in view.friends + view.foes):
        return None
    if foe and not able(battle, replace(unit, at=goal), foe):
        return None
    route = route_towards(survey, battle, unit, plan.spot, plan.moves)
    return Move(unit.name, route) if route else None
