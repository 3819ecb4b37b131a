"""Sight and cover among a table's spots. Each table here has a row and a column for each spot."""

from functools import cache, cached_property, lru_cache
from math import cos, sin, tau

import numpy as np
import shapely

from dustup.battle.scenario import Scenario
from dustup.opponent.arrays import FAR, Floats, Indices, floats, indices
from dustup.opponent.terrain.lines import Lines
from dustup.opponent.terrain.spots import spacing, spots_on
from dustup.table.geometry import Point

_BEST_COVER = 4  # any better is judged as this
_BEARINGS = 24  # from which the referee is asked what a hedge or wall is worth
_KEPT = 1 << 14


class SightTable:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.ground = scenario, scenario.ground
        self.points = spots_on(scenario)
        self.spacing = spacing(scenario)
        self.x, self.y = floats(self.points).T.copy()
        self.lines = Lines(self.points)
        self.sight: Floats = np.where(self.lines.clear(self.ground), self.lines.lengths, FAR)
        self.high = floats([self.ground.is_high(point) for point in self.points])
        self.shelter = floats([min(self.ground.cover(at), _BEST_COVER) for at in self.points])
        self.cover = self._cover()  # of the column's spot, against fire from the row's
        self._has_shields = (self.cover != self.cover[0]).any()
        self.covers = np.arange(self.cover.max() + 1, dtype=np.float32)
        self.best_on_objectives = floats(
            [self.shelter[[*map(o.holds, self.points)]].max(initial=0) for o in scenario.objectives]
        )

        self._kinds: dict[object, int] = {}
        kinds, apart = np.array([*map(self._kind_of, self.points)]), np.float32(3 * self.spacing**2)
        self._unlike = cache(lambda kind: (kinds != kind) * apart)
        self.spot_of = lru_cache(_KEPT)(self._spot_of)

    def __len__(self) -> int:
        return len(self.points)

    def pairs(self, rows: Indices, columns: Indices) -> Indices:
        """Where to `take` from in any table of spots by spots."""
        return rows * len(self) + columns

    def cover_between(self, shooters: Indices, targets: Indices) -> Indices:
        """Where there is no hedge or wall it is the same for all shooters, and is given once."""
        if self._has_shields:
            return indices(self.cover.take(self.pairs(shooters, targets)))
        return indices(self.cover[0, targets])

    def _cover(self) -> np.ndarray:
        cover = np.tile(self.shelter.astype(np.int8), (len(self), 1))
        shields = [shapely.Polygon(p.outline) for p in self.ground.terrain if p.shields]
        reach = self.scenario.rules.shield_reach
        beside = shapely.dwithin(shapely.union_all(shields), shapely.points(self.points), reach)
        for spot in np.flatnonzero(beside).tolist():
            angles = np.arctan2(self.y - self.y[spot], self.x - self.x[spot], dtype=np.float64)
            bearings = indices((angles / tau * _BEARINGS).round()) % _BEARINGS
            cover[:, spot] = np.take(self._all_round(self.points[spot], reach), bearings)
        return cover

    def _all_round(self, point: Point, reach: int) -> list[int]:
        angles = (tau * bearing / _BEARINGS for bearing in range(_BEARINGS))
        far = ((round(point[0] + reach * cos(a)), round(point[1] + reach * sin(a))) for a in angles)
        shelters = (self.ground.shelter_from(shooter, point, reach) for shooter in far)
        return [min(piece.cover, _BEST_COVER) if piece else 0 for piece in shelters]

    def _spot_of(self, point: Point) -> int:
        """The spot that stands in for a point: the nearest that is just as good to hold."""
        unlike = self._unlike(self._kind_of(point))
        return int(((self.x - point[0]) ** 2 + (self.y - point[1]) ** 2 + unlike).argmin())

    def _kind_of(self, point: Point) -> int:
        goals = [objective.holds(point) for objective in self.scenario.objectives]
        goals += [exit.holds(point) for exit in self.scenario.exits]
        merits = self.ground.cover(point), self.ground.is_high(point), *goals
        return self._kinds.setdefault(merits, len(self._kinds))

    def nearest(self, x: Floats, y: Floats) -> Indices:
        """Roughly, and for points off the table too."""
        size, squares = self.spacing / 2, self._nearest_by_square
        columns = indices(x / size).clip(0, squares.shape[0] - 1)
        return indices(squares[columns, indices(y / size).clip(0, squares.shape[1] - 1)])

    @cached_property
    def _nearest_by_square(self) -> Indices:
        x, y = (np.arange(0.25, side / self.spacing + 0.25, 0.5) for side in self.ground.size)
        across = (x[:, None, None] * self.spacing - self.x) ** 2
        return indices((across + (y[:, None] * self.spacing - self.y) ** 2).argmin(axis=2))
