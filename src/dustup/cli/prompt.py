"""`dustup play`: a prompt with completion and history, or orders from a pipe."""

import re
import sys
from contextlib import suppress
from functools import cache, partial

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.history import InMemoryHistory

from dustup.cli.completion import OrderCompleter
from dustup.cli.curtain import Curtain
from dustup.cli.ordering import give, print_state_of_play, sit_down
from dustup.cli.posting import print_whole
from dustup.cli.terminal import print_prose, say, warn
from dustup.core import limits
from dustup.core.errors import DustupError, MissingRollError, UnreadableError
from dustup.core.names import fold
from dustup.core.seats import GM, PUBLIC, Seat
from dustup.core.text import excerpt, listed, printable
from dustup.narration.telling import awaited
from dustup.narration.wording import STYLES
from dustup.play.helping import likely_verbs
from dustup.play.posting import write_post
from dustup.readers.files import decode
from dustup.readers.orders.verbs import VERBS
from dustup.seats.permissions import as_it_is_now
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame

_EXTRAS = {
    "show": "Show the roster, and the map.",
    "post": "Write all that is new: post [text|markdown|bbcode|rpol|discord] [compact].",
    "quit": "Leave. Every order is already saved.",
}
_HAND_OVER = "handover"
_ENDS_IN_PROSE = re.compile(r"""(?:^(?:say|narrate|fate|reword|note) | say=)[^=]*+(?<!["”])$""")
_REMEMBERED = 200  # steps


def play_piped(game: SavedGame, seat: Seat) -> None:
    """Stops at the first refusal, since later orders were written to follow from it."""
    lines = iter(partial(sys.stdin.buffer.readline, limits.FILE_BYTES + 1), b"")
    above = ""
    for number, data in enumerate(lines, 1):
        try:
            for line in decode(data, "The piped text", "an order").split("\r"):
                _check_meant(line := line.strip(), above)
                if not _obey(game, seat, line, None):
                    return
                above = line if line[:1].isalpha() else above
        except DustupError:
            warn(f"Line {number} was refused. Those before it are saved.")
            raise
    print_prose([awaited(SeenGame(game, seat).state)])


def _check_meant(line: str, above: str) -> None:
    """A description that runs on to another line may begin it with a word that is an order.

    Its capital gives it away, unless the orders above have them too.
    """
    is_prose = line.split()[:1] == ["Stop"] or (line[:1].isupper() and _ENDS_IN_PROSE.search(above))
    if is_prose and not above[:1].isupper():
        raise UnreadableError(
            f"{excerpt(line)} reads as part of a description. Keep a description on one line, "
            "and begin an order with a small letter."
        )


def play_at_prompt(game: SavedGame, seat: Seat | None = None) -> None:
    """With no seat, it is the GM's, or else each side's in turn while there are blinds."""
    is_shared = seat is None and SeenGame(game, PUBLIC).needs_a_curtain
    curtain, seat = (Curtain(game), PUBLIC) if is_shared else (None, seat or GM)
    if curtain:
        say("Each side sees only its own blinds. To play both, add --seat gm.", "dim")
    else:
        sit_down(game, seat)
    extras = _EXTRAS | ({_HAND_OVER: "Pass the screen to the other side."} if curtain else {})
    say(f"Tab completes. `help` lists the orders; also {listed(extras)}.", "dim")
    prompt_for = cache(partial(_Prompt, game, extras))  # each with a history of its own
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            seat = curtain.seat_after(SeenGame(game, seat)) if curtain else seat
            line = prompt_for(seat).ask()
            if curtain and fold(line) == _HAND_OVER:
                seat = curtain.hand_over(SeenGame(game, seat))
            elif not _obey_and_tell(game, seat, line):
                return


class _Prompt:
    def __init__(self, game: SavedGame, extras: dict[str, str], seat: Seat) -> None:
        self._game, self._seen = game, SeenGame(game, seat)
        # The game's own orders are its history, so they are there on any machine that it moves to.
        earlier = self._seen.steps(after=max(0, self._seen.revision - _REMEMBERED))
        self._session: PromptSession[str] = PromptSession(
            history=InMemoryHistory([s.typed for s in earlier if s.typed and s.by == "player"]),
            completer=OrderCompleter(lambda: self._seen, extras),
            auto_suggest=AutoSuggestFromHistory(),
            reserve_space_for_menu=5,
        )

    def ask(self) -> str:
        seen = self._seen = SeenGame(self._game, as_it_is_now(self._seen.seat, self._game))
        now = "Now: " + "  ".join(likely_verbs(seen))

        def toolbar() -> str:
            verb = VERBS[seen.kind].get(fold(self._session.default_buffer.text.partition(" ")[0]))
            return verb.usage if verb else now

        who = seen.name + f", as {seen.seat.side}" * bool(seen.seat.side)
        with suppress(KeyboardInterrupt):
            return self._session.prompt(printable(f"{who}> "), bottom_toolbar=toolbar).strip()
        return ""


def _obey_and_tell(game: SavedGame, seat: Seat, line: str) -> bool:
    before = game.listing().revision
    try:
        if not _obey_asking_for_dice(game, seat, line):
            return False
    except KeyboardInterrupt:
        pass
    except DustupError as refusal:
        warn(str(refusal), "red")
    if (seen := SeenGame(game, seat)).revision != before:
        print_prose([awaited(seen.state)])
    return True


def _obey_asking_for_dice(game: SavedGame, seat: Seat, line: str) -> bool:
    rolls: list[str] = []
    expected = ""
    while True:
        try:
            return _obey(game, seat, line, " / ".join(rolls) or None)
        except MissingRollError as missing:
            expected = missing.expected
        except DustupError as refusal:
            if not rolls:
                raise
            warn(str(refusal), "red")
            rolls.pop()
        answer = PromptSession[str]().prompt(printable(f"{expected}; faces, =N or ? "))
        rolls.append(answer.strip() or "?")


def _obey(game: SavedGame, seat: Seat, line: str, more_dice: str | None) -> bool:
    """False when it is time to leave."""
    seat = as_it_is_now(seat, game)
    match line.lower().split():
        case ["quit" | "exit"]:
            return False
        case ["show" | "map"]:
            print_state_of_play(SeenGame(game, seat))
        case ["post", *choices] if len(formats := [c for c in choices if c not in STYLES]) < 2:
            style = "compact" if "compact" in choices else "full"
            post = write_post(game, *formats, style=style, new=True)
            print_whole(post)
            game.mark_posted(post.after, post.revision)
        case [first, *_] if not first.startswith("#"):
            give(game, line, more_dice, seat)
    return True
