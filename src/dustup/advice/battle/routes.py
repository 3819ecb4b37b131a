"""Finding a legal route to where a player points.

Shapely only proposes places to turn. The referee's own checks decide every leg.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, dist, pi

import shapely

from dustup.battle.going import allowance, longest_move
from dustup.battle.legal import why_unable
from dustup.battle.movement import farthest, leg_fault, route_fault
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.table.geometry import Point, Route, heading, length
from dustup.table.shores import corners_of, shore, verges

_MARGIN = 3  # hundredths kept from a corner, so that rounding never lands on it
_FOR_A_ROUTE, _FOR_DRAWING = (400, 16), (32, 8)  # the most places to turn; those round one enemy
_MOST_LEGS_TRIED = 4000


@dataclass(frozen=True, slots=True)
class Way:
    """The shortest route to a turning place, and its length."""

    end: Point
    route: Route
    length: int


def route_to(battle: Battle, unit: Unit, goal: Point) -> Route | None:
    """A route that the unit could take as one move if it were its go."""
    battle.check_table()
    return None if why_unable(battle, unit, "move") else _find(battle, unit, goal)


def plan(battle: Battle, unit: Unit, goal: Point) -> tuple[Route, str | None]:
    """A route to the goal. Failing that, why not, and a route as far toward it as is legal."""
    if route := _find(battle, unit, goal):
        return route, None
    fault = route_fault(battle, unit, (goal,))
    if goal == unit.centre:
        return (), fault
    nearest = farthest(battle, unit, heading(unit.centre, goal))
    overshoots = dist(unit.centre, nearest) > dist(unit.centre, goal)
    return () if overshoots or nearest == unit.centre else (nearest,), fault


def ways(battle: Battle, unit: Unit) -> Iterator[Way]:
    """To the nearest turning places within one move, and to where the unit stands."""
    return _search(battle, unit, None)


def stops(battle: Battle, unit: Unit, path: Route) -> bool:
    """Whether the last leg of a path is one too many, or cannot be taken."""
    too_far = length(path) > allowance(battle, unit, path)
    return too_far or leg_fault(battle, unit, *path[-2:]) is not None


def _find(battle: Battle, unit: Unit, goal: Point) -> Route | None:
    if not route_fault(battle, unit, (goal,)):
        return (goal,)
    too_far = dist(unit.centre, goal) > longest_move(battle.scenario, unit)
    if too_far or route_fault(battle, unit.moved_to(goal), (goal,)):
        return None
    routes = ((*way.route, goal) for way in _search(battle, unit, goal))
    short = (route for route in routes if len(route) <= limits.LEGS)
    return next((route for route in short if not route_fault(battle, unit, route)), None)


def _search(battle: Battle, unit: Unit, goal: Point | None) -> Iterator[Way]:
    """A* over the turning places, or with no goal Dijkstra's search. Legs are checked lazily.

    B20: a place is reached again by a longer way, if that way allows a longer move.
    """
    start, move = unit.centre, longest_move(battle.scenario, unit)
    most, sides = _FOR_A_ROUTE if goal else _FOR_DRAWING
    places = start, *_turning_places(battle, unit, sides)
    to_go = {place: dist(place, goal or place) for place in places}
    by_detour = sorted((dist(start, place) + rest, place) for place, rest in to_go.items())
    near = (place for detour, place in by_detour[: most + 1] if detour < move)
    best = dict.fromkeys((start, *near), -1)  # the longest move allowed by any way there so far
    queue: list[tuple[float, Point, Route, int]] = [(0.0, start, (), move)]
    tried = 0
    while queue and tried < _MOST_LEGS_TRIED:
        _, here, route, at_most = heapq.heappop(queue)
        if best[here] >= at_most:
            continue
        tried += 1
        path = (start, *route)
        allowed = allowance(battle, unit, path) if route else move
        if allowed <= best[here] or (route and stops(battle, unit, path)):
            continue
        best[here], spent = allowed, length(path)
        yield Way(here, route, spent)
        for there in (place for place, known in best.items() if known < allowed):
            if (at_least := spent + dist(here, there) + to_go[there]) <= allowed:
                heapq.heappush(queue, (at_least, there, (*route, there), allowed))


def _turning_places(battle: Battle, unit: Unit, sides: int) -> list[Point]:
    """The corners of what cannot be crossed or changes the going, and a ring round each enemy."""
    move = longest_move(battle.scenario, unit)
    near = battle.scenario.ground_for(unit).pieces.around(unit.centre, move)
    ring = battle.rules.contact_range / cos(pi / sides) + _MARGIN  # its sides clear the base
    rings = [
        shapely.Point(enemy.centre).buffer(ring, quad_segs=sides // 4)
        for enemy in battle.enemies(unit)
        if dist(enemy.centre, unit.centre) < move + ring
    ]
    return corners_of(shore(near, _MARGIN), *verges(near, _MARGIN), *rings)
