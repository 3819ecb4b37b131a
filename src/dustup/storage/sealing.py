"""Publishing a game's secret, and seeing that no copy of the game rolls with it again.

The file keeps each seal that it has seen opened, even when the game is deleted for good.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dustup.core import seals
from dustup.core.seeded import new_seed
from dustup.rulebooks import RULEBOOKS
from dustup.storage import changes, rows
from dustup.storage.codec import Document, dump_events, load_state, to_json
from dustup.storage.damage import DamagedError
from dustup.storage.history import History
from dustup.storage.ledger import Ledger
from dustup.storage.rows import Listing
from dustup.storage.steps import Step


class Covered(NamedTuple):
    """What the players' record holds of the rolls under a seal."""

    rolls: int = 0
    fingerprint: str = ""
    withheld: seals.Withheld = ()


def unseal(ledger: Ledger, covered: Covered) -> Step:
    step = _reseal(ledger, covered)
    publish(ledger.connection, [seals.seal_of(ledger.listing.seed)])
    return step


def admit(connection: sqlite3.Connection, game: Listing) -> Listing:
    """For a game that comes into play with a past: by an import, or from among the deleted."""
    with suppress(DamagedError):
        publish(connection, opened_by(Ledger(connection, game)))
    (game,) = rows.listings(connection, game.id)
    if seals.seal_of(game.seed) in published(connection):
        _follow_suit(connection, game)
    return rows.listings(connection, game.id)[0]


def opened_by(ledger: Ledger) -> list[str]:
    every = range(1, ledger.listing.revision + 1)
    steps = History.within(ledger).steps(every, [seals.Unsealed.__name__])
    return [event.seal for step in steps for event in step.events_of(seals.Unsealed)]


def published(connection: sqlite3.Connection) -> set[str]:
    return {str(seal) for (seal,) in connection.execute("SELECT seal FROM published")}


def note(connection: sqlite3.Connection, opened: Iterable[str]) -> None:
    connection.executemany("INSERT OR IGNORE INTO published VALUES (?)", ([s] for s in opened))


def publish(connection: sqlite3.Connection, opened: Iterable[str]) -> None:
    """Every game in play that has one of these seals gets a new one."""
    if opened := set(opened):
        note(connection, opened)
        for game in rows.listings(connection):
            if seals.seal_of(game.seed) in opened:
                _follow_suit(connection, game)


def _follow_suit(connection: sqlite3.Connection, game: Listing) -> None:
    if not (game.deleted or game.damage):
        with suppress(DamagedError):  # and then it rolls nothing
            _reseal(Ledger(connection, game), Covered())


def _reseal(ledger: Ledger, covered: Covered) -> Step:
    """The new seed is never derived from the old, which may have been a small one."""
    game, seed = ledger.listing, new_seed()
    last, (_, before) = ledger.step(game.revision), ledger.document_from(game.revision)
    after: Document = before | {"rolls": {}}
    event = seals.unsealed(game.seed, seed)
    event = replace(event, lost_until=game.lost_until, **covered._asdict())
    number, chapter = last.number + 1, RULEBOOKS[game.kind].chapter(load_state(game.kind, before))
    links = last.head, number, 0
    what = dump_events(game.kind, [event]), to_json(list(changes.between(before, after)))
    step = Step(game.kind, number, "unseal", *links, *chapter, *what, typed="unseal")
    ledger.with_seed(seed).append([step], after)
    return step
