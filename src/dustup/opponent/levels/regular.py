"""The `regular` level: pick a unit, score its plans with the exact odds, and take the best."""

from collections.abc import Iterator, Sequence

import numpy as np

from dustup.battle.command import is_in_force
from dustup.battle.orders import First
from dustup.battle.state import Battle
from dustup.battle.turns import who_may_act
from dustup.battle.units import Unit
from dustup.opponent.arrays import Floats, Indices, indices, picked, tall, wide
from dustup.opponent.evaluation.facing import MOST_HEEDED
from dustup.opponent.evaluation.forces import Force
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.search.crowds import strike_out_the_spoilt
from dustup.opponent.search.plans import Plan, Plans, formality
from dustup.opponent.search.scores import Scores


def decide(knowledge: Knowledge, battles: Sequence[Battle], seeds: Sequence[int]) -> list[Plan]:
    """For battles in which it is the same side's go."""
    ready = [who_may_act(battle) for battle in battles]
    plans = [*map(_obvious, battles, ready)]
    rest = [each for *each, plan in zip(battles, ready, seeds, plans, strict=True) if not plan]
    scored = _by_score(knowledge, *zip(*rest, strict=True))
    return [plan or next(scored) for plan in plans]


def _obvious(battle: Battle, ready: Sequence[Unit]) -> Plan | None:
    """With only pinned units left, they regroup in turn. Under command the order matters."""
    if ready[0].pinned and all(unit.pinned for unit in ready) and not is_in_force(battle):
        return formality(battle, ready[0])
    return None


def _by_score(
    knowledge: Knowledge,
    battles: Sequence[Battle] = (),
    ready: Sequence[Sequence[Unit]] = (),
    seeds: Sequence[int] = (),
) -> Iterator[Plan]:
    evaluation = evaluate(knowledge, battles)
    waiting, urgency = units_waiting(evaluation, ready)
    actors = picked(waiting, urgency.argmax(1)[:, None])
    strike_out_the_spoilt(scores := Scores(evaluation, battles, actors, seeds))
    yield from map(Plans(scores).best, range(len(battles)), battles)


def evaluate(knowledge: Knowledge, battles: Sequence[Battle]) -> SideEvaluation:
    side = battles[0].to_act
    assert side is not None
    return SideEvaluation(knowledge, knowledge.muster.position(battles, side))


def units_waiting(
    evaluation: SideEvaluation, ready: Sequence[Sequence[Unit]]
) -> tuple[Indices, Floats]:
    """The columns of those that may act now, the last repeated to fill a row, and their urgency."""
    ours, most = evaluation.position.ours, min(max(map(len, ready)), MOST_HEEDED)
    rows = ([unit.id for unit in units[:most]] for units in ready)
    columns = ours.id[0].searchsorted([row + row[-1:] * (most - len(row)) for row in rows])
    return columns, _urgency(evaluation, ours.only(columns))


def _urgency(evaluation: SideEvaluation, units: Force) -> Floats:
    """Heavy weapons fire before they can be pinned. Regrouping is left till the enemy has fired."""
    urgency = units.firepower * (0.01 + _openings(evaluation, units))
    if evaluation.knowledge.rules.activation == "command":
        # There may not be commands for all: those with ground to cover need them, and a platoon
        # HQ brings more.
        to_go = 1 - evaluation.claims_of(units).max(2, initial=0)
        urgency += evaluation.weights.errand * (to_go > 0) + 10 * units.platoon_hq
        urgency *= 1 - 0.9 * units.company_hq
        return np.where(units.pinned, units.firepower / 4, urgency)
    return np.where(units.pinned, -1, urgency - _patience(evaluation, units))


def _patience(evaluation: SideEvaluation, units: Force) -> Floats:
    """A unit in cover can wait. In the last turn, so should one on an objective, for intruders."""
    weights, shelter = evaluation.weights, evaluation.knowledge.table.shelter
    patience: Floats = weights.sheltered * units.firepower * shelter[indices(units.spot)]
    if (is_last := evaluation.position.turns_left == 0).any():
        claims = evaluation.claims_of(units)[:, :, : evaluation.objectives]
        patience += weights.posted * is_last * (claims == 1).any(2)
    return patience


def _openings(evaluation: SideEvaluation, units: Force) -> Floats:
    """1 for each unit that has a target, or less if it must move to get one."""
    knowledge, foes = evaluation.knowledge, evaluation.position.theirs
    table, reach = knowledge.table, tall(units.range)
    pairs = table.pairs(tall(indices(units.spot)), wide(indices(foes.spot)))
    after_move = knowledge.marches.tables.sight_after_move
    soon = after_move.take(pairs + tall(indices(units.pace)) * len(table) ** 2) <= reach
    lines = np.maximum(
        table.sight.take(pairs) <= reach, soon * np.float32(knowledge.weights.hidden)
    )
    openings: Floats = (lines * wide(foes.standing > foes.hidden)).max(2)
    return openings


def choose_first(knowledge: Knowledge, battle: Battle) -> Plan:
    """It goes first if it has a shot. Otherwise the enemy may as well show its hand."""
    evaluation, side = evaluate(knowledge, [battle]), battle.to_act or ""
    ours = evaluation.position.ours
    has_a_shot = (_openings(evaluation, ours) * ours.standing * (1 - ours.pinned)).any()
    return Plan((First(side if has_a_shot else battle.scenario.other(side)),))
