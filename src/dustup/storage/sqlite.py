"""SQLite itself: the tables, connections, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dustup.core.errors import StorageError
from dustup.storage.formats import FORMAT, check_format

FILE_NAME = "dustup.sqlite3"
SIGNATURE = b"SQLite format 3\0"  # how every such file begins
APPLICATION = b"Dust"
_PATIENCE = 60  # seconds to wait for other writers

_TABLES = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        kind TEXT NOT NULL,
        seed TEXT NOT NULL,
        computer TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        posted INTEGER NOT NULL DEFAULT 0,
        last_post_after INTEGER NOT NULL DEFAULT 0,
        bytes INTEGER NOT NULL DEFAULT 0,
        deleted INTEGER NOT NULL DEFAULT 0,
        played_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        damage TEXT NOT NULL DEFAULT '',
        wording TEXT NOT NULL DEFAULT '{}',
        lost_until INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE states (
        game INTEGER NOT NULL REFERENCES games,
        revision INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        document TEXT NOT NULL,
        PRIMARY KEY (game, revision)
    )""",
    """CREATE TABLE steps (
        game INTEGER NOT NULL REFERENCES games,
        holds TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        number INTEGER NOT NULL,
        does TEXT NOT NULL,
        parent INTEGER NOT NULL,
        head INTEGER NOT NULL,
        redo INTEGER NOT NULL,
        fight INTEGER NOT NULL,
        round INTEGER NOT NULL,
        events TEXT NOT NULL,
        changes TEXT NOT NULL,
        typed TEXT NOT NULL,
        by TEXT NOT NULL,
        reason TEXT NOT NULL,
        seat TEXT NOT NULL,
        PRIMARY KEY (game, number)
    )""",
    # `holds` names a step's events, so that a search for some reads only the steps that have one.
    "CREATE INDEX holding ON steps (game, holds, number)",
    """CREATE TABLE posts (
        game INTEGER NOT NULL REFERENCES games,
        revision INTEGER NOT NULL,
        PRIMARY KEY (game, revision)
    ) WITHOUT ROWID""",
    """CREATE TABLE drafts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 1,
        edited_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        checksum INTEGER NOT NULL,
        text TEXT NOT NULL
    )""",
    "CREATE TABLE published (seal TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE seatings (
        game INTEGER PRIMARY KEY REFERENCES games,
        checksum INTEGER NOT NULL,
        document TEXT NOT NULL
    )""",
    """CREATE TABLE keys (
        game INTEGER NOT NULL REFERENCES games,
        hash TEXT NOT NULL,
        seat TEXT NOT NULL,
        ended INTEGER NOT NULL,
        PRIMARY KEY (hash, game)
    ) WITHOUT ROWID""",
    """CREATE TABLE receipts (
        game INTEGER NOT NULL REFERENCES games,
        seat TEXT NOT NULL,
        id TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (game, seat, id)
    ) WITHOUT ROWID""",
    """CREATE TABLE sent (
        game INTEGER NOT NULL REFERENCES games,
        revision INTEGER NOT NULL,
        PRIMARY KEY (game, revision)
    ) WITHOUT ROWID""",
    """CREATE TABLE waits (
        game INTEGER PRIMARY KEY REFERENCES games,
        checksum INTEGER NOT NULL,
        document TEXT NOT NULL
    )""",
    """CREATE TABLE members (
        game INTEGER NOT NULL REFERENCES games,
        user INTEGER NOT NULL,
        seat TEXT NOT NULL,
        PRIMARY KEY (game, user)
    ) WITHOUT ROWID""",
    """CREATE TABLE channels (
        game INTEGER PRIMARY KEY REFERENCES games,
        id INTEGER NOT NULL UNIQUE,
        checksum INTEGER NOT NULL,
        document TEXT NOT NULL
    )""",
    """CREATE TABLE letters (
        game INTEGER NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        document TEXT NOT NULL,
        PRIMARY KEY (game, number)
    )""",
    """CREATE TABLE handovers (
        game INTEGER PRIMARY KEY REFERENCES games,
        hash TEXT NOT NULL,
        until REAL NOT NULL
    )""",
    f"PRAGMA application_id = {int.from_bytes(APPLICATION)}",
    f"PRAGMA user_version = {FORMAT}",
)
SEAT_TABLES = ("seatings", "keys", "receipts", "sent", "members")
CHANNEL_TABLES = ("channels", "letters", "handovers")  # no import brings these back
# Each begins with `game`.
GAME_TABLES = ("states", "steps", "posts", "waits", *SEAT_TABLES, *CHANNEL_TABLES)

_FAILURES = {
    sqlite3.SQLITE_FULL: "The disk that holds {path} is full. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk that holds {path} is full or failing. Check it and try again.",
    sqlite3.SQLITE_READONLY: "{path} is read-only. Make it writable, or set DUSTUP_HOME.",
    sqlite3.SQLITE_CANTOPEN: "Cannot open {path}: is its folder read-only? Or set DUSTUP_HOME.",
    sqlite3.SQLITE_BUSY: "Another program has kept {path} locked. Close it and try again.",
}
_DAMAGED = (
    "{path} is damaged. Move it aside, then `dustup import` a backup, or this file "
    "for the games in it that are whole."
)


def connect(location: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        location, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
    )
    try:
        # macOS reaches the disk itself only with fullfsync.
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=ro",
        timeout=_PATIENCE,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )


def scratch() -> sqlite3.Connection:
    """Empty tables in a nameless file, which spills to disk and is gone once closed."""
    connection = connect("")
    create_tables(connection)
    return connection


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in _TABLES:
        connection.execute(statement)


def copy_rows(
    source: sqlite3.Connection, game: int, target: sqlite3.Connection, as_game: int, table: str
) -> None:
    found = source.execute(f"SELECT * FROM {table} WHERE game = ?", (game,))
    target.executemany(
        f"INSERT INTO {table} VALUES ({', '.join('?' * len(found.description))})",
        ((as_game, *row[1:]) for row in found),
    )


def pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def format_of(connection: sqlite3.Connection, path: Path | None) -> int | None:
    """None for a database with nothing in it yet."""
    if pragma(connection, "application_id") != int.from_bytes(APPLICATION):
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StorageError(f"{path} is not Dustup's. Move it, or set DUSTUP_HOME.")
        return None
    format = check_format(pragma(connection, "user_version"), str(path))
    size = pragma(connection, "page_count") * pragma(connection, "page_size")
    if path and path.stat().st_size < size:  # SQLite would read the missing end as zeros
        raise sqlite3.DatabaseError("cut short")
    return format


def copy(source: sqlite3.Connection, path: Path) -> None:
    """Into a file, as of one moment. It gives way to writers, unless they never pause."""
    restarts, left = 0, None

    def watch(_status: int, remaining: int, _pages: int) -> None:
        nonlocal restarts, left
        restarts += left is not None and remaining >= left
        left = remaining
        if restarts > 3:
            raise InterruptedError

    def attempt(pages: int) -> None:
        path.write_bytes(b"")
        with closing(sqlite3.connect(path)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target, pages=pages, progress=watch if pages > 0 else None)

    try:
        attempt(pages=1024)
    except InterruptedError:
        attempt(pages=-1)  # all at once


def is_damage(error: BaseException) -> bool:
    """As against a disk or a lock that is in the way."""
    return _code(error) not in _FAILURES


@contextmanager
def in_plain_words(path: Path | str | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        failure = _FAILURES.get(_code(error), _DAMAGED)
        raise StorageError(f"{failure.format(path=path)} Nothing was changed.") from error


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
