"""Which seats a game waits for, and until when.

A wait is known by what is owed, and keeps its start for as long as that is owed. So talk restarts
nothing, and whatever an undo makes owed again starts afresh.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from dustup.battle import defaults as battle
from dustup.battle.state import Battle
from dustup.fight import defaults as fight
from dustup.fight.state import Adventure
from dustup.rulebooks import Order
from dustup.seats.fight.casting import Casting
from dustup.seats.proposals import Proposals
from dustup.storage.clock import time_of
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal, Seating
from dustup.storage.waits import Timesheet, timesheet_of

_HOLD_PLAY_UP = ("next", "battle")  # silence is consent to no other proposal


class Owed(NamedTuple):
    owes: str
    keys: tuple[str, ...]  # on the timesheet: one to a character, so that teaming restarts nothing
    seats: tuple[str, ...]  # any of which could answer
    default: Order | Proposal  # to give, or to accept
    characters: tuple[int, ...] = ()
    sides: tuple[str, ...] = ()


class Wait(NamedTuple):
    owed: Owed
    until: int  # a whole minute, as it is shown
    seconds_left: int


@dataclass(frozen=True, slots=True)
class SeenWait:
    who: str  # a character, a team or a side, as the seat knows it
    owes: str
    until: int
    seconds_left: int
    is_own: bool


class Waits:
    """As of the moment that it was made."""

    def __init__(self, game: SavedGame, position: Position, seating: Seating) -> None:
        self._game, self._position, self._seating = game, position, seating
        self._now = game.database.clock()

    @cached_property
    def running(self) -> list[Wait]:
        """The most pressing first. Nobody times the GM."""
        return [self._timed(owed) for owed in self._owed if owed.seats]

    @cached_property
    def timesheet(self) -> Timesheet:
        known, moved_at = timesheet_of(self._game).since, time_of(self._position.listing.played_at)
        since = {key: known.get(key, moved_at) for owed in self._owed for key in owed.keys}
        return Timesheet(self._position.revision, since)

    def _timed(self, owed: Owed) -> Wait:
        starts = [self.timesheet.since[key] for key in owed.keys]
        starts += [self._seating.timed_from.get(seat, 0) for seat in owed.seats]
        if isinstance(owed.default, Proposal):
            starts.append(owed.default.made_at)
        until = 60 * (ceil(max(starts) / 60) + self._seating.choices.wait)
        return Wait(owed, until, max(0, ceil(until - self._now)))

    @cached_property
    def _owed(self) -> list[Owed]:
        if not self._seating.choices.wait:
            return []
        state = self._position.state
        return list(
            self._in_a_battle(state) if isinstance(state, Battle) else self._in_a_fight(state)
        )

    def _in_a_fight(self, adventure: Adventure) -> Iterator[Owed]:
        casting = Casting(self._game, self._position)
        cast = {seat.name: casting.played_by(seat) for seat in self._seating.seats}
        for owes, occasion, members, asked, order in fight.defaults(adventure):
            keys = tuple(f"{owes}/{occasion}/{id}" for id in members)
            seats = tuple(name for name, own in cast.items() if not own.isdisjoint(asked))
            yield Owed(owes, keys, seats, order, characters=members)

    def _in_a_battle(self, state: Battle) -> Iterator[Owed]:
        side_of = {seat.name: seat.side for seat in self._seating.seats if seat.side}
        if due := battle.default(state):
            seats = tuple(name for name, side in side_of.items() if side in due.sides)
            key = f"{due.owes}/{due.occasion}/{'/'.join(due.sides)}"
            yield Owed(due.owes, (key,), seats, due.order, sides=_sides(seats, side_of))
            return
        proposals = Proposals(self._game, self._position, self._seating)
        for each in proposals.standing:
            if each.verb in _HOLD_PLAY_UP:
                seats = tuple(name for name in proposals.awaited(each) if name in side_of)
                yield Owed("answer", (), seats, each, sides=_sides(seats, side_of))


def _sides(seats: tuple[str, ...], side_of: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(side_of[seat] for seat in seats))


def as_known(
    wait: Wait, seat: str, known: Adventure | Battle, names: Mapping[int, str]
) -> SeenWait | None:
    """It never names a seat, which would tell who is behind an alias."""
    owed = wait.owed
    who = " or ".join(owed.sides)
    if isinstance(known, Adventure):
        met = {names[id] for id in owed.characters if id in names}
        fighters = (known.fights_as(c.id) for c in known.characters if c.name in met)
        who = next((known.who(id).name for id in fighters), "")
    if not who:
        return None
    return SeenWait(who, owed.owes, wait.until, wait.seconds_left, seat in owed.seats)
