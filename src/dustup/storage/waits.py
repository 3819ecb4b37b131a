"""When each thing that a game waits for fell due. No undo touches it, and no export holds it."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from dustup.storage.codec import from_json, to_json
from dustup.storage.damage import NONSENSE, checksum
from dustup.storage.saved_game import SavedGame


@dataclass(frozen=True, slots=True)
class Timesheet:
    """Saved with each order, as that found the game. What is not on it is as old as the order."""

    revision: int = 0
    since: Mapping[str, float] = field(default_factory=dict)  # by what is owed
    defaulted: Mapping[str, int] = field(default_factory=dict)  # by seat: its latest default's step


def timesheet_of(game: SavedGame) -> Timesheet:
    with game.database.transaction() as connection:
        return _read(connection, game.id)


def save(connection: sqlite3.Connection, game: int, sheet: Timesheet) -> None:
    """Unless a later one is there. It adds to the defaults that are on record."""
    if (last := _read(connection, game)).revision <= sheet.revision:
        text = to_json(asdict(replace(sheet, defaulted={**last.defaulted, **sheet.defaulted})))
        connection.execute("REPLACE INTO waits VALUES (?, ?, ?)", (game, checksum(text), text))


def _read(connection: sqlite3.Connection, game: int) -> Timesheet:
    """Damage here only gives the players longer."""
    query = "SELECT checksum, document FROM waits WHERE game = ?"
    for stored_sum, text in connection.execute(query, (game,)).fetchall():
        with suppress(*NONSENSE):
            if checksum(text) == stored_sum:
                return Timesheet(**from_json(text))
    return Timesheet()
