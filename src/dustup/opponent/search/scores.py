"""The regular's score for each way to spend what is left of an activation."""

from collections.abc import Sequence
from types import EllipsisType

import numpy as np

from dustup.battle.rallying import takes_it_all
from dustup.battle.state import Battle
from dustup.battle.turns import actions_left
from dustup.opponent.arrays import (
    FAR,
    Floats,
    Indices,
    Mask,
    floats,
    mask,
    picked,
    tall,
    wide,
)
from dustup.opponent.evaluation.material import nerve
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.opponent.evaluation.spot_values import SpotValues

HOLD, LEAVE, ATTACKS = 0, 1, 2  # the aims: then a shot at each foe, and then a charge at each
NEVER = np.float32(-np.inf)


class Scores:
    """`all` are by battle, aim and spot. To shoot at a blind is to spot it."""

    def __init__(
        self,
        evaluation: SideEvaluation,
        battles: Sequence[Battle],
        actors: Indices,
        seeds: Sequence[int],
    ) -> None:
        """`actors` are columns of our force. One that is pinned plans for when it has regrouped."""
        rules, pinned = evaluation.knowledge.rules, picked(evaluation.position.ours.pinned, actors)
        left = floats([[rules.actions if n is None else n] for n in map(actions_left, battles)])
        actions = np.maximum(left - pinned * (left if takes_it_all(rules) else 1), 0)
        self.values = values = SpotValues(evaluation, actors, actions, seeds)
        self._weights, self._facing = values.weights, values.facing
        self.spare = actions - values.moves  # on getting to each spot
        self.rally = self._rally()
        self.fire = self._fire()

        regrouped = floats([[bool(b.active and b.active.regrouped)] for b in battles])
        armed = (self.spare >= 1) & (pinned + regrouped + values.unit.dummy == 0)
        # Only the nearest spots leave an action for an attack.
        near = np.s_[..., : 1 + np.flatnonzero(armed.any(0)).max(initial=0)]
        start = wide(np.where(armed, values.open + self.rally * (self.spare > 1), NEVER))[near]
        fire, (count, foes, spots) = self.fire[near], self.fire.shape
        self.all = np.full((count, ATTACKS + 2 * foes, spots), NEVER)
        self.all[:, HOLD], self.all[:, LEAVE] = self._holding(), self._leaving()
        shots, charges = np.split(self.all[near][:, ATTACKS:], 2, axis=1)
        shots[:] = np.where((fire > 0) & ~self._deserts()[near], start + fire, NEVER)
        charges[:] = start + self._charges(near)

    def _rally(self) -> Floats:
        values, unit = self.values, self.values.unit
        body = unit.ce + values.evaluation.carried(unit)
        gain = body * (nerve(unit.morale + 1) - nerve(unit.morale)) * (1 - unit.hidden)
        return self._weights.rally * values.knowledge.material.rallies(unit) * gain

    def _holding(self) -> Floats:
        """Spare actions go to rallying."""
        scores = self.values.quiet + self.rally * self.spare.clip(0, 2)
        return np.where(self.values.moves < FAR, scores, NEVER)

    def _leaving(self) -> Floats:
        values, evaluation, unit = self.values, self.values.evaluation, self.values.unit
        if not evaluation.may_leave.any():
            return np.full_like(values.open, NEVER)
        inside = (values.claims[:, :, evaluation.objectives :] == 1) * evaluation.may_leave
        missed = self._weights.stay * evaluation.worth(unit) * (values.position.turns_left > 0)
        scores = values.bare + (inside * values.exit_values).max(2) - missed
        return np.where(inside.any(2) & (self.spare >= 0) & (unit.dummy == 0), scores, NEVER)

    def _fire(self) -> Floats:
        """What the shot itself is worth."""
        values, facing, weights = self.values, self._facing, self._weights
        fire = values.attacks.fire + values.attacks.lobs
        fire[:, :, :1] = np.where(
            self._is_in_doubt(), values.attacks.gains[:, :, :1], fire[:, :, :1]
        )
        if not facing.foes.hidden.any():
            return fire
        spots = tall(values.knowledge.material.spots(values.unit)) * weights.blind
        follows = np.where(wide(self.spare > 1), np.float32(1), weights.spot)
        return floats(fire * np.where(facing.foes.hidden, spots * follows, 1))

    def _is_in_doubt(self) -> Mask:
        """The tables may be wrong about a unit that is off its spot, so the referee is asked."""
        values, facing, x = self.values, self._facing, self.values.table.x
        unit, foes, here = facing.unit, facing.foes, wide(self.values.spots[:, :1])
        astray = (x[here] != unit.x) | (x[facing.foe_spots] != foes.x)
        in_range = np.hypot(foes.x - unit.x, foes.y - unit.y) <= unit.range
        doubt: Mask = (
            astray & in_range & facing.our_openings[:, :, :1] & (values.attacks.lobs[:, :, :1] == 0)
        )
        return doubt

    def _deserts(self) -> Mask:
        """Leaving cover on the only objective for a shot, while there is time to wait for one."""
        values, position = self.values, self.values.position
        if values.evaluation.objectives != 1:
            return np.zeros((1, 1, 1), dtype=np.bool_)
        shelter = values.table.shelter[values.spots]
        keeps = values.is_posted() & (shelter[:, :1] > 0) & (position.holders == 1)
        intrudes = picked(values.evaluation.their_claims, self._facing.columns)[:, :, :1] == 1
        return mask(wide(keeps & (position.turns_left > 0) & (shelter == 0)) & ~intrudes)

    def _charges(self, near: tuple[EllipsisType, slice]) -> Floats:
        """It ends where it started if it balks, and otherwise about where its target was."""
        values, facing = self.values, self._facing
        gain, ousts = values.attacks.charges()
        reach = 1 + values.knowledge.rules.contact_range / np.maximum(facing.unit.move, 1)
        possible = (facing.moves[near] <= reach) & (facing.sight[near] < FAR)
        possible &= facing.foes.standing > facing.foes.hidden
        there = tall(picked(values.by_spot(), facing.foe_spots[:, :, 0]))
        change = np.where(there > NEVER, there - wide(values.open)[near], 0)
        return np.where(possible, gain + ousts * change, NEVER)
