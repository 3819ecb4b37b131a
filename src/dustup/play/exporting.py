"""A game as a file: for its GM, for another GM, or for its players."""

from pathlib import Path

from dustup.core.errors import UnreadableError
from dustup.core.players_record import as_text
from dustup.seats.record import record_of
from dustup.storage.exports import exported
from dustup.storage.files import write_whole
from dustup.storage.saved_game import SavedGame


def export_game(
    game: SavedGame, path: Path, *, public: bool, players: bool, seal: int | None
) -> None:
    if players:
        write_whole(path, as_text(record_of(game, seal)))
    elif seal is None:
        write_whole(path, exported(game, public=public))
    else:
        raise UnreadableError("Only the players' record can be of one seal. Ask for that too.")
