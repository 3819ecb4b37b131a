"""What can happen in a battle. These are saved, so a change here is a change of format."""

from dataclasses import dataclass
from typing import Literal

from dustup.core.dice import Roll
from dustup.core.events import Event
from dustup.table.geometry import Point


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int
    last_turn: int


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    rolls: tuple[Roll, Roll]
    winner: str | None


@dataclass(frozen=True, slots=True)
class ActionsRolled(Event):
    roll: Roll
    actions: int


@dataclass(frozen=True, slots=True)
class Held(Event):
    """The unit ended its activation with actions to spare."""

    unit: str


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: str
    why: Literal["move", "forced back", "fall back", "charge"]
    route: tuple[Point, ...]  # from where it stood; empty without a table


@dataclass(frozen=True, slots=True)
class Shot(Event):
    shot: Roll
    defence: Roll
    margin: int
    line: tuple[Point, ...] = ()  # the two centres; empty without a table


@dataclass(frozen=True, slots=True)
class RatingChanged(Event):
    unit: str
    rating: Literal["CE", "Morale"]
    by: int
    left: int


@dataclass(frozen=True, slots=True)
class MoraleRolled(Event):
    roll: Roll
    holds: bool


@dataclass(frozen=True, slots=True)
class Pinned(Event):
    unit: str


@dataclass(frozen=True, slots=True)
class Removed(Event):
    unit: str
    how: Literal["routed", "destroyed"]
    by: str
    at: Point | None


@dataclass(frozen=True, slots=True)
class ChargeRolled(Event):
    roll: Roll
    target: str
    goes: bool


@dataclass(frozen=True, slots=True)
class ContactAsked(Event):
    charger: str
    target: str


@dataclass(frozen=True, slots=True)
class FellShort(Event):
    charger: str
    target: str


@dataclass(frozen=True, slots=True)
class MeleeRolled(Event):
    rolls: tuple[Roll, Roll]
    loser: str | None
    left: int = 0  # the loser's CE


@dataclass(frozen=True, slots=True)
class RallyRolled(Event):
    leader: Roll
    morale: Roll | None
    rallies: bool


@dataclass(frozen=True, slots=True)
class Regrouped(Event):
    unit: str


@dataclass(frozen=True, slots=True)
class ObjectiveTaken(Event):
    objective: str
    side: str | None


@dataclass(frozen=True, slots=True)
class Extended(Event):
    turns: int


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    winner: str | None
    why: Literal["wiped out", "objectives", "strength", "level"]
