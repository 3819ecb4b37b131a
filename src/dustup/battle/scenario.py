"""All that is settled before a battle begins. Lengths are hundredths of an inch."""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

from dustup.battle.rules import BattleRules, as_played
from dustup.battle.units import Unit
from dustup.core.names import Names, find_name
from dustup.table.geometry import Outline, Point, holds, hundredths, within
from dustup.table.ground import Ground, Terrain

_GROUNDS_KEPT = 16


@dataclass(frozen=True, slots=True)
class Objective:
    name: str
    at: Point | None
    radius: int
    held_by: str | None = None
    worth: int = 1  # B19

    def holds(self, centre: Point) -> bool:
        """B16: whether a unit here is on it."""
        return self.at is not None and within(centre, self.at, self.radius)


@dataclass(frozen=True, slots=True)
class Area:
    """B18: a side's deployment zone, or one of its exits."""

    name: str
    side: str
    outline: Outline  # empty without a table
    worth: int = 0  # B19: for each unit that leaves by it

    def holds(self, centre: Point) -> bool:
        return holds(self.outline, centre)


@dataclass(frozen=True)
class Scenario:
    name: str
    table: Point | None  # None for real miniatures (B17)
    turns: int
    rules: BattleRules
    terrain: tuple[Terrain, ...]
    objectives: tuple[Objective, ...]
    units: tuple[Unit, ...]  # as they start
    description: str = ""
    zones: tuple[Area, ...] = ()
    exits: tuple[Area, ...] = ()
    head_start: tuple[int, int] = (0, 0)  # B19: points, in the order of the sides

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.__getstate__().values()))

    def __getstate__(self) -> dict[str, object]:
        """Without what has been worked out, some of which holds only in this process."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The two sides, in the file's order."""
        return tuple(dict.fromkeys(unit.side for unit in self.units))

    @cached_property
    def ground(self) -> Ground:
        assert self.table is not None
        return _ground(self.table, self.terrain, self.rules)

    def ground_for(self, unit: Unit) -> Ground:
        """As it lies for this unit's moves (B21)."""
        return _for_vehicles(self.ground) if unit.vehicle else self.ground

    @cached_property
    def has_blinds(self) -> bool:
        return any(unit.hidden for unit in self.units)

    @cached_property
    def names(self) -> Names:
        return Names(unit.name for unit in self.units)

    def other(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def side(self, name: str) -> str:
        """The side that a player means."""
        return find_name(name, self.sides, "side")

    def move_of(self, unit: Unit) -> int:
        """Over ordinary ground."""
        if unit.move is not None:
            return unit.move
        return self.rules.blind_stride if unit.dummy else self.rules.stride


@lru_cache(_GROUNDS_KEPT)
def _ground(size: Point, terrain: tuple[Terrain, ...], rules: BattleRules) -> Ground:
    """Scenarios that differ only in their units share one, and so all that is known of it."""
    played = tuple(as_played(piece, rules) for piece in terrain)
    return Ground(size, played, hundredths(rules.dead_ground))


@lru_cache(_GROUNDS_KEPT)
def _for_vehicles(ground: Ground) -> Ground:
    closed = (p if p.vehicles else replace(p, passable=False) for p in ground.terrain)
    return Ground(ground.size, tuple(closed), ground.dead_ground)
