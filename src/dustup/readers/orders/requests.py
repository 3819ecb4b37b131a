"""What can be typed, and is no business of the referee's."""

from dataclasses import dataclass

from dustup.readers.orders.grammar import Verb, maybe
from dustup.readers.orders.values import name, number


@dataclass(frozen=True, slots=True)
class Undo:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Redo:
    times: int = 1


@dataclass(frozen=True, slots=True)
class Help:
    verb: str | None = None


@dataclass(frozen=True, slots=True)
class Advise:
    name: str | None = None
    cover: int | None = None  # the targets', in a battle
    level: str | None = None  # whose pick to show, in a battle


@dataclass(frozen=True, slots=True)
class Auto:
    name: str | None = None
    level: str | None = None


@dataclass(frozen=True, slots=True)
class Mend:
    step: int
    drop: bool = False  # the later orders that no longer hold


@dataclass(frozen=True, slots=True)
class Unseal:
    pass


@dataclass(frozen=True, slots=True)
class Defaults:
    pass


@dataclass(frozen=True, slots=True)
class Offer:
    sheet: str
    character: str | None = None
    side: str | None = None  # a newcomer's
    new_side: bool = False


@dataclass(frozen=True, slots=True)
class Accept:
    proposal: int | None = None


@dataclass(frozen=True, slots=True)
class Decline:
    proposal: int | None = None


Request = Undo | Redo | Help | Advise | Auto | Mend | Unseal | Offer | Accept | Decline | Defaults

TIMES = number(1, 1_000_000, "orders")
PROPOSAL = maybe("proposal", number(1, 1_000_000_000, "proposals"))

COMMON = (
    Verb("undo", Undo, (maybe("times", TIMES),), "Take back orders. The same roll keeps its dice."),
    Verb("redo", Redo, (maybe("times", TIMES),), "Restore what undo took back."),
    Verb("unseal", Unseal, (), "Let players check the dice so far. No undo goes back past it."),
    Verb("accept", Accept, (PROPOSAL,), "Agree to what a seat has proposed."),
    Verb("decline", Decline, (PROPOSAL,), "Turn a proposal down, or withdraw your own."),
    Verb("defaults", Defaults, (), "Let standing orders and defaults answer for overdue players."),
    Verb("help", Help, (maybe("verb", name("ORDER")),), "List the orders, or explain one."),
)
