"""Seats' keys. Only their hashes are kept, and a key is too long to be guessed from one."""

import hashlib
import secrets
import sqlite3

_BYTES = 32
# An ended key is remembered, so that importing an older backup does not bring it back.
_LIVE = "NOT EXISTS (SELECT 1 FROM keys AS same WHERE same.hash = keys.hash AND same.ended)"


def issue(connection: sqlite3.Connection, game: int, seat: str) -> str:
    """It takes the place of any that the seat had."""
    end(connection, game, seat)
    key = secrets.token_urlsafe(_BYTES)
    connection.execute("INSERT INTO keys VALUES (?, ?, ?, 0)", (game, hashed(key), seat))
    return key


def end(connection: sqlite3.Connection, game: int, seat: str) -> None:
    connection.execute("UPDATE keys SET ended = 1 WHERE game = ? AND seat = ?", (game, seat))
    for table in ("receipts", "members"):
        connection.execute(f"DELETE FROM {table} WHERE game = ? AND seat = ?", (game, seat))


def holder(connection: sqlite3.Connection, key: str) -> tuple[int, str] | None:
    """Its game and its seat's name. Of a game and its copies, it is the first that is in play."""
    query = (
        "SELECT game, seat FROM keys JOIN games ON games.id = game "
        f"WHERE hash = ? AND {_LIVE} ORDER BY deleted, game LIMIT 1"
    )
    return next(connection.execute(query, (hashed(key),)), None)


def holders(connection: sqlite3.Connection, game: int) -> set[str]:
    query = f"SELECT seat FROM keys WHERE game = ? AND {_LIVE}"
    return {seat for (seat,) in connection.execute(query, (game,))}


def admit(connection: sqlite3.Connection, game: int, user: int, seat: str) -> None:
    """A member is a user of Discord, which vouches for them in place of the key."""
    connection.execute("REPLACE INTO members VALUES (?, ?, ?)", (game, user, seat))


def members(connection: sqlite3.Connection, game: int) -> dict[int, str]:
    """Each one's seat."""
    return dict(connection.execute("SELECT user, seat FROM members WHERE game = ?", (game,)))


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
