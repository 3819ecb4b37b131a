"""Which channel of Discord holds a game, and the messages that it is still owed.

Like seats, none of it is part of play. No export holds it and no import brings it back, so a
copy of a game never speaks in the channel.
"""

import secrets
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple

from dustup.core import limits
from dustup.core.errors import IllegalOrderError
from dustup.storage import keys
from dustup.storage.codec import from_json, to_json
from dustup.storage.damage import NONSENSE, checksum

_CODE_BYTES = 12


class Button(NamedTuple):
    label: str
    id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


Buttons = tuple[tuple[Button, ...], ...]  # in rows


@dataclass(frozen=True, slots=True)
class Letter:
    """One thing to do in a channel. `status` rewrites that message, and `remove` deletes one."""

    does: Literal["post", "status", "remove"]
    text: str = ""
    mentions: tuple[int, ...] = ()  # the only users whom it may ping
    buttons: Buttons = ()
    message: int = 0  # to remove
    number: int = 0


@dataclass(frozen=True, slots=True)
class Ask:
    """A choice that the channel has been given buttons for."""

    owes: str
    about: str  # a combatant as the public knows it, or a proposal's number
    number: int = 0  # of its letter
    message: int = 0  # once that has been sent
    is_answered: bool = False


@dataclass(frozen=True, slots=True)
class Channel:
    game: int
    id: int
    gm: int  # a user
    since: int  # the id of the interaction that brought the game here
    told: int  # the last step that letters have been written for
    party: str = ""  # the side that newcomers join
    is_held: bool = False  # the GM is holding posts back
    is_closed: bool = False  # it is owed only its farewell
    written: int = 0  # letters, ever
    last_message: int = 0  # the latest that is known to have been sent
    status_message: int = 0
    status: str = ""  # as last written; empty for a new message
    chapter: str = ""  # the fight and round that the status was written in
    asks: tuple[Ask, ...] = ()
    called: tuple[str, ...] = ()  # what players have been mentioned for already


def every(connection: sqlite3.Connection) -> list[Channel]:
    return _found(connection, "1")


def by_id(connection: sqlite3.Connection, id: int) -> Channel | None:
    return next(iter(_found(connection, "id = ?", id)), None)


def of_game(connection: sqlite3.Connection, game: int) -> Channel | None:
    return next(iter(_found(connection, "game = ?", game)), None)


def bind(connection: sqlite3.Connection, channel: Channel) -> None:
    """In place of any that the game had, and of any game that the channel had."""
    old = "SELECT game FROM channels WHERE game = ? OR id = ?"
    for (game,) in connection.execute(old, (channel.game, channel.id)).fetchall():
        unbind(connection, game)
    (held,) = connection.execute(
        "SELECT count(*) FROM channels JOIN games ON games.id = game WHERE NOT deleted"
    ).fetchone()
    limits.at_most(held + 1, limits.CHANNELS, "channels with a game")
    save(connection, channel)


def unbind(connection: sqlite3.Connection, game: int) -> None:
    for table in ("channels", "letters"):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", (game,))


def save(connection: sqlite3.Connection, channel: Channel) -> None:
    row = channel.game, channel.id, *_stored(channel)
    connection.execute("REPLACE INTO channels VALUES (?, ?, ?, ?)", row)


def change(
    connection: sqlite3.Connection, channel: Channel, how: Callable[[Channel], Channel]
) -> None:
    """As it is by now, unless the game has left it."""
    if now := current(connection, channel):
        save(connection, how(now))


def current(connection: sqlite3.Connection, channel: Channel) -> Channel | None:
    now = of_game(connection, channel.game)
    return now if now and now.since == channel.since else None


def add_letters(connection: sqlite3.Connection, game: int, letters: Iterable[Letter]) -> None:
    rows = ((game, letter.number, *_stored(letter)) for letter in letters)
    connection.executemany("INSERT INTO letters VALUES (?, ?, ?, ?)", rows)


def next_letter(connection: sqlite3.Connection, game: int) -> Letter | None:
    """One that is damaged holds up no other."""
    query = "SELECT number, checksum, document FROM letters WHERE game = ? ORDER BY 1 LIMIT 1"
    for number, stored_sum, text in connection.execute(query, (game,)):
        with suppress(*NONSENSE):
            if checksum(text) == stored_sum:
                return _letter(from_json(text))
        return Letter("post", "A post was lost here. `/story` has it.", number=number)
    return None


def strike_off(connection: sqlite3.Connection, game: int, letter: Letter) -> bool:
    """Whether it was still owed."""
    query = "DELETE FROM letters WHERE game = ? AND number = ?"
    return bool(connection.execute(query, (game, letter.number)).rowcount)


def issue_code(connection: sqlite3.Connection, game: int, now: float) -> str:
    """It brings the game to a channel, once, and takes the place of any earlier code."""
    code, until = secrets.token_hex(_CODE_BYTES), now + limits.HANDOVER_DAYS * 24 * 60 * 60
    connection.execute("REPLACE INTO handovers VALUES (?, ?, ?)", (game, keys.hashed(code), until))
    return code


def spend_code(connection: sqlite3.Connection, code: str, now: float) -> int:
    """Returns its game."""
    query = "SELECT game FROM handovers WHERE hash = ? AND until > ?"
    if not (found := connection.execute(query, (keys.hashed(code), now)).fetchone()):
        raise IllegalOrderError(
            f"That code is wrong, used, or over {limits.HANDOVER_DAYS} days old. "
            "Ask whoever runs the bot for a new one."
        )
    cancel_code(connection, found[0])
    return int(found[0])


def cancel_code(connection: sqlite3.Connection, game: int) -> bool:
    """Whether there was one."""
    return bool(connection.execute("DELETE FROM handovers WHERE game = ?", (game,)).rowcount)


def _stored(value: Channel | Letter) -> tuple[int, str]:
    text = to_json(asdict(value))
    return checksum(text), text


def _found(connection: sqlite3.Connection, where: str, *values: int) -> list[Channel]:
    """Damage here frees the channel, and costs the game nothing else."""
    found = []
    query = f"SELECT checksum, document FROM channels WHERE {where}"
    for stored_sum, text in connection.execute(query, values):
        with suppress(*NONSENSE):
            if checksum(text) == stored_sum:
                found.append(_channel(from_json(text)))
    return found


def _channel(it: Any) -> Channel:
    asks = tuple(Ask(**ask) for ask in it["asks"])
    return replace(Channel(**it), asks=asks, called=tuple(it["called"]))


def _letter(it: Any) -> Letter:
    buttons = tuple(tuple(Button(*button) for button in row) for row in it["buttons"])
    return replace(Letter(**it), mentions=tuple(it["mentions"]), buttons=buttons)
