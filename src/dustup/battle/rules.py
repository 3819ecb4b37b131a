"""A battle's settings, and the tables of B3."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from dustup.core import limits
from dustup.table.geometry import hundredths
from dustup.table.ground import Terrain

_INCHES = {"range": (0, limits.TABLE_INCHES)}


@dataclass(frozen=True)
class BattleRules:
    """Lengths are in inches here, as players set them."""

    heavy_hits: bool = True  # B6
    shock: bool = True  # B7
    melee: Literal["successes", "sums"] = "successes"  # B10
    rally: Literal["simple", "opposed", "inspiring"] = "simple"  # B12
    activation: Literal["alternate", "leader", "free", "command"] = "alternate"  # B13, B24
    initiative: Literal["first", "choice"] = "first"
    actions: int = field(default=2, metadata={"range": (1, 20)})
    least_actions: int = field(default=1, metadata={"range": (1, 20)})  # under `leader`
    most_actions: int = field(default=3, metadata={"range": (1, 20)})
    move: float = field(default=6.0, metadata=_INCHES)  # B14
    base: float = field(default=1.0, metadata={"range": (0.1, 12)})
    contact: float = field(default=0.02, metadata={"range": (0.02, 12)})
    regroup: Literal["activation", "action"] = "activation"  # B15
    extra_turns: int = field(default=1, metadata={"range": (0, 100)})  # B16
    tally: Literal["end", "each_turn"] = "end"  # B19
    going: bool = False  # B20
    slow_percent: int = field(default=50, metadata={"range": (1, 100)})
    fast_percent: int = field(default=150, metadata={"range": (100, 400)})
    dead_ground: float = field(default=3.0, metadata=_INCHES)
    shield_range: float = field(default=1.5, metadata=_INCHES)
    lucky_total: int = field(default=10, metadata={"range": (2, 40)})  # B21
    indirect_fire: bool = False  # B22
    indirect_penalty: int = field(default=1, metadata={"range": (0, 20)})
    blind_move: float = field(default=6.0, metadata=_INCHES)  # B23
    blind_leader: int = field(default=3, metadata={"range": (1, 20)})
    reveal_range: float = field(default=6.0, metadata=_INCHES)
    least_commands: int = field(default=1, metadata={"range": (0, 20)})  # B24
    free_activations: int = field(default=1, metadata={"range": (0, 20)})

    @cached_property
    def stride(self) -> int:
        """`move`, in the hundredths in which the table is measured."""
        return hundredths(self.move)

    @cached_property
    def blind_stride(self) -> int:
        return hundredths(self.blind_move)

    @cached_property
    def shield_reach(self) -> int:
        return hundredths(self.shield_range)

    @cached_property
    def base_width(self) -> int:
        """Also the least distance between two centres."""
        return hundredths(self.base)

    @cached_property
    def contact_range(self) -> int:
        """The greatest distance between the centres of two bases in contact."""
        return self.base_width + hundredths(self.contact)


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    dice: int
    range: int | None = None
    small_arms: bool | None = None  # B21; None to go by its name
    indirect: bool | None = None  # B22; None to go by its name and the setting


@dataclass(frozen=True, slots=True)
class TerrainKind:
    name: str
    cover: int = 0
    blocks_sight: bool = False
    passable: bool = True
    bridges: bool = False
    slow: bool | None = None
    fast: bool | None = None
    high: bool = False
    shields: bool = False
    vehicles: bool | None = None


# The successes on Morale with which a unit holds: unhurt by a shot, hit, or charged.
HOLDS_ON = {"B4": 1, "B5": 2, "B9": 1}

WEAPONS = (
    Weapon("rifle", 0),
    Weapon("mmg", 1),
    Weapon("light-mortar", 1),
    Weapon("hmg", 2),
    Weapon("artillery", 2),
    Weapon("flamethrower", 2, range=hundredths(6)),
    Weapon("anti-tank", 2, range=hundredths(12)),
)

TERRAIN_KINDS = (
    TerrainKind("woods", cover=1, blocks_sight=True),
    TerrainKind("rough", cover=1, blocks_sight=True),
    TerrainKind("building", cover=2, blocks_sight=True),
    TerrainKind("ruins", cover=2, blocks_sight=True),
    TerrainKind("thick-woods", cover=2, blocks_sight=True),
    TerrainKind("water", passable=False),
    TerrainKind("road"),
    TerrainKind("bridge", bridges=True),
    TerrainKind("hill", blocks_sight=True, high=True),
    TerrainKind("hedge", cover=1, shields=True),
    TerrainKind("wall", cover=2, shields=True),
)
# A file that declares a kind by one of these names means its own, as it did before B20.
YIELDING_KINDS = ("hill", "hedge", "wall")

_SLOW, _FAST = ("woods", "rough", "ruins", "thick-woods"), ("road", "bridge")
_CLOSED_TO_VEHICLES = ("building", "ruins", "thick-woods")


def as_played(piece: Terrain, rules: BattleRules) -> Terrain:
    """B20, B21: with all that was left to its kind decided."""
    usual = {
        "slow": rules.going and piece.kind in _SLOW,
        "fast": rules.going and piece.kind in _FAST,
        "vehicles": piece.kind not in _CLOSED_TO_VEHICLES,
    }
    unsaid: dict[str, Any] = {key: usual[key] for key in usual if getattr(piece, key) is None}
    return replace(piece, **unsaid)
