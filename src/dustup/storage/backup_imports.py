"""Adding the games and drafts of a backup, of any format, to those that are here."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from dustup.core import limits
from dustup.core.errors import DustupError, IllegalOrderError, UnreadableError
from dustup.core.hints import Hinted
from dustup.core.text import printable
from dustup.storage import drafts, files, rows, sealing, sqlite
from dustup.storage.formats import check_format
from dustup.storage.rows import Listing
from dustup.storage.staging import stage_all
from dustup.storage.store import IfTaken, Store

_NOT_OURS = Hinted("This is not a Dustup backup.", "`dustup backup` makes one.")


@dataclass(frozen=True, slots=True)
class Imported:
    """What became of each game in a backup."""

    games: list[str]  # under the names that they have now
    deleted: list[str]  # in the backup, and so here too, where they can be restored
    left_out: list[str]  # a sentence for each, with the reason
    drafts: list[str] = field(default_factory=list)  # the editor's, under their names now


def is_a_database(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(len(sqlite.SIGNATURE)) == sqlite.SIGNATURE


def import_backup(
    store: Store, file: IO[bytes], *, name: str | None = None, if_taken: IfTaken = "refuse"
) -> Imported:
    """Each game is added whole or left out. `name` is for a backup with one game in play."""
    account = Imported([], [], [])
    with closing(sqlite.scratch()) as scratch:
        _stage(file, scratch)
        games = sorted(rows.listings(scratch), key=lambda game: game.id)
        if name is not None and (count := sum(not game.deleted for game in games)) != 1:
            raise UnreadableError(f"One name cannot serve for this backup's {count} games.")
        if opened := sealing.published(scratch):
            with store.database.transaction(writes=True) as connection:
                sealing.publish(connection, opened - sealing.published(connection))
        binned = {_identity(game) for game in store.listings(deleted=True)}
        for game in games:
            if game.damage:
                account.left_out.append(
                    f"{_name(game)} was left out. It is damaged ({printable(game.damage)})."
                )
            elif not (game.deleted and _identity(game) in binned):
                try:
                    added = store.adopt(
                        scratch, game, name=None if game.deleted else name, if_taken=if_taken
                    )
                    (account.deleted if game.deleted else account.games).append(added.name)
                except IllegalOrderError:
                    account.left_out.append(
                        f"{_name(game)} was left out. A game of that name already exists: "
                        "rename that one, or let the backup replace it."
                    )
                except DustupError as refusal:
                    account.left_out.append(f"{_name(game)} was left out. {refusal}")
        _add_drafts(drafts.Drafts(store.database), scratch, account)
    return account


def _add_drafts(here: drafts.Drafts, scratch: sqlite3.Connection, account: Imported) -> None:
    """None replaces a draft that is here, and none is added that is here already."""
    known = {draft["id"] for draft in here.listings()}
    for draft in reversed(drafts.listings(scratch)):
        called = f"The draft {printable(draft['name'][: limits.NAME])}"
        if drafts.is_damaged(scratch, draft):
            account.left_out.append(f"{called} was left out. It is damaged.")
            continue
        text = drafts.read(scratch, draft)["text"]
        try:
            if not known & here.holding(text):
                account.drafts.append(here.add(draft["name"], text)["name"])
        except DustupError as refusal:
            account.left_out.append(f"{called} was left out. {refusal}")


def _stage(file: IO[bytes], scratch: sqlite3.Connection) -> None:
    """SQLite is shown only a file that says it is ours, and runs nothing that it finds there."""
    file.seek(0)
    header = file.read(100)
    if not header.startswith(sqlite.SIGNATURE) or header[68:72] != sqlite.APPLICATION:
        raise UnreadableError(_NOT_OURS)
    format = check_format(int.from_bytes(header[60:64]), "The backup")
    with sqlite.in_plain_words("the backup"), _private_copy(file) as path:
        try:
            with closing(sqlite.connect_to_read(path)) as source:
                source.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.GAME_BYTES)
                # The second lets a file that was cut short give up the games that are whole.
                source.executescript("PRAGMA trusted_schema = OFF; PRAGMA writable_schema = ON")
                if not _has_only_plain_tables(source):
                    raise UnreadableError(_NOT_OURS)
                stage_all(source, format, scratch)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not sqlite.is_damage(error):
                raise
            raise UnreadableError("The backup is damaged. Nothing was imported.") from error


@contextmanager
def _private_copy(file: IO[bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / sqlite.FILE_NAME
        with files.writing(path), path.open("wb") as copy:
            file.seek(0)
            shutil.copyfileobj(file, copy)
        yield path


def _has_only_plain_tables(source: sqlite3.Connection) -> bool:
    """A view, a virtual table or a computed column could take for ever to read."""
    found = source.execute("SELECT type, name, rootpage FROM sqlite_master").fetchall()
    hidden = "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden"
    return all(
        kind in ("table", "index") and page and not source.execute(hidden, (name,)).fetchone()
        for kind, name, page in found
    )


def _identity(game: Listing) -> tuple[object, ...]:
    return game.name, game.kind, game.seed, game.revision, game.played_at


def _name(game: Listing) -> str:
    return printable(game.name[: limits.NAME])
