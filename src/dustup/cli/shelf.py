"""The commands that look after saved games."""

from pathlib import Path
from typing import Annotated

from rich.table import Table
from typer import Argument, Option

from dustup.cli.options import AsJson, GameName
from dustup.cli.terminal import out, print_json, say, text, warn
from dustup.core import limits
from dustup.core.text import quoted
from dustup.fight.state import Campaign
from dustup.games.shelf import Shelf
from dustup.readers.files import read_text

File = Annotated[Path, Argument(metavar="FILE")]


def list_games(
    deleted: Annotated[bool, Option("--deleted", help="Those that can be restored.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the saved games."""
    cards = Shelf.at().cards(deleted=deleted)
    if as_json:
        print_json({"games": [card.as_json() for card in cards]})
        return
    if not cards:
        say("No deleted games." if deleted else "No games yet. Try `dustup new --help`.")
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("Game", "Kind", "Steps", "Last played (UTC)"):
        table.add_column(heading, overflow="fold")
    for card in cards:
        table.add_row(text(card.name, "bold"), card.kind, str(card.revision), text(card.played_at))
    out.print(table)


def export(
    game: GameName,
    file: File,
    public: Annotated[bool, Option("--public", help="Leave out the seed.")] = False,
) -> None:
    """Write a whole game as one JSON file."""
    from dustup.games.exports import SEED_WARNING, export_to

    saved = Shelf.at().open(game)
    export_to(saved, file, public=public)
    say(f"Exported to {file}.")
    state = saved.position().state
    if not public:
        warn(f"{SEED_WARNING} Use --public for a copy to share.")
    elif isinstance(state, Campaign) and any(character.hidden for character in state.characters):
        warn("It is the whole game, so it shows the hidden foes' clichés and dice.")


def import_game(
    file: File,
    name: Annotated[str | None, Option("--as", metavar="GAME", help="Give it this name.")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Delete a game of the same name; it can be restored.")
    ] = False,
) -> None:
    """Save a game from an export."""
    from dustup.games.exports import import_text

    content = read_text(file, "an imported game", limits.GAME_BYTES)
    saved = import_text(Shelf.at(), content, name=name, if_taken="replace" if replace else "refuse")
    say(f"Imported. Play it with: dustup play {quoted(saved.card().name)}")


def rename(game: GameName, name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Give a saved game a new name."""
    shelf = Shelf.at()
    shelf.rename(shelf.card(game), name)
    say(f"Renamed to {name}.")


def delete(game: GameName) -> None:
    """Take a game off the list. It can be restored."""
    shelf = Shelf.at()
    card = shelf.card(game)
    shelf.delete(card)
    say(f"Deleted. To bring it back: dustup restore {quoted(card.name)}")


def restore(game: GameName) -> None:
    """Bring back a deleted game."""
    shelf = Shelf.at()
    say(f"Restored as {shelf.restore(shelf.card(game, deleted=True))}.")
