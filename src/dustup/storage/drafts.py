"""The editor's drafts: scenarios' texts, finished or not, kept beside the games."""

import sqlite3
import zlib

from typing_extensions import TypedDict

from dustup.core import limits
from dustup.core.errors import (
    IllegalOrderError,
    LimitError,
    NoSuchDraftError,
    StaleOrderError,
    StorageError,
    UnreadableError,
)
from dustup.core.names import fold, numbered_apart
from dustup.core.text import clean_name
from dustup.storage.database import Database


class DraftListed(TypedDict):
    id: int
    name: str
    revision: int
    edited_at: str  # UTC


class Draft(DraftListed):
    text: str


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listings(self) -> list[DraftListed]:
        """The last edited first."""
        with self._database.transaction() as connection:
            return listings(connection)

    def open(self, id: int) -> Draft:
        with self._database.transaction() as connection:
            return read(connection, _listing(connection, id))

    def add(self, name: str, text: str) -> DraftListed:
        """A name that is taken gains a number, so no draft is ever replaced."""
        name, stored = clean_name(name), _stored(text)
        with self._database.transaction(writes=True) as connection:
            taken = [draft["name"] for draft in listings(connection)]
            if len(taken) >= limits.DRAFTS:
                raise LimitError(f"The limit is {limits.DRAFTS} drafts. Delete one to make room.")
            insert = "INSERT INTO drafts (name, text, checksum) VALUES (?, ?, ?) RETURNING id"
            [(id,)] = connection.execute(insert, (numbered_apart(name, taken), *stored))
            return _listing(connection, id)

    def save(self, id: int, text: str, revision: int) -> DraftListed:
        """`revision` is the one that was edited. Saving what is there already changes nothing."""
        stored = _stored(text)
        with self._database.transaction(writes=True) as connection:
            draft = read(connection, _listing(connection, id))
            if text != draft["text"]:
                if revision != draft["revision"]:
                    raise StaleOrderError(f"{draft['name']} has been changed somewhere else.")
                connection.execute(
                    "UPDATE drafts SET text = ?, checksum = ?, revision = revision + 1, "
                    "edited_at = CURRENT_TIMESTAMP WHERE id = ?",
                    (*stored, id),
                )
            return _listing(connection, id)

    def rename(self, id: int, name: str) -> DraftListed:
        name = clean_name(name)
        with self._database.transaction(writes=True) as connection:
            if any(fold(d["name"]) == fold(name) and d["id"] != id for d in listings(connection)):
                raise IllegalOrderError(f"A draft is called {name} already. Choose another name.")
            connection.execute(
                "UPDATE drafts SET name = ? WHERE id = ?", (name, _listing(connection, id)["id"])
            )
            return _listing(connection, id)

    def delete(self, id: int) -> DraftListed:
        with self._database.transaction(writes=True) as connection:
            draft = _listing(connection, id)
            connection.execute("DELETE FROM drafts WHERE id = ?", (id,))
        return draft

    def holding(self, text: str) -> set[int]:
        """The ids of those with just this text."""
        with self._database.transaction() as connection:
            same = "SELECT id FROM drafts WHERE text = ? AND checksum = ?"
            return {id for (id,) in connection.execute(same, _stored(text))}


def listings(connection: sqlite3.Connection) -> list[DraftListed]:
    found = connection.execute(
        "SELECT id, CAST(name AS BLOB), CAST(revision AS INTEGER), CAST(edited_at AS BLOB) "
        "FROM drafts ORDER BY edited_at DESC, id DESC"
    )
    return [
        {"id": id, "name": _words(name), "revision": revision, "edited_at": _words(when)}
        for id, name, revision, when in found
    ]


def read(connection: sqlite3.Connection, draft: DraftListed) -> Draft:
    if (text := _text(connection, draft)) is None:
        raise StorageError(
            f"The draft {draft['name']} is damaged. Delete it in the editor, and import a backup."
        )
    return {**draft, "text": text}


def is_damaged(connection: sqlite3.Connection, draft: DraftListed) -> bool:
    return _text(connection, draft) is None


def _text(connection: sqlite3.Connection, draft: DraftListed) -> str | None:
    text, checksum = connection.execute(
        "SELECT CAST(text AS BLOB), checksum FROM drafts WHERE id = ?", (draft["id"],)
    ).fetchone()
    return _words(text) if zlib.crc32(text or b"") == checksum else None


def copy_all(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """As they are, checksums and all, so that one which is damaged stays known to be."""
    columns = "id, name, revision, edited_at, checksum, CAST(text AS BLOB)"
    found = source.execute(f"SELECT {columns} FROM drafts LIMIT {limits.DRAFTS}")
    target.executemany("INSERT INTO drafts VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT))", found)


def _listing(connection: sqlite3.Connection, id: int) -> DraftListed:
    for draft in listings(connection):
        if draft["id"] == id:
            return draft
    raise NoSuchDraftError("There is no such draft. It may have been deleted.")


def check_text(text: str) -> bytes:
    """Its bytes, unless no draft could hold it."""
    try:
        data = text.encode()
    except UnicodeEncodeError as error:
        raise UnreadableError(
            "The draft has half of a character, which no file can hold."
        ) from error
    limits.file_size(len(data), limits.FILE_BYTES, "a scenario")
    return data


def _stored(text: str) -> tuple[str, int]:
    return text, zlib.crc32(check_text(text))


def _words(stored: bytes | None) -> str:
    return (stored or b"").decode(errors="replace")
