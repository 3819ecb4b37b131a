"""`/play`: a user pastes a sheet, and it goes to the GM as a proposal from a seat of their own."""

from dataclasses import replace

from dustup.core.errors import ForbiddenError, IllegalOrderError
from dustup.core.seats import GM, PUBLIC, Seat
from dustup.core.text import one_line, quoted
from dustup.discord.calls import Call, Command, Form, Option, Reply, Suggestion, User
from dustup.discord.choices import proposal_buttons
from dustup.discord.sitting import Sitting, sit
from dustup.discord.writing import reply
from dustup.fight.state import Adventure
from dustup.narration.prose import sentence
from dustup.play.completing import fits
from dustup.readers.orders.reading import read_order
from dustup.seats.seating import seat_member
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store

_SHEET = Option("sheet", "Your character, such as: Ann: Poet (4), Cook (3), Spy (2), Dancer (1)")
_SIDE = Option("side", "If not the party's", completes=True)


def seat_name(user: User) -> str:
    return one_line(user.name) or "A player"


def _sit_to_join(store: Store, call: Call) -> Sitting:
    if (sitting := sit(store, call)).seat == GM:
        raise IllegalOrderError("You are the GM. `add` brings in a character of yours.")
    return sitting


def _ask_for_the_sheet(store: Store, call: Call) -> Form | None:
    if _SHEET.name in call.values:
        return None
    _sit_to_join(store, call)
    given = [(_SIDE, call.values[_SIDE.name])] if _SIDE.name in call.values else []
    return Form("play", [(_SHEET, ""), *given], _SHEET.name)


def _play(store: Store, call: Call) -> Reply:
    sitting = _sit_to_join(store, call)
    offer = f"offer {quoted(call.values.get(_SHEET.name, ''))}{_side(sitting, call)}"
    if sitting.seat == PUBLIC:
        _try_out(sitting, offer)
        seat = seat_member(sitting.game, call.user.id, seat_name(call.user), ())
        sitting = replace(sitting, seat=seat)
    told = sitting.order(offer, str(call.id))
    own = [
        it.proposal.number
        for it in sitting.look().proposals
        if it.proposal.seat == sitting.seat.name
    ]
    buttons = proposal_buttons(sitting.channel, max(own), "Withdraw") if own else ()
    ending = sentence("That is how the sheet was read. If it is wrong, send it again with `/play`.")
    return replace(reply([*told, [ending]], buttons), may_be_corrected=True)


def _side(sitting: Sitting, call: Call) -> str:
    """The party may have nobody in it yet. Any other side must be there already."""
    party, typed = sitting.channel.party, call.values.get(_SIDE.name)
    if typed and typed != party:
        return f" side={quoted(typed)}"
    has_a_side = not typed and (sitting.seat.roles or sitting.seat.whole_sides)
    return f" side={quoted(party)} new=yes" if party and not has_a_side else ""


def _try_out(sitting: Sitting, offer: str) -> None:
    """So that a sheet that is refused leaves no seat behind."""
    newcomer = Seat("", has_key=True)
    try:
        SeenGame(sitting.game, newcomer).proposal(read_order(offer, "fight").order)
    except ForbiddenError as refusal:
        way_out = "Choose another name, or ask the GM for that character: `/game seat` gives it."
        raise ForbiddenError(f"{refusal} {way_out}") from None


def _complete_side(store: Store, call: Call, focus: str) -> list[Suggestion]:
    sitting = sit(store, call)
    sides = dict.fromkeys([sitting.channel.party, *sitting.look().state_of(Adventure).sides])
    return [Suggestion(it, it) for it in sides if it and fits(call.values.get(focus, ""), it)]


PLAY = Command(
    "play",
    "Join the game. A box opens for your sheet, and the GM accepts it.",
    _play,
    (_SIDE, _SHEET),
    _ask_for_the_sheet,
    _complete_side,
)
