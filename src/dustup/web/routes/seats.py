"""Making, listing and ending a game's seats, what the GM allows them, and Discord."""

from typing import Annotated

from pydantic import Field

from dustup.core import limits
from dustup.play import handing_over
from dustup.play.handing_over import Handover, InDiscord
from dustup.play.seating import SeatList, SeatMade, invite, seat_list
from dustup.seats import seating
from dustup.web.messages import Body
from dustup.web.open_games import Game
from dustup.web.routes import api_router

router = api_router("/games/{id}", tag="Seats")


class NewSeat(Body):
    name: str
    plays: Annotated[list[str], Field(max_length=limits.PIECES, default_factory=list)]


class NewChoices(Body):
    typed_dice: bool | None = None
    answer_attacks: bool | None = None
    wait: str | None = None
    auto_defaults: bool | None = None
    time_zone: str | None = None


@router.get("/seats")
def list_seats(game: Game) -> SeatList:
    """Each seat and whom it plays, and the GM's choices. No key can be had again."""
    return seat_list(game)


@router.post("/seats")
def make_seat(new: NewSeat, game: Game) -> SeatMade:
    """Make a seat that `plays` characters or a side, or with none, a spectator's."""
    return invite(game, new.name, new.plays)


@router.patch("/seats")
def choose(new: NewChoices, game: Game) -> SeatList:
    """Change what seats may do, and how long they have: a `wait` such as "2 days", or "off"."""
    seating.choose(game, seating.read_choices(**new.model_dump()))
    return seat_list(game)


@router.delete("/seats/{name:path}")
def end_seat(name: str, game: Game) -> SeatList:
    """End a seat. Its key stops working at once."""
    seating.end_seat(game, name)
    return seat_list(game)


@router.get("/discord")
def in_discord(game: Game) -> InDiscord:
    """Whether a channel of Discord holds the game."""
    return handing_over.in_discord(game)


@router.post("/discord")
def hand_over(game: Game) -> Handover:
    """Make a code that brings a fight to a channel. Whoever uses it is the GM there."""
    return handing_over.hand_over(game)


@router.delete("/discord")
def recall(game: Game) -> InDiscord:
    """Take the game back from its channel, and cancel any code."""
    handing_over.recall(game)
    return handing_over.in_discord(game)
