"""How the table looks to one unit: what each spot is worth to it, and each enemy as a target."""

from collections.abc import Sequence
from heapq import nsmallest
from math import sqrt

import numpy as np

from dustup.battle.state import Battle, Unit
from dustup.opponent.appraisal import ratings
from dustup.opponent.staff import TEMPERS, Staff
from dustup.opponent.survey import Row
from dustup.table.geometry import squared_distance

_MOST_HEEDED = 16  # friends, and enemies: the nearest


class Outlook:
    def __init__(self, staff: Staff, battle: Battle, unit: Unit, seed: int) -> None:
        self.staff, self.battle, self.unit = staff, battle, unit
        others = [other for other in battle.standing() if other is not unit]
        self.spots = {other.id: staff.survey.spot_of(other.centre) for other in others}
        self.friends = _nearest(unit, [other for other in others if other.side == unit.side])
        self.foes = _nearest(unit, [other for other in others if other.side != unit.side])
        self.turns_left = battle.last_turn - battle.turn  # after this one

        self.pull, self.stakes = self._objectives(others)
        self.gains = self._gains()
        reach = unit.weapon.range
        fields = [staff.survey.field_of_fire(self.spots[foe.id], reach) for foe in self.foes]
        self.fire: Row = np.array(fields) * np.array(self.gains, dtype=np.float32)[:, None]
        self.danger = self._danger()
        self.place = self._place(seed)

    def _objectives(self, others: Sequence[Unit]) -> tuple[Row, list[float]]:
        """What each spot adds to our hopes of the objectives, and what each foe takes from them."""
        staff, scenario, weights = self.staff, self.battle.scenario, self.staff.weights
        side = self.unit.side
        if not scenario.objectives:
            return np.zeros(len(staff.survey.points), np.float32), [0.0] * len(self.foes)
        claims = {
            other.id: staff.claims(scenario.move_of(other), self.turns_left)[
                :, self.spots[other.id]
            ].tolist()
            for other in others
        }
        leads = [
            0.0 if holder is None else weights.holder if holder == side else -weights.holder
            for holder in self.battle.holders
        ]
        for other in others:
            sign = (1 if other.side == side else -1) * (0.5 if other.pinned else 1)
            leads = [lead + sign * claim for lead, claim in zip(leads, claims[other.id])]
        prize = weights.objective / (1 + weights.patience * self.turns_left) / sqrt(len(leads))
        ours = staff.claims(scenario.move_of(self.unit), self.turns_left)
        scale = 1 / weights.crowd
        after = ours + np.array(leads, dtype=np.float32)[:, None]
        before = np.array([lead / (scale + abs(lead)) for lead in leads], dtype=np.float32)
        pull = (after / (scale + abs(after)) - before[:, None]).max(axis=0) * prize
        slopes = [prize * scale / (scale + abs(lead + 1)) ** 2 for lead in leads]
        stakes = [max(s * c for s, c in zip(slopes, claims[foe.id])) for foe in self.foes]
        return pull, stakes

    def _gains(self) -> list[float]:
        """What a shot at each foe is worth."""
        appraisal, weights, cover = (
            self.staff.appraisal,
            self.staff.weights,
            self.staff.survey.cover,
        )
        attack, gains = self.unit.ce + self.unit.weapon.dice, []
        for foe, stake in zip(self.foes, self.stakes, strict=True):
            target = ratings(foe)
            harm, pins, removes = appraisal.shot(attack, target, cover[self.spots[foe.id]])
            timing = weights.repin if foe.pinned else 1 if foe.activated else weights.unspent
            pin = weights.pin * appraisal.worth(target) * timing
            ousts = removes + pins / (1 + self.turns_left)
            gains.append(harm + pins * pin + weights.dislodge * stake * ousts)
        return gains

    def _danger(self) -> Row:
        """What the unit can expect to lose at each spot. Its friends draw some of the fire."""
        staff, weights, move_of = self.staff, self.staff.weights, self.battle.scenario.move_of
        target = ratings(self.unit)
        danger = np.zeros(len(staff.survey.points), np.float32)
        for foe in self.foes:
            if (foe.pinned and foe.activated) or (
                not self.turns_left and (foe.pinned or foe.activated)
            ):
                continue
            spot, move = self.spots[foe.id], move_of(foe)
            threat = staff.hurt(foe.ce + foe.weapon.dice, target) * staff.exposure(
                spot, foe.weapon.range, move
            )
            if foe.ce > self.unit.ce:
                gain = staff.appraisal.charge(ratings(foe), target).gain
                if gain > 0:
                    threat += weights.charged * gain * staff.charge_zone(spot, move)
            danger += threat * 0.5 if foe.pinned else threat
        return danger * (weights.danger / sqrt(1 + len(self.friends)))

    def _place(self, seed: int) -> Row:
        """What it is worth to end the activation at each spot."""
        staff, survey, weights = self.staff, self.staff.survey, self.staff.weights
        place = self.pull - self.danger
        place += staff.leaning((seed + self.unit.id) % TEMPERS)
        if self.turns_left:
            place += weights.prospect * self.fire.max(axis=0)
        walks = np.array([survey.walk(survey.points[self.spots[foe.id]]) for foe in self.foes])
        eager = weights.approach if self.battle.holders else 0.3
        move = max(self.battle.scenario.move_of(self.unit), 1)
        place -= np.minimum(walks.min(axis=0), 2e5) * (eager / move)
        for friend in self.friends:
            if not friend.pinned:
                spot = self.spots[friend.id]
                field = survey.field_of_fire(spot, friend.weapon.range)
                seen = [
                    (g, self.spots[f.id])
                    for g, f in zip(self.gains, self.foes)
                    if field[self.spots[f.id]]
                ]
                if seen:
                    place[survey.lane(spot, max(seen)[1])] -= weights.lane
        return place


def _nearest(unit: Unit, others: list[Unit]) -> list[Unit]:
    if len(others) <= _MOST_HEEDED:
        return others
    return nsmallest(_MOST_HEEDED, others, key=lambda o: squared_distance(unit.centre, o.centre))
