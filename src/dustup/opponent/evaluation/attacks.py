"""What a unit could do to each foe from each spot."""

import numpy as np

from dustup.opponent.arrays import Floats, floats, picked, tall
from dustup.opponent.evaluation.facing import Facing


class Attacks:
    def __init__(self, facing: Facing) -> None:
        self._facing, self._evaluation = facing, facing.evaluation
        self._weights, evaluation, unit = facing.evaluation.weights, facing.evaluation, facing.unit
        self._stakes = tall(evaluation.stakes(picked(evaluation.their_claims, facing.columns)))
        self.in_range = facing.sight <= unit.range
        self.gains = self._gains(0)  # of a shot, given a line
        self.fire = self.gains * self.in_range
        self.lobs = self._lobs() if unit.indirect.any() else 0 * self.fire[:, :, :1]

    def _gains(self, penalty: int) -> Floats:
        facing, evaluation, foes = self._facing, self._evaluation, self._facing.foes
        shot = evaluation.knowledge.material.shots(facing.unit, foes, facing.table.covers, penalty)
        ousted = self._weights.dislodge * self._stakes * shot.removes
        gains = evaluation.harm(foes, shot) + shot.pins * self._pin() + ousted
        return facing.by_cover(gains * foes.standing, facing.their_cover)

    def _pin(self) -> Floats:
        """It silences a foe, best before it has acted, and sets it back in any race."""
        evaluation, weights, foes = self._evaluation, self._weights, self._facing.foes
        turns_left = tall(evaluation.position.turns_left)
        unpinned = weights.unspent + (1 - weights.unspent) * foes.activated
        timing = np.where(foes.pinned, weights.repin, unpinned)
        timing *= (turns_left > 0) | (foes.activated + foes.pinned == 0)
        silence = weights.pin * evaluation.worth(foes) + weights.silence * foes.firepower
        setback = weights.dislodge * self._stakes * (1 - foes.pinned * foes.activated)
        return floats(silence * timing + setback / (1 + turns_left))

    def _lobs(self) -> Floats:
        """What an indirect shot is worth, where there is no other."""
        facing, evaluation = self._facing, self._evaluation
        gains = self._gains(evaluation.knowledge.rules.indirect_penalty)
        reached = facing.table.lines.lengths.take(facing.lines) <= facing.unit.range
        called = facing.watched(evaluation.position.ours) * (1 - facing.foes.hidden)
        return gains * called * facing.unit.indirect * (reached & ~self.in_range)

    def prospects(self) -> Floats:
        """What the best shot next turn would be worth from each spot, if nobody else moved."""
        facing, weights = self._facing, self._weights
        after_a_move = self.gains * facing.our_openings * weights.opening
        shots = np.maximum(self.fire + self.lobs, after_a_move)
        return floats((shots * (1 - (1 - weights.blind) * facing.foes.hidden)).max(1))

    def charges(self) -> tuple[Floats, Floats]:
        """What charging each foe is worth, and the chance of taking its place."""
        facing, weights = self._facing, self._weights
        gain, ousts = self._evaluation.charge(facing.unit, facing.foes)
        worth = weights.charge * gain + weights.dislodge * self._stakes * ousts
        return worth - facing.stake * (1 - ousts), ousts
