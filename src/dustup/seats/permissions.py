"""Which verbs a seat may give. No name has been looked up yet, so a refusal tells nothing."""

import re

from dustup.battle.state import Battle
from dustup.core.errors import ForbiddenError, UnknownNameError
from dustup.core.hints import Hinted, on_a_page
from dustup.core.names import fold, near_spelling
from dustup.core.seats import GM, PUBLIC, Seat
from dustup.core.text import excerpt
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import seating_of

EVERY_GAMES_SEATS = {seat.name: seat for seat in (GM, PUBLIC)}

# A verb that is in none of these is the GM's, so a new one starts out closed.
_QUESTIONS = frozenset({"help", "advise"})  # orders that change nothing
_A_SPECTATORS = _QUESTIONS | {"offer", "decline"}
_IN_A_FIGHT = _A_SPECTATORS | {
    *("attack", "declare", "defend", "pass", "say", "use", "boost", "fate", "accept"),
    *("team", "leave", "disband", "volunteer", "assign", "standing"),
}
_IN_A_BATTLE = _QUESTIONS | {
    *("move", "shoot", "charge", "rally", "regroup", "spot", "reveal", "exit", "auto"),
    *("done", "deploy", "ready", "initiative", "first", "activate", "pass", "concede", "narrate"),
    *("contact", "ask", "sees", "claim", "replace", "advance"),
    *("undo", "redo", "next", "battle", "accept", "decline"),
}
_TO_TYPE = re.compile(r"`(\w+)")


def seat_named(name: str | None, game: SavedGame | None = None) -> Seat:
    """By its whole name, as a near miss could show secrets. With none it is the GM's."""
    if name is None:
        return GM
    if fold(name) in EVERY_GAMES_SEATS:
        return EVERY_GAMES_SEATS[fold(name)]
    made = seating_of(game).seats if game else ()
    seats = {fold(seat.name): seat for seat in (*map(Seat.of, players_sides(game)), *made)}
    if fold(name) not in seats:
        names = (seat.name for seat in (seats | EVERY_GAMES_SEATS).values())
        raise UnknownNameError(f"No seat is called {excerpt(name)}. {near_spelling(name, names)}")
    return seats[fold(name)]


def as_it_is_now(seat: Seat, game: SavedGame) -> Seat:
    """A player's seat gains a character when the GM accepts its sheet, and can be ended."""
    return seat_named(seat.name, game) if seat.has_key else seat


def seat_taken(holder: Seat, name: str | None, game: SavedGame | None = None) -> Seat:
    """The GM may ask as anybody. A key is good for its own seat alone."""
    if holder == GM:
        return seat_named(name, game)
    if name is not None and fold(name) != fold(holder.name):
        raise ForbiddenError(f"This key is for the seat {holder.name}, and for no other.")
    return holder


def players_sides(game: SavedGame | None) -> list[str]:
    """Each side of a battle has a seat, and nobody may take the computer's."""
    position = game and game.position()
    if not (position and isinstance(position.state, Battle)):
        return []
    return [s for s in position.state.scenario.sides if s not in position.listing.computer.levels]


def may_order(seat: Seat, verb: str) -> bool:
    if not seat.has_key:
        return seat == GM or (seat.side is not None and verb != "unseal") or verb in _QUESTIONS
    if seat.side:
        return verb in _IN_A_BATTLE
    return verb in (_IN_A_FIGHT if seat.roles or seat.whole_sides else _A_SPECTATORS)


def check_may_order(seat: Seat, verb: str) -> None:
    if may_order(seat, verb):
        return
    if seat.has_key and not (seat.side or seat.roles or seat.whole_sides):
        raise ForbiddenError(f"A spectator may not order `{verb}`. Ask the GM.")
    why = f"Only the GM may order `{verb}`."
    if verb in ("resheet", "learn") and may_order(seat, "offer"):
        why = Hinted(why, "`offer` sends the GM a sheet.", "You can offer the GM a sheet.")
    raise ForbiddenError(why)


def for_its_ears(refusal: str, seat: Seat) -> str:
    """Without a way out that only the GM could take."""
    verbs = {*_TO_TYPE.findall(refusal)} - {*_TO_TYPE.findall(on_a_page(refusal))}
    return refusal if all(may_order(seat, verb) for verb in verbs) else on_a_page(refusal)


def check_may_manage(seat: Seat) -> None:
    """All that is neither looking nor ordering: posting, exporting, deleting and the like."""
    if seat != GM:
        raise ForbiddenError("Only the GM may do that.")


def check_may_play_a_side(seat: Seat) -> None:
    """What goes with playing a battle, such as its lesson and the computer's replies."""
    if not seat.side:
        check_may_manage(seat)
