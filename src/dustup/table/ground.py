"""The table and its terrain: cover, and where a unit's centre can go (B3, B14, B20)."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from dustup.core import limits
from dustup.table.geometry import (
    WHOLE,
    Outline,
    Point,
    Stretch,
    box_around,
    holds,
    lies_within,
    merged,
    stretches,
)

Going = Literal["slow", "ordinary", "fast"]

LINES_KEPT = 1 << 15  # the computer's battles ask about the same lines again and again


@dataclass(frozen=True, slots=True)
class Terrain:
    name: str
    kind: str
    outline: Outline
    cover: int
    blocks_sight: bool
    passable: bool
    bridges: bool = False  # whatever lies under it can be crossed
    slow: bool | None = None  # None to go by its kind and the scenario's settings
    fast: bool | None = None
    high: bool = False
    shields: bool = False  # its cover is for those behind it, not in it
    vehicles: bool | None = None  # whether they can enter; None to go by its kind

    @property
    def is_deck(self) -> bool:
        return self.bridges and self.passable


class Pieces:
    """Some pieces of terrain, with bounding boxes to rule most of them out quickly."""

    def __init__(self, pieces: Iterable[Terrain]) -> None:
        self._boxed = [(*box_around(piece.outline), piece) for piece in pieces]

    def __bool__(self) -> bool:
        return bool(self._boxed)

    def around(self, centre: Point, reach: int) -> list[Terrain]:
        """Those that might be within reach of a point."""
        x, y = centre
        return [
            piece
            for left, top, right, bottom, piece in self._boxed
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach
        ]

    def along(self, start: Point, end: Point) -> list[Terrain]:
        """Those that the segment might meet: it passes through their boxes."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        x0, x1 = (x, end[0]) if dx > 0 else (end[0], x)
        y0, y1 = (y, end[1]) if dy > 0 else (end[1], y)
        wide, tall = x1 - x0, y1 - y0
        return [
            piece
            for left, top, right, bottom, piece in self._boxed
            if left <= x1 and x0 <= right and top <= y1 and y0 <= bottom
            if abs(dx * (top + bottom - 2 * y) - dy * (left + right - 2 * x))
            <= wide * (bottom - top) + tall * (right - left)
        ]

    def holding(self, point: Point) -> list[Terrain]:
        return [piece for piece in self.around(point, 0) if holds(piece.outline, point)]

    def stretches(self, start: Point, end: Point) -> list[Stretch]:
        """The unbroken stretches of the segment that are on any of them, in order."""
        met = self.along(start, end)
        return merged(part for piece in met for part in stretches(piece.outline, start, end))


class Ground:
    """All that never moves."""

    def __init__(self, size: Point, terrain: tuple[Terrain, ...], dead_ground: int = 0) -> None:
        self.size = size
        self.terrain = terrain
        self.dead_ground = dead_ground  # B20: how far behind a low thing it hides from a hill
        self.pieces = Pieces(terrain)
        self.corners = _corners(terrain)
        self.shore_corners = _corners(p for p in terrain if p.is_deck or not p.passable)
        self.screens = Pieces(piece for piece in terrain if piece.blocks_sight)
        self.hills = Pieces(piece for piece in terrain if piece.high)
        self.slow = Pieces(piece for piece in terrain if piece.slow)
        self.fast = Pieces(piece for piece in terrain if piece.fast)
        self.has_going = bool(self.slow or self.fast)
        self._shelters = Pieces(piece for piece in terrain if piece.cover and not piece.shields)
        self._shields = Pieces(piece for piece in terrain if piece.cover and piece.shields)
        self._barriers = Pieces(piece for piece in terrain if not piece.passable)
        self._bridges = Pieces(piece for piece in terrain if piece.is_deck)

    def fits(self, centre: Point, base: int) -> bool:
        """B14: a base stays wholly on the table."""
        (x, y), (width, depth) = centre, self.size
        return base <= 2 * x <= 2 * width - base and base <= 2 * y <= 2 * depth - base

    @lru_cache(LINES_KEPT)  # noqa: B019
    def shelter(self, centre: Point) -> Terrain | None:
        """B3: cover is the best of the pieces that hold the centre."""
        return max(self._shelters.holding(centre), key=lambda piece: piece.cover, default=None)

    def cover(self, centre: Point) -> int:
        shelter = self.shelter(centre)
        return shelter.cover if shelter else 0

    def shelter_from(self, shooter: Point, target: Point, reach: int) -> Terrain | None:
        """B20: the same, or a better hedge or wall that the line of fire crosses within reach."""
        return self._shielded(shooter, target, reach) if self._shields else self.shelter(target)

    @lru_cache(LINES_KEPT)  # noqa: B019
    def _shielded(self, shooter: Point, target: Point, reach: int) -> Terrain | None:
        shields = [
            piece
            for piece in self._shields.along(target, shooter)
            for first, last in stretches(piece.outline, target, shooter)
            if first < last and lies_within(first, target, shooter, reach)
        ]
        return max(self._shelters.holding(target) + shields, key=lambda p: p.cover, default=None)

    @lru_cache(LINES_KEPT)  # noqa: B019
    def is_high(self, centre: Point) -> bool:
        return bool(self.hills and self.hills.holding(centre))

    @cached_property
    def high_screens(self) -> frozenset[int]:
        """B20: the `id` of each piece that is high in blocking, as it is a hill or overlaps one."""
        from dustup.table.overlaps import overlapping

        hills = [piece.outline for piece in self.terrain if piece.high]
        screens = [piece for piece in self.terrain if piece.blocks_sight]
        on_a_hill = overlapping([piece.outline for piece in screens], hills)
        return frozenset(id(piece) for piece, high in zip(screens, on_a_hill, strict=True) if high)

    def going(self, path: Sequence[Point]) -> Going:
        """B20: slow if any stretch is in slow ground and off the fast, and fast if all is on it."""
        legs = {self._going(start, end) for start, end in pairwise(path) if start != end}
        return "slow" if "slow" in legs else "ordinary" if "ordinary" in legs else "fast"

    @lru_cache(LINES_KEPT)  # noqa: B019
    def _going(self, start: Point, end: Point) -> Going:
        fast = self.fast.stretches(start, end)
        if any(a < b and not _is_within((a, b), fast) for a, b in self.slow.stretches(start, end)):
            return "slow"
        return "fast" if _is_within((0, WHOLE), fast) else "ordinary"

    def barrier_at(self, centre: Point) -> Terrain | None:
        barriers = self._barriers.holding(centre)
        return barriers[0] if barriers and not self._bridges.holding(centre) else None

    @lru_cache(LINES_KEPT)  # noqa: B019
    def barrier_between(self, start: Point, end: Point) -> Terrain | None:
        """Impassable terrain that a straight move would enter, its edge included."""
        if start == end:
            return self.barrier_at(start)
        decks = None
        for piece in self._barriers.along(start, end):
            for stretch in stretches(piece.outline, start, end):
                decks = decks or self._bridges.stretches(start, end)
                if not _is_within(stretch, decks):
                    return piece
        return None

    def is_too_intricate(self, start: Point, end: Point) -> bool:
        """Whether a leg is past the limit that keeps `barrier_between` quick."""
        if self.shore_corners <= limits.SHORE_CORNERS:
            return False
        met = self._barriers.along(start, end) + self._bridges.along(start, end)
        return _corners(met) > limits.SHORE_CORNERS


def _corners(pieces: Iterable[Terrain]) -> int:
    return sum(len(piece.outline) for piece in pieces)


def _is_within(stretch: Stretch, sorted_stretches: list[Stretch]) -> bool:
    begun = bisect_right(sorted_stretches, (stretch[0], WHOLE))
    return begun > 0 and stretch[1] <= sorted_stretches[begun - 1][1]
