"""Exact geometry. Points are whole hundredths of an inch, and no float decides anything."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import isqrt

Point = tuple[int, int]
Route = tuple[Point, ...]  # the end of each straight leg
Outline = tuple[Point, ...]
Box = tuple[int, int, int, int]  # left, top, right, bottom
Stretch = tuple[int, int]  # part of a line, ends included; the line runs from 0 to WHOLE

INCH = 100
# Crossings are fractions with small denominators, so this scale keeps their order and equality.
WHOLE = 1 << 128
_FINE = 64  # bits kept after the point when square roots are added


def hundredths(inches: float) -> int:
    return round(inches * INCH)


def inches(length: float) -> str:
    """A length as a player would write it: 7.2, or 6."""
    return f"{length / INCH:.2f}".rstrip("0").rstrip(".")


def in_inches(point: Point) -> list[float]:
    return [point[0] / INCH, point[1] / INCH]


def spot(point: Point) -> str:
    return f"{inches(point[0])},{inches(point[1])}"


def squared_distance(a: Point, b: Point) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def within(a: Point, b: Point, reach: int) -> bool:
    return squared_distance(a, b) <= reach * reach


def length(route: Sequence[Point]) -> int:
    """The route's length, rounded up, so that comparing it with a whole number is exact."""
    if len(route) == 2:  # as most are, and then small numbers will do
        squared = squared_distance(*route)
        return squared and isqrt(squared - 1) + 1
    fine = 0
    for a, b in pairwise(route):
        fine += isqrt(squared_distance(a, b) << 2 * _FINE)
    return -(-fine >> _FINE)


def heading(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def along(start: Point, heading: Point, distance: int) -> Point:
    """The point `distance` from `start` in a direction, rounded so as never to be farther."""
    x, y = heading
    squared, wanted = x * x + y * y, distance * distance
    dx, dy = isqrt(x * x * wanted // squared), isqrt(y * y * wanted // squared)
    return start[0] + (dx if x > 0 else -dx), start[1] + (dy if y > 0 else -dy)


def clearance(start: Point, end: Point, centre: Point, diameter: int) -> int:
    """Below zero if the segment passes inside the circle, zero if it touches, else above."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    cx, cy = centre[0] - start[0], centre[1] - start[1]
    ahead, squared = cx * dx + cy * dy, dx * dx + dy * dy
    if ahead <= 0:
        return 4 * (cx * cx + cy * cy) - diameter * diameter
    if ahead >= squared:
        return 4 * squared_distance(end, centre) - diameter * diameter
    return 4 * (dx * cy - dy * cx) ** 2 - diameter * diameter * squared


def enters_within(start: Point, end: Point, centre: Point, diameter: int, reach: int) -> bool:
    """Whether a line that passes inside the circle gets there within `reach` of its start."""
    (dx, dy), (cx, cy) = heading(start, end), heading(start, centre)
    squared = dx * dx + dy * dy
    half_chord = isqrt((diameter**2 * squared - 4 * (dx * cy - dy * cx) ** 2) << 2 * _FINE)
    entry = (2 * (cx * dx + cy * dy) << _FINE) - half_chord
    return entry <= isqrt(4 * reach**2 * squared << 2 * _FINE)


def lies_within(place: int, start: Point, end: Point, reach: int) -> bool:
    """Whether a place on a line, from 0 to WHOLE, is within `reach` of its start."""
    return place * place * squared_distance(start, end) <= (reach * WHOLE) ** 2


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def holds(outline: Outline, point: Point) -> bool:
    """Whether the point is inside the outline or on its edge."""
    x, y = point
    inside = False
    ax, ay = outline[-1]
    for bx, by in outline:
        turn = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        if turn == 0 and (x - ax) * (x - bx) + (y - ay) * (y - by) <= 0:
            return True
        if (ay > y) != (by > y) and (turn > 0) == (by > ay):
            inside = not inside
        ax, ay = bx, by
    return inside


def count_crossings(outline: Outline, start: Point, end: Point) -> tuple[int, int] | None:
    """How often the line crosses the outline up to `start`, and strictly between the ends.

    None if a corner lies on the line: then only `stretches` can tell what happens there.
    """
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    before = between = 0
    ax, ay = outline[-1]
    a_side = dx * (ay - y) - dy * (ax - x)
    for bx, by in outline:
        b_side = dx * (by - y) - dy * (bx - x)
        if b_side == 0:
            return None
        if (a_side > 0) != (b_side > 0):
            reached = (ax - x) * (by - ay) - (ay - y) * (bx - ax)
            whole = b_side - a_side
            if whole < 0:
                reached, whole = -reached, -whole
            if reached <= 0:
                before += 1
            elif reached < whole:
                between += 1
        ax, ay, a_side = bx, by, b_side
    return before, between


def stretches_beside(
    outline: Outline, start: Point, end: Point
) -> tuple[list[Stretch], list[Stretch]]:
    """Where the endless line has the outline's inside just beside it, on one side and the other.

    Nudging the line a hair to a side takes it off every corner, so its crossings pair up.
    A corner that only touches the line gives a stretch of no length.
    """
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    left, right = [], []
    ax, ay = outline[-1]
    a_side = dx * (ay - y) - dy * (ax - x)
    for bx, by in outline:
        b_side = dx * (by - y) - dy * (bx - x)
        if a_side * b_side <= 0 and a_side != b_side:
            crossing = ((ax - x) * (by - ay) - (ay - y) * (bx - ax)) * WHOLE // (b_side - a_side)
            if a_side > 0 or b_side > 0:
                left.append(crossing)
            if a_side < 0 or b_side < 0:
                right.append(crossing)
        ax, ay, a_side = bx, by, b_side
    return _paired(sorted(left)), _paired(sorted(right))


def _paired(crossings: list[int]) -> list[Stretch]:
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def stretches(outline: Outline, start: Point, end: Point) -> list[Stretch]:
    """The unbroken stretches of the segment that are inside the outline or on its edge."""
    left, right = stretches_beside(outline, start, end)
    return [
        (max(first, 0), min(last, WHOLE))
        for first, last in merged(left if left == right else left + right)
        if first <= WHOLE and last >= 0
    ]


def merged(parts: Iterable[Stretch]) -> list[Stretch]:
    whole: list[Stretch] = []
    for first, last in sorted(parts):
        if whole and first <= whole[-1][1]:
            whole[-1] = (whole[-1][0], max(last, whole[-1][1]))
        else:
            whole.append((first, last))
    return whole
