"""All the saved games: finding, adding, renaming, and deleting with a way back."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from dustup.core.errors import IllegalOrderError, NoSuchGameError
from dustup.core.names import fold, near_spelling, numbered_apart
from dustup.core.text import clean_name, excerpt
from dustup.storage import changes, rows, sealing, sqlite
from dustup.storage.codec import Document
from dustup.storage.database import Database, default_home
from dustup.storage.ledger import Ledger
from dustup.storage.rows import Computer, Listing
from dustup.storage.saved_game import SavedGame
from dustup.storage.steps import Step, changes_of

IfTaken = Literal["refuse", "number", "replace"]
Companion = Callable[[sqlite3.Connection, int], None]  # is saved with a new game, given its id


class Glance(NamedTuple):
    listing: Listing
    seating: int | None  # its checksum


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._glanced: tuple[object, dict[int, Glance]] | None = None

    @staticmethod
    def at(home: str | Path | None = None) -> "Store":
        return Store(Database(default_home() if home is None else Path(home)))

    @staticmethod
    def in_memory() -> "Store":
        return Store(Database(None))

    def listings(self, *, deleted: bool = False) -> list[Listing]:
        with self.database.transaction() as connection:
            return [listing for listing in rows.listings(connection) if listing.deleted == deleted]

    def glance(self) -> dict[int, Glance]:
        """By game, deleted ones too. It reads them again only once something has been saved."""
        version, glanced = self.database.version(), self._glanced
        if glanced and glanced[0] == version:
            return glanced[1]
        with self.database.transaction() as connection:
            seatings = dict(connection.execute("SELECT game, checksum FROM seatings"))
            games = {it.id: Glance(it, seatings.get(it.id)) for it in rows.listings(connection)}
        self._glanced = version, games
        return games

    def listing(self, name: str, *, deleted: bool = False) -> Listing:
        """By its whole name: an order sent to the wrong game would be hard to notice."""
        listings = self.listings(deleted=deleted)
        for listing in listings:
            if fold(listing.name) == fold(name):
                return listing
        hint = (
            near_spelling(name, (listing.name for listing in listings))
            if listings
            else "There are none yet."
        )
        raise NoSuchGameError(
            f"No {'deleted' if deleted else 'saved'} game is called {excerpt(name)}. {hint}"
        )

    def open(self, name: str) -> SavedGame:
        return self.take(self.listing(name))

    def take(self, listing: Listing) -> SavedGame:
        return SavedGame(self.database, listing.id, listing.kind)

    def add(
        self,
        name: str,
        steps: Sequence[Step],
        seed: int,
        computer: Computer,
        along_with: Companion | None = None,
    ) -> SavedGame:
        """A new game, from its first steps."""
        game, document = Listing(0, clean_name(name), steps[0].game, seed, computer), Document()
        for step in steps:
            changes.apply(game.kind, document, changes_of(step, lambda n: steps[n - 1]))
        with self.database.transaction(writes=True) as connection:
            _check_free(connection, game.name)
            ledger = Ledger(connection, rows.insert(connection, game), self.database.clock)
            game = ledger.append(steps, document)
            if along_with:
                along_with(connection, game.id)
        return self.take(game)

    def adopt(
        self,
        scratch: sqlite3.Connection,
        staged: Listing,
        *,
        name: str | None = None,
        if_taken: IfTaken = "refuse",
    ) -> Listing:
        """Copy in a game that has been staged. One that it replaces is only deleted."""
        name = clean_name(staged.name if name is None else name)
        with self.database.transaction(writes=True) as connection:
            if not staged.deleted:
                name = _make_way(connection, name, if_taken)
            game = rows.insert(connection, replace(staged, id=0, name=name))
            for table in sqlite.GAME_TABLES:
                sqlite.copy_rows(scratch, staged.id, connection, game.id, table)
            return sealing.admit(connection, game)

    def rename(self, listing: Listing, name: str) -> None:
        name = clean_name(name)
        with self.database.transaction(writes=True) as connection:
            _check_free(connection, name, but=listing.id)
            rows.update(connection, listing.id, name=name)

    def delete(self, listing: Listing) -> None:
        with self.database.transaction(writes=True) as connection:
            rows.update(connection, listing.id, deleted=True)

    def restore(self, listing: Listing) -> str:
        """Returns its name, which gains a number if another game has taken it."""
        with self.database.transaction(writes=True) as connection:
            name = _free_name(connection, listing.name, but=listing.id)
            rows.update(connection, listing.id, name=name, deleted=False)
            for restored in rows.listings(connection, listing.id):
                sealing.admit(connection, restored)
        return name

    def free_name(self, wanted: str) -> str:
        with self.database.transaction() as connection:
            return _free_name(connection, clean_name(wanted))


def _make_way(connection: sqlite3.Connection, name: str, if_taken: IfTaken) -> str:
    if if_taken == "number":
        return _free_name(connection, name)
    if if_taken == "replace" and (old := _holder(connection, name)):
        rows.update(connection, old.id, deleted=True)
    _check_free(connection, name)
    return name


def _holder(connection: sqlite3.Connection, name: str, but: int | None = None) -> Listing | None:
    wanted, names = fold(name), rows.names_in_play(connection)
    holders = (id for id, other in names.items() if id != but and fold(other) == wanted)
    return next((rows.listings(connection, id)[0] for id in holders), None)


def _check_free(connection: sqlite3.Connection, name: str, but: int | None = None) -> None:
    if holder := _holder(connection, name, but):
        raise IllegalOrderError(f"A game called {holder.name} already exists. Choose another name.")


def _free_name(connection: sqlite3.Connection, wanted: str, but: int | None = None) -> str:
    names = rows.names_in_play(connection)
    return numbered_apart(wanted, (name for id, name in names.items() if id != but))
