"""The list of games, and how far each has been posted."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from typing_extensions import TypedDict

from dustup.core import limits
from dustup.core.errors import NoSuchGameError
from dustup.core.rulebook import Kind
from dustup.storage.clock import is_a_stamp
from dustup.storage.codec import from_json, to_json
from dustup.storage.damage import NONSENSE, DamagedError
from dustup.storage.sqlite import GAME_TABLES

_LONG_AGO = "1970-01-01 00:00:00"
_FORMAT_1_COLUMNS = 9  # after the id and the name
_LATER_COLUMNS = ("", "{}", 0)  # as format 1 means them


@dataclass(frozen=True, slots=True)
class Computer:
    """Which sides the computer plays, and at what level. Its seed is not the game's."""

    levels: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0

    @staticmethod
    def from_json(plays: Any) -> "Computer":
        return Computer(dict(plays["levels"]), int(plays["seed"]))

    def as_json(self) -> dict[str, object]:
        return {"levels": dict(self.levels), "seed": str(self.seed)}


class Listed(TypedDict):
    """A game, as any list of them shows it."""

    id: int
    name: str
    kind: Kind
    revision: int
    played_at: str


@dataclass(frozen=True, slots=True)
class Listing:
    """What is known of a game without opening it."""

    id: int
    name: str
    kind: Kind
    seed: int = field(repr=False)
    computer: Computer
    revision: int = 0
    posted: int = 0  # the last step that has been posted
    last_post_after: int = 0  # and the step after which that post began
    bytes: int = 0  # that count toward its limit
    deleted: bool = False
    played_at: str = ""  # UTC
    damage: str = ""  # why it cannot be opened, where that is known already
    wording: Mapping[str, str] = field(default_factory=dict)  # the GM's, by the phrase's name
    lost_until: int = 0  # the last step rolled before an import that brought no seed

    def as_json(self) -> Listed:
        return {
            "id": self.id,
            "name": self.name,
            "kind": self.kind,
            "revision": self.revision,
            "played_at": self.played_at,
        }


def listings(connection: sqlite3.Connection, id: int | None = None) -> list[Listing]:
    """Every game, the last played first, or just one. A damaged one spoils no other."""
    connection.text_factory = lambda text: text.decode(errors="replace")
    try:
        found = connection.execute(
            f"SELECT * FROM games {'' if id is None else 'WHERE id = :id'} "
            "ORDER BY played_at DESC, id DESC",
            {"id": id},
        )
        return [_listing(*row) for row in found]
    finally:
        connection.text_factory = str


def names_in_play(connection: sqlite3.Connection) -> dict[int, str]:
    """By id. An import asks for each game that it adds, so whole listings would be too slow."""
    query = "SELECT id, CAST(name AS BLOB) FROM games WHERE NOT deleted"
    return {id: (name or b"").decode(errors="replace") for id, name in connection.execute(query)}


def _listing(id: int, name: str, *columns: Any) -> Listing:
    try:
        if len(columns) == _FORMAT_1_COLUMNS:
            columns += _LATER_COLUMNS
        kind, seed, computer, *rest, wording, lost_until = columns
        types = tuple(map(type, (name, lost_until, *rest)))
        if types != (str, int, int, int, int, int, int, str, str) or kind not in get_args(Kind):
            raise TypeError
        listing = Listing(id, name, kind, int(seed), Computer.from_json(from_json(computer)), *rest)
        # No checksum covers these, and none is worth losing the game for.
        phrases = dict(from_json(wording)).items()
        words = {k[: limits.PHRASE]: str(v)[: limits.PHRASE] for k, v in phrases}
        played_at = listing.played_at if is_a_stamp(listing.played_at) else _LONG_AGO
        lost_until = min(max(0, lost_until), listing.revision)
        return replace(listing, wording=words, played_at=played_at, lost_until=lost_until)
    except NONSENSE:
        why = "its listing makes no sense"
        return Listing(id, str(name), "fight", 0, Computer(), played_at=_LONG_AGO, damage=why)


def playable(connection: sqlite3.Connection, id: int) -> Listing:
    listing = next(iter(listings(connection, id)), None)
    if listing is None:
        raise NoSuchGameError("This game has been deleted for good.")
    if listing.deleted:
        raise NoSuchGameError("This game has been deleted. Restore it to play on.")
    if listing.damage:
        raise DamagedError(listing.damage)
    return listing


def insert(connection: sqlite3.Connection, listing: Listing) -> Listing:
    """An id of 0 is replaced by a new one."""
    values = {name: getattr(listing, name) for name in Listing.__slots__} | {
        "id": listing.id or None,
        "seed": str(listing.seed),
        "computer": to_json(listing.computer.as_json()),
        "wording": to_json(dict(listing.wording)),
    }
    marks = ", ".join(f":{name}" for name in values)
    cursor = connection.execute(f"INSERT INTO games ({', '.join(values)}) VALUES ({marks})", values)
    return listings(connection, cursor.lastrowid)[0]


def update(connection: sqlite3.Connection, id: int, **values: object) -> None:
    columns = ", ".join(f"{name} = :{name}" for name in values)
    connection.execute(f"UPDATE games SET {columns} WHERE id = :id", values | {"id": id})


def remove(connection: sqlite3.Connection, id: int) -> None:
    for table in GAME_TABLES:
        connection.execute(f"DELETE FROM {table} WHERE game = ?", (id,))
    connection.execute("DELETE FROM games WHERE id = ?", (id,))


def posts(connection: sqlite3.Connection, listing: Listing) -> list[int]:
    found = connection.execute(
        "SELECT revision FROM posts WHERE game = ? AND revision BETWEEN 1 AND ? ORDER BY revision",
        (listing.id, listing.posted),
    )
    return [revision for (revision,) in found]


def add_posts(connection: sqlite3.Connection, id: int, revisions: Iterable[int]) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO posts VALUES (?, ?)", ((id, revision) for revision in revisions)
    )


def mark_posted(connection: sqlite3.Connection, listing: Listing, after: int, until: int) -> None:
    """A post that is empty, or older than the last, changes nothing."""
    if 0 <= after < until and listing.posted <= until <= listing.revision:
        update(connection, listing.id, last_post_after=after, posted=until)
        add_posts(connection, listing.id, [until])
