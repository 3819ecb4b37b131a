"""What a player can tell a unit to do. Names are as typed; the rules look them up."""

from dataclasses import dataclass

from dustup.table.geometry import Point


@dataclass(frozen=True, slots=True)
class Move:
    unit: str
    route: tuple[Point, ...] = ()  # the end of each straight leg


@dataclass(frozen=True, slots=True)
class Shoot:
    unit: str
    target: str
    cover: int | None = None


@dataclass(frozen=True, slots=True)
class Charge:
    unit: str
    target: str
    contact: bool | None = None


@dataclass(frozen=True, slots=True)
class Contact:
    made: bool


@dataclass(frozen=True, slots=True)
class Rally:
    unit: str


@dataclass(frozen=True, slots=True)
class Regroup:
    unit: str


@dataclass(frozen=True, slots=True)
class Initiative:
    pass


@dataclass(frozen=True, slots=True)
class Activate:
    unit: str


@dataclass(frozen=True, slots=True)
class Done:
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class NextTurn:
    pass


@dataclass(frozen=True, slots=True)
class Claim:
    objective: str
    side: str


Action = Move | Shoot | Charge | Rally | Regroup
BattleOrder = Action | Contact | Initiative | Activate | Done | NextTurn | Claim
