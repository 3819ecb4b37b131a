"""What can happen in a fight. These are saved, so a change here is a change of format."""

from typing import Literal

from dustup.core.dice import Roll
from dustup.core.events import Event
from dustup.core.records import record
from dustup.fight.characters import Boost, Cliche, Line, Note, Volunteers, Who


@record
class Throw:
    """All that one combatant rolled in an exchange or a contest."""

    who: Who
    rolls: tuple[Roll, ...]
    score: int
    vengeance: int | None = None  # F10: what it added to the score; 0 when it added dice (O5)
    inappropriate: bool = False
    explained: bool = False  # F5: an inappropriate cliché came with a description

    @property
    def dice(self) -> int:
        return sum(roll.pool.dice for roll in self.rolls)


@record
class SceneSet(Event):
    number: int
    title: str
    kinds: tuple[str, ...]
    round_length: str
    precarious: bool
    begins: bool  # else the GM has changed a fight under way


@record
class RoundBegan(Event):
    round: int


@record
class Spoken(Event):
    line: Line


@record
class Noted(Event):
    """The line waits for its speaker's next exchange."""

    line: Line


@record
class Reworded(Event):
    number: int
    text: str


@record
class Declared(Event):
    attacker: Who
    defender: Who


@record
class Exchanged(Event):
    attack: Throw
    defence: Throw
    winner: Who | None


@record
class DeadlockBroken(Event):
    """O6."""

    winner: Who
    rolls: tuple[Roll, ...]  # none when the larger pool won


@record
class Passed(Event):
    who: Who


@record
class Chosen(Event):
    who: Who
    cliche: str


@record
class Readied(Event):
    who: Who
    boost: Boost


@record
class Ruled(Event):
    who: Who
    cliche: str
    appropriate: bool


Cause = Literal["blow", "volunteered", "assigned", "pump", "disband", "leave"]


@record
class Wounded(Event):
    who: Who
    cliche: str
    lost: int
    left: int
    cause: Cause


@record
class Defeated(Event):
    who: Who
    squad: bool = False


@record
class TeamFormed(Event):
    team: Who
    members: tuple[Who, ...]
    leader: Who


@record
class LossPending(Event):
    team: Who
    dice: int


@record
class VengeanceEarned(Event):
    team: Who
    waits: bool = False  # for the next round


@record
class LeaderChanged(Event):
    team: Who
    leader: Who


@record
class TeamEnded(Event):
    team: Who
    how: Literal["disbanded", "leaderless", "fallen"]


@record
class OrdersLeft(Event):
    who: Who
    volunteers: Volunteers | None = None
    assigns: Literal["ask", "strongest", "weakest"] | Who | None = None


@record
class Contested(Event):
    throws: tuple[Throw, ...]
    leaders: tuple[Who, ...]  # more than one roll again


@record
class Checked(Event):
    roll: Roll
    target: int
    succeeds: bool


@record
class BrevetGranted(Event):
    loan: str
    borrowers: tuple[Who, ...]


@record
class FightEnded(Event):
    winner: str | None
    stopped: bool = False


@record
class FateDue(Event):
    who: Who
    decider: str


@record
class FateSettled(Event):
    who: Who
    decider: str
    line: Line


@record
class Healed(Event):
    who: Who
    cliche: str
    gained: int
    left: int


@record
class ConditionSet(Event):
    who: Who
    cliche: str  # empty for the whole character
    text: str
    status: Literal["set", "unmet", "met"]


@record
class Restocked(Event):
    who: Who


@record
class AdvanceRolled(Event):
    roll: Roll
    full: int
    gains: bool


@record
class Joined(Event):
    who: Who
    side: str
    cliches: tuple[Cliche, ...]
    heads: int | None = None
    new_side: bool = False


@record
class CastChanged(Event):
    """F21: by their ids, who is new to the game, and who has entered or left the fight."""

    added: tuple[int, ...]
    entered: tuple[int, ...]
    left: tuple[int, ...]


@record
class SatOut(Event):
    who: Who
    benched: bool  # else it has no dice


@record
class SecrecyChanged(Event):
    who: Who
    hidden: bool


@record
class Corrected(Event):
    who: Who
    cliche: str  # empty for a stock
    what: Literal["dice", "full", "lucky", "questing"]
    before: int
    after: int


@record
class Renamed(Event):
    who: Who  # under its old name, unless a cliché was renamed
    old: str
    new: str
    of_cliche: bool = False


@record
class PlayerNamed(Event):
    who: Who | None  # nobody, for the GM or an onlooker
    handle: str  # empty when it is forgotten


@record
class PostsRead(Event):
    """While this step stands, these posts are not drafted again."""

    marks: tuple[str, ...]
    skipped: bool


@record
class BoostLapsed(Event):
    """O3, O4: the part of a readied boost that can no longer be paid for."""

    who: Who
    boost: Boost


@record
class PlainRolled(Event):
    roll: Roll
    plus: int


@record
class Departed(Event):
    """F20: it is gone, or is not after all."""

    who: Who
    gone: bool


@record
class Returned(Event):
    """F20: from a defeat, to a later fight."""

    who: Who


@record
class Learned(Event):
    who: Who
    cliches: tuple[Cliche, ...]


@record
class Forgot(Event):
    who: Who
    cliche: str


@record
class Resheeted(Event):
    who: Who
    cliches: tuple[Cliche, ...]


@record
class NoteAdded(Event):
    who: Who
    note: Note


@record
class NoteRemoved(Event):
    who: Who
    number: int


@record
class AliasChanged(Event):
    """F21. Either may be empty."""

    who: Who
    old: str
    new: str


@record
class RollMended(Event):
    """F22."""

    round: int
    nth: int  # among its roller's rolls for the same purpose, in that order
    before: Roll | None
    after: Roll


@record
class Mended(Event):
    """F22. The rest of its step is what came out differently."""

    step: int
    dropped: tuple[int, ...]
    places: tuple[str, ...] = ()  # of the rolls that the rest tells, where the seed gave them


@record
class Dropped(Event):
    """F22: an order that no longer holds."""

    verb: str
    who: Who | None


@record
class Amended(Event):
    """F22: how a character stands after a mend."""

    who: Who
    cliches: tuple[Cliche, ...]
    rises: bool  # it is no longer defeated


@record
class FightResumed(Event):
    """F22."""
