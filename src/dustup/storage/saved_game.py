"""One saved game. Each change is one transaction, and is on disk before it is reported."""

import sqlite3
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from dustup.core import limits
from dustup.core.errors import LimitError
from dustup.core.events import Event
from dustup.core.rulebook import Kind
from dustup.core.seats import GM, Seat
from dustup.core.typed import Whose
from dustup.rulebooks import Order, State
from dustup.storage import changes, rows, sealing
from dustup.storage.codec import Document, dump_events, dump_state, from_json, load_state, to_json
from dustup.storage.database import Database
from dustup.storage.history import History
from dustup.storage.ledger import Ledger
from dustup.storage.position import Happening, Position, rehearse
from dustup.storage.rows import Listing
from dustup.storage.steps import By, Does, Step, Way, changes_of, retraced, undone


class _Outcome(NamedTuple):
    """Steps that are yet to be saved, and where they lead."""

    steps: list[Step]
    state: State
    document: Document


@dataclass(slots=True)
class _Rider:
    write: Callable[[sqlite3.Connection], None]
    is_written: bool = False


class SavedGame:
    def __init__(self, database: Database, id: int, kind: Kind) -> None:
        self.database, self.id, self.kind = database, id, kind
        self.history = History(kind, self._ledger)
        self._known: Position | None = None
        self._riders: list[_Rider] = []

    def along_with(self, write: Callable[[sqlite3.Connection], None]) -> "SavedGame":
        """The same game, whose next change is saved in one transaction with this, or not at all."""
        game = copy(self)
        game._riders = [*self._riders, _Rider(write)]
        return game

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """For a change that is not a step."""
        with self._ledger(writes=True) as ledger:
            yield ledger.connection
            self._write_riders(ledger.connection)

    def position(self) -> Position:
        with self._ledger() as ledger:
            listing, known = ledger.listing, self._known
            if known and known.revision == listing.revision:
                return replace(known, listing=listing)
            last = ledger.step(listing.revision)
            _, document = ledger.document_from(listing.revision)
            unsealed_at = ledger.unsealed_at()
        state = load_state(self.kind, document)
        self._known = known = Position(listing, last, state, document, unsealed_at)
        return known

    def listing(self) -> Listing:
        with self._ledger() as ledger:
            return ledger.listing

    def carry_out(
        self,
        order: Order,
        typed: str,
        *,
        seat: Seat = GM,
        dice: str | None = None,
        every_roll: bool = False,
        only: Whose | None = None,
        by: By = "player",
        reason: str = "",
        revision: int | None = None,
    ) -> Step:
        """`revision`, if given, is the one that the order was made against."""
        played = partial(rehearse, order=order, dice=dice, every_roll=every_roll, only=only)
        return self.record(played, typed, seat=seat, by=by, reason=reason, revision=revision)

    def record(
        self,
        work_out: Callable[[Position], Happening],
        typed: str,
        *,
        seat: Seat = GM,
        by: By = "player",
        reason: str = "",
        revision: int | None = None,
    ) -> Step:
        """Save as one step whatever follows from the game as it stands."""

        def outcome(before: Position) -> _Outcome:
            (step,), state, document = _as_a_step(before, work_out(before))
            step = replace(step, typed=typed, seat=seat.name, by=by, reason=reason)
            return _Outcome([step], state, document)

        return self._save(outcome, revision)[0]

    def undo(self, times: int = 1, *, seat: Seat = GM, revision: int | None = None) -> list[Step]:
        """Each time takes back a player's order, and the computer's replies to it."""
        return self._save(lambda before: self._retraced(before, "undo", times, seat), revision)

    def redo(self, times: int = 1, *, seat: Seat = GM, revision: int | None = None) -> list[Step]:
        return self._save(lambda before: self._retraced(before, "redo", times, seat), revision)

    def unseal(
        self, covered: Callable[[Position], sealing.Covered], *, revision: int | None = None
    ) -> Step:
        """Publish the secret and seal a new one, in one transaction."""
        while True:
            before = self.position()
            before.check_revision(revision)
            record = covered(before)
            with self._ledger(writes=True) as ledger:
                if ledger.listing.revision == before.revision:
                    _check_room(ledger.listing, "unseal")
                    self._write_riders(ledger.connection)
                    return sealing.unseal(ledger, record)

    def mark_posted(self, after: int, revision: int) -> None:
        with self._ledger(writes=True) as ledger:
            rows.mark_posted(ledger.connection, ledger.listing, after, revision)

    def reword_posts(self, change: Callable[[Mapping[str, str]], Mapping[str, str]]) -> None:
        with self._ledger(writes=True) as ledger:
            rows.update(ledger.connection, self.id, wording=to_json(change(ledger.listing.wording)))

    def steps(
        self,
        position: Position,
        *,
        after: int = 0,
        until: int | None = None,
        holding: Collection[type[Event]] = (),
    ) -> Iterator[Step]:
        """The steps that led to a position, or only those `holding` some kinds of event."""
        last = position.revision if until is None else min(until, position.revision)
        return self.history.steps(range(after + 1, last + 1), [kind.__name__ for kind in holding])

    def step(self, position: Position, number: int) -> Step:
        return position.last if number == position.revision else self.history.step(number)

    def orders_in_force(self, position: Position) -> Iterator[tuple[Step, Document]]:
        """The latest first, each with the state that it found. That lasts only until the next."""
        document = from_json(to_json(position.document))
        step = self.step(position, position.last.head)
        while step.does == "order":
            made = changes_of(step, self.history.step)
            changes.apply(self.kind, document, changes.inverse(made))
            yield step, document
            step = self.history.step(step.parent)

    def undone(self, position: Position, *, after: int = 0) -> Container[int]:
        """The numbers of the orders, from `after` on, that are undone at this position."""
        return undone(self.history.steps(range(after + 1, position.revision + 1), ("undo", "redo")))

    def posts(self, position: Position) -> list[int]:
        """The revision at which each post ended, the earliest first."""
        with self._ledger() as ledger:
            return rows.posts(ledger.connection, position.listing)

    def state_at(self, position: Position, revision: int) -> State:
        if revision >= position.revision:
            return position.state
        return next(self.states(position, [revision]))

    def states(self, position: Position, revisions: Iterable[int]) -> Iterator[State]:
        """The state just after each of these steps. It is quickest when they ascend."""
        return self.history.states(min(max(n, 1), position.revision) for n in revisions)

    @contextmanager
    def _ledger(self, *, writes: bool = False) -> Iterator[Ledger]:
        with self.database.transaction(writes=writes) as connection:
            yield Ledger(connection, rows.playable(connection, self.id), self.database.clock)

    def _save(self, work_out: Callable[[Position], _Outcome], revision: int | None) -> list[Step]:
        """The work is done with no lock held, and done again if the game has moved on meanwhile."""
        while True:
            before = self.position()
            before.check_revision(revision)
            steps, state, document = work_out(before)
            with self._ledger(writes=True) as ledger:
                if ledger.listing.revision != before.revision:
                    continue
                listing = ledger.append(steps, document)
                _check_room(listing, steps[-1].does)
                self._write_riders(ledger.connection)
            self._known = Position(listing, steps[-1], state, document, before.unsealed_at)
            return steps

    def _write_riders(self, connection: sqlite3.Connection) -> None:
        due = [rider for rider in self._riders if not rider.is_written]
        for rider in due:
            rider.write(connection)
        for rider in due:
            rider.is_written = True

    def _retraced(self, before: Position, does: Way, times: int, seat: Seat) -> _Outcome:
        with self._ledger() as ledger:
            find = cache(ledger.step)
            steps = retraced(does, times, seat.name, before.last, find)
        document = from_json(to_json(before.document))
        for step in steps:
            changes.apply(self.kind, document, changes_of(step, find))
        return _Outcome(steps, load_state(self.kind, document), document)


def _as_a_step(before: Position, happening: Happening) -> _Outcome:
    state, events, tally = happening
    kind, chapter, document = state.kind, before.rulebook.chapter, dump_state(state, tally)
    fight, round = chapter(before.state)
    if chapter(state).fight != fight:
        fight, round = chapter(state)
    number, made = before.revision + 1, to_json(list(changes.between(before.document, document)))
    links = before.last.head, number, 0
    step = Step(kind, number, "order", *links, fight, round, dump_events(kind, events), made)
    return _Outcome([step], state, document)


def _check_room(listing: Listing, does: Does) -> None:
    """A full game can always be undone, which must end. It has a twentieth more for the rest."""
    room = limits.GAME_BYTES + (0 if does == "order" else limits.GAME_BYTES // 20)
    if does != "undo" and listing.bytes > room:
        raise LimitError(
            f"This game has reached the limit of {limits.GAME_BYTES // 1_000_000} MB. It can "
            "still be read, undone, exported and imported again. Carry on in a new game."
        )
