"""Games to and from files: exports, backups and the players' record."""

import json
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from typing import IO, Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse

from dustup.core import limits
from dustup.core.players_record import as_text
from dustup.play.verifying import Verdict, verdict_on
from dustup.readers.files import decode
from dustup.readers.players_record import WHAT, read_record
from dustup.seats.record import record_of
from dustup.storage import backup_imports, files
from dustup.storage.backups import back_up
from dustup.storage.exports import exported
from dustup.storage.imports import import_export
from dustup.storage.rows import Listed
from dustup.web.messages import attachment
from dustup.web.open_games import Game, Games, Seen, SharedGame
from dustup.web.routes import api_router

router = api_router(tag="Games")

_JSON, _SQLITE = "application/json", "application/vnd.sqlite3"
_MOST_NAMED = 3  # a proxy allows a header only a few kilobytes


async def _upload(request: Request) -> AsyncIterator[IO[bytes]]:
    with tempfile.TemporaryFile() as file:
        async for chunk in request.stream():
            with files.writing(Path(tempfile.gettempdir())):
                file.write(chunk)
        yield file


Upload = Annotated[IO[bytes], Depends(_upload)]


def _a_file(media_type: str) -> dict[str, Any]:
    content = {media_type: {"schema": {"type": "string", "format": "binary"}}}
    return {"response_class": StreamingResponse, "responses": {200: {"content": content}}}


def _streamed(pieces: Iterator[Any], name: str, suffix: str, media_type: str) -> Response:
    return StreamingResponse(pieces, media_type=media_type, headers=attachment(name, suffix))


@router.get("/games/{id}/export", **_a_file(_JSON))
def export_game(game: Game, public: bool = False) -> Response:
    """The whole game as a file. Unless `public`, it holds the seed."""
    name = f"{game.listing().name} ({'to share' if public else 'secret'})"
    return _streamed(exported(game, public=public), name, ".json", _JSON)


@router.get("/games/{id}/record", **_a_file(_JSON))
def players_record(game: SharedGame, seen: Seen, seal: int | None = None) -> Response:
    """The players' record of the dice, as a file with no secrets. `seal` picks one by number."""
    return _streamed(as_text(record_of(game, seal)), f"{seen.name} (dice)", ".json", _JSON)


@router.get("/games/{id}/verify")
def verify_game(game: SharedGame, seen: Seen, seal: int | None = None) -> Verdict:
    """What `dustup verify --json` says of the game's own players' record."""
    return verdict_on(record_of(game, seal))


@router.post("/verify")
def verify_file(file: Upload, games: Games) -> Verdict:
    """Check the players' record that is the request's body."""
    file.seek(0)
    text = decode(file.read(limits.RECORD_BYTES + 1), "The file", WHAT, limits.RECORD_BYTES)
    return verdict_on(read_record(text))


@router.post("/games/import")
def import_game(file: Upload, games: Games) -> Listed:
    """Save the export that is the request's body. If its name is taken, it gains a number."""
    return import_export(games.store, file, if_taken="number").listing().as_json()


@router.post("/backup", **_a_file(_SQLITE))
def backup(games: Games) -> Response:
    """Every game, with its seed and secrets, and every draft, in one file.

    The header `Dustup-Damaged` names the first few that are damaged, as a JSON list of sentences.
    """
    with ExitStack() as stack:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "backup"
        damaged = back_up(games.store, path).damaged
        file, tidy = stack.enter_context(path.open("rb")), stack.pop_all()

    def pieces() -> Iterator[bytes]:
        with tidy:
            yield from iter(partial(file.read, 1_000_000), b"")

    answer = _streamed(pieces(), f"Dustup {date.today()}", ".sqlite3", _SQLITE)
    answer.headers["Dustup-Damaged"] = json.dumps(damaged[:_MOST_NAMED])
    return answer


@router.post("/backup/import")
def import_backup(file: Upload, games: Games) -> backup_imports.Imported:
    """Add the games of the backup that is the request's body. A taken name gains a number."""
    return backup_imports.import_backup(games.store, file, if_taken="number")
