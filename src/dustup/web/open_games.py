"""The games that the app has open, and what every route needs to reach one."""

from functools import lru_cache
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from dustup.battle.state import Battle
from dustup.core.errors import IllegalOrderError
from dustup.fight.state import Campaign
from dustup.games.rows import Card
from dustup.games.saved import SavedGame
from dustup.games.shelf import Shelf


class OpenGames:
    """An open game remembers its last position, and reads the database again only if it moved."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.open = lru_cache(maxsize=16)(self._open)

    def card(self, id: int, *, deleted: bool = False) -> Card:
        for card in self.shelf.cards(deleted=deleted):
            if card.id == id:
                return card
        raise HTTPException(
            404, "There is no such game. If it was deleted, the first page can restore it."
        )

    def _open(self, id: int) -> SavedGame:
        return self.shelf.take(self.card(id))


async def _games(request: Request) -> OpenGames:
    games: OpenGames = request.app.state.games
    return games


Games = Annotated[OpenGames, Depends(_games)]


def _game(id: int, games: Games) -> SavedGame:
    return games.open(id)


Game = Annotated[SavedGame, Depends(_game)]


def _campaign(game: Game) -> Campaign:
    if isinstance(state := game.position().state, Campaign):
        return state
    raise IllegalOrderError("This game is a battle, and only a fight has that.")


def _battle(game: Game) -> Battle:
    if isinstance(state := game.position().state, Battle):
        return state
    raise IllegalOrderError("This game is a fight, and only a battle has that.")


TheCampaign = Annotated[Campaign, Depends(_campaign)]
TheBattle = Annotated[Battle, Depends(_battle)]
