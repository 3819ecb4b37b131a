"""Letting a channel of Discord have one of this computer's games, and taking it back."""

from dataclasses import replace

from typing_extensions import TypedDict

from dustup.core import limits
from dustup.core.errors import IllegalOrderError
from dustup.storage import channels
from dustup.storage.database import Database
from dustup.storage.saved_game import SavedGame


class Handover(TypedDict):
    code: str
    command: str  # to give in the channel
    days: int  # that it is good for


class InDiscord(TypedDict):
    in_a_channel: bool


def hand_over(game: SavedGame) -> Handover:
    """Whoever uses the code is the game's GM in that channel, and sees its secrets."""
    if game.kind != "fight":
        raise IllegalOrderError("This game is a battle, and Discord holds only fights.")
    with game.writing() as connection:
        code = channels.issue_code(connection, game.id, game.database.clock())
    return {"code": code, "command": f"/game take code:{code}", "days": limits.HANDOVER_DAYS}


def recall(game: SavedGame) -> None:
    """From then on the channel can neither see nor order anything. Players keep their seats."""
    with game.writing() as connection:
        channel = channels.of_game(connection, game.id)
        had_a_code = channels.cancel_code(connection, game.id)
        if channel and not channel.is_closed:
            channels.save(connection, replace(channel, is_closed=True))
        elif not had_a_code:
            raise IllegalOrderError("This game is in no channel, and has no code to cancel.")


def in_discord(game: SavedGame) -> InDiscord:
    return {"in_a_channel": is_in_a_channel(game.database, game.id)}


def is_in_a_channel(database: Database, game: int) -> bool:
    with database.transaction() as connection:
        channel = channels.of_game(connection, game)
    return bool(channel and not channel.is_closed)
