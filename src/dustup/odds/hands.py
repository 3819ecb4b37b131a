"""All that one combatant throws at once, and the chance of each score (F8, F10, O5, O6).

This knows the shape of `fight.scoring.throw`, and the tests hold it to that by brute force.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dustup.core.dice import Reading, worth
from dustup.fight.rules import FightRules
from dustup.odds.pools import Handful, Spread, spread, stacked

Doubled = Literal["", "member", "die"]
Waves = NDArray[np.complex128]

_ROUNDING = 1e-16  # what a Fourier transform leaves in place of a zero
_ROLLING_ON = 120  # how far past its highest total a roll of sixes is followed
_SAMPLE = 20  # dice enough that breakthroughs no longer show in a pool's mean


class Hand(NamedTuple):
    handfuls: tuple[tuple[Handful, int], ...]  # each with how many members roll it
    doubled: Doubled = ""  # F10

    @staticmethod
    def of(handfuls: Iterable[Handful], rules: FightRules, *, vengeance: bool = False) -> "Hand":
        """Dice are pooled wherever it does not matter whose they are, so that equal hands meet."""
        doubled: Doubled = rules.vengeance if vengeance and rules.teams == "sum" else ""
        if not rules.breakthroughs and (doubled != "member" or rules.scoring == "highest"):
            dice: dict[tuple[Reading, int], int] = {}
            for number, reading, faces, _ in handfuls:
                dice[reading, faces] = dice.get((reading, faces), 0) + number
            handfuls = (Handful(number, *kind) for kind, number in dice.items())
        return Hand(tuple(sorted(Counter(handfuls).items())), doubled)

    @property
    def dice(self) -> int:
        return sum(handful.dice * members for handful, members in self.handfuls)

    @property
    def takes_highest(self) -> bool:
        return self.handfuls[0][0].reading is Reading.HIGHEST

    @property
    def span(self) -> int:
        """About how many scores it can make, found without working them out."""
        if self.takes_highest:
            return 2 * max(handful.faces for handful, _ in self.handfuls)
        spans = [_span(handful) * members for handful, members in self.handfuls]
        return sum(spans) + self._cuts

    @property
    def work(self) -> int:
        """About how many numbers `scores` has to handle."""
        if self.takes_highest or not self.doubled:
            return self.span * sum(members for _, members in self.handfuls)
        return self.span * self._cuts * len(self.handfuls)

    @property
    def _cuts(self) -> int:
        if self.doubled == "die":
            return max(handful.faces for handful, _ in self.handfuls)
        return max(_span(handful) for handful, _ in self.handfuls) if self.doubled else 0


def _span(handful: Handful) -> int:
    if handful.reading is Reading.EVENS:
        return 2 * handful.dice + _ROLLING_ON // 4
    return handful.dice * handful.faces + _ROLLING_ON * handful.breakthroughs


@lru_cache(maxsize=256)
def scores(hand: Hand) -> Spread:
    """The chance of each score. The array is shared."""
    if hand.takes_highest:
        return _highest(hand)
    if hand.doubled:
        return _avenged(hand)
    rolls = (spread(handful) for handful, members in hand.handfuls for _ in range(members))
    return reduce(np.convolve, rolls)


def _highest(hand: Hand) -> Spread:
    """O6. The best member's roll is the best die, so vengeance of either kind doubles the score."""
    at_most = np.cumsum(stacked(spread(handful) for handful, _ in hand.handfuls), axis=1)
    chances: Spread = np.diff(at_most.prod(axis=0), prepend=0.0)
    return np.kron(chances, [1.0, 0.0]).astype(np.float64) if hand.doubled else chances


def _avenged(hand: Hand) -> Spread:
    """F10: the sum of the rolls, plus the best of them.

    Let P(m) be the spread of the sum when no roll passes m: the convolution of the members'
    spreads, each cut off at m. The best is exactly m with spread P(m) - P(m-1), and then the score
    is m higher. After a Fourier transform, convolving and shifting are both plain products.
    """
    tops = [len(spread(handful)) - 1 for handful, _ in hand.handfuls]
    cuts = max(tops) if hand.doubled == "member" else _best_die(hand)
    length = sum(top * n for top, (_, n) in zip(tops, hand.handfuls, strict=True)) + cuts + 1
    size = 1 << (length - 1).bit_length()
    product = _weights(cuts, size).copy()
    for handful, members in hand.handfuls:
        waves = _cut_off(handful, members, hand.doubled, size)
        product[: len(waves)] *= waves
        product[len(waves) :] *= waves[-1]
    chances: Spread = np.fft.irfft(product.sum(axis=0), size)[:length]
    chances[chances < _ROUNDING] = 0.0
    return chances


def _best_die(hand: Hand) -> int:
    return max(_top_die(handful) for handful, _ in hand.handfuls)


def _top_die(handful: Handful) -> int:
    return worth(handful.reading, handful.faces)


@lru_cache(maxsize=48)
def _cut_off(handful: Handful, members: int, doubled: Doubled, size: int) -> Waves:
    """Row m is the transform of these members' sum, when no roll (or no die) passes m."""
    if members > 1:
        return _cut_off(handful, 1, doubled, size) ** members
    if doubled == "die":
        cut = stacked(spread(handful, best) for best in range(_top_die(handful) + 1))
    else:
        whole = spread(handful)
        cut = np.tri(len(whole)) * whole
    return np.fft.rfft(cut, size)


@lru_cache(maxsize=16)
def _weights(cuts: int, size: int) -> Waves:
    """What P(m) is multiplied by: it is added with a shift of m, and taken with one of m + 1."""
    shifts = np.eye(cuts + 1, cuts + 2)
    shifts[:-1] -= np.eye(cuts, cuts + 2, 1)
    return np.fft.rfft(shifts, size)


def bell(hand: Hand) -> tuple[float, float]:
    """The mean and variance of a large hand's score, whose spread is close to a normal curve."""
    if hand.takes_highest:
        return _moments(scores(hand))
    parts = [(*moments(handful), members) for handful, members in hand.handfuls]
    mean = sum(average * members for average, _, members in parts)
    variance = sum(scatter * members for _, scatter, members in parts)
    if hand.doubled == "die":
        return mean + _best_die(hand), variance
    if hand.doubled == "member":
        average, scatter, _ = max(parts)
        rivals = sum(members for other, _, members in parts if other > average - sqrt(scatter))
        luck = NormalDist().inv_cdf((rivals - 0.375) / (rivals + 0.25))  # Blom's expected maximum
        return mean + average + luck * sqrt(scatter), variance + 3 * scatter / rivals
    return mean, variance


@lru_cache(maxsize=8192)
def moments(handful: Handful) -> tuple[float, float]:
    """The mean and variance of one member's roll."""
    if handful.dice <= _SAMPLE or handful.reading is Reading.HIGHEST:
        return _moments(spread(handful))
    mean, variance = moments(handful._replace(dice=_SAMPLE))
    return mean * handful.dice / _SAMPLE, variance * handful.dice / _SAMPLE


def _moments(chances: Spread) -> tuple[float, float]:
    each = np.arange(len(chances))
    mean = float(chances @ each)
    return mean, float(chances @ (each - mean) ** 2)
