"""A backup: every game and draft in one file, as of one moment."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dustup.core.errors import IllegalOrderError, StorageError
from dustup.storage import drafts, files, rows, sqlite
from dustup.storage.damage import DamagedError
from dustup.storage.formats import FORMAT
from dustup.storage.history import History
from dustup.storage.ledger import Ledger
from dustup.storage.rows import Listing
from dustup.storage.staging import stage_all
from dustup.storage.store import Store


class BackedUp(NamedTuple):
    games: int
    drafts: int
    damaged: list[str]  # a sentence for each game or draft that no import will take


def back_up(store: Store, path: Path) -> BackedUp:
    """It is checked first. One with any damage replaces no file, which may hold that game whole."""
    kept = store.listings(), store.listings(deleted=True), drafts.Drafts(store.database).listings()
    if not any(kept):
        raise IllegalOrderError("There are no games to back up.")
    with files.writing(path):
        _check_place(store, path)
        with files.replacing(path) as draft:
            with store.database.connection() as live:
                try:
                    sqlite.copy(live, draft)
                except sqlite3.Error as error:
                    if sqlite.is_damage(error):
                        raise
                    raise OSError(0, str(error)) from error
            with sqlite.in_plain_words(store.database.path):
                account = _account_of(draft)
            if account.damaged and path.is_file() and path.stat().st_size:
                raise StorageError(
                    f"{account.damaged[0]} {path} may hold it whole, so it was left as it is. "
                    "To back up the rest, choose a new file."
                )
    return account


def _check_place(store: Store, path: Path) -> None:
    if store.database.owns(path):
        raise StorageError(f"{path} is where Dustup keeps saved games. Choose another file.")
    if files.is_a_stream(path):
        raise StorageError(f"{path} is not a file. A backup must be one, so as to be checked.")
    journal = Path(f"{path.resolve()}-journal")
    if journal.exists() and journal.stat().st_size:  # SQLite would play it into the backup
        raise StorageError(f"{path} is in use, or {journal.name} was left. Choose another file.")


def _account_of(draft: Path) -> BackedUp:
    with closing(sqlite.connect_to_read(draft)) as copy:
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("integrity check")
        games, kept = rows.listings(copy), []
        if (format := sqlite.pragma(copy, "user_version")) < FORMAT:  # a read-only file
            with closing(sqlite.scratch()) as scratch:
                stage_all(copy, format, scratch)
                games = rows.listings(scratch)
        else:
            games = [_with_any_damage(Ledger(copy, game)) for game in games]
            kept = drafts.listings(copy)
        spoilt = [each["name"] for each in kept if drafts.is_damaged(copy, each)]
    damaged = [f"{game.name} is damaged ({game.damage})." for game in games if game.damage]
    return BackedUp(
        len(games) - len(damaged),
        len(kept) - len(spoilt),
        [*damaged, *(f"The draft {name} is damaged." for name in spoilt)],
    )


def _with_any_damage(ledger: Ledger) -> Listing:
    game = ledger.listing
    try:
        ledger.document_from(game.revision)
        History.within(ledger).check(game.revision)
    except DamagedError as error:
        return replace(game, damage=game.damage or error.why)
    return game
