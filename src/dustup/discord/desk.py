"""Every command, and how a call is answered. All of this blocks, so the client gives it threads."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from dustup.core.errors import DustupError, NoSuchGameError, UnknownNameError
from dustup.core.seats import GM
from dustup.discord import anywhere, choices, hosting, joining, limits, orders, status
from dustup.discord.calls import Call, Command, Form, Reply, Suggestion
from dustup.discord.refusals import TROUBLE, in_words
from dustup.discord.sitting import sit
from dustup.discord.writing import reply, saying, short, start_of
from dustup.narration.prose import Paragraph, detail, sentence
from dustup.play.completing import fits
from dustup.readers.orders.verbs import VERBS
from dustup.seats.permissions import may_order
from dustup.storage.store import Store

T = TypeVar("T")

_log = logging.getLogger(__name__)
_OPENING = ("game start", "game take")
_IN_SHORT = (
    "Dustup referees Risus fights. A channel or a thread holds one game.",
    "1. The GM gives `/game start`, and pastes the foes.",
    "2. Each player gives `/play`, and pastes a sheet. The GM accepts it.",
    "3. The GM gives `fight`. On your go, `attack` or `pass`, with your own words under say.",
    "Other choices come as buttons. Only you see the replies to your commands.",
)


def _help(store: Store, call: Call) -> Reply:
    if typed := call.values.get("verb"):
        return _explained(typed.lower().removeprefix("/"))
    seat = None
    with suppress(NoSuchGameError):
        seat = sit(store, call).seat

    def is_offered(command: Command) -> bool:
        if command.anywhere:
            return True
        if seat is None or command.name in _OPENING:
            return seat is None and command.name in _OPENING
        if command.name in VERBS["fight"]:
            return may_order(seat, command.name)
        return seat == GM or not command.help.startswith("GM:")

    offered = [f"`/{it.name}` {it.help.removeprefix('GM: ')}" for it in filter(is_offered, _ALL)]
    return reply([list(map(sentence, _IN_SHORT)), list(map(sentence, offered))])


def _explained(name: str) -> Reply:
    found = [it for it in _ALL if name in (it.name, it.name.partition(" ")[0])]
    if not found:
        raise UnknownNameError("No command has that name. `help` lists them.")
    paragraphs: list[Paragraph] = [
        [
            sentence(f"`/{command.name}` {command.help}"),
            *(detail(f"{it.name}: {it.help}") for it in command.options if not it.is_extra),
        ]
        for command in found
    ]
    return reply(paragraphs)


def _complete_help(_: Store, call: Call, focus: str) -> list[Suggestion]:
    return [Suggestion(name, name) for name in COMMANDS if fits(call.values.get(focus, ""), name)]


_HELP = replace(
    orders.FOR_VERBS["help"], run=_help, complete=_complete_help, changes=False, anywhere=True
)
_OWN = (joining.PLAY, status.STATUS, status.STORY, orders.DO, *hosting.COMMANDS, *anywhere.ODDS)
COMMANDS = orders.FOR_VERBS | {it.name: it for it in (*_OWN, anywhere.ROLL, _HELP)}
GROUPS = {"game": hosting.HELP, "odds": anywhere.ODDS_HELP}
_ALL = COMMANDS.values()
_PRESS = Command("press", "", choices.press)


def _retired(_: Store, call: Call) -> Reply:
    return saying("This version of Dustup has no such command. `help` lists those that it has.")


def command_for(call: Call) -> Command:
    """A button whose id is a command's name gives that command."""
    if call.name.startswith(("ask/", "proposal/")):
        return _PRESS
    return COMMANDS.get(call.name.removeprefix("/")) or Command(call.name, "", _retired)


def answer_at_once(store: Store, call: Call) -> Reply | Form | None:
    at_once = command_for(call).at_once
    return _or_why_not(lambda: at_once(store, call)) if at_once else None


def answer(store: Store, call: Call) -> Reply:
    command = command_for(call)
    given = _or_why_not(lambda: command.run(store, call))
    if call.lacks and command.changes and not command.name.startswith("game "):
        warning = saying(f"{hosting.lacking(call)} Posts that are owed will follow then.")
        return replace(given, parts=[*warning.parts, *given.parts])
    return given


def suggestions(store: Store, call: Call, focus: str) -> list[Suggestion]:
    """The start of a long name is enough to find it by."""
    complete, found = command_for(call).complete, list[Suggestion]()
    with suppress(DustupError):
        found = complete(store, call, focus) if complete else []
    return [
        Suggestion(short(label, limits.CHOICE), start_of(value, limits.CHOICE))
        for label, value in found[: limits.CHOICES]
    ]


def _or_why_not(work: Callable[[], T]) -> T | Reply:
    try:
        return work()
    except DustupError as refusal:
        return replace(saying(in_words(refusal)), may_be_corrected=True)
    except Exception:
        _log.exception("A command failed.")
        return saying(TROUBLE)
