"""What has passed between a game and its seats: the orders received, and the revisions sent."""

import sqlite3
from dataclasses import dataclass

from dustup.core.errors import IllegalOrderError
from dustup.storage.damage import checksum
from dustup.storage.saved_game import SavedGame


@dataclass(frozen=True, slots=True)
class Receipt:
    """For an order that came with an id. It is saved in one transaction with what the order did."""

    game: SavedGame
    seat: str
    id: str
    order: str

    def is_saved(self) -> bool:
        with self.game.database.transaction() as connection:
            return self._is_in(connection)

    def save(self, connection: sqlite3.Connection) -> None:
        if self._is_in(connection):
            raise IllegalOrderError("That order has been carried out already.")
        row = self.game.id, self.seat, self.id, checksum(ascii(self.order))
        connection.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", row)

    def _is_in(self, connection: sqlite3.Connection) -> bool:
        query = "SELECT checksum FROM receipts WHERE game = ? AND seat = ? AND id = ?"
        found = connection.execute(query, (self.game.id, self.seat, self.id)).fetchone()
        if found and found != (checksum(ascii(self.order)),):
            raise IllegalOrderError("That id came with another order. Give each order its own.")
        return bool(found)


def sent(game: SavedGame, until: int) -> list[int]:
    """The revisions at which some seat was sent the game, the earliest first."""
    query = "SELECT revision FROM sent WHERE game = ? AND revision BETWEEN 1 AND ? ORDER BY 1"
    with game.database.transaction() as connection:
        return [int(number) for (number,) in connection.execute(query, (game.id, until))]


def mark_sent(game: SavedGame, revision: int) -> None:
    query = "SELECT 1 FROM sent WHERE game = ? AND revision = ?"
    with game.database.transaction() as connection:
        if connection.execute(query, (game.id, revision)).fetchone():
            return
    with game.writing() as connection:
        note_sent(connection, game.id, revision)


def note_sent(connection: sqlite3.Connection, game: int, revision: int) -> None:
    connection.execute("INSERT OR IGNORE INTO sent VALUES (?, ?)", (game, revision))
