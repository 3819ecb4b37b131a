"""What a unit can expect to lose at each spot."""

import numpy as np

from dustup.opponent.arrays import FAR, Floats, floats, picked, tall
from dustup.opponent.evaluation.facing import Facing

_MOST_COMPANY = 16  # friends that draw off fire


def danger(facing: Facing) -> Floats:
    evaluation, weights = facing.evaluation, facing.evaluation.weights
    threats = _fire(facing) + _charges(facing)
    friends = (evaluation.position.ours.standing.sum(1, keepdims=True) - 1).clip(max=_MOST_COMPANY)
    share = weights.danger / (1 + weights.company * friends)
    return floats((threats * _readiness(facing)).sum(1) * share)


def _fire(facing: Facing) -> Floats:
    evaluation, weights = facing.evaluation, facing.evaluation.weights
    foes, unit = facing.foes, facing.unit
    shot = evaluation.knowledge.material.shots(foes, unit, facing.table.covers, 0)
    hurt = evaluation.harm(unit, shot) + weights.pin * evaluation.worth(unit) * shot.pins
    hurt += facing.stake * (shot.removes + weights.delay * shot.pins)
    soon = facing.their_openings * np.float32(weights.hidden)
    exposure = np.maximum(facing.sight <= foes.range, soon)
    if foes.indirect.any():
        seen = ((facing.sight < FAR) * foes.standing * (1 - foes.hidden)).max(1, keepdims=True)
        exposure = np.maximum(exposure, seen * foes.indirect * weights.hidden)
    return floats(facing.by_cover(hurt, facing.our_cover) * exposure)


def _charges(facing: Facing) -> Floats:
    """Of those foes that would gain by one, after a move."""
    evaluation, foes = facing.evaluation, facing.foes
    gain = evaluation.charge(foes, facing.unit)[0].clip(min=0) * evaluation.weights.charged
    reach = 2 + evaluation.knowledge.rules.contact_range / np.maximum(foes.move, 1)
    return floats(gain * (facing.their_moves <= reach))


def _readiness(facing: Facing) -> Floats:
    """How much each foe's threat counts: less if it must wait, or may be a dummy."""
    evaluation, weights, foes = facing.evaluation, facing.evaluation.weights, facing.foes
    left = picked(evaluation.activations_left(evaluation.position.theirs), facing.columns)
    acts = tall(left > 0) * foes.standing * (1 - foes.pinned * foes.activated)
    waits = np.where(foes.pinned + foes.activated, np.float32(weights.later), 1)
    return floats(acts * (1 - (1 - weights.blind) * foes.unknown) * waits)
