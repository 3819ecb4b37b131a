"""`dustup seat`."""

from typing import Annotated

from typer import Argument, Option

from dustup.cli.options import AsJson, GameName
from dustup.cli.terminal import print_json, say, warn
from dustup.core.errors import UnreadableError
from dustup.core.text import quoted
from dustup.seats.seating import choose, end_seat, read_choices
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store


def seat(
    game: GameName,
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]", help="The seat's. Without it, list them.")
    ] = None,
    plays: Annotated[
        list[str] | None,
        Option("--for", metavar="CHARACTER|SIDE", help="Whom it plays. Without it, it watches."),
    ] = None,
    revoke: Annotated[bool, Option("--revoke", help="End the seat.")] = False,
    typed_dice: Annotated[
        bool | None, Option(help="Whether the game's seats may type their own rolls.")
    ] = None,
    answer_attacks: Annotated[
        bool | None, Option(help="Whether their attacks on your foes wait for your defence.")
    ] = None,
    wait: Annotated[
        str | None,
        Option(metavar="TIME", help="How long a player has to answer: 2d, 36h, 90m, or off."),
    ] = None,
    auto_defaults: Annotated[
        bool | None, Option(help="Whether the running app then lets defaults answer, unasked.")
    ] = None,
    time_zone: Annotated[
        str | None, Option(metavar="ZONE", help="For deadlines in posts, such as Europe/Paris.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a player's link, list the seats, or end one."""
    saved = Store.at().open(game)
    name, more = (names[0], names[1:]) if names else (None, [])
    if name is None and (plays or revoke):
        raise UnreadableError(f"Name the seat first, as in: dustup seat {quoted(game)} NAME ...")
    if more and not plays:
        raise UnreadableError("Put quotes round a name that has spaces, and --for before a role.")
    if revoke and plays:
        raise UnreadableError("--revoke ends the whole seat. Leave out --for.")
    chosen = read_choices(
        typed_dice=typed_dice,
        answer_attacks=answer_attacks,
        wait=wait,
        auto_defaults=auto_defaults,
        time_zone=time_zone,
    )
    if name is not None and revoke:
        ended = end_seat(saved, name)
        if not as_json:
            say(f"Ended {ended.name}'s seat. Its link no longer works.")
    elif name is not None:
        _invite(saved, name, [*(plays or ()), *more], as_json)
    choose(saved, chosen)
    if name is None or (revoke and as_json):
        _list(saved, as_json)


def _invite(game: SavedGame, name: str, plays: list[str], as_json: bool) -> None:
    from dustup.play.seating import invite, part

    made = invite(game, name, plays)
    if as_json:
        print_json(made)
    else:
        say(f"{made['name']} {part(made['plays'])}. Send this link, which is shown only now:")
        say(made["link"])
    if made["warning"]:
        warn(made["warning"])


def _list(game: SavedGame, as_json: bool) -> None:
    from dustup.play.seating import in_words, seat_list

    found = seat_list(game)
    if as_json:
        print_json(found)
        return
    if not found["seats"]:
        say(f"No seats yet. Make one: dustup seat {quoted(game.listing().name)} NAME --for WHO")
    for line in in_words(found, game.kind):
        say(line)
