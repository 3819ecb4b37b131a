"""The one file that holds every game, and transactions on it."""

import atexit
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import platformdirs

from dustup.core.errors import StorageError
from dustup.storage import sqlite
from dustup.storage.clock import Clock
from dustup.storage.formats import FORMAT


def default_home() -> Path:
    chosen = os.environ.get("DUSTUP_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("dustup", False)


class Database:
    """One file in `home`, or with no home, a database that lasts as long as this object.

    It keeps SQLite's rollback journal, not a write-ahead log, so that it can be read from a
    read-only folder. A reader then holds up writers, so every transaction is kept short.
    """

    def __init__(self, home: Path | None, clock: Clock = time.time) -> None:
        self.clock = clock
        self.path = home / sqlite.FILE_NAME if home else None
        self._memory = None if home else sqlite.connect(":memory:")
        self._stand_in: tuple[int, sqlite3.Connection] | None = None
        self._watching: tuple[int, sqlite3.Connection] | None = None  # and its file's inode
        self._lock = threading.Lock()  # for any of those, which threads share

    def owns(self, file: Path) -> bool:
        """Whether it is this database or its journal, under any name."""
        if self.path is None or not self.path.exists():
            return False
        is_journal = file.resolve() == Path(f"{self.path.resolve()}-journal")
        return is_journal or (file.exists() and file.samefile(self.path))

    def version(self) -> object:
        """It differs once any program has saved anything, and costs the same for any file."""
        with self._lock, suppress(OSError, sqlite3.Error):
            if not self.path:
                return self._memory and self._memory.total_changes
            inode = self.path.stat().st_ino
            # SQLite counts only for a connection that stays open, even to a file moved aside.
            if not self._watching or self._watching[0] != inode:
                self._watching = inode, sqlite.connect_to_read(self.path)
                weakref.finalize(self, self._watching[1].close)
            return self._watching, sqlite.pragma(self._watching[1], "data_version")
        return object()  # there is no telling

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        with self.connection(writes=writes) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            format = sqlite.format_of(connection, self.path)
            if format is None and (writes or not self.path):
                sqlite.create_tables(connection)
                format = FORMAT
            if format == FORMAT:
                yield connection
                return
        # An older file, or an empty one that is only being read.
        with self._after_upgrade(writes) if format else Database(None).transaction() as connection:
            yield connection

    @contextmanager
    def connection(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """For the little that cannot be done inside a transaction."""
        with sqlite.in_plain_words(self.path):
            if self._memory:
                with self._lock:
                    yield self._memory
                return
            assert self.path is not None
            with closing(sqlite.connect(_location(self.path, writes))) as connection:
                if writes:
                    # Emptying the journal is twice as quick as making a new one for each order.
                    connection.execute("PRAGMA journal_mode = TRUNCATE")
                    _tidy_at_exit(self.path)
                yield connection

    @contextmanager
    def _after_upgrade(self, writes: bool) -> Iterator[sqlite3.Connection]:
        """An older file that cannot be written is read through an upgraded copy."""
        from dustup.storage.upgrade import upgrade, upgraded_copy

        assert self.path is not None
        with self._lock, sqlite.in_plain_words(self.path):
            changed_at = self.path.stat().st_mtime_ns
            if writes or not self._stand_in or self._stand_in[0] != changed_at:
                try:
                    upgrade(self.path)
                    self._stand_in = None
                except StorageError:
                    if writes:
                        raise
                    self._stand_in = changed_at, upgraded_copy(self.path)
            if self._stand_in:
                yield self._stand_in[1]
                return
        with self.transaction(writes=writes) as connection:
            yield connection


def _location(path: Path, writes: bool) -> Path | str:
    """Only writing makes a file."""
    try:
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        return path if writes or path.exists() else ":memory:"
    except OSError as error:
        raise StorageError(
            f"Cannot keep games in {path.parent}: {error.strerror}. "
            "Set DUSTUP_HOME to a folder that you can write in."
        ) from error


@cache
def _tidy_at_exit(path: Path) -> None:
    """Have SQLite remove the empty journal. It does so only if nobody else is writing."""

    @atexit.register
    def tidy() -> None:
        existing = f"{path.absolute().as_uri()}?mode=rw"
        with suppress(sqlite3.Error), closing(sqlite3.connect(existing, uri=True)) as connection:
            connection.execute("PRAGMA journal_mode = TRUNCATE")
            connection.execute("PRAGMA journal_mode = DELETE")
