"""The commands that look after saved games."""

from pathlib import Path
from typing import Annotated

from rich.table import Table
from typer import Argument, Exit, Option

from dustup.cli.options import AsJson, GameName
from dustup.cli.terminal import out, print_json, say, text, warn
from dustup.core.seats import GM
from dustup.core.text import counted, quoted
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import IfTaken, Store

File = Annotated[Path, Argument(metavar="FILE")]


def list_games(
    deleted: Annotated[bool, Option("--deleted", help="Those that can be restored.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the saved games."""
    listings = Store.at().listings(deleted=deleted)
    if as_json:
        print_json({"games": [listing.as_json() for listing in listings]})
        return
    if not listings:
        say("No deleted games." if deleted else "No games yet. Try `dustup new --help`.")
        return
    table = Table(box=None, pad_edge=False)
    for heading in ("Game", "Kind", "Steps", "Last played (UTC)"):
        table.add_column(heading, overflow="fold")
    for listing in listings:
        table.add_row(
            text(listing.name, "bold"), listing.kind, str(listing.revision), text(listing.played_at)
        )
    out.print(table)


def export(
    game: GameName,
    file: File,
    public: Annotated[bool, Option("--public", help="Leave out the seed.")] = False,
    players: Annotated[
        bool, Option("--players", help="Only the rolls, with no secrets, for `dustup verify`.")
    ] = False,
    seal: Annotated[
        int | None, Option(metavar="N", help="With --players, only those under the Nth seal.")
    ] = None,
) -> None:
    """Write a whole game, or the players' record of its dice, as one JSON file."""
    from dustup.play.exporting import export_game
    from dustup.storage.exports import SEED_WARNING

    saved = Store.at().open(game)
    export_game(saved, file, public=public, players=players, seal=seal)
    say(f"Exported to {file}.")
    if players:
        say(f"Anybody can check it with: dustup verify {quoted(str(file))}")
    elif not public:
        warn(f"{SEED_WARNING} Use --public for a copy to share.")
    elif SeenGame(saved, GM).has_secrets:
        warn("It is the whole game, so it shows the hidden foes' clichés and dice.")


def verify(file: File, as_json: AsJson = False) -> None:
    """Check the dice in a players' record against their seals."""
    from dustup.play.verifying import verdict_on_file

    verdict = verdict_on_file(file)
    if as_json:
        print_json(verdict)
    else:
        say(verdict["summary"], "bold" if verdict["ok"] else "bold red")
        for fault in verdict["faults"]:
            say(fault, "red")
        for each in verdict["seals"]:
            say(f"Seal {each['number']}: {each['seal']}")
            say(f"    {each['in_words']}")
        say("Compare the seals and fingerprints with those in the posts.", "dim")
    if not verdict["ok"]:
        raise Exit(1)


def import_game(
    file: File,
    name: Annotated[str | None, Option("--as", metavar="GAME", help="Give it this name.")] = None,
    replace: Annotated[
        bool, Option("--replace", help="Delete a game of the same name; it can be restored.")
    ] = False,
) -> None:
    """Save the game of an export, or the games of a backup."""
    from dustup.storage.backup_imports import import_backup, is_a_database
    from dustup.storage.imports import import_export, opened

    store = Store.at()
    if_taken: IfTaken = "replace" if replace else "refuse"
    with opened(store, file) as stream:
        if not is_a_database(stream):
            saved = import_export(store, stream, name=name, if_taken=if_taken)
            say(f"Imported. Play it with: dustup play {quoted(saved.listing().name)}")
            return
        account = import_backup(store, stream, name=name, if_taken=if_taken)
    for game in account.games:
        say(f"Imported {game}.")
    for game in account.deleted:
        say(f"Imported {game}, as a deleted game.")
    for draft in account.drafts:
        say(f"Imported {draft}, as a draft in the editor.")
    for why in account.left_out:
        warn(why, "red")
    if account.left_out:
        raise Exit(1)
    if not (account.games or account.deleted or account.drafts):
        say("The backup has nothing to add.")


def backup(file: File) -> None:
    """Write every game to one file. It is safe while the app runs."""
    from dustup.storage.backups import back_up

    games, drafts, damaged = back_up(Store.at(), file)
    held = counted(games, "game") + f" and {counted(drafts, 'draft')}" * bool(drafts)
    say(f"Backed up {held} to {file}.")
    warn("It holds every seed and secret, so keep it to yourself.")
    for damage in damaged:
        warn(f"{damage} Only an older backup or export can bring it back.", "red")
    if damaged:
        raise Exit(1)


def rename(game: GameName, name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Give a saved game a new name."""
    store = Store.at()
    store.rename(store.listing(game), name)
    say(f"Renamed to {name}.")


def delete(
    game: GameName,
    forever: Annotated[
        bool, Option("--forever", help="Wipe it from the file, even if it is deleted already.")
    ] = False,
) -> None:
    """Take a game off the list. It can be restored, unless it is deleted --forever."""
    store = Store.at()
    if not forever:
        store.delete(listing := store.listing(game))
        say(f"Deleted. To bring it back: dustup restore {quoted(listing.name)}")
        return
    from dustup.storage.erasing import erase, named_for_erasing

    still_in = erase(store, games := named_for_erasing(store, game))
    say(f"Deleted {len(games)} games of that name for good." if games[1:] else "Deleted for good.")
    for file in still_in:
        warn(f"It is still in {file}, the backup from an upgrade. Delete that to be rid of it.")


def restore(game: GameName) -> None:
    """Bring back a deleted game."""
    store = Store.at()
    say(f"Restored as {store.restore(store.listing(game, deleted=True))}.")
