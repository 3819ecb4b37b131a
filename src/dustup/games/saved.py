"""One saved game. Each change is one transaction, and is on disk before it is reported."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from dustup.battle import referee as battle_referee
from dustup.battle.orders import BattleOrder
from dustup.battle.state import Battle
from dustup.core import limits
from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError, LimitError, StaleOrderError, UnknownNameError
from dustup.core.events import Event
from dustup.core.seeded import SeededDice
from dustup.core.typed import TypedDice
from dustup.fight import referee as fight_referee
from dustup.fight.orders import FightOrder
from dustup.fight.state import Campaign, Fight
from dustup.games import rows
from dustup.games.database import Database
from dustup.games.format import (
    Kind,
    Parts,
    State,
    apply_changes,
    changes_between,
    dump_events,
    from_parts,
    inverse,
    kind_of,
    to_json,
    to_parts,
)
from dustup.games.rows import Card
from dustup.games.steps import By, Step, Way, retraced

_EXPORT_HEAD = 10_000  # bytes kept free for all that an export holds besides its steps


@dataclass(frozen=True, slots=True)
class Position:
    """A game as it stands at one revision."""

    card: Card
    last: Step
    state: State
    tally: Mapping[str, int] = field(repr=False)
    parts: Parts = field(repr=False)

    @property
    def revision(self) -> int:
        return self.last.number

    @property
    def bout(self) -> Fight | Battle:
        """What can be over and won: the latest fight, or the battle."""
        return self.state.fight if isinstance(self.state, Campaign) else self.state

    @property
    def can_undo(self) -> bool:
        return self.last.head > 1

    @property
    def can_redo(self) -> bool:
        return self.last.redo > 0

    def check_revision(self, made_against: int | None) -> None:
        if made_against not in (None, self.revision):
            raise StaleOrderError(
                "The game has moved on since that order was made. Look again, then repeat it."
            )


def chapter(state: State) -> tuple[int, int]:
    """The fight and its round, or 0 and a battle's turn."""
    return (
        (state.fight.number, state.fight.round) if isinstance(state, Campaign) else (0, state.turn)
    )


def first_step(state: State, events: Sequence[Event]) -> Step:
    changes = to_json(changes_between({}, to_parts(state, {})))
    return Step(kind_of(state), 1, "start", 0, 1, 0, *chapter(state), dump_events(events), changes)


class SavedGame:
    def __init__(self, database: Database, id: int, kind: Kind) -> None:
        self.database, self.id, self.kind = database, id, kind
        self._known: Position | None = None

    def position(self) -> Position:
        with self.database.transaction() as connection:
            self._known = self._read(connection)
        return self._known

    def card(self) -> Card:
        with self.database.transaction() as connection:
            return self._card(connection)

    def carry_out(
        self,
        order: FightOrder | BattleOrder,
        typed: str,
        *,
        dice: str | None = None,
        by: By = "player",
        reason: str = "",
        revision: int | None = None,
    ) -> Step:
        """`revision`, if given, is the one that the order was made against."""
        with self._changing(revision) as (connection, before):
            fight, round = chapter(before.state)
            own = SeededDice(before.card.seed, fight=fight, round=round, tally=before.tally)
            mixed = None if dice is None else TypedDice(dice, own)
            state, events = _apply(before.state, order, mixed or own)
            if mixed:
                mixed.check_all_used()
            tally = own.tally if chapter(state) == (fight, round) else {}
            if chapter(state)[0] != fight:
                fight, round = chapter(state)
            parts, number = to_parts(state, tally), before.revision + 1
            step = Step(
                game=self.kind,
                number=number,
                does="order",
                parent=before.last.head,
                head=number,
                redo=0,
                fight=fight,
                round=round,
                typed=typed,
                by=by,
                reason=reason,
                events_json=dump_events(events),
                changes_json=to_json(changes_between(before.parts, parts)),
            )
            card = self._append(connection, before.card, [step])
        self._known = Position(card, step, state, tally, parts)
        return step

    def undo(self, times: int = 1, *, revision: int | None = None) -> list[Step]:
        """Each time takes back a player's order, and the computer's replies to it."""
        return self._retrace("undo", times, revision)

    def redo(self, times: int = 1, *, revision: int | None = None) -> list[Step]:
        return self._retrace("redo", times, revision)

    def steps(self, position: Position, *, after: int = 0) -> list[Step]:
        """The steps that led to a position, less the first `after`."""
        with self.database.transaction() as connection:
            return rows.steps(connection, position.card, after + 1, position.revision)

    def step(self, position: Position, number: int) -> Step:
        with self.database.transaction() as connection:
            return rows.step(connection, position.card, number)

    def state_at(self, position: Position, revision: int) -> State:
        """Found by taking changes back, so no rule is run again."""
        if revision >= position.revision:
            return position.state
        parts = dict(position.parts)
        for step in reversed(self.steps(position, after=revision)):
            apply_changes(parts, inverse(step.changes))
        return from_parts(self.kind, parts)[0]

    def mark_posted(self, after: int, revision: int) -> None:
        with self.database.transaction(writes=True) as connection:
            rows.mark_posted(connection, self.id, after, revision)

    @contextmanager
    def _changing(self, revision: int | None) -> Iterator[tuple[sqlite3.Connection, Position]]:
        with self.database.transaction(writes=True) as connection:
            position = self._read(connection)
            position.check_revision(revision)
            yield connection, position

    def _card(self, connection: sqlite3.Connection) -> Card:
        card = next(iter(rows.cards(connection, self.id)), None)
        if card is None or card.deleted:
            raise UnknownNameError("This game has been deleted. Restore it to play on.")
        return card

    def _read(self, connection: sqlite3.Connection) -> Position:
        card, known = self._card(connection), self._known
        if known and known.revision == card.revision:
            return Position(card, known.last, known.state, known.tally, known.parts)
        parts = rows.parts(connection, card)
        last = rows.step(connection, card, card.revision)
        return Position(card, last, *from_parts(self.kind, parts), parts)

    def _retrace(self, does: Way, times: int, revision: int | None) -> list[Step]:
        with self._changing(revision) as (connection, before):
            steps = retraced(does, times, before.last, partial(rows.step, connection, before.card))
            parts = dict(before.parts)
            for step in steps:
                apply_changes(parts, step.changes)
            from_parts(self.kind, parts)  # never save a state that could not be opened
            self._append(connection, before.card, steps)
        return steps

    def _append(self, connection: sqlite3.Connection, card: Card, steps: list[Step]) -> Card:
        card = rows.append(connection, card, steps)
        if card.bytes > limits.GAME_BYTES - _EXPORT_HEAD:
            raise LimitError(
                f"This game has reached the limit of {limits.GAME_BYTES // 1_000_000} MB, "
                "the most that can be imported again. Carry on in a new game."
            )
        return card


def _apply(
    state: State, order: FightOrder | BattleOrder, dice: Dice
) -> tuple[State, tuple[Event, ...]]:
    if isinstance(state, Campaign) and isinstance(order, FightOrder):
        return fight_referee.apply(state, order, dice)
    if isinstance(state, Battle) and isinstance(order, BattleOrder):
        return battle_referee.apply(state, order, dice)
    raise IllegalOrderError(f"That is not an order in a {kind_of(state)}.")
