"""The GM's side of seats: their links, and the list of them."""

from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from dustup.core.rulebook import Kind
from dustup.core.seats import Seat
from dustup.core.text import listed
from dustup.fight.state import Adventure
from dustup.seats.fight.casting import Casting
from dustup.seats.seating import make_seat
from dustup.storage.address import is_this_computer, last_address
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import seating_of
from dustup.views.seat import ChoicesView, choices_view

_ONLY_HERE = (
    "This link works only on this computer. For others to use it, start the app with "
    "`--host 0.0.0.0` for your own network, or `--public-url` for the internet, and put "
    "that address in the link."
)


class SeatListed(TypedDict):
    name: str
    plays: list[str]  # sides, then characters; none for a spectator


class SeatMade(SeatListed):
    key: str
    link: str
    warning: str | None


class SeatList(TypedDict):
    seats: list[SeatListed]
    choices: ChoicesView


def invite(game: SavedGame, name: str, plays: Sequence[str]) -> SeatMade:
    """A browser never sends what follows the #, so the key reaches no log on the way."""
    seat, key = make_seat(game, name, plays)
    address = last_address(game.database)
    return {
        **_listed(game, [seat])[0],
        "key": key,
        "link": f"{address}/seat#{key}",
        "warning": _ONLY_HERE if is_this_computer(address.partition("//")[2]) else None,
    }


def seat_list(game: SavedGame) -> SeatList:
    seating = seating_of(game)
    return {"seats": _listed(game, seating.seats), "choices": choices_view(seating.choices)}


def in_words(found: SeatList, kind: Kind, running: str = "the app") -> Iterator[str]:
    for each in found["seats"]:
        yield f"{each['name']} {part(each['plays'])}."
    choices = found["choices"]
    yield "Seats may type their own rolls." if choices["typed_dice"] else "Dustup rolls for seats."
    if kind == "fight":
        how = "wait for your defence" if choices["answer_attacks"] else "are rolled at once"
        yield f"Their attacks on your foes {how}."
    if choices["wait"]:
        yield f"Players have {choices['wait']} to answer. Deadlines are in {choices['time_zone']}."
        unasked = f"while {running} is running"
        when = unasked if choices["auto_defaults"] else "if you order `defaults`"
        yield f"After that, standing orders and defaults answer for them {when}."
    elif choices["auto_defaults"]:
        yield "No default will answer for anybody until you set a wait."


def part(plays: list[str]) -> str:
    return f"plays {listed(plays)}" if plays else "watches"


def _listed(game: SavedGame, seats: Sequence[Seat]) -> list[SeatListed]:
    position = game.position()
    if not isinstance(adventure := position.state, Adventure):
        return [{"name": seat.name, "plays": [seat.side] if seat.side else []} for seat in seats]
    casting = Casting(game, position)

    def plays(seat: Seat) -> list[str]:
        cast = (adventure.characters[id] for id in sorted(casting.played_by(seat)))
        return [*seat.whole_sides, *(c.name for c in cast if c.side not in seat.whole_sides)]

    return [{"name": seat.name, "plays": plays(seat)} for seat in seats]
