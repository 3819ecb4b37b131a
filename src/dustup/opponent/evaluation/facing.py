"""A unit, the spots that it might go to, and the enemies that it minds.

Arrays are by battle, foe and spot, unless they have summed up the foes.
"""

from functools import cached_property

import numpy as np

from dustup.opponent.arrays import FAR, Floats, Indices, Mask, floats, indices, mask, tall, wide
from dustup.opponent.evaluation.forces import Force
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.table.geometry import hundredths

MOST_HEEDED = 10  # in a large battle a unit minds only its nearest friends and enemies


def heeded(force: Force, present: Floats, unit: Force) -> Indices:
    """The columns of those that it minds."""
    if present.shape[1] <= MOST_HEEDED:
        return np.broadcast_to(np.arange(present.shape[1]), present.shape)
    distances = np.where(present, np.hypot(force.x - unit.x, force.y - unit.y), FAR)
    return distances.argsort(axis=1, kind="stable")[:, :MOST_HEEDED]


class Facing:
    def __init__(
        self, evaluation: SideEvaluation, unit: Force, spots: Indices, own_claims: Floats
    ) -> None:
        self.evaluation, self.spots = evaluation, spots
        self.table = evaluation.knowledge.table
        enemy = evaluation.position.theirs
        self.columns = heeded(enemy, enemy.standing, unit)
        self.unit, self.foes = unit.tall(), enemy.only(self.columns).tall()
        self.foe_spots = indices(self.foes.spot)
        here, there, table = wide(spots), self.foe_spots, self.table
        self.lines = table.pairs(there, here)
        self.sight = table.sight.take(self.lines)
        self.our_cover = table.cover_between(there, here)
        self.their_cover = table.cover_between(here, there)

        marches, pace = evaluation.knowledge.marches.tables, indices(self.unit.pace)
        ours = table.pairs(table.pairs(pace, here), there)
        theirs = table.pairs(table.pairs(indices(self.foes.pace), there), here)
        self.moves = marches.moves.take(self.lines + pace * len(table) ** 2)
        self.their_moves = marches.moves.take(theirs)
        # Whether one move could give a shot.
        self.our_openings: Mask = marches.sight_after_move.take(ours) <= self.unit.range
        self.their_openings: Mask = marches.sight_after_move.take(theirs) <= self.foes.range
        # What its own hope of leaving the table is worth.
        self.stake = tall(evaluation.point * evaluation.escapes(own_claims, evaluation.our_exits))

    def by_cover(self, values: Floats, cover: Indices) -> Floats:
        """From a value for each degree of cover, the one that holds on each line of fire."""
        starts = np.arange(0, values.size, values.shape[2]).reshape(*values.shape[:2], 1)
        return floats(values.take(starts + cover))

    def seen_by(self, friends: Force) -> Floats:
        """How far off each friend sees each foe, by battle, foe and friend."""
        return self.table.sight.take(self.table.pairs(self.foe_spots, wide(indices(friends.spot))))

    def watched(self, friends: Force) -> Mask:
        """B22: the foes that one of these could call fire on."""
        able = friends.standing * (1 - friends.pinned) * (1 - friends.hidden)
        others = wide(able * (friends.id != self.unit.id[:, 0]))
        return mask(((self.seen_by(friends) < FAR) * others).any(2, keepdims=True))

    def moves_to_foes(self) -> Floats:
        """To the nearest. With none on the table, all spots are alike."""
        return floats(np.where(self.foes.standing, self.moves, FAR).min(1))

    @cached_property
    def gives_away(self) -> Mask:
        """B23: the spots at which a blind would be revealed."""
        near = self.sight <= hundredths(self.evaluation.knowledge.rules.reveal_range)
        exposed = near | (self.sight < FAR) & (self.our_cover == 0)
        return mask((exposed & (self.foes.standing > self.foes.hidden)).any(1))
