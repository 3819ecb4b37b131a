"""What a unit does for its friends, or to them, by standing at each spot."""

import numpy as np

from dustup.opponent.arrays import FAR, Floats, floats, indices, picked, tall, wide
from dustup.opponent.evaluation.attacks import Attacks
from dustup.opponent.evaluation.facing import Facing, heeded
from dustup.opponent.evaluation.forces import Force

_LANE = 0.55  # bases to either side of a line of fire


def teamwork(facing: Facing, attacks: Attacks, unit: Force) -> Floats:
    evaluation, weights = facing.evaluation, facing.evaluation.weights
    ours = evaluation.position.ours
    others = ours.standing * (ours.id != unit.id)
    columns = heeded(ours, others, unit)
    friends = ours.only(columns)
    friends.standing[:] = picked(others, columns)
    value = -weights.lane * _lanes_blocked(facing, attacks, friends)
    if ours.indirect.any():
        value += weights.observer * _targets_called(facing, friends) * (1 - unit.hidden)
    if evaluation.knowledge.rules.activation == "command":
        is_needed = evaluation.position.turns_left > 0
        value += weights.command * _in_touch(facing, unit, friends) * is_needed
    return value


def _lanes_blocked(facing: Facing, attacks: Attacks, friends: Force) -> Floats:
    """How many friends it would cut off from the best target in their sight."""
    table, base = facing.table, facing.evaluation.knowledge.rules.base_width
    wanted = (facing.seen_by(friends) <= wide(friends.range)) * attacks.gains[:, :, :1]
    targets, firing = wanted.argmax(1), friends.standing * (1 - friends.pinned) * wanted.any(1)
    battles, _ = lanes = np.nonzero(firing)
    from_x, from_y = friends.x[lanes][:, None], friends.y[lanes][:, None]
    dx = facing.foes.x[battles, targets[lanes]] - from_x
    dy = facing.foes.y[battles, targets[lanes]] - from_y
    x, y = table.x[facing.spots][battles] - from_x, table.y[facing.spots][battles] - from_y
    squared, ahead, aside = dx * dx + dy * dy, x * dx + y * dy, abs(x * dy - y * dx)
    in_lane = np.zeros((*firing.shape, facing.spots.shape[1]), dtype=np.int8)
    in_lane[lanes] = (ahead > 0) & (ahead < squared) & (aside < _LANE * base * np.sqrt(squared))
    return floats(in_lane.sum(1, dtype=np.int8))


def _targets_called(facing: Facing, friends: Force) -> Floats:
    """The mortars' dice that it would give a target which nobody else can."""
    guns = friends.standing * friends.indirect * (1 - friends.pinned) * friends.firepower
    seen = (facing.sight < FAR) & (facing.foes.standing > facing.foes.hidden)
    return floats((seen & ~facing.watched(friends)).any(1) * guns.sum(1, keepdims=True))


def _in_touch(facing: Facing, unit: Force, friends: Force) -> Floats:
    """An HQ counts the friends that it would see, and others the HQs that would see them."""
    table = facing.table
    sight = table.sight.take(table.pairs(tall(indices(friends.spot)), wide(facing.spots)))
    leads = unit.company_hq + unit.platoon_hq / 2
    ties = friends.standing * (leads + friends.company_hq + friends.platoon_hq / 2)
    return floats((tall(ties) * (sight < FAR)).sum(1))
