"""What can happen in a battle. These are saved, so a change here is a change of format."""

from typing import Literal

from dustup.battle.sightings import Distance, Glimpse, Way
from dustup.core.dice import Roll
from dustup.core.events import Event
from dustup.core.records import record
from dustup.table.geometry import Point


@record
class TurnBegan(Event):
    turn: int
    last_turn: int


@record
class InitiativeRolled(Event):
    rolls: tuple[Roll, Roll]
    winner: str | None


@record
class ActionsRolled(Event):
    roll: Roll
    actions: int


@record
class Held(Event):
    """The unit ended its activation with actions to spare."""

    unit: str


@record
class Moved(Event):
    unit: str
    why: Literal["move", "forced back", "fall back", "charge"]
    route: tuple[Point, ...]  # from where it stood; empty without a table


@record
class Shot(Event):
    shot: Roll
    defence: Roll
    margin: int
    line: tuple[Point, ...] = ()  # the two centres; empty without a table


@record
class RatingChanged(Event):
    unit: str
    rating: Literal["CE", "Morale"]
    by: int
    left: int


@record
class MoraleRolled(Event):
    roll: Roll
    holds: bool


@record
class Pinned(Event):
    unit: str


@record
class Removed(Event):
    unit: str
    how: Literal["routed", "destroyed"]
    by: str
    at: Point | None


@record
class ChargeRolled(Event):
    roll: Roll
    target: str
    goes: bool


@record
class ContactAsked(Event):
    charger: str
    target: str


@record
class Asked(Event):
    unit: str
    needless: bool = False


@record
class Sighted(Event):
    unit: str
    enemies: tuple[Glimpse, ...]
    shelter: int | None
    distances: tuple[Distance, ...]


@record
class Directed(Event):
    """A move on a real table, with regard to an enemy, a place or neither."""

    unit: str
    way: Way
    reach: int
    target: str | None
    place: str | None = None
    radius: int = 0


@record
class FellShort(Event):
    charger: str
    target: str


@record
class MeleeRolled(Event):
    rolls: tuple[Roll, Roll]
    loser: str | None
    left: int = 0  # the loser's CE


@record
class RallyRolled(Event):
    leader: Roll
    morale: Roll | None
    rallies: bool


@record
class Regrouped(Event):
    unit: str


@record
class ObjectiveTaken(Event):
    objective: str
    side: str | None


@record
class Extended(Event):
    turns: int


@record
class BattleEnded(Event):
    winner: str | None
    why: Literal["wiped out", "objectives", "points", "strength", "level", "conceded"]


@record
class WentFirst(Event):
    side: str
    why: Literal["chosen", "alone"]  # by the initiative's winner, or with no enemy on the table


@record
class Passed(Event):
    side: str


@record
class DeploymentBegan(Event):
    side: str


@record
class Deployed(Event):
    unit: str
    at: Point | None  # None for those who may not know


@record
class Readied(Event):
    side: str


@record
class Arrived(Event):
    unit: str
    at: Point | None


@record
class Exited(Event):
    unit: str
    exit: str
    points: int


@record
class Withdrew(Event):
    """The last of a side's units has gone, and some left by an exit."""

    side: str


@record
class Scored(Event):
    side: str
    points: int
    total: int


@record
class ArmorHeld(Event):
    unit: str


@record
class LuckRolled(Event):
    roll: Roll
    needed: int


@record
class FireCalled(Event):
    unit: str  # that sees the target
    target: str


@record
class SpotRolled(Event):
    roll: Roll
    marker: str


@record
class Revealed(Event):
    unit: str
    marker: str
    dummy: bool
    by: str | None = None  # the enemy that saw or spotted it


@record
class CommandRolled(Event):
    """Every company HQ's roll, for the initiative."""

    rolls: tuple[Roll, ...]
    winner: str | None


@record
class CommandsGained(Event):
    unit: str
    commands: int
    roll: Roll | None = None  # a platoon HQ's own


@record
class Commanded(Event):
    unit: str
    by: str | None  # None for the side's free activation
    left: int


@record
class BattleBegan(Event):
    number: int
    title: str


@record
class SurvivorsRolled(Event):
    roll: Roll
    left: int


@record
class Replaced(Event):
    veteran: str
    dice: int
    left: int


@record
class AdvanceRolled(Event):
    roll: Roll
    gains: bool


@record
class CampaignEnded(Event):
    winner: str | None
    spent: str | None  # the side that could not field a unit


@record
class Corrected(Event):
    unit: str
    ce: int
    morale: int
    leader: int
    pinned: bool


@record
class Placed(Event):
    unit: str
    at: Point


@record
class Added(Event):
    unit: str
    side: str
    at: Point | None


@record
class TakenOff(Event):
    unit: str


@record
class Narrated(Event):
    text: str
