"""Playing a game of either kind, and telling its story."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from fastapi import Query, Response
from pydantic import Field
from typing_extensions import TypedDict

from dustup.core.errors import UnreadableError
from dustup.core.seats import PUBLIC
from dustup.core.typed import RanOutError
from dustup.play.ordering import give
from dustup.seats.seen_game import SeenGame
from dustup.storage.rows import Listed
from dustup.storage.seating import seating_of
from dustup.views.dice_record import DiceRecord, dice_record
from dustup.views.game import GameView, view
from dustup.views.log import LogEntry, SentenceView, log, prose
from dustup.views.roll_needed import RollNeeded, roll_needed
from dustup.web.messages import Body, Error, streamed
from dustup.web.open_games import Asker, KeyHolder, Seen, SharedGame, WatchedGame, seen_by
from dustup.web.routes import api_router

router = api_router("/games/{id}", tag="Play")

StepNumber = Annotated[int, Field(ge=0, lt=2**31)]


class Order(Body):
    order: str
    revision: StepNumber | None = None
    id: str | int | None = None
    dice: str | None = None
    every_roll: bool = False


class Revision(Listed):
    posted: int
    seating: int  # which goes up when seats, their proposals or the GM's choices change


class CarriedOut(TypedDict):
    game: GameView
    answer: list[list[SentenceView]]  # to `help` or `advise`, or about a proposal
    repeated: bool  # its `id` had been carried out already


class Log(TypedDict):
    log: list[LogEntry]


@router.get("")
def show(seen: Seen) -> GameView:
    """What `dustup show --json` gives, with what the page draws: `table`, `actions` and `log`."""
    return view(seen)


@router.get("/revision")
def revision(game: WatchedGame) -> Revision:
    """A cheap way to learn whether the game has moved on."""
    listing = game.listing()
    return {**listing.as_json(), "posted": listing.posted, "seating": seating_of(game).revision}


@router.post("/orders", responses={409: {"model": Error, "description": "The game has moved on"}})
def give_order(
    given: Order, game: SharedGame, seat: Asker, holder: KeyHolder
) -> CarriedOut | RollNeeded:
    """Carry out an order, unless the game has moved on from `revision` (409).

    A player's seat needs no `revision`, and an old one matters only if a default has answered for
    it since. Of a seat's orders with the same `id`, only the first is carried out.

    `dice` are rolls made elsewhere. If they run out, nothing happens, and `needs` describes the
    next roll: send the order again with that added. The computer does not reply until asked.
    With `every_roll`, a battle's initiative and actions are asked for too.
    """
    if given.revision is None and not seat.has_key:
        raise UnreadableError(
            'The order needs a "revision": the one that you last read from the game.'
        )
    try:
        outcome = give(
            game,
            seat,
            given.order,
            revision=given.revision,
            more_dice=given.dice,
            every_roll=given.every_roll,
            id=None if given.id is None else str(given.id),
        )
    except RanOutError as missing:
        return roll_needed(missing, game.kind)
    list(outcome.steps)
    return {
        "game": view(seen_by(game, seat, holder)),
        "answer": list(map(prose, outcome.answer)),
        "repeated": outcome.is_a_repeat,
    }


@router.get("/log", response_model=Log)
def read_log(
    seen: Seen,
    after: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> Response:
    """Every step after a given one, or the first `limit` of them."""

    def document() -> Iterator[str]:
        yield '{"log":['
        for number, entry in enumerate(islice(log(seen, min(after, seen.revision)), limit)):
            yield "," * bool(number) + json.dumps(entry, ensure_ascii=False, separators=(",", ":"))
        yield "]}"

    return streamed(document())


@router.get("/dice")
def dice(game: SharedGame, _: Seen) -> DiceRecord:
    """Each side's luck, and the rolls that were typed in, corrected or undone, for the public."""
    return dice_record(SeenGame(game, PUBLIC))
