"""In a crowd most of the best plans are spoilt by other bases, which the scores know nothing of.

The referee would refuse them one at a time. This strikes out the plain cases for all battles at
once, and leaves the rest to the referee: close ones, lobbed shots, and any from or to a hill.
"""

from functools import cached_property

import numpy as np

from dustup.opponent.arrays import FAR, Floats, Indices, Mask, mask
from dustup.opponent.search.scores import ATTACKS, NEVER, Scores

CROWD = 24  # units; with fewer, it is quicker to ask the referee
_ROUNDS = 24
_PLAINLY = 0.99


def strike_out_the_spoilt(scores: Scores) -> None:
    """Until each battle's best plan is not plainly spoilt."""
    if (bases := _Bases(scores)).count < CROWD:
        return
    foes, spots = scores.fire.shape[1:]
    rows = np.arange(len(scores.all))
    for _ in range(_ROUNDS):
        aims, columns = np.divmod(scores.all[rows].reshape(len(rows), -1).argmax(1), spots)
        attacks = aims >= ATTACKS
        taken, blocked = bases.in_the_way(rows, columns, (aims - ATTACKS) % foes)
        taken, blocked = taken & attacks, blocked & attacks
        scores.all[rows[taken], ATTACKS:, columns[taken]] = NEVER
        scores.all[rows[blocked], aims[blocked], columns[blocked]] = NEVER
        if not len(rows := rows[taken | blocked]):
            return


class _Bases:
    """All but the unit's own, by battle."""

    def __init__(self, scores: Scores) -> None:
        self._values = values = scores.values
        self._forces = values.position.ours, values.position.theirs
        self.count = sum(force.id.shape[1] for force in self._forces)

    @cached_property
    def _centres(self) -> tuple[Floats, Floats]:
        """Those that are not on the table are far off it."""
        ours, theirs = self._forces
        there = np.hstack([ours.standing * (ours.id != self._values.unit.id), theirs.standing])
        return np.where(there, np.hstack([ours.x, theirs.x]), FAR), np.hstack([ours.y, theirs.y])

    def in_the_way(self, rows: Indices, columns: Indices, foes: Indices) -> tuple[Mask, Mask]:
        """Whether one is on each spot, and whether one is on the line from there to the foe."""
        values, table, unit = self._values, self._values.table, self._values.unit
        spots, targets = values.spots[rows, columns], values.facing.foes
        x = np.where(columns, table.x[spots], unit.x[rows, 0])[:, None]
        y = np.where(columns, table.y[spots], unit.y[rows, 0])[:, None]
        dx, dy = self._centres[0][rows] - x, self._centres[1][rows] - y
        width = _PLAINLY * values.knowledge.rules.base_width
        taken = (dx * dx + dy * dy < width**2).any(1) & (columns > 0)

        to_x, to_y = targets.x[rows, foes] - x, targets.y[rows, foes] - y
        squared, ahead = to_x * to_x + to_y * to_y, dx * to_x + dy * to_y
        astride = abs(dx * to_y - dy * to_x) < width / 2 * np.sqrt(squared)
        blocked = (astride & (ahead > 0) & (ahead < _PLAINLY * squared)).any(1)
        high = table.high[spots] + table.high[values.facing.foe_spots[rows, foes, 0]]
        return taken, mask(blocked & (high + unit.indirect[rows, 0] == 0))
