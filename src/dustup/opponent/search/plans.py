"""From an aim and a spot to orders that the referee accepts. The scores know only terrain."""

from math import inf
from typing import NamedTuple

import numpy as np

from dustup.battle import orders as o
from dustup.battle.blinds import why_not_spot
from dustup.battle.charging import why_not_charge
from dustup.battle.exits import open_to
from dustup.battle.legal import why_unable
from dustup.battle.rallying import takes_it_all
from dustup.battle.shooting import why_not_shoot
from dustup.battle.state import Battle
from dustup.battle.turns import actions_left
from dustup.battle.units import Unit
from dustup.core.records import replace
from dustup.opponent.search.scores import ATTACKS, HOLD, LEAVE, NEVER, Scores

Orders = tuple[o.BattleOrder, ...]

_MOST_TRIED = 24  # before it gives up on attacks, and then on moves


class Plan(NamedTuple):
    """Orders to be given in turn, until a blind is revealed."""

    orders: Orders
    spot: int | None = None  # where the unit goes; None to stay


class Plans:
    """A row is a battle and its unit, and a column is a spot."""

    def __init__(self, scores: Scores) -> None:
        self._scores, self._values = scores, scores.values
        ids = np.hstack([scores.values.unit.id, scores.values.facing.foes.id[:, :, 0]])
        self._ids: list[list[int]] = ids.astype(int).tolist()

    def best(self, row: int, battle: Battle) -> Plan:
        """There is always one, since a unit can hold. Any that are refused are struck out."""
        scores = self._scores.all[row]
        for aims in (scores, scores[:ATTACKS]):
            for _ in range(_MOST_TRIED):
                if aims.item(place := int(aims.argmax())) == -inf:
                    break
                if plan := self.plan(row, battle, *divmod(place, scores.shape[1])):
                    return plan
                aims.flat[place] = NEVER
        return Plan((o.Done(battle.units[self._ids[row][0]].name),))

    def plan(self, row: int, battle: Battle, aim: int, column: int) -> Plan | None:
        """None if the referee would not let it be carried out."""
        values, (actor, *foes) = self._values, self._ids[row]
        unit = battle.units[actor]
        if obliged := formality(battle, unit):
            return obliged
        if aim == HOLD and unit.hidden and self._must_show(row, column):
            return Plan((o.Reveal(unit.name),))
        spot = values.spots.item(row, column) if column else None
        there = unit if spot is None else unit.moved_to(values.table.points[spot])
        there = replace(there, pinned=False) if there.pinned else there
        last: o.BattleOrder | None = None
        if aim >= ATTACKS:
            charges, foe = divmod(aim - ATTACKS, len(foes))
            last = _attack(battle, there, battle.units[foes[foe]], bool(charges))
        elif aim == LEAVE and not why_unable(battle, there, "exit"):
            last = o.Exit(unit.name)
        if aim != HOLD and not last:
            return None
        actions = int(values.actions.item(row)) - (aim >= ATTACKS)
        moves: list[o.Move] = []
        if spot is not None:
            most = min(actions, int(values.moves.item(row, column)))
            moves = values.knowledge.routes.march(battle, unit, spot, most, or_nearer=not last)
            if not moves:
                return None
        rallies = len(moves) < actions and self._scores.rally.item(row) > 0
        orders: list[o.BattleOrder] = [o.Regroup(unit.name)] if unit.pinned else []
        orders += [o.Rally(unit.name), *moves] if rallies else moves
        if last:
            return Plan((*orders, last), spot)
        end = there.moved_to(moves[-1].route[-1]) if moves else there
        is_open = not orders or len(moves) + rallies < actions or open_to(battle, end)
        return Plan((*orders, o.Done(unit.name)) if is_open else tuple(orders), spot)

    def _must_show(self, row: int, column: int) -> bool:
        """B23: a blind neither takes an objective nor keeps the enemy from it."""
        values, evaluation = self._values, self._values.evaluation
        position, count = values.position, evaluation.objectives
        is_due = values.knowledge.rules.tally == "each_turn" or position.turns_left[row, 0] <= 1
        threatened = evaluation.their_claims[row, :, :count].max(0) >= values.weights.near / 2
        at_stake = (position.holders[row] < 1) | threatened
        stands_on = values.claims[row, column, :count] == 1
        return bool(is_due and (at_stake & stands_on).any() and not values.unit.dummy[row, 0])


def formality(battle: Battle, unit: Unit) -> Plan | None:
    """For a unit that has no plans to make: it is pinned for now, or must roll for actions."""
    if unit.pinned and (takes_it_all(battle.rules) or why_unable(battle, unit, "regroup")):
        for order in o.Regroup, o.Rally:
            if not why_unable(battle, unit, order.verb):
                return Plan((order(unit.name),))
        return Plan((o.Done(unit.name),))
    return Plan((o.Activate(unit.name),)) if actions_left(battle) is None else None


def _attack(battle: Battle, unit: Unit, foe: Unit, charges: bool) -> o.BattleOrder | None:
    if foe.hidden:
        return None if why_not_spot(battle, unit, foe) else o.Spot(unit.name, foe.name)
    if charges:
        return None if why_not_charge(battle, unit, foe) else o.Charge(unit.name, foe.name)
    return None if why_not_shoot(battle, unit, foe) else o.Shoot(unit.name, foe.name)
