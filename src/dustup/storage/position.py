"""A game as it stands, and what an order would make of it. Nothing here saves anything."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dustup.core.errors import StaleOrderError
from dustup.core.events import Event
from dustup.core.rulebook import Result, Rulebook
from dustup.core.seeded import SeededDice
from dustup.core.typed import TypedDice, Whose
from dustup.core.work import LimitedDice
from dustup.rulebooks import RULEBOOKS, Order, State
from dustup.storage import changes
from dustup.storage.codec import Document, dump_events, dump_state, to_json
from dustup.storage.rows import Listing
from dustup.storage.steps import Step


@dataclass(frozen=True, slots=True)
class Position:
    """A game as it stands at one revision."""

    listing: Listing
    last: Step
    state: State
    document: Document = field(repr=False)
    unsealed_at: int = 0  # no undo or mend reaches back past this step

    @property
    def revision(self) -> int:
        return self.last.number

    @property
    def tally(self) -> Mapping[str, int]:
        """How many of each roll have been made this round."""
        return dict(self.document["rolls"])

    @property
    def rulebook(self) -> Rulebook[Any, Any]:
        return RULEBOOKS[self.state.kind]

    @property
    def result(self) -> Result:
        return self.rulebook.result(self.state)

    @property
    def can_undo(self) -> bool:
        return self.last.head > max(1, self.unsealed_at)

    @property
    def can_redo(self) -> bool:
        return self.last.redo > 0

    def dice(self) -> SeededDice:
        """The game's own, from where this round has got to."""
        fight, round = self.rulebook.chapter(self.state)
        return SeededDice(self.listing.seed, fight=fight, round=round, tally=self.tally)

    def check_revision(self, made_against: int | None) -> None:
        if made_against not in (None, self.revision):
            raise StaleOrderError(
                "The game has moved on since that order was made. Look again, then repeat it."
            )


class Happening(NamedTuple):
    """What one order comes to."""

    state: State
    events: tuple[Event, ...]
    tally: Mapping[str, int]  # of the rolls made in the round that it leaves the game in


def first_step(state: State, events: Sequence[Event]) -> Step:
    kind, whole = state.kind, to_json([changes.Change((), None, dump_state(state, {}))])
    chapter = RULEBOOKS[kind].chapter(state)
    return Step(kind, 1, "start", 0, 1, 0, *chapter, dump_events(kind, events), whole)


def rehearse(
    before: Position,
    order: Order,
    state: State | None = None,
    *,
    dice: str | None = None,
    every_roll: bool = False,
    only: Whose | None = None,
) -> Happening:
    """An order with a position's dice, on its own state or on a seat's. Nothing is saved."""
    chapter, own = before.rulebook.chapter, before.dice()
    mixed = None if dice is None else TypedDice(dice, own, every_roll=every_roll, only=only)
    state, events = before.rulebook.apply(state or before.state, order, LimitedDice(mixed or own))
    if mixed:
        mixed.check_all_used()
    return Happening(state, events, own.tally if chapter(state) == chapter(before.state) else {})
