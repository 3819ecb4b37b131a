"""Characters and their clichés."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dustup.core.errors import IllegalOrderError
from dustup.core.hints import Hinted, WayOut
from dustup.core.names import find, fold
from dustup.core.text import quoted

Volunteers = Literal["ask", "never", "always", "safe"]


@dataclass(frozen=True, slots=True)
class Who:
    """A character (ids from 0 up) or a team (from -1 down), under its name at the time."""

    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Line:
    """Something that a player or the GM wrote. Its number lets it be corrected later."""

    number: int
    speaker: Who | None
    text: str


@dataclass(frozen=True, slots=True)
class Note:
    """F20."""

    line: Line
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Cliche:
    name: str
    dice: int  # what is left of its own dice
    full: int
    faces: int = 6  # O1
    double_pump: bool = False  # O3
    typed: str = ""  # F19: a pair such as 4/2, kept as the sheet had it
    brevet: int = 0  # F18: free dice, lost first
    loan: bool = False  # F18
    unfit_for: tuple[str, ...] = ()  # F1: the kinds of fight that it is inappropriate to
    condition: str = ""  # F7

    @property
    def left(self) -> int:
        return self.dice + self.brevet

    def suits(self, kinds: tuple[str, ...]) -> bool:
        """F1: appropriate if it suits any of the fight's kinds."""
        return any(kind not in self.unfit_for for kind in kinds)

    def worn(self, loss: int) -> "Cliche":
        free = min(loss, self.brevet)
        return replace(self, brevet=self.brevet - free, dice=max(0, self.dice - (loss - free)))


@dataclass(frozen=True, slots=True)
class Boost:
    """O2 to O4: what a character adds to its next roll."""

    gear: int = 0
    tools: bool = True
    pump: int = 0
    lucky: int = 0
    questing: int = 0


@dataclass(frozen=True, slots=True)
class Stock:
    """O4."""

    left: int = 0
    full: int = 0


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    cliches: tuple[Cliche, ...]
    id: int = 0  # its place in the game's list
    side: str = ""
    squad: bool = False  # F15
    heads: int | None = None  # a squad's head count, which is only colour
    lucky: Stock = Stock()
    questing: Stock = Stock()
    hidden: bool = False  # its clichés and dice stay out of posts
    benched: bool = False  # it stays out of fights until it joins one
    condition: str = ""  # F7
    volunteers: Volunteers = "ask"  # F9: standing orders
    assigns: Literal["ask", "strongest", "weakest"] | int = "ask"  # or a member's id
    boost: Boost = Boost()
    gone: bool = False  # F20: it is in no later fight, until the GM brings it back
    beaten: bool = False  # F20: it lost an earlier fight, and has been in none since
    notes: tuple[Note, ...] = ()  # F20
    alias: str = ""  # F21: all that players know a hidden character by
    # The rest is about the current fight.
    part: Literal["out", "standing", "defeated"] = "out"
    acted: bool = False
    using: int | None = None  # the cliché last used or chosen
    contributed: int | None = None  # F8: the cliché last rolled for its team
    fate_by: str = ""  # F6: who decides, once that is known
    fate: Line | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def standing(self) -> bool:
        return self.part == "standing"

    @property
    def away(self) -> bool:
        """F20: the next fight leaves it out."""
        return self.benched or self.gone

    @property
    def awaits_fate(self) -> bool:
        """F6: however many fights later."""
        return bool(self.fate_by) and not self.fate and not self.gone

    @property
    def known_as(self) -> str:
        return self.alias or self.name

    @property
    def unheard_of(self) -> bool:
        """F21: hidden and outside the fight, it does not exist for the players."""
        return self.hidden and self.part == "out"

    @property
    def has_dice(self) -> bool:
        return any(cliche.left for cliche in self.cliches)

    @property
    def stocks(self) -> dict[str, Stock]:
        """O4: those that it has, by name."""
        both = {"lucky shots": self.lucky, "questing dice": self.questing}
        return {name: stock for name, stock in both.items() if stock.full}

    def check_not_gone(self) -> None:
        if self.gone:
            join = f"join {quoted(self.name)}"
            way_out = WayOut(f"Bring {self.name} back", join)
            raise IllegalOrderError(Hinted(f"{self.name} is gone.", f"Use `{join}`.", way_out))

    def cliche(self, name: str) -> int:
        """The position of the cliché that a player means."""
        return self.cliches.index(find(name, self.cliches, f"cliché of {self.name}"))

    def usable(self, name: str) -> int:
        """F4: a cliché at zero cannot be used."""
        index = self.cliche(name)
        if not self.cliches[index].left:
            raise IllegalOrderError(
                f"{self.name}'s {self.cliches[index].name} has no dice left. "
                "Heal it, or use another cliché."
            )
        return index

    def default(self, kinds: tuple[str, ...]) -> int:
        """F3: the cliché last used, else the best appropriate one, else the best."""
        if self.using is not None and self.cliches[self.using].left:
            return self.using
        ranks = [(c.left > 0 and c.suits(kinds), c.left) for c in self.cliches]
        return ranks.index(max(ranks))

    def contribution(self, kinds: tuple[str, ...]) -> int:
        """F8: the cliché that takes its share of a team's damage."""
        return self.default(kinds) if self.contributed is None else self.contributed

    def with_sheet(self, cliches: Sequence[Cliche]) -> "Character":
        """F20: what it was using is found again by name, unless that can no longer be rolled."""
        places = {fold(c.name): at for at, c in enumerate(cliches) if c.left or not self.standing}
        using, contributed = (
            None if at is None else places.get(fold(self.cliches[at].name))
            for at in (self.using, self.contributed)
        )
        return replace(self, cliches=tuple(cliches), using=using, contributed=contributed)

    def with_cliche(self, index: int, cliche: Cliche) -> "Character":
        return replace(self, cliches=(*self.cliches[:index], cliche, *self.cliches[index + 1 :]))


def unmasked(typed: str, among: Sequence[Character]) -> str:
    """F21: the name behind an alias that is typed in full, and otherwise what was typed."""
    wanted = fold(typed)
    behind = [c.name for c in among if c.alias and fold(c.alias) == wanted]
    return behind[0] if behind and all(fold(c.name) != wanted for c in among) else typed
