"""The one way from a call to a game: the channel says which, and the user says from what seat."""

import sqlite3
from dataclasses import dataclass

from dustup.core.errors import ForbiddenError, NoSuchGameError
from dustup.core.seats import GM, PUBLIC, Seat
from dustup.discord.calls import Call
from dustup.narration.prose import Paragraph, detail
from dustup.play.ordering import give, told
from dustup.play.posting import numbered
from dustup.seats.permissions import check_may_order, may_order
from dustup.seats.seating import members_of
from dustup.seats.seen_game import SeenGame
from dustup.storage import channels
from dustup.storage.channels import Channel
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store
from dustup.views.log import is_mendable

A_PLAYER = Seat("player", has_key=True, whole_sides=("any",))


@dataclass(frozen=True, slots=True)
class Sitting:
    game: SavedGame
    channel: Channel
    seat: Seat  # the public's, for a user who has none

    def look(self) -> SeenGame:
        seen = SeenGame(self.game, self.seat)
        seen.mark_sent()
        return seen

    def check_may_order(self, verb: str) -> None:
        if self.seat == PUBLIC and not may_order(PUBLIC, verb):
            raise ForbiddenError("You have no seat in this game. `/play` joins it.")
        if self.seat.has_key and not may_order(self.seat, verb) and may_order(A_PLAYER, verb):
            is_waiting = any(it.proposal.seat == self.seat.name for it in self.look().proposals)
            way_in = "Your sheet waits for the GM." if is_waiting else "`/play` offers the GM one."
            raise ForbiddenError(f"You have no character yet. {way_in}")
        check_may_order(self.seat, verb)

    def order(self, text: str, id: str, *, revision: int | None = None) -> list[Paragraph]:
        """Carry it out, and tell what came of it as this seat may know it."""
        outcome = give(self.game, self.seat, text, id=f"discord/{id}", revision=revision)
        seen = self.look()
        mendable = (step.number for step in outcome.steps if is_mendable(seen, seen.step(step)))
        return [
            *outcome.answer,
            *map(numbered, told(self.game, self.seat, outcome.steps)),
            [detail(f"For `mend`, that was step {number}.") for number in mendable],
        ]


def sit(store: Store, call: Call) -> Sitting:
    with store.database.transaction() as connection:
        channel = open_channel(connection, call.channel)
    if channel is None:
        raise NoSuchGameError("There is no game here. `/game start` starts one, with you as GM.")
    game = game_of(store, channel)
    seat = GM if call.user.id == channel.gm else members_of(game).get(call.user.id, PUBLIC)
    return Sitting(game, channel, seat)


def open_channel(connection: sqlite3.Connection, id: int) -> Channel | None:
    channel = channels.by_id(connection, id)
    return None if channel is None or channel.is_closed else channel


def game_of(store: Store, channel: Channel) -> SavedGame:
    return SavedGame(store.database, channel.game, "fight")
