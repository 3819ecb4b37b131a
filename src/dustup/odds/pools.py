"""The chance of each answer that a pool can give.

Sixes that roll again (O6, O8) can go on for ever. Such a roll is followed until less than
`NEGLIGIBLE` of its chance is left, which bounds the error of one roll.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dustup.core.dice import Pool, Reading, worth

Spread = NDArray[np.float64]  # spread[n] is the chance of scoring n
Answer = tuple[int, int, float]  # score, best die, chance

NEGLIGIBLE = 1e-15


def spread(pool: Pool) -> Spread:
    """The chance of each score. The array is shared, and read-only."""
    return _spread(pool.reading, pool.dice, pool.faces, pool.breakthroughs, None)


def spread_up_to(pool: Pool, best: int) -> Spread:
    """The chance of each score, with no single die worth more than `best`."""
    return _spread(pool.reading, pool.dice, pool.faces, pool.breakthroughs, best)


def answers(pool: Pool) -> tuple[Answer, ...]:
    return _answers(pool.reading, pool.dice, pool.faces, pool.breakthroughs, pool.needs_best)


def add(*spreads: Spread) -> Spread:
    """Element by element, whatever their lengths."""
    total = np.zeros(max(len(part) for part in spreads))
    for part in spreads:
        total[: len(part)] += part
    return total


def shift(part: Spread, by: int) -> Spread:
    return np.concatenate((np.zeros(by), part))


@lru_cache(maxsize=4096)
def _answers(
    reading: Reading, dice: int, faces: int, breakthroughs: bool, needs_best: bool
) -> tuple[Answer, ...]:
    if not needs_best:
        chances = _spread(reading, dice, faces, breakthroughs, None)
        return tuple((score, 0, p) for score, p in enumerate(chances.tolist()) if p > 0)
    found: list[Answer] = []
    below = np.zeros(1)
    for best in sorted({worth(reading, face) for face in range(1, faces + 1)}):
        up_to = _spread(reading, dice, faces, breakthroughs, best)
        exactly = add(up_to, -below).tolist()
        found += [(score, best, p) for score, p in enumerate(exactly) if p > 0]
        below = up_to
    return tuple(found)


@lru_cache(maxsize=4096)
def _spread(
    reading: Reading, dice: int, faces: int, breakthroughs: bool, best: int | None
) -> Spread:
    worths = [worth(reading, face) for face in range(1, faces + 1)]
    die = np.bincount(worths).astype(np.float64) / faces
    six = worth(reading, 6)
    if best is not None:
        die = die[: best + 1]
    six_counts = six < len(die)
    if reading is Reading.HIGHEST:
        chances = np.diff(np.cumsum(die) ** dice, prepend=0.0)
    elif reading is Reading.EVENS and six_counts:
        chances = _sum_of(_rolling_on(die, six, 1 / faces, NEGLIGIBLE / max(dice, 1)), dice)
    elif breakthroughs and six_counts and dice:
        chances = _rolling_on(_sum_of(die, dice), six * dice, float(faces) ** -dice, NEGLIGIBLE)
    else:
        chances = _sum_of(die, dice)
    chances.flags.writeable = False
    return chances


def _sum_of(die: Spread, dice: int) -> Spread:
    """By repeated squaring. A direct convolution keeps tiny chances exact, as an FFT would not."""
    total = np.ones(1)
    while dice:
        if dice % 2:
            total = np.convolve(total, die)
        dice //= 2
        if dice:
            die = np.convolve(die, die)
    return total


def _rolling_on(throw: Spread, score: int, chance: float, negligible: float) -> Spread:
    """A throw of which one result, with this score and chance, is kept and thrown again."""
    last = throw.copy()
    last[score] -= chance
    if last[score] < chance * 1e-9:  # rounding: there is no other way to that score
        last[score] = 0.0
    runs = [last]
    while chance ** len(runs) >= negligible:
        runs.append(shift(last * chance ** len(runs), score * len(runs)))
    return add(*runs)
