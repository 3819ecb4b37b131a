"""The few hundred spots on a table that the computer thinks about standing on.

They owe nothing to hidden units, so nothing about them can tell what is under a blind.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import isqrt
from typing import TypeVar

import numpy as np
import shapely
from shapely import Polygon

from dustup.battle.scenario import Objective, Scenario
from dustup.opponent.effort import allowance
from dustup.table.geometry import Box, Outline, Point, along, box_around, holds
from dustup.table.shores import corners_of, shore

T = TypeVar("T")

_BERTH = 15  # how wide of an impassable corner a route passes
_BEARINGS = ((7, 1), (3, 7), (-5, 6), (-7, -1), (-3, -7), (5, -6))


def spacing(scenario: Scenario) -> int:
    """Between spots in the open: two steps make a move, unless the table is too large for that."""
    width, depth = scenario.ground.size
    usual = min(max(round(49 * scenario.rules.move), 150), 294)
    most = allowance(scenario)
    return max(usual, isqrt(width * depth // most), max(width, depth) // most)


def spots_on(scenario: Scenario) -> list[Point]:
    """In order of need. Each kind keeps its own distance from those before it."""
    most, step, terrain = allowance(scenario), spacing(scenario), scenario.ground.terrain
    near, reach = scenario.rules.contact_range + 1, scenario.rules.shield_reach

    def inside(outlines: Sequence[Outline]) -> list[Point]:
        outlines = _thinned(outlines, most)
        return [at for outline in outlines for at in _inside(outline)[: most // len(outlines)]]

    shields = _thinned([piece for piece in terrain if piece.cover and piece.shields], most)
    kinds = (
        (_turning_points(scenario), 1),
        (_thinned(starts(scenario), most // 8), 1),
        ([objective.at for objective in scenario.objectives if objective.at], 1),
        (inside([exit.outline for exit in scenario.exits]), near),
        (inside([p.outline for p in terrain if p.cover and not p.shields]), near),
        ([at for piece in shields for at in _around(piece.outline, reach // 3, step)], near),
        ([at for objective in scenario.objectives for at in _rim(objective)], near),
        (inside([piece.outline for piece in terrain if piece.high]), step // 2),
        ([at for p in terrain if p.fast for at in _around(p.outline, -40, step // 2)], step // 2),
        (inside([zone.outline for zone in scenario.zones]), 2 * step // 3),
        (list(_lattice((0, 0, *scenario.ground.size), step)), step // 2),
    )
    kept = np.empty((0, 2), dtype=np.int64)
    for points, gap in kinds:
        for point in _thinned([at for at in points if _is_open(scenario, at)], most * 5 // 4):
            if (((kept - point) ** 2).sum(axis=1) >= gap * gap).all():
                kept = np.vstack([kept, point])
    middle = scenario.ground.size[0] // 2, scenario.ground.size[1] // 2
    return [(x, y) for x, y in kept.tolist()] or [middle]


def starts(scenario: Scenario) -> list[Point]:
    """Judged from the spots nearest to these, the first turn's shots would often be missed."""
    return sorted({unit.at for unit in scenario.units if unit.at and not unit.hidden})


def _turning_points(scenario: Scenario) -> list[Point]:
    """The corners that a shortest way round impassable terrain can bend at."""
    corners = corners_of(shapely.simplify(shore(scenario.terrain, _BERTH), _BERTH / 2))
    return _thinned([at for at in corners if _is_open(scenario, at)], allowance(scenario) // 2)


def _is_open(scenario: Scenario, point: Point) -> bool:
    ground = scenario.ground
    return ground.fits(point, scenario.rules.base_width) and not ground.barrier_at(point)


def _rim(objective: Objective) -> list[Point]:
    assert objective.at is not None
    return [along(objective.at, bearing, objective.radius * 19 // 20) for bearing in _BEARINGS]


def _inside(outline: Outline) -> list[Point]:
    """Just inside the corners, which look farthest round other terrain, and across the middle."""
    shape = Polygon(outline)
    rim = shapely.get_coordinates(shape.buffer(-37, join_style="mitre").simplify(60))[1:]
    middle = shape.centroid if shape.contains(shape.centroid) else shape.point_on_surface()
    found = [(round(x) + 3, round(y) + 1) for x, y in ((middle.x, middle.y), *rim.tolist())]
    box = box_around(outline)
    found += _lattice(box, max(250, max(box[2] - box[0], box[3] - box[1]) // 6))
    return [point for point in found if holds(outline, point)]


def _around(outline: Outline, margin: int, step: int) -> list[Point]:
    """All the way round, so far outside."""
    edge = Polygon(outline).buffer(margin, join_style="mitre").boundary
    count = min(int(edge.length / step), 100)
    return corners_of(*shapely.line_interpolate_point(edge, (np.arange(count) + 0.5) * step))


def _lattice(box: Box, step: int) -> Iterator[Point]:
    """Rows of triangles, laid out from the middle so that neither end of a table is favoured.

    They are a little off true, because a line through a corner of terrain is slow to judge.
    """
    left, top, right, bottom = box
    rise = step * 13 // 15
    rows, columns = (bottom - top) // 2 // rise, (right - left) // step
    for row, column in product(range(-rows, rows + 1), range(-columns, columns + 1)):
        if (row + column) % 2 == 0:
            x, y = (left + right + column * step) // 2, (top + bottom) // 2 + row * rise
            yield x + (row * row + column) % 3, y + (column * column + row) % 3


def _thinned(things: Sequence[T], most: int) -> list[T]:
    count = min(len(things), most)
    return [things[i * len(things) // count] for i in range(count)]
