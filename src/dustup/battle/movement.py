"""B14: moving, being forced back, and closing to contact."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, product
from typing import Literal

from dustup.battle.events import Moved
from dustup.battle.going import allowance, how_far, longest_move, reach_along
from dustup.battle.rules import BattleRules
from dustup.battle.sight import called
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.records import replace
from dustup.table.geometry import (
    Point,
    Route,
    along,
    clearance,
    heading,
    inches,
    length,
    spot,
    squared_distance,
    within,
)
from dustup.table.ground import Ground, Terrain


def move(battle: Battle, unit: Unit, route: Route, tell: Tell) -> Battle:
    if not battle.has_table:
        if route:
            raise IllegalOrderError("This battle is on a real table, so `move` takes no position.")
        tell(Moved("B17", unit.name, "move", ()))
        return battle
    if not route:
        raise IllegalOrderError(f"Say where {unit.name} goes, as X,Y in inches.")
    if fault := route_fault(battle, unit, route):
        raise IllegalOrderError(f"{unit.name} cannot move there: {fault}.")
    tell(Moved("B14", unit.name, "move", (unit.centre, *route)))
    return battle.with_units(replace(unit, at=route[-1]))


def in_one_move(battle: Battle, unit: Unit, route: Sequence[Point]) -> Route:
    """As much of the route as one move pays for, whatever may be in the way."""
    path = (unit.centre, *route)
    if length(path) <= allowance(battle, unit, path):
        return tuple(route)
    return _first(path, reach_along(battle, unit, partial(_first, path)))[1:]


def _first(path: Route, distance: int) -> Route:
    """So much of a path, from its start."""
    kept = path[:1]
    for here, there in pairwise(path):
        if (leg := length((here, there))) > distance:
            end = along(here, heading(here, there), distance)
            return (*kept, end) if end != here else kept
        kept, distance = (*kept, there), distance - leg
    return kept


def route_fault(battle: Battle, unit: Unit, route: Sequence[Point]) -> str | None:
    """Why the unit cannot take this route as one move, or None if it can."""
    path = (unit.centre, *route)
    if (distance := length(path)) > allowance(battle, unit, path):
        return f"that is {inches(distance)} inches; {how_far(battle, unit, path)}"
    for leg, end in enumerate(route, 1):
        if fault := leg_fault(battle, unit, path[leg - 1], end, stopping=leg == len(route)):
            return fault
    return None


def leg_fault(
    battle: Battle,
    unit: Unit,
    start: Point,
    end: Point,
    *,
    charging: bool = False,
    stopping: bool = False,
) -> str | None:
    """What rules out one straight leg. Friends only do where the unit is stopping."""
    rules, ground = battle.scenario.rules, battle.scenario.ground_for(unit)
    if not ground.fits(end, rules.base_width):
        return f"at {spot(end)} its base would be off the table"
    if ground.shore_corners and (barred := _why_barred(ground, unit, start, end)):
        return barred
    near = battle.near(start, end, rules.contact_range)
    for enemy in near:
        if enemy.side == unit.side:
            continue
        if charging:
            if clearance(start, end, enemy.centre, 2 * rules.base_width) < 0:
                return f"{enemy.name} is in the way"
        elif clearance(start, end, enemy.centre, 2 * rules.contact_range) <= 0 and _closes_on(
            start, end, enemy.centre
        ):
            return _touches(enemy)
    for other in near if stopping else ():
        if _crowds(rules, unit, end, other, charging):
            overlaps = squared_distance(end, other.centre) < rules.base_width**2
            return f"it would overlap {other.name}" if overlaps else _touches(other)
    return None


def _why_barred(ground: Ground, unit: Unit, start: Point, end: Point) -> str | None:
    if ground.is_too_intricate(start, end):
        return (
            f"the limit is {limits.SHORE_CORNERS:,} corners of impassable terrain and bridges "
            "along one leg"
        )
    if barrier := ground.barrier_between(start, end):
        return f"{called(barrier)} is {how_closed(unit, barrier)}"
    return None


def _touches(enemy: Unit) -> str:
    return f"it would touch {enemy.name}, and only a charge makes contact"


def how_closed(unit: Unit, barrier: Terrain) -> str:
    return "closed to vehicles" if unit.vehicle and not barrier.vehicles else "impassable"


def standing_fault(battle: Battle, unit: Unit, at: Point) -> str | None:
    """Why the unit cannot be put down here, however it comes."""
    return leg_fault(battle, unit, at, at, stopping=True)


def _crowds(
    rules: BattleRules, unit: Unit, end: Point, other: Unit, charging: bool = False
) -> bool:
    """No base may be overlapped, and only a charge may touch an enemy's."""
    if other.side != unit.side and not charging:
        return within(end, other.centre, rules.contact_range)
    return other.id != unit.id and squared_distance(end, other.centre) < rules.base_width**2


def _closes_on(start: Point, end: Point, enemy: Point) -> bool:
    """False for a leg that only draws away, which lets a unit leave contact."""
    dx, dy = heading(start, end)
    return (enemy[0] - start[0]) * dx + (enemy[1] - start[1]) * dy > 0


def farthest(battle: Battle, unit: Unit, way: Point, reach: int | None = None) -> Point:
    """The farthest legal position on a line, which may be where it stands.

    It is within `reach`, or else within one move over that ground.
    """
    start, rules, ground = unit.centre, battle.rules, battle.scenario.ground

    def is_off(distance: int) -> bool:
        return not ground.fits(along(start, way, distance), rules.base_width)

    def is_stopped(distance: int) -> bool:
        return bool(leg_fault(battle, unit, start, along(start, way, distance)))

    if reach is None:
        reach = reach_along(battle, unit, lambda distance: (start, along(start, way, distance)))
    if not leg_fault(battle, unit, start, end := along(start, way, reach), stopping=True):
        return end
    for is_too_far in is_off, is_stopped:  # the edge is the usual stop, and the quicker to find
        if reach > 0 and is_too_far(reach):
            reach = bisect_left(range(reach), True, key=is_too_far) - 1
    crowd: Unit | None = None  # the last base that left no room, and most likely the next
    for distance in range(reach, 0, -1):
        end = along(start, way, distance)
        if crowd and _crowds(rules, unit, end, crowd):
            continue
        near = battle.near(end, end, rules.contact_range)
        crowd = next((other for other in near if _crowds(rules, unit, end, other)), None)
        if not crowd and not is_stopped(distance):
            return end
    return start


def retreat(
    battle: Battle, unit: Unit, attacker: Unit, why: Literal["forced back", "fall back"], tell: Tell
) -> Unit:
    """The unit after going straight away from its attacker."""
    if not battle.has_table:
        tell(Moved("B17", unit.name, why, ()))
        return unit
    end = farthest(
        battle, unit, heading(attacker.centre, unit.centre), battle.scenario.move_of(unit)
    )
    tell(Moved("B14", unit.name, why, (unit.centre, end)))
    return replace(unit, at=end)


def charge_reach(battle: Battle, charger: Unit) -> int:
    """No centre farther off than this can be charged."""
    return longest_move(battle.scenario, charger) + battle.rules.contact_range


def contact_spot(battle: Battle, charger: Unit, target: Unit) -> Point | None:
    """Where a straight move within reach puts the charger in base contact, if anywhere."""
    rules, start, goal = battle.rules, charger.centre, target.centre
    if within(start, goal, rules.contact_range):
        return start
    if not within(start, goal, charge_reach(battle, charger)):
        return None
    # The true point of contact is rarely a whole hundredth, so try its neighbours as well.
    for gap in (rules.base_width, rules.contact_range):
        x, y = along(goal, heading(goal, start), gap)
        for dx, dy in product((0, 1, -1), repeat=2):
            end = (x + dx, y + dy)
            if (
                within(end, goal, rules.contact_range)
                and length((start, end)) <= allowance(battle, charger, (start, end))
                and not leg_fault(battle, charger, start, end, charging=True, stopping=True)
            ):
                return end
    return None
