"""Each verb of a fight as a slash command, made from the table of verbs."""

from functools import partial

from dustup.core import limits
from dustup.core.errors import DustupError
from dustup.core.seats import GM
from dustup.core.text import excerpt
from dustup.discord.calls import Call, Command, Form, Option, Reply
from dustup.discord.options import as_typed, options_of, parts_of, with_the_actor
from dustup.discord.refusals import in_words
from dustup.discord.sitting import A_PLAYER, sit
from dustup.discord.suggesting import suggest
from dustup.discord.writing import reply
from dustup.narration.prose import Paragraph, sentence
from dustup.readers.orders.grammar import Verb
from dustup.readers.orders.reading import read_verb
from dustup.readers.orders.verbs import VERBS
from dustup.seats.permissions import may_order
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store

_ORDERS = Option("orders", "As typed in Dustup. Leave it out for a box that takes one to a line")
_MOST_LINES, _A_PLAYERS_LINES = 50, 5  # the channel's other orders wait for them


def _command_for(verb: Verb) -> Command:
    takes_a_sheet = any(part.is_a_sheet for part in parts_of(verb))
    return Command(
        verb.name,
        verb.help if may_order(A_PLAYER, verb.name) else f"GM: {verb.help}",
        partial(_give, verb),
        options_of(verb),
        at_once=partial(_ask_for_the_sheet, verb) if takes_a_sheet else None,
        complete=partial(suggest, verb),
        changes=verb.name != "advise",
    )


def _ask_for_the_sheet(verb: Verb, store: Store, call: Call) -> Form | None:
    sheet = next(part.option.name for part in parts_of(verb) if part.is_a_sheet)
    if sheet in call.values:
        return None
    sit(store, call).check_may_order(verb.name)
    shown = (it for it in options_of(verb) if it.name in call.values or it.name == "hidden")
    given = [(it, call.values.get(it.name, "")) for it in shown]
    return Form(verb.name, [(Option(sheet, "Such as: Ann: Poet (4), Cook (2)"), ""), *given], sheet)


def _give(verb: Verb, store: Store, call: Call) -> Reply:
    sitting = sit(store, call)
    sitting.check_may_order(verb.name)
    values = with_the_actor(verb, call.values, SeenGame(sitting.game, sitting.seat))
    return reply(sitting.order(as_typed(verb, values), str(call.id)))


def _ask_for_the_orders(store: Store, call: Call) -> Form | None:
    if _ORDERS.name in call.values:
        return None
    sit(store, call)
    return Form("do", [(Option(_ORDERS.name, "One order to a line"), "")], _ORDERS.name)


def _do(store: Store, call: Call) -> Reply:
    """Nothing is posted until all are given, so an ambush can be added and benched unseen."""
    sitting = sit(store, call)
    lines = [line for line in call.values.get(_ORDERS.name, "").splitlines() if line.strip()]
    most = _MOST_LINES if sitting.seat == GM else _A_PLAYERS_LINES
    limits.at_most(len(lines), most, "orders at a time")
    told: list[Paragraph] = []
    for number, line in enumerate(lines):
        try:
            text = line.strip().removeprefix("/")
            sitting.check_may_order(read_verb(text, "fight").name)
            told += sitting.order(text, f"{call.id}/{number}")
        except DustupError as refusal:
            if not number:
                raise
            # First, since a long reply is cut short.
            told.insert(0, [sentence(f"Stopped at {excerpt(line)}. {in_words(refusal)}")])
            break
    return reply(told)


FOR_VERBS = {name: _command_for(verb) for name, verb in VERBS["fight"].items()}
DO = Command("do", "Give orders as they are typed in Dustup.", _do, (_ORDERS,), _ask_for_the_orders)
