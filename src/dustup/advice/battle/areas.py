"""Where a unit can go and what it can see, as outlines to draw.

Each is found by asking the referee's own rule along a fan of rays, so an outline is only as rough
as the gaps between them. It decides nothing.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise, product
from math import cos, dist, hypot, sin, tau
from typing import NamedTuple

import shapely

from dustup.advice.battle.routes import stops, ways
from dustup.battle.going import going, longest_move
from dustup.battle.sight import blocker, line_work
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.table.geometry import WHOLE, Point, Route, clearance, stretches
from dustup.table.sight import screen_between

Ring = list[Point]

_SIGHT_RAYS, _FINE_RAYS, _ROUGH_RAYS = 240, 72, 18
_GRAIN = 10  # hundredths
_SIGHT_WORK = 3_000_000  # of one view over hills, as in `line_work`


class View(NamedTuple):
    unbroken: Ring  # out to the first thing in the way
    whole: list[Ring]  # outer rings and holes, to be filled by the even-odd rule


@lru_cache(maxsize=32)
def sight_area(battle: Battle, unit: Unit) -> View:
    angles = [tau * (ray + 0.5) / _SIGHT_RAYS for ray in range(_SIGHT_RAYS)]
    if not battle.scenario.ground.hills:
        ring = _over_the_flat(battle, unit, angles)
        return View(ring, [ring])
    rays = [
        [_Seen(*run, angle, unit.centre) for run in _runs_in_view(battle, unit, angle)]
        for angle in angles
    ]
    patches = [
        shapely.Polygon([*one.ends, *other.ends[::-1]]).buffer(1, join_style="bevel")
        for ray, beside in pairwise([*rays, rays[0]])
        for one, other in product(ray, beside)
        if one.near <= other.far and other.near <= one.far
    ]
    whole = _rings(shapely.union_all(patches).simplify(2))
    return View([ray[0].ends[1] for ray in rays], whole)


def _over_the_flat(battle: Battle, unit: Unit, angles: list[float]) -> Ring:
    """With no hill, nothing is seen beyond the first thing that blocks."""
    ground, base, eye = battle.scenario.ground, battle.rules.base_width, unit.centre
    others = sorted(
        (u.centre for u in battle.standing() if u.id != unit.id), key=partial(dist, eye)
    )
    ring = []
    for angle in angles:
        reach = _to_edge(eye, angle, ground.size)
        far = _out(eye, angle, reach)
        in_the_way = next((at for at in others if clearance(eye, far, at, base) < 0), None)
        reach = min(reach, dist(eye, in_the_way)) if in_the_way else reach
        ring.append(_last_clear(eye, angle, reach, partial(screen_between, ground, eye)))
    return ring


class _Seen(NamedTuple):
    """A stretch of one ray."""

    near: float
    far: float
    angle: float
    eye: Point

    @property
    def ends(self) -> tuple[Point, Point]:
        return _out(self.eye, self.angle, self.near), _out(self.eye, self.angle, self.far)


def _runs_in_view(battle: Battle, unit: Unit, angle: float) -> list[tuple[float, float]]:
    """B20: a view can open again, past dead ground or on a hill. The first is from the eye."""
    runs = [(0.0, 0.0)]
    for near, far in pairwise(_changes(battle, unit, angle)):
        if blocker(battle, unit, _out(unit.centre, angle, (near + far) / 2)) is None:
            runs.append((runs.pop()[0] if runs[-1][1] == near else near, far))
    return runs


def _changes(battle: Battle, unit: Unit, angle: float) -> list[float]:
    """The distances along a ray at which the view might change. A crowded table gets fewer."""
    ground, base, eye = battle.scenario.ground, battle.rules.base_width, unit.centre
    reach = _to_edge(eye, angle, ground.size)
    far = _out(eye, angle, reach)
    edges = [
        reach * end / WHOLE
        for piece in (ground.pieces.along(eye, far) if far != eye else ())
        if piece.high or piece.blocks_sight
        for stretch in stretches(piece.outline, eye, far)
        for end in stretch
    ]
    for other in battle.near(eye, far, base + _GRAIN):
        # One that the ray only grazes may block a rounded point on it.
        if other.id != unit.id and clearance(eye, far, other.centre, base + _GRAIN) < 0:
            edges += [dist(eye, other.centre) + side * base / 2 for side in (-1, 1)]
    if ground.is_high(eye):
        edges += [edge + ground.dead_ground for edge in edges]
    within = sorted({edge for edge in edges if 0 < edge < reach})
    most = max(4, _SIGHT_WORK // _SIGHT_RAYS // line_work(battle))
    return [0.0, *within[:: 1 + len(within) // most], reach]


@lru_cache(maxsize=32)
def reach_area(battle: Battle, unit: Unit) -> list[Ring]:
    """Outer rings and holes, to be filled by the even-odd rule."""
    move, fans = longest_move(battle.scenario, unit), []
    for way in ways(battle, unit):
        path = (unit.centre, *way.route)
        needs_care = not way.route or going(battle, path) == "fast"  # few rays would miss a road
        rays = _FINE_RAYS if needs_care else _ROUGH_RAYS
        beyond = partial(_stops_after, battle, unit, path)
        fan = [_last_clear(way.end, tau * n / rays, move - way.length, beyond) for n in range(rays)]
        fans.append(shapely.Polygon(fan).buffer(0))
    bases = [
        shapely.Point(other.centre).buffer(battle.rules.base_width, quad_segs=4)
        for other in battle.standing()
        if other.id != unit.id and dist(other.centre, unit.centre) < move + battle.rules.base_width
    ]
    return _rings(shapely.difference(shapely.union_all(fans), shapely.union_all(bases)))


def _rings(area: shapely.Geometry) -> list[Ring]:
    return [
        [(round(x), round(y)) for x, y in shapely.get_coordinates(ring).tolist()]
        for ring in shapely.get_rings(shapely.get_parts(area))
    ]


def _stops_after(battle: Battle, unit: Unit, path: Route, end: Point) -> bool:
    return stops(battle, unit, (*path, end))


def _last_clear(
    start: Point, angle: float, reach: float, stops: Callable[[Point], object]
) -> Point:
    if not stops(_out(start, angle, reach)):
        return _out(start, angle, reach)
    steps = range(_GRAIN, int(reach), _GRAIN)
    clear = bisect_left(steps, True, key=lambda step: bool(stops(_out(start, angle, step))))
    return _out(start, angle, clear * _GRAIN)


def _out(start: Point, angle: float, distance: float) -> Point:
    return start[0] + int(distance * cos(angle)), start[1] + int(distance * sin(angle))


def _to_edge(start: Point, angle: float, size: Point) -> float:
    reach = hypot(*size)
    for at, side, pace in zip(start, size, (cos(angle), sin(angle)), strict=True):
        reach = min(reach, ((side if pace > 0 else 0) - at) / pace)
    return reach
