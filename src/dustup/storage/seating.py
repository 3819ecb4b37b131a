"""Who has a seat at a game, what the GM allows them, and what they have proposed.

None of it is part of play: no undo touches it, and no export holds it.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from dustup.core.errors import StaleOrderError
from dustup.core.seats import Role, Seat
from dustup.storage import keys
from dustup.storage.codec import from_json, to_json
from dustup.storage.damage import NONSENSE, checksum
from dustup.storage.saved_game import SavedGame


@dataclass(frozen=True, slots=True)
class Choices:
    """The GM's, for all the seats of a game."""

    typed_dice: bool = False  # a seat may type its own rolls
    answer_attacks: bool = False  # an attack on the GM's foes waits for the GM's defence
    wait: int = 0  # minutes that a seat has to answer in; 0 for ever
    auto_defaults: bool = False  # past that, defaults answer without the GM's asking
    time_zone: str = "UTC"  # in which posts give a deadline


@dataclass(frozen=True, slots=True)
class Proposal:
    """An order that waits for somebody's consent."""

    verb: str
    about: tuple[int, ...] = ()  # characters, by id
    text: str = ""  # a fate, a sheet, a team's name, or how many orders to undo
    gone: bool | None = None  # by that fate
    side: str = ""  # a newcomer's
    leader: int | None = None  # of that team
    number: int = 0
    seat: str = ""  # that proposed it
    since: int = 0  # the game's revision at the time
    agreed: tuple[str, ...] = ()  # seats, so far
    made_at: float = 0


@dataclass(frozen=True, slots=True)
class Seating:
    seats: tuple[Seat, ...] = ()
    choices: Choices = Choices()
    proposals: tuple[Proposal, ...] = ()
    proposed: int = 0  # how many there have ever been
    revision: int = 0  # of its own, as the game's counts only steps
    # By seat: when it was made or the wait was set, whichever was later.
    timed_from: Mapping[str, float] = field(default_factory=dict)
    declined: tuple[Proposal, ...] = ()  # each is kept until its seat next proposes something

    def seat(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)


class SeatingMovedError(StaleOrderError):
    """Somebody else has changed it since it was read."""


def seating_of(game: SavedGame) -> Seating:
    with game.database.transaction() as connection:
        return _read(connection, game.id)


def save(connection: sqlite3.Connection, game: int, seating: Seating) -> None:
    """In place of the one that it was made from."""
    if _read(connection, game).revision != seating.revision:
        raise SeatingMovedError("The seats have changed meanwhile. Look again, then repeat it.")
    text = to_json(asdict(replace(seating, revision=seating.revision + 1)))
    connection.execute("REPLACE INTO seatings VALUES (?, ?, ?)", (game, checksum(text), text))


@contextmanager
def rearranging(game: SavedGame) -> Iterator[tuple[sqlite3.Connection, Seating]]:
    """Nobody else can change it meanwhile."""
    with game.writing() as connection:
        yield connection, _read(connection, game.id)


def _read(connection: sqlite3.Connection, game: int) -> Seating:
    """Damage here lets nobody in, and costs the game nothing else."""
    query = "SELECT checksum, document FROM seatings WHERE game = ?"
    for stored_sum, text in connection.execute(query, (game,)).fetchall():
        with suppress(*NONSENSE):
            if checksum(text) == stored_sum:
                return _seating(from_json(text), keys.holders(connection, game))
    return Seating()


def _seating(stored: Any, holders: set[str]) -> Seating:
    def seat(it: Any) -> Seat:
        roles = tuple(Role(*role) for role in it["roles"])
        return Seat(it["name"], it["side"], True, roles, tuple(it["whole_sides"]))

    def proposal(it: Any) -> Proposal:
        return Proposal(**it | {"about": tuple(it["about"]), "agreed": tuple(it["agreed"])})

    return Seating(
        tuple(seat(it) for it in stored["seats"] if it["name"] in holders),
        Choices(**stored["choices"]),
        tuple(proposal(it) for it in stored["proposals"] if it["seat"] in holders),
        int(stored["proposed"]),
        int(stored["revision"]),
        dict(stored["timed_from"]),
        tuple(proposal(it) for it in stored["declined"] if it["seat"] in holders),
    )
