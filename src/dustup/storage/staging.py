"""Rebuilding games from outside in a scratch database, where nobody waits while they are checked.

Exports, backups and upgrades all come this way, so each is held to the same standard: every step
fits the format and follows from the one before, and they end in a state that play could reach.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dustup.battle.players import LEVELS, takes_the_computer
from dustup.battle.state import Battle
from dustup.core import limits
from dustup.core.errors import IllegalOrderError
from dustup.core.rulebook import Kind
from dustup.rulebooks import State
from dustup.storage import changes, drafts, format_1, rows, sealing, sqlite
from dustup.storage.codec import Document, events_json, from_json, load_state, to_json
from dustup.storage.damage import NONSENSE, DamagedError, making_sense
from dustup.storage.formats import schema
from dustup.storage.history import History
from dustup.storage.ledger import MILESTONE, Ledger
from dustup.storage.rows import Listing
from dustup.storage.steps import Find, Step, changes_of, following

_BATCH_BYTES = 1_000_000


def stage(
    scratch: sqlite3.Connection,
    game: Listing,
    posts: Iterable[int],
    steps: Iterable[object],
    format: int,
) -> Listing:
    """`steps` are as an export of that format holds them."""
    ledger = Ledger(
        scratch,
        rows.insert(scratch, replace(game, revision=0, posted=0, last_post_after=0, bytes=0)),
    )
    listing, document = _retrace(ledger, steps, format)
    _check_computer(game, load_state(game.kind, document))
    rows.mark_posted(scratch, listing, max(game.last_post_after, 0), game.posted)
    # Format 1 knew only where its last post began and ended.
    ends = [game.last_post_after] if format == 1 else posts
    rows.add_posts(
        scratch, listing.id, (n for n in ends if 0 < n < game.posted <= listing.revision)
    )
    # A game has no less room than it had where it came from.
    size = min(listing.bytes, max(game.bytes, 0) or listing.bytes, limits.GAME_BYTES)
    rows.update(scratch, listing.id, bytes=size, played_at=game.played_at or listing.played_at)
    return rows.listings(scratch, listing.id)[0]


def stage_all(source: sqlite3.Connection, format: int, scratch: sqlite3.Connection) -> None:
    """Every game and draft, under its own id. A game that is damaged keeps only its listing."""
    with scratch:
        scratch.execute("BEGIN")
        for game in rows.listings(source):
            try:
                _stage_stored(source, format, scratch, game)
            except (DamagedError, sqlite3.Error, UnicodeDecodeError) as error:
                if not sqlite.is_damage(error):
                    raise
                why = error.why if isinstance(error, DamagedError) else "it cannot be read"
                rows.remove(scratch, game.id)
                rows.insert(scratch, replace(game, damage=why))
        if format > 1:
            _stage_drafts(source, scratch)
            with suppress(sqlite3.DatabaseError):  # each game's own history has its share of them
                sealing.note(scratch, sealing.published(source))


def _stage_drafts(source: sqlite3.Connection, scratch: sqlite3.Connection) -> None:
    """Those that cannot be read cost no game its place, and leave a damaged one to say so."""
    try:
        drafts.copy_all(source, scratch)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not sqlite.is_damage(error):
            raise
        scratch.execute("INSERT INTO drafts (name, checksum, text) VALUES ('list', -1, '')")


def _stage_stored(
    source: sqlite3.Connection, format: int, scratch: sqlite3.Connection, game: Listing
) -> None:
    if game.damage:
        raise DamagedError(game.damage)
    with making_sense("what is stored"):
        if format == 1:
            state = format_1.stored_state(source, game.id, game.kind)
            staged = stage(scratch, game, (), format_1.stored_steps(source, game.id), format)
        else:
            ledger = Ledger(source, game)
            _, state = ledger.document_from(game.revision)
            staged = stage(scratch, game, rows.posts(source, game), _exported(ledger), format)
            for table in sqlite.SEAT_TABLES:
                sqlite.copy_rows(source, game.id, scratch, game.id, table)
    if Ledger(scratch, staged).document_from(staged.revision) != (game.revision, state):
        raise DamagedError("its steps do not lead to its state")


def _exported(ledger: Ledger) -> Iterator[object]:
    for step in History.within(ledger).steps(range(1, ledger.listing.revision + 1)):
        yield from_json(step.as_json())


def _retrace(ledger: Ledger, steps: Iterable[object], format: int) -> tuple[Listing, Document]:
    kind, document = ledger.listing.kind, Document()
    batch: dict[int, Step] = {}
    last, size = None, 0

    def find(number: int) -> Step:
        return batch.get(number) or ledger.step(number)

    def save() -> Ledger:
        return replace(ledger, listing=ledger.append(list(batch.values()), document))

    for number, stored in enumerate(steps, 1):
        try:
            current = format_1.upgraded_step(kind, stored) if format == 1 else stored
            last, made = _step(kind, schema("export").checked("Step", current), last, find)
        except (*NONSENSE, IllegalOrderError) as error:
            raise DamagedError(f"step {number} makes no sense") from error
        changes.apply(kind, document, made)
        batch[number] = last
        size += len(last.events_json) + len(last.changes_json)
        if number % MILESTONE == 0 or size > _BATCH_BYTES:
            ledger, batch, size = save(), {}, 0
    if last is None:
        raise DamagedError("it has no steps")
    return (save() if batch else ledger).listing, document


def _step(kind: Kind, raw: Any, last: Step | None, find: Find) -> tuple[Step, list[changes.Change]]:
    if (raw["does"] == "start") != (last is None):
        raise ValueError("a game starts once")
    if last and raw["does"] in ("undo", "redo"):
        step = following(raw["does"], raw["seat"], last, find)
        return step, changes_of(step, find)
    made = changes.checked(kind, raw["changes"])
    if [change.path for change in made if not change.path] != ([] if last else [()]):
        raise ValueError("only the start holds a whole state")
    names = [fields["event"] for fields in raw["events"]]
    if (names != ["Unsealed"]) if raw["does"] == "unseal" else "Unsealed" in names:
        raise ValueError("an unsealing is a step of its own")
    events = events_json(kind, ((fields.pop("event"), fields) for fields in raw["events"]))
    number, parent = (last.number + 1, last.head) if last else (1, 0)
    links = number, raw["does"], parent, number, 0, raw["fight"], raw["round"]
    words = raw["order"], raw["by"], raw["reason"], raw["seat"]
    to_json(words)  # refuses half of a surrogate pair, which no file can hold
    return Step(kind, *links, events, to_json(made), *words), made


def _check_computer(game: Listing, state: State) -> None:
    sides: tuple[str, ...] = ()
    if isinstance(state, Battle) and takes_the_computer(state.scenario):
        sides = state.scenario.sides
    if not all(side in sides and level in LEVELS for side, level in game.computer.levels.items()):
        raise DamagedError("the computer's side makes no sense")
