"""Making and ending seats, and finding the one that a key belongs to."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from dustup.battle.state import Battle
from dustup.core import limits
from dustup.core.errors import IllegalOrderError, UnknownNameError
from dustup.core.names import find_name, fold, near_spelling
from dustup.core.seats import Role, Seat
from dustup.core.text import clean_name, excerpt
from dustup.fight.state import Adventure
from dustup.readers.times import read_wait, read_zone
from dustup.seats.permissions import EVERY_GAMES_SEATS, players_sides
from dustup.storage import keys, rows
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Seating, rearranging, save, seating_of
from dustup.storage.store import Store


class Holder(NamedTuple):
    """Whom a key lets in."""

    game: int
    seat: Seat


def make_seat(game: SavedGame, name: str, plays: Sequence[str]) -> tuple[Seat, str]:
    """With its key, which cannot be had again. One that `plays` nobody is a spectator's."""
    seat = _cast(game, name, plays)
    with rearranging(game) as (connection, seating):
        _check_free(seat.name, seating)
        _put(connection, game, seating, seat)
        return seat, keys.issue(connection, game.id, seat.name)


def seat_member(game: SavedGame, user: int, name: str, plays: Sequence[str]) -> Seat:
    """Give a user of Discord a seat, or recast the one that they have. Nobody is shown its key."""
    seat = _cast(game, name, plays)
    with rearranging(game) as (connection, seating):
        old = seating.seat(keys.members(connection, game.id).get(user, ""))
        seat = replace(seat, name=old.name if old else _free_name(seat.name, seating))
        _put(connection, game, seating, seat)
        if not old:
            keys.issue(connection, game.id, seat.name)
            keys.admit(connection, game.id, user, seat.name)
    return seat


def members_of(game: SavedGame) -> dict[int, Seat]:
    """The users of Discord who have a seat."""
    seating = seating_of(game)
    with game.database.transaction() as connection:
        members = keys.members(connection, game.id)
    return {user: seat for user, name in members.items() if (seat := seating.seat(name))}


def _cast(game: SavedGame, name: str, plays: Sequence[str]) -> Seat:
    limits.at_most(len(plays), limits.PIECES, "characters in a seat")
    position, seat = game.position(), Seat(clean_name(name), has_key=True)
    names = [clean_name(each) for each in plays]
    if isinstance(position.state, Battle):
        return _in_a_battle(seat, names, position.state.scenario.sides, players_sides(game))
    return _in_a_fight(seat, names, position.state, position.revision)


def _put(connection: sqlite3.Connection, game: SavedGame, seating: Seating, seat: Seat) -> None:
    seats = (*(other for other in seating.seats if other.name != seat.name), seat)
    limits.at_most(len(seats), limits.SEATS, "seats in a game")
    save(connection, game.id, _timed_afresh(replace(seating, seats=seats), [seat], game))


def end_seat(game: SavedGame, name: str) -> Seat:
    """Its key stops working, and what it proposed is dropped."""
    with rearranging(game) as (connection, seating):
        seat = next((seat for seat in seating.seats if fold(seat.name) == fold(name)), None)
        if seat is None:
            hint = near_spelling(name, (seat.name for seat in seating.seats))
            raise UnknownNameError(f"No seat is called {excerpt(name)}. {hint}")
        save(connection, game.id, _without(seat, seating))
        keys.end(connection, game.id, seat.name)
    return seat


def _without(seat: Seat, seating: Seating) -> Seating:
    proposals = tuple(
        replace(each, agreed=tuple(name for name in each.agreed if name != seat.name))
        for each in seating.proposals
        if each.seat != seat.name
    )
    others = tuple(other for other in seating.seats if other != seat)
    timed_from = {name: time for name, time in seating.timed_from.items() if name != seat.name}
    declined = tuple(each for each in seating.declined if each.seat != seat.name)
    return replace(
        seating, seats=others, proposals=proposals, timed_from=timed_from, declined=declined
    )


def read_choices(
    *, wait: str | None = None, time_zone: str | None = None, **switches: bool | None
) -> dict[str, Any]:
    """As fields of `Choices`, without those that are None and so stay as they are."""
    chosen = switches | {
        "wait": None if wait is None else read_wait(wait),
        "time_zone": None if time_zone is None else read_zone(time_zone),
    }
    return {name: value for name, value in chosen.items() if value is not None}


def choose(game: SavedGame, chosen: Mapping[str, Any]) -> None:
    if not chosen:
        return
    with rearranging(game) as (connection, seating):
        choices = replace(seating.choices, **chosen)
        if choices.wait != seating.choices.wait:
            seating = _timed_afresh(seating, seating.seats, game)
        save(connection, game.id, replace(seating, choices=choices))


def _timed_afresh(seating: Seating, seats: Sequence[Seat], game: SavedGame) -> Seating:
    """Nobody is late for a deadline that they could not have known of."""
    afresh = dict.fromkeys((seat.name for seat in seats), game.database.clock())
    return replace(seating, timed_from={**seating.timed_from, **afresh})


def holder_of(store: Store, key: str) -> Holder | None:
    with store.database.transaction() as connection:
        if not (found := keys.holder(connection, key)):
            return None
        (listing,) = rows.listings(connection, found[0])
    seat = seating_of(store.take(listing)).seat(found[1])
    return Holder(listing.id, seat) if seat else None


def _free_name(wanted: str, seating: Seating) -> str:
    taken = {*EVERY_GAMES_SEATS, *(fold(seat.name) for seat in seating.seats)}
    names = (f"{wanted} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if fold(name) not in taken)


def _check_free(name: str, seating: Seating) -> None:
    if fold(name) in EVERY_GAMES_SEATS:
        raise IllegalOrderError(f"Every game has a seat called {fold(name)}. Choose another name.")
    for seat in seating.seats:
        if fold(seat.name) == fold(name):
            raise IllegalOrderError(
                f"A seat called {seat.name} already exists. Choose another name, or end that one "
                "first to give it a new link."
            )


def _in_a_fight(seat: Seat, names: list[str], adventure: Adventure, revision: int) -> Seat:
    roles: list[Role] = []
    sides: list[str] = []
    characters = {fold(name) for name in adventure.used_names()}
    for name in names:
        side = next((side for side in adventure.sides if fold(side) == fold(name)), None)
        if side and fold(name) not in characters:
            sides.append(side)
        else:
            roles += [Role(c.id, c.name, revision) for c in adventure.group(name)]
    return replace(seat, roles=tuple(dict.fromkeys(roles)), whole_sides=tuple(dict.fromkeys(sides)))


def _in_a_battle(seat: Seat, names: list[str], sides: Sequence[str], free: list[str]) -> Seat:
    chosen = {find_name(name, sides, "side") for name in names}
    if len(chosen) > 1:
        raise IllegalOrderError("A seat plays one side of a battle. Make one for each.")
    side = next(iter(chosen), None)
    if side and side not in free:
        raise IllegalOrderError(f"The computer plays {side}, so nobody can take its seat.")
    for other in sides:
        if other != side and fold(other) == fold(seat.name):
            raise IllegalOrderError(f"Only a seat that plays {other} can be called that.")
    return replace(seat, side=side)
