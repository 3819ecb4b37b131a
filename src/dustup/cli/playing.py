"""The commands that play a game and tell its story."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dustup.cli.new import welcome
from dustup.cli.options import AsJson, GameName
from dustup.cli.ordering import give, print_state_of_play
from dustup.cli.terminal import print_json, print_prose, say, warn
from dustup.core.errors import DustupError
from dustup.core.seats import GM, PUBLIC
from dustup.core.text import excerpt, quoted
from dustup.narration.seals import seal_line
from dustup.narration.telling import awaited
from dustup.play.starting import play_again
from dustup.seats.permissions import seat_named
from dustup.seats.seen_game import SeenGame
from dustup.storage.files import write_whole
from dustup.storage.store import Store

SeatName = Annotated[
    str | None,
    Option(metavar="NAME", help="As this seat: a player's, gm, public or a battle's side."),
]


def do(
    game: GameName,
    orders: Annotated[list[str], Argument(metavar="ORDER...", help="Each in its own quotes.")],
    seat: SeatName = None,
) -> None:
    """Carry out orders, and stop at the first that is refused."""
    saved = Store.at().open(game)
    asker = seat_named(seat, saved)
    for number, order in enumerate(orders):
        try:
            give(saved, order, seat=asker)
        except DustupError:
            if len(orders) > 1:
                kept = " Those before it are saved." if number else " Put each order in quotes."
                warn(f"Order {number + 1}, {excerpt(order)}, was refused.{kept}")
            raise
    print_prose([awaited(SeenGame(saved, asker).state)])


def play(game: GameName, seat: SeatName = None) -> None:
    """Play at a prompt. Piped, it reads an order a line."""
    from dustup.cli.prompt import play_at_prompt, play_piped

    saved = Store.at().open(game)
    if sys.stdin.isatty():
        play_at_prompt(saved, None if seat is None else seat_named(seat, saved))
    else:
        play_piped(saved, seat_named(seat, saved))


def show(game: GameName, seat: SeatName = None, as_json: AsJson = False) -> None:
    """Show the state of play."""
    saved = Store.at().open(game)
    seen = SeenGame(saved, seat_named(seat, saved))
    if as_json:
        from dustup.views.game import show as shown

        print_json(shown(seen))
    else:
        print_state_of_play(seen)
        print_prose([[seal_line(seen.seal)]])
        if seen.has_a_guessable_seed:
            say("Its seed is small enough to guess. `unseal` draws one that is not.", "dim")


def dice(game: GameName, as_json: AsJson = False) -> None:
    """Show each side's luck, and which rolls were typed in, corrected or undone."""
    from dustup.views.dice_record import dice_record, dice_story

    record = dice_record(SeenGame(Store.at().open(game), PUBLIC))
    if as_json:
        print_json(asdict(record))
    else:
        print_prose(dice_story(record), spaced=True)


def report(game: GameName, file: Annotated[Path, Argument(metavar="FILE")]) -> None:
    """Write a battle or a campaign as one illustrated HTML page."""
    from dustup.render.battle_report import battle_report

    write_whole(file, battle_report(SeenGame(Store.at().open(game), PUBLIC)))
    say(f"Wrote {file}.")


def debrief(
    game: GameName,
    side: Annotated[str | None, Option(help="By default yours, or else the loser.")] = None,
    again: Annotated[
        int | None, Option(metavar="STEP", help="Make a new game from just before this step.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Look back on a battle: its swings, its luck and the orders that cost most."""
    from dustup.play import debriefing

    store = Store.at()
    if again is not None:
        welcome(play_again(store, store.open(game), again))
        return
    told = debriefing.debrief(SeenGame(store.open(game), GM), side)
    if as_json:
        print_json(told)
        return
    print_prose(debriefing.debrief_story(told), spaced=True)
    if told["costly"]:
        say(f"To play one again: dustup debrief {quoted(game)} --again STEP")
