"""Sight, routes, odds and the computer's replies in a battle."""

from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.responses import HTMLResponse
from typing_extensions import TypedDict

from dustup.advice.battle.previews import RoutePreview, UnitPreview, preview_route, preview_unit
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.core.errors import IllegalOrderError
from dustup.play import computer, debriefing, starting
from dustup.render.battle_report import battle_report
from dustup.seats.permissions import check_may_play_a_side
from dustup.seats.seen_game import SeenGame
from dustup.storage.rows import Listed
from dustup.table.geometry import hundredths
from dustup.views.battle_table import BattleTable, battle_table
from dustup.views.game import GameView, view
from dustup.web.messages import Body, download
from dustup.web.open_games import Asker, Game, Games, Seen, SharedGame
from dustup.web.routes import api_router

router = api_router("/games/{id}", tag="Battles")

Inches = Annotated[float, Query(ge=-limits.TABLE_INCHES, le=2 * limits.TABLE_INCHES)]


def _battle(seen: Seen) -> Battle:
    return seen.state_for_odds(Battle)


TheBattle = Annotated[Battle, Depends(_battle)]


class Replied(TypedDict):
    game: GameView


@router.post("/reply")
def reply(game: SharedGame, seat: Asker) -> Replied:
    """Let the computer give one order, if it is due to. Ask again while `computer_due`."""
    check_may_play_a_side(seat)
    computer.reply_once(game)
    return {"game": view(SeenGame(game, seat))}


@router.get("/units/{unit}")
def look_from(
    unit: int,
    battle: TheBattle,
    cover: Annotated[int | None, Query(ge=0, le=limits.DICE)] = None,
    indirect: bool = False,
    bonus: Annotated[int, Query(ge=-limits.DICE, le=limits.DICE)] = 0,
) -> UnitPreview:
    """Where a unit can go, what it can see, and its odds against each enemy."""
    return preview_unit(battle, _unit(battle, unit), cover, indirect, bonus)


@router.get("/units/{unit}/route")
def route(unit: int, x: Inches, y: Inches, battle: TheBattle) -> RoutePreview:
    """A legal route to a spot, or else `why` not and a route toward it; and the fire there."""
    return preview_route(battle, _unit(battle, unit), (hundredths(x), hundredths(y)))


@router.get("/steps/{step}")
def table_after(step: int, seen: Seen, _: TheBattle) -> BattleTable:
    """The table as it stood after a step."""
    then = seen.state_at(max(1, step))
    assert isinstance(then, Battle)
    return battle_table(then, seen.actions(then))


@router.get("/report", response_class=HTMLResponse)
def report(seen: Seen) -> Response:
    """The battle so far, as one illustrated HTML file."""
    return download(battle_report(seen), seen.name, ".html", "text/html")


@router.get("/debrief")
def debrief(seen: Seen, side: str | None = None) -> debriefing.Debrief:
    """How a finished battle swung, what the dice did, and the orders that cost a side most."""
    return debriefing.debrief(seen, side)


class Again(Body):
    step: int


@router.post("/again")
def play_again(again: Again, game: Game, games: Games) -> Listed:
    """Make a new game, with new dice, from just before a step of this battle."""
    return starting.play_again(games.store, game, again.step).listing().as_json()


def _unit(battle: Battle, id: int) -> Unit:
    if not 0 <= id < len(battle.units):
        raise IllegalOrderError(f"The units' ids run from 0 to {len(battle.units) - 1}.")
    return battle.units[id]
