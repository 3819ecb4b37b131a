"""What a rule asks of the dice, and how faces become an answer."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import Protocol

from dustup.core import limits
from dustup.core.records import record

FACES = (6, 8, 10, 12, 20, 30)  # O1


class Reading(StrEnum):
    """The statistic that a rule wants from a roll."""

    TOTAL = "total"
    SUCCESSES = "successes"  # B1
    FOURS = "fours"  # B25: a 4 succeeds too
    SIXES = "sixes"  # O5: the total of the dice that show a six
    HIGHEST = "highest"  # O6
    EVENS = "evens"  # O6: each six also rolls again
    ODDS = "odds"  # O9 wants none

    @property
    def counts_successes(self) -> bool:
        return self in (Reading.SUCCESSES, Reading.FOURS)


@record
class Modifier:
    name: str
    dice: int


@record
class Pool:
    """Dice about to be rolled. `dice` already counts the modifiers."""

    roller: int  # a stable id, so that a new name brings no new dice
    name: str
    side: str
    purpose: str
    dice: int
    reading: Reading
    faces: int = 6
    cliche: str = ""
    modifiers: tuple[Modifier, ...] = ()
    against: int | None = None  # whose order forced this roll
    breakthroughs: bool = False  # O8
    needs_best: bool = False  # the rule also wants the best single die
    implied: bool = False  # B13: the order's typed dice are not meant for this roll


@record
class Roll:
    pool: Pool
    score: int
    best: int = 0  # what the best single die is worth, if the pool needs it
    shown: tuple[int, ...] = ()  # empty when only the score is known
    typed: bool = False


class Dice(Protocol):
    """The rules' only source of chance."""

    def roll(self, pool: Pool) -> Roll: ...


def are_counts(*numbers: int, least: int = 0) -> bool:
    """Whether each could be a number of dice."""
    return all(least <= number <= limits.DICE for number in numbers)


def worth(reading: Reading, face: int) -> int:
    """What one die adds to a score."""
    match reading:
        case Reading.SUCCESSES:
            return int(face >= 5)
        case Reading.FOURS:
            return int(face >= 4)
        case Reading.TOTAL | Reading.HIGHEST:
            return face
        case Reading.SIXES:
            return 6 if face == 6 else 0
        case Reading.EVENS:
            return 1 - face % 2
        case Reading.ODDS:
            return face % 2


def rolls_again(pool: Pool, throw: Sequence[int]) -> int:
    """O6, O8: how many dice are thrown next, after this throw."""
    if pool.reading is Reading.EVENS:
        return throw.count(6)
    return pool.dice if pool.breakthroughs and throw.count(6) == pool.dice else 0


def throw(pool: Pool, faces: Iterator[int], *, typed: bool = False) -> Roll:
    """Take as many faces as the roll needs, and read them."""
    shown = latest = [*islice(faces, pool.dice)]
    while wanted := rolls_again(pool, latest):
        shown += (latest := [*islice(faces, wanted)])
    worth_of = _worths(pool.reading, pool.faces)
    is_highest = pool.reading is Reading.HIGHEST
    best = max(map(worth_of, shown), default=0) if pool.needs_best or is_highest else 0
    score = best if is_highest else sum(map(worth_of, shown))
    return Roll(pool, score, best * pool.needs_best, tuple(shown), typed)


@cache
def _worths(reading: Reading, faces: int) -> Callable[[int], int]:
    return {face: worth(reading, face) for face in range(1, faces + 1)}.__getitem__
