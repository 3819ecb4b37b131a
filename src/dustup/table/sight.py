"""B2: what terrain does to a line of sight."""

from fractions import Fraction

from dustup.table.geometry import Point, count_crossings, merged, stretches_beside
from dustup.table.ground import Ground, Terrain


def screen_between(ground: Ground, start: Point, end: Point) -> Terrain | None:
    """A piece that blocks the line, if any does."""
    if start == end:
        return None
    grazed = []
    for piece in ground.screens.near(start, end):
        crossings = count_crossings(piece.outline, start, end)
        if crossings is None:
            grazed.append(piece)
            continue
        # A line that starts inside leaves for free. After that, in and out again is blocked.
        before, between = crossings
        if between - before % 2 >= 2:
            return piece
    return _screen_among_grazed(grazed, start, end) if grazed else None


def _screen_among_grazed(pieces: list[Terrain], start: Point, end: Point) -> Terrain | None:
    """The same rule, with more care, for pieces that have a corner exactly on the line."""
    beside = [
        {side: stretches_beside(piece.outline, start, end, side) for side in (1, -1)}
        for piece in pieces
    ]

    def touches_from(index: int, side: int, at: Fraction) -> bool:
        near, far = (any(a <= at <= b for a, b in beside[index][s]) for s in (side, -side))
        return near and not far

    for index, piece in enumerate(pieces):
        for first, last in merged(beside[index][1] + beside[index][-1]):
            if first <= 0 or last >= 1:
                continue
            if first < last:
                return piece
            side = 1 if touches_from(index, 1, first) else -1
            if any(touches_from(other, -side, first) for other in range(len(pieces))):
                return piece  # a seam between two pieces
    return None
