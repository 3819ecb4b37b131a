"""Changes pushed to open pages, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from fastapi import Request
from fastapi.sse import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from dustup.core.errors import NoSuchGameError
from dustup.seats.seating import holder_of
from dustup.storage.store import Glance
from dustup.web.access import bearer
from dustup.web.lookout import LOOK_EVERY
from dustup.web.open_games import Games, KeyHolder, WatchedGame
from dustup.web.routes import api_router
from dustup.web.routes.play import Revision, revision

router = api_router(tag="Play")

T = TypeVar("T")


@router.get("/games/{id}/changes", response_class=EventSourceResponse)
async def game_changes(
    game: WatchedGame, holder: KeyHolder, request: Request
) -> AsyncIterator[Revision | None]:
    """What `revision` gives, at once and whenever it changes; null while the game is deleted.

    It ends when the seat that asked for it does.
    """
    store, key = request.app.state.games.store, bearer(request) or ""

    def read() -> tuple[bool, Revision | None]:
        try:
            news = revision(game)
        except NoSuchGameError:
            news = None
        return bool(holder and not holder_of(store, key)), news

    async for has_ended, news in _changes(request, lambda games: games.get(game.id), read):
        if has_ended:
            return
        yield news


@router.get("/changes", response_class=EventSourceResponse)
async def list_changes(games: Games, request: Request) -> AsyncIterator[list[int]]:
    """The saved games' ids, at once and whenever anything in the list of games changes."""

    def read() -> tuple[object, list[int]]:
        playable = games.store.listings()
        return (playable, games.store.listings(deleted=True)), [each.id for each in playable]

    async for _, ids in _changes(request, lambda games: games, read):
        yield ids


async def _changes(
    request: Request, watched: Callable[[dict[int, Glance]], object], read: Callable[[], T]
) -> AsyncIterator[T]:
    """It reads only when the lookout has seen what is `watched` change."""
    seen: object = ...
    last: object = ...
    while not request.app.state.is_stopping():
        if (sight := watched(await request.app.state.lookout.latest())) != seen:
            seen = sight
            if (now := await run_in_threadpool(read)) != last:
                yield now
                last = now
        await asyncio.sleep(LOOK_EVERY)
