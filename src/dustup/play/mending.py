"""F22: mending a typed roll.

A mend is one more step, which takes the game from how it stands to how it would have stood. So the
history keeps what players first read, and one undo takes the mend back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dustup.core.dice import Roll
from dustup.core.errors import DustupError, IllegalOrderError, UnreadableError
from dustup.core.events import Event, rolls_in
from dustup.core.hints import Hinted, WayOut, on_a_page
from dustup.core.seats import Seat
from dustup.core.text import counted
from dustup.fight import mending
from dustup.fight.events import Mended, RollMended
from dustup.fight.rulebook import chapter
from dustup.fight.state import Adventure
from dustup.play.replaying import (
    KeptDice,
    MendingDice,
    Played,
    Rolls,
    Which,
    as_typed,
    highest_counts,
    rolls_of,
)
from dustup.readers.orders.reading import read_verb
from dustup.readers.orders.requests import Mend
from dustup.storage.position import Happening, Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.steps import PAST_THE_SEAL, Step

Events = tuple[Event, ...]

_MOST_NAMED = 5  # orders that no longer hold, in a refusal


def mend(
    game: SavedGame, order: Mend, dice: str | None, typed: str, seat: Seat, revision: int | None
) -> Step:
    return game.record(
        lambda position: _mended(game, position, order, dice), typed, seat=seat, revision=revision
    )


def rolls_to_mend(game: SavedGame, step: int) -> list[Roll]:
    """Of an order that can be mended, as they stand after any earlier mend."""
    return _Past(game, game.position(), step).rolls()


@dataclass(slots=True)
class _Replay:
    adventure: Adventure
    events: dict[int, Events] = field(default_factory=dict)  # by the step
    failures: list[tuple[Step, str]] = field(default_factory=list)
    dice: list[tuple[Played, KeptDice]] = field(default_factory=list)

    def carry_out(self, played: Played, dice: KeptDice) -> None:
        self.dice.append((played, dice))
        self.adventure, self.events[played.step.number] = played.again(self.adventure, dice)

    def go_on(self, orders: Sequence[Played]) -> "_Replay":
        for played in orders:
            try:
                self.carry_out(played, KeptDice(played))
            except DustupError as refusal:
                self.failures.append((played.step, on_a_page(refusal.message)))
        return self

    def places_of(self, events: Events) -> tuple[str, ...]:
        """By identity, since two rolls may be alike in all else."""
        places = {id(roll): place for _, dice in self.dice for roll, place in dice.placed}
        return tuple(places.get(id(roll), "") for roll in rolls_in(events))


class _Past:
    """The orders in force from a step on, and from further back if a later mend reached further."""

    def __init__(self, game: SavedGame, position: Position, number: int) -> None:
        if not isinstance(position.state, Adventure):
            raise IllegalOrderError("Only a fight's rolls can be mended.")
        self.now, self.steps = position.state, list[Step]()
        _check_step(game, position, number)
        orders, earliest = [], number
        dropped: set[int] = set()
        mends: dict[int, Rolls] = {}
        for step, before in game.orders_in_force(position):
            self.steps.append(step)
            for made in step.events_of(Mended):
                earliest = min(earliest, made.step)
                dropped |= set(made.dropped)
                mends[made.step] = _mended_rolls(step) | mends.get(made.step, {})
            if not step.events_of(Mended) and step.number not in dropped:
                rolls = rolls_of(step.events) | mends.get(step.number, {})
                found = dict(before["rolls"]), before["lines_written"], before["teams_formed"]
                orders.append(Played(step, rolls, position.listing.seed, *found))
            if step.number <= earliest:
                break
        if number in dropped:
            raise IllegalOrderError(f"Step {number} was dropped by a later mend.")
        orders.reverse()
        at = [played.step.number for played in orders].index(number)
        self.target, self.later = orders[at], orders[at + 1 :]
        start = game.state_at(position, earliest - 1)
        assert isinstance(start, Adventure)
        self.before = _Replay(start).go_on(orders[:at]).adventure
        self.events = {played.step.number: played.step.events for played in orders[at:]}
        if mends:  # what was saved has since come out differently
            self.events = _Replay(self.before).go_on(orders[at:]).events

    def rolls(self) -> list[Roll]:
        number = self.target.step.number
        rolls = list(rolls_of(self.events.get(number, ())).values())
        if not any(roll.typed for roll in rolls):
            why = "Dustup's own rolls cannot be mended" if rolls else "it rolled nothing"
            raise _not_a_typed_roll(f"Step {number} has no roll that was typed in, and {why}.")
        return rolls


def _not_a_typed_roll(cause: str) -> IllegalOrderError:
    return IllegalOrderError(Hinted(cause, "`dustup dice GAME` lists the steps with typed rolls."))


def _check_step(game: SavedGame, position: Position, number: int) -> None:
    if number > position.revision:
        raise _not_a_typed_roll(f"There is no step {number}: the latest is {position.revision}.")
    step = game.step(position, number)
    for made in step.events_of(Mended):
        raise IllegalOrderError(f"Step {number} is itself a mend. Mend step {made.step} again.")
    if step.does != "order":
        raise _not_a_typed_roll(f"Step {number} is not an order.")
    if number < position.unsealed_at:
        raise IllegalOrderError(PAST_THE_SEAL)
    if number in game.undone(position, after=number):
        raise _not_a_typed_roll(f"Step {number} has been undone.")
    if step.fight != position.rulebook.chapter(position.state).fight:
        raise IllegalOrderError(
            Hinted(
                f"Step {number} came before this fight, and a mend reaches no further back.",
                "Put the dice right with `correct`.",
                "Correct the dice instead.",
            )
        )


def _mended_rolls(mend: Step) -> Rolls:
    mends = ((event.after, event.nth) for event in mend.events_of(RollMended))
    return {Which(roll.pool.roller, roll.pool.purpose, nth): roll for roll, nth in mends}


def _mended(game: SavedGame, position: Position, order: Mend, typed: str | None) -> Happening:
    past = _Past(game, position, order.step)
    as_it_is = " / ".join(as_typed(roll) if roll.typed else "?" for roll in past.rolls())
    if not (typed or "").strip():
        raise UnreadableError(
            Hinted("Give the right roll.", f'It now reads: mend {order.step} dice="{as_it_is}"')
        )
    replay, dice = _Replay(past.before), MendingDice(past.target, typed or "")
    replay.carry_out(past.target, dice)
    dice.given.check_all_used()
    if not dice.mended:
        raise IllegalOrderError("That is what was rolled already, so there is nothing to mend.")
    replay.go_on(past.later)
    _check_holds(replay, past.now, drop=order.drop)
    round, dropped = past.target.step.round, tuple(step.number for step, _ in replay.failures)
    spoken = mending.spoken_in(event for step in past.steps for event in step.events)
    differences = tuple(_differences(past, replay, spoken))
    events: list[Event] = [
        *(RollMended("F22", round, which.nth, was, now) for which, was, now in dice.mended),
        Mended("F22", order.step, dropped, replay.places_of(differences)),
        *differences,
    ]
    after = mending.settle(past.now, replay.adventure, spoken, events.append)
    tallies = [dice.own.tally for played, dice in replay.dice if played.chapter == chapter(after)]
    tallies += [dict(position.tally)] * (chapter(after) == chapter(past.now))
    return Happening(after, tuple(events), highest_counts(tallies))


def _differences(past: _Past, replay: _Replay, spoken: set[int]) -> Iterator[Event]:
    for step in (played.step for played in (past.target, *past.later)):
        old = past.events.get(step.number, ())
        if step.number in replay.events:
            yield from mending.news(old, replay.events[step.number], spoken)
        else:
            yield mending.dropped(read_verb(step.typed, step.game).name, old)


def _check_holds(replay: _Replay, now: Adventure, *, drop: bool) -> None:
    if not replay.failures:
        return
    named = replay.failures[:_MOST_NAMED]
    whys = " ".join(
        f"Step {s.number}, {read_verb(s.typed, s.game).name}: {why}" for s, why in named
    )
    cause = f"{counted(len(replay.failures), 'later order')} would no longer hold. {whys}"
    if len(replay.adventure.characters) != len(now.characters):  # whose ids the history relies on
        raise IllegalOrderError(f"{cause} A newcomer cannot be dropped, so undo back to the roll.")
    if not drop:
        them = "it" if len(replay.failures) == 1 else "them"
        way_out = WayOut(f"Mend, and drop {them}", option="drop=yes")
        raise IllegalOrderError(Hinted(cause, f"Add drop=yes to mend, and drop {them}.", way_out))
