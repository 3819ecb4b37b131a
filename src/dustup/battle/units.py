"""A unit. Lengths are hundredths of an inch."""

import re
from typing import Literal

from dustup.battle.rules import WEAPONS, BattleRules, Weapon
from dustup.core.dice import Modifier, Pool, Reading
from dustup.core.names import fold
from dustup.core.records import record, replace
from dustup.table.geometry import Point

Hq = Literal["company", "platoon"]
Away = Literal["waiting", "exited", "removed"]  # removed: a revealed dummy, or by the umpire
Status = Literal["steady", "pinned", "routed", "destroyed", Away]

_BLINDS = -10  # a blind rolls as its marker, so that its dice do not depend on what is under it


@record
class Unit:
    """B1. Its id is its place in the scenario's list."""

    id: int
    name: str
    side: str
    ce: int
    morale: int
    leader: int
    weapon: Weapon = WEAPONS[0]
    armor: int = 0
    move: int | None = None  # None for the scenario's usual move
    at: Point | None = None  # None without a table; a removed unit keeps the spot where it fell
    pinned: bool = False
    activated: bool = False  # this turn
    balked: bool = False  # B9: it failed to charge this turn
    recovering: bool = False  # B11: it gets a CE die back when the turn ends
    arrives: int = 0  # B18: the turn, or 0 if it is there from the first
    away: Away | None = None
    left_by: int | None = None  # B18: which of the scenario's exits
    worth: int = 0  # B19: to the enemy, once it is destroyed or routed
    vehicle: bool = False  # B21
    hidden: bool = False  # B23
    dummy: bool = False
    blind: int = 0  # its marker's number, which it keeps once it is revealed
    hq: Hq | None = None  # B24
    under: str | None = None  # its platoon HQ
    commands: int = 0  # left this turn, as a company's HQ
    platoon_commands: int = 0

    @property
    def standing(self) -> bool:
        """Whether it is on the table."""
        return self.ce > 0 and self.morale > 0 and not self.away

    @property
    def lost(self) -> bool:
        """B8."""
        return not (self.ce and self.morale)

    @property
    def marker(self) -> str:
        """B23: what the enemy calls it while it is hidden."""
        return f"Blind {self.blind}"

    @property
    def label(self) -> str:
        """B26: a name that is the same to both sides, and before and after it is revealed."""
        return f"{self.side} {self.marker}" if self.blind else self.name

    @property
    def unknown(self) -> bool:
        """Whether it is only a marker, in a battle as the enemy knows it."""
        return self.hidden and self.name.endswith(self.marker)

    def leadership(self, rules: BattleRules) -> int:
        """The dice that it rolls for Leader. B23: they are the same for every blind."""
        return rules.blind_leader if self.hidden else self.leader

    @property
    def status(self) -> Status:
        """B8, B15, B18."""
        if self.away:
            return self.away
        if self.ce == 0:
            return "destroyed"
        if self.morale == 0:
            return "routed"
        return "pinned" if self.pinned else "steady"

    @property
    def why_out(self) -> str | None:
        if self.standing:
            return None
        if self.away == "waiting":
            return f"{self.name} is not on the table yet: it arrives in turn {self.arrives}."
        how = "has left the table" if self.away == "exited" else f"was {self.status}"
        return f"{self.name} is out of the battle: it {how}."

    @property
    def centre(self) -> Point:
        """Where it stands, for rules that only apply on a table."""
        assert self.at is not None
        return self.at

    def moved_to(self, at: Point) -> "Unit":
        return replace(self, at=at)

    def pool(
        self,
        purpose: str,
        dice: int,
        *modifiers: Modifier,
        against: "Unit | None" = None,
        reading: Reading = Reading.SUCCESSES,
        implied: bool = False,
    ) -> Pool:
        changes: tuple[Modifier, ...] = ()
        for modifier in modifiers:
            if modifier.dice:
                changes += (modifier,)
                dice += modifier.dice
        return Pool(
            _BLINDS - self.blind if self.hidden else self.id,
            self.name,
            self.side,
            purpose,
            dice if dice > 0 else 0,
            reading,
            modifiers=changes,
            against=against.id if against else None,
            implied=implied,
        )


def is_a_marker(name: str) -> bool:
    """Whether a name could be taken for a blind's."""
    return re.fullmatch(r"(.* )?blind \d+", fold(name)) is not None
