"""Answering for overdue players while the app or the bot runs, with nobody looking."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from dustup.core.errors import DustupError
from dustup.play import computer
from dustup.play.absence import answer_the_overdue
from dustup.play.handing_over import is_in_a_channel
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import seating_of
from dustup.storage.store import Store

_LOOK_EVERY = 15  # seconds
_ASLEEP_AFTER = 5 * 60  # a longer gap between two looks means that the computer slept
_GRACE = 60  # minutes


class Timekeeper:
    """Nobody could answer while a game was out of reach, so they get a while once it is back."""

    def __init__(self, store: Store, is_in_reach: Callable[[int], bool] | None = None) -> None:
        """The bot says which games are in reach. For the app it is those that no channel holds."""
        self._store = store
        self._is_in_reach = is_in_reach or (lambda game: not is_in_a_channel(store.database, game))
        self._looked_at = 0.0
        self._in_reach_since: dict[int, float] = {}

    async def run(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.look)
            except Exception:
                logging.getLogger(__name__).exception("Could not look for overdue players.")
            await asyncio.sleep(_LOOK_EVERY)

    def look(self) -> None:
        now = self._store.database.clock()
        listings = [each for each in self._store.listings() if self._is_in_reach(each.id)]
        known = self._in_reach_since if now - self._looked_at <= _ASLEEP_AFTER else {}
        self._in_reach_since = {each.id: known.get(each.id, now) for each in listings}
        self._looked_at = now
        for listing in listings:
            with suppress(DustupError):  # it stays overdue, and the GM's own press says why
                self._look_at(self._store.take(listing), now - self._in_reach_since[listing.id])

    def _look_at(self, game: SavedGame, in_reach_for: float) -> None:
        choices = seating_of(game).choices
        if not (choices.wait and choices.auto_defaults):
            return
        if in_reach_for >= 60 * min(choices.wait, _GRACE) and list(answer_the_overdue(game)):
            list(computer.replies(game))
