"""All the saved games: finding, adding, renaming, and deleting with a way back."""

import sqlite3
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from dustup.core import limits
from dustup.core.errors import IllegalOrderError, UnknownNameError
from dustup.core.names import fold, near_spelling
from dustup.core.text import clean_name, excerpt
from dustup.games import rows
from dustup.games.database import Database, default_home
from dustup.games.rows import Card, Computer
from dustup.games.saved import SavedGame
from dustup.games.steps import Step

IfTaken = Literal["refuse", "number", "replace"]


class Shelf:
    def __init__(self, database: Database) -> None:
        self.database = database

    @staticmethod
    def at(home: str | Path | None = None) -> "Shelf":
        return Shelf(Database(default_home() if home is None else Path(home)))

    @staticmethod
    def in_memory() -> "Shelf":
        return Shelf(Database(None))

    def cards(self, *, deleted: bool = False) -> list[Card]:
        with self.database.transaction() as connection:
            return [card for card in rows.cards(connection) if card.deleted == deleted]

    def card(self, name: str, *, deleted: bool = False) -> Card:
        """By its whole name: an order sent to the wrong game would be hard to notice."""
        cards = self.cards(deleted=deleted)
        for card in cards:
            if fold(card.name) == fold(name):
                return card
        hint = (
            near_spelling(name, (card.name for card in cards)) if cards else "There are none yet."
        )
        raise UnknownNameError(
            f"No {'deleted' if deleted else 'saved'} game is called {excerpt(name)}. {hint}"
        )

    def open(self, name: str) -> SavedGame:
        return self.take(self.card(name))

    def take(self, card: Card) -> SavedGame:
        return SavedGame(self.database, card.id, card.kind)

    def add(
        self,
        name: str,
        steps: Sequence[Step],
        seed: int,
        computer: Computer,
        *,
        last_post: tuple[int, int] = (0, 0),
        if_taken: IfTaken = "refuse",
    ) -> SavedGame:
        """A game that is replaced is only deleted, so it can be restored."""
        name = clean_name(name)
        with self.database.transaction(writes=True) as connection:
            if if_taken == "number":
                name = _free_name(connection, name)
            elif if_taken == "replace" and (old := _holder(connection, name)):
                _set(connection, old.id, old.name, deleted=True)
            _check_free(connection, name)
            card = rows.insert(connection, name, steps[0].game, seed, computer)
            rows.append(connection, card, steps)
            rows.mark_posted(connection, card.id, *last_post)
        return self.take(card)

    def rename(self, card: Card, name: str) -> None:
        name = clean_name(name)
        with self.database.transaction(writes=True) as connection:
            _check_free(connection, name, but=card.id)
            _set(connection, card.id, name, deleted=card.deleted)

    def delete(self, card: Card) -> None:
        with self.database.transaction(writes=True) as connection:
            _set(connection, card.id, card.name, deleted=True)

    def restore(self, card: Card) -> str:
        """Returns its name, which gains a number if another game has taken it."""
        with self.database.transaction(writes=True) as connection:
            name = _free_name(connection, card.name, but=card.id)
            _set(connection, card.id, name, deleted=False)
        return name

    def free_name(self, wanted: str) -> str:
        with self.database.transaction() as connection:
            return _free_name(connection, clean_name(wanted))


def _holder(connection: sqlite3.Connection, name: str, but: int | None = None) -> Card | None:
    others = (card for card in rows.cards(connection) if not card.deleted and card.id != but)
    return next((card for card in others if fold(card.name) == fold(name)), None)


def _check_free(connection: sqlite3.Connection, name: str, but: int | None = None) -> None:
    if holder := _holder(connection, name, but):
        raise IllegalOrderError(f"A game called {holder.name} already exists. Choose another name.")


def _free_name(connection: sqlite3.Connection, wanted: str, but: int | None = None) -> str:
    taken = {fold(c.name) for c in rows.cards(connection) if not c.deleted and c.id != but}
    names = (f"{wanted[: limits.NAME - 8]} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if fold(name) not in taken)


def _set(connection: sqlite3.Connection, id: int, name: str, *, deleted: bool) -> None:
    connection.execute("UPDATE games SET name = ?, deleted = ? WHERE id = ?", (name, deleted, id))
