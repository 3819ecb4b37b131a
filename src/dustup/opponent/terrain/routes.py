"""From a spot worth having to moves that the referee accepts."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from dustup.battle.movement import in_one_move, route_fault
from dustup.battle.orders import Move
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.records import replace
from dustup.opponent.bare import bare_unit
from dustup.opponent.effort import pace_of, stride
from dustup.opponent.terrain.marches import Marches
from dustup.opponent.terrain.sight_table import SightTable
from dustup.table.geometry import Point, Route

Way = tuple[Route, ...]  # each route begins a new move

_MOST_LEGS = 8
_TRIES = (0, 1), (1, 4)  # the first way, and then three more if bases or the going spoil it
_KEPT = 1 << 15


class Routes:
    def __init__(self, table: SightTable, marches: Marches) -> None:
        self._table, self._marches = table, marches
        self._empty, self._walker = Battle(table.scenario, (), (), ()), bare_unit()
        self._proposals = lru_cache(_KEPT)(self._propose)
        self._way_round = lru_cache(_KEPT)(self._find_way_round)

    def march(
        self, battle: Battle, unit: Unit, spot: int, most: int, *, or_nearer: bool = False
    ) -> list[Move]:
        """To the spot in at most so many moves. Empty if there is no legal way."""
        goal, move = self._table.points[spot], stride(battle.scenario, unit)
        for tries in _TRIES:
            for routes in self._proposals(unit.centre, spot, move, unit.vehicle, most, tries):
                if (or_nearer or routes[-1][-1] == goal) and _is_legal(battle, unit, routes):
                    return [Move(unit.name, route) for route in routes]
        return []

    def _propose(
        self, start: Point, spot: int, move: int, vehicle: bool, most: int, tries: tuple[int, int]
    ) -> list[Way]:
        """With no thought for the bases on the table."""
        walker = replace(self._walker, move=move, at=start, vehicle=vehicle)
        ways = islice(self._ways(walker, spot, most), *tries)
        return [routes for way in ways if (routes := self._in_moves(walker, way, most))]

    def _in_moves(self, walker: Unit, way: Way, most: int) -> Way:
        table = self._empty
        routes: list[Route] = []
        for stage in way:
            while stage and len(routes) < most and (route := in_one_move(table, walker, stage)):
                routes.append(route)
                walker = walker.moved_to(route[-1])
                stage = stage[len(route) - (route[-1] != stage[len(route) - 1]) :]
        return tuple(routes)

    def _ways(self, walker: Unit, spot: int, most: int) -> Iterator[Way]:
        table, goal = self._table, self._table.points[spot]
        start, way_round = walker.centre, partial(self._way_round, walker.vehicle)
        here, pace = table.spot_of(start), pace_of(table.scenario, walker)
        if self._marches.legs(pace.vehicle)[here, spot] <= most * pace.move or most == 1:
            yield (way_round(start, spot),)
        number = self._marches.number(pace)
        moves, lengths = self._marches.tables.moves[number], table.lines.lengths
        detours = lengths[here] + lengths[spot] - lengths[here, spot]
        ahead = np.maximum(lengths[here], lengths[spot]) < lengths[here, spot]
        if most > 1:
            stops = np.flatnonzero((moves[here] <= 1) & (moves[spot] <= most - 1) & ahead)
            for stop in stops[detours[stops].argsort(kind="stable")[:2]].tolist():
                yield way_round(start, stop), way_round(table.points[stop], spot)
            yield (way_round(start, spot),)
        bends = np.flatnonzero(ahead & (detours > table.scenario.rules.base_width / 3))
        for bend in bends[detours[bends].argsort(kind="stable")].tolist():
            yield ((table.points[bend], goal),)

    def _find_way_round(self, vehicle: bool, start: Point, spot: int) -> Route:
        """Straight legs round impassable terrain, each as far along the way as it can be."""
        table, goal, walks = self._table, self._table.points[spot], self._marches.walks(vehicle)
        ground = table.scenario.ground_for(replace(self._walker, vehicle=vehicle))
        way: list[Point] = []
        while ground.barrier_between(start, goal):
            here = table.spot_of(start)
            on_the_way = np.flatnonzero(walks[here] + walks[spot] <= walks[here, spot] + 1)
            bends = (
                table.points[s] for s in on_the_way[walks[spot, on_the_way].argsort()].tolist()
            )
            bend = next((b for b in bends if not ground.barrier_between(start, b)), start)
            if bend == start or len(way) == _MOST_LEGS:
                return ()
            way.append(start := bend)
        return (*way, goal)


def _is_legal(battle: Battle, unit: Unit, routes: Way) -> bool:
    route, rest = routes[0], routes[1:]
    if route[-1] == unit.at or route_fault(battle, unit, route):
        return False
    return not rest or _is_legal(battle, unit.moved_to(route[-1]), rest)
