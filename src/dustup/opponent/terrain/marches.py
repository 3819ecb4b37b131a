"""How long it takes to get from spot to spot, for each way of moving."""

from functools import cache
from threading import Lock
from typing import NamedTuple

import numpy as np

from dustup.opponent.arrays import FAR, Floats, Indices, floats, look_up
from dustup.opponent.bare import bare_unit
from dustup.opponent.effort import Pace
from dustup.opponent.terrain.sight_table import SightTable
from dustup.table.shores import shore, verges


class Tables(NamedTuple):
    """The first axis is the pace, and the second the spot that a unit starts from."""

    moves: Floats  # to each spot: up to 1 within one move, up to 2 within two
    nearest: Indices  # the spots in that order
    sight_after_move: Floats  # the least distance from which it can then see each spot
    to_goals: Floats  # moves to the rim of each objective, then each exit: 0 or less inside


class Marches:
    """Tables are added as units of a new pace are met."""

    def __init__(self, table: SightTable) -> None:
        self._table = table
        self._paces: dict[Pace, int] = {}
        self._each: list[Tables] = []
        self._adding = Lock()
        self.tables: Tables
        self.legs = cache(self._legs)
        self.walks = cache(self._walks)

    def number(self, pace: Pace) -> int:
        with self._adding:
            if pace not in self._paces:
                self._each.append(self._tables_for(pace))
                self.tables = Tables(*map(np.stack, zip(*self._each, strict=True)))
                self._paces[pace] = len(self._paces)
            return self._paces[pace]

    def to_goals(self, paces: Indices, spots: Indices) -> Floats:
        """By goal on the last axis, which is the outermost in memory."""
        goals = self.tables.to_goals
        by_goal = goals.reshape(len(goals) * len(self._table), goals.shape[2]).T
        return look_up(by_goal, self._table.pairs(paces, spots), axis=1).transpose(1, 2, 0)

    def _tables_for(self, pace: Pace) -> Tables:
        moves, sight = self._moves(pace), self._table.sight
        after_move = np.array([sight[reached].min(axis=0) for reached in moves <= 1])
        nearest = moves.argsort(axis=1, kind="stable")
        return Tables(moves, nearest, after_move, self._to_goals(moves, max(pace.move, 1)))

    def _moves(self, pace: Pace) -> Floats:
        """A whole move is slowed by any stretch of slow ground, so legs do not simply add up."""
        ground, move = self._table.ground, max(pace.move, 1e-3)
        straight, moves = self.legs(pace.vehicle) / move, self.walks(pace.vehicle) / move
        if ground.has_going:
            one = floats(straight <= 1)
            by_way_of_a_spot = np.where(one @ one > 0, moves.clip(1.01, 2), moves.clip(min=2.01))
            moves = np.minimum(straight, by_way_of_a_spot)
        return floats(np.where(self.walks(pace.vehicle) < FAR, moves, FAR).clip(max=FAR))

    def _to_goals(self, moves: Floats, move: int) -> Floats:
        table, scenario = self._table, self._table.scenario
        goals = []
        for objective in scenario.objectives:
            assert objective.at is not None
            x, y = table.x - objective.at[0], table.y - objective.at[1]
            outside = (np.sqrt(x * x + y * y) - objective.radius) / move
            by_spot = (moves + outside)[:, outside <= 0].min(axis=1, initial=FAR)
            goals.append(np.where(outside <= 0, 0, by_spot.clip(min=1e-3)))
        for exit in scenario.exits:
            inside = np.array([exit.holds(point) for point in table.points])
            goals.append(moves[:, inside].min(axis=1, initial=FAR))
        return floats(goals).reshape(len(goals), len(table)).T

    def _legs(self, vehicle: bool) -> Floats:
        """Each straight line, as so much ordinary ground. FAR if it cannot be taken."""
        scenario, lines = self._table.scenario, self._table.lines
        terrain, rules = scenario.ground_for(bare_unit(vehicle=vehicle)).terrain, scenario.rules
        slow, fast = verges(terrain, 0)
        legs = lines.lengths * np.where(lines.touching(slow), 100 / rules.slow_percent, 1)
        legs *= np.where(lines.within(fast), 100 / rules.fast_percent, 1)
        barred = lines.touching(shore(terrain, 0))
        legs[barred | barred.T] = FAR
        np.fill_diagonal(legs, 0)
        return floats(legs)

    def _walks(self, vehicle: bool) -> Floats:
        """The best way by any number of legs, by Floyd and Warshall."""
        walks = self.legs(vehicle).copy()
        if (walks != self._table.lines.lengths).any():
            for via in range(len(walks)):
                np.minimum(walks, walks[:, via, None] + walks[via], out=walks)
        return walks
