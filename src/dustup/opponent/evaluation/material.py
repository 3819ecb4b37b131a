"""The odds of shots, charges and rallies, looked up for whole arrays of units at once.

A unit's worth is its body (CE, and something for what it carries) times its nerve.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from dustup.opponent.arrays import Floats, indices, look_up
from dustup.opponent.evaluation.chances import HULLS, MOST_DICE, Chances
from dustup.opponent.evaluation.forces import Force

_RATINGS = MOST_DICE + 1
_POOLS = 2 * _RATINGS


def nerve(morale: Floats) -> Floats:
    return morale / (morale + 0.95)


class Shot(NamedTuple):
    """What the target can expect."""

    ce_harm: Floats  # the loss of CE times nerve
    nerve_harm: Floats
    pins: Floats  # the chance
    removes: Floats
    wounds: Floats  # CE lost, if it lives
    shakes: Floats  # and Morale


class Melee(NamedTuple):
    wins: Floats  # the charger's chance
    costs: Floats  # the CE that it can expect to lose for good
    inflicts: Floats


class Nerves(NamedTuple):
    stands: Floats
    falls_back: Floats


class _Table:
    """Numbers for each combination of some small whole numbers, found when first wanted."""

    def __init__(self, find: Callable[..., Sequence[float]], width: int, *sizes: int) -> None:
        self._find, self._sizes = find, sizes
        self._columns = np.zeros((width, prod(sizes)), dtype=np.float32)
        self._known = np.zeros(prod(sizes), dtype=np.bool_)

    def at(self, *keys: Floats) -> Floats:
        """The keys are broadcast together. The result's first axis is the table's width."""
        place = keys[0]
        for key, size in zip(keys[1:], self._sizes[1:], strict=True):
            place = place * size + key
        places = indices(place)
        if not (known := look_up(self._known, places)).all():
            for new in set(places[~known].tolist()):
                self._columns[:, new] = self._find(*map(int, np.unravel_index(new, self._sizes)))
                self._known[new] = True
        return look_up(self._columns, places, axis=1)


class Material:
    def __init__(self, chances: Chances) -> None:
        self._chances = chances
        ratings = _RATINGS, _RATINGS
        self._shots = _Table(self._shot, len(Shot._fields), *ratings, len(HULLS), _POOLS, _POOLS)
        self._melees = _Table(self._melee, len(Melee._fields), *ratings, *ratings)
        self._nerves = _Table(self._nerve, len(Nerves._fields), *ratings)
        self._rallies = _Table(lambda *dice: [chances.rally(*dice)], 1, *ratings)
        self._spots = _Table(lambda leader: [chances.spot(leader)], 1, _RATINGS)

    def shots(self, shooter: Force, target: Force, cover: Floats, penalty: Floats | int) -> Shot:
        """All of these are broadcast together, as are the others' arguments."""
        hull = target.armoured * (1 + shooter.small_arms)
        attack = np.maximum(shooter.firepower - penalty, 0)
        return Shot(*self._shots.at(target.ce, target.morale, hull, attack, cover + target.armor))

    def melees(self, charger: Force, target: Force) -> Melee:
        keys = charger.ce, charger.melee_armor, target.ce, target.melee_armor
        return Melee(*self._melees.at(*keys))

    def nerves(self, charger: Force, target: Force) -> Nerves:
        return Nerves(*self._nerves.at(charger.morale, target.morale))

    def rallies(self, units: Force) -> Floats:
        chance: Floats = self._rallies.at(units.leader, units.morale)[0] * units.may_rally
        return chance

    def spots(self, units: Force) -> Floats:
        chance: Floats = self._spots.at(units.leader)[0]
        return chance

    def _shot(self, ce: int, morale: int, hull: int, attack: int, bonus: int) -> list[float]:
        ends = self._chances.shot(attack, ce + bonus, ce, morale, HULLS[hull])
        chance, ce_lost, morale_lost, pinned, removed = np.array([end[:5] for end in ends]).T
        before, after = nerve(np.array(morale)), nerve(morale - morale_lost) * (1 - removed)
        harms = ce * before - (ce - ce_lost) * after, before - after
        lives = ce_lost * (1 - removed), morale_lost * (1 - removed)
        return [chance @ each for each in (*harms, pinned, removed, *lives)]

    def _melee(self, charger: int, our_armor: int, target: int, their_armor: int) -> list[float]:
        """A survivor counts the die that it will soon have back."""
        ends = self._chances.melee(charger, target, (our_armor, their_armor))
        chance, we_keep, they_keep = np.array(ends).T
        losses = (
            np.where(keeps, np.maximum(ce - keeps - 1, 0), ce)
            for ce, keeps in ((charger, we_keep), (target, they_keep))
        )
        return [chance @ each for each in (we_keep > 0, *losses)]

    def _nerve(self, charger: int, target: int) -> list[float]:
        chances = self._chances.nerve(charger, target)
        return [chances["stands"], chances["falls back"]]
