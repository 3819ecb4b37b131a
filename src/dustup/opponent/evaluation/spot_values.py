"""How the table looks to a unit: what it is worth to end its activation at each spot in reach.

Arrays are by battle, then by foe if they concern one, then by spot. The first spot is where the
unit stands, and the others are in the order in which it could get to them.
"""

from collections.abc import Sequence

import numpy as np

from dustup.opponent.arrays import (
    FAR,
    Floats,
    Indices,
    Mask,
    down,
    floats,
    indices,
    mask,
    picked,
    tall,
    wide,
)
from dustup.opponent.evaluation.attacks import Attacks
from dustup.opponent.evaluation.danger import danger
from dustup.opponent.evaluation.facing import Facing
from dustup.opponent.evaluation.side_evaluation import FAINT, SideEvaluation
from dustup.opponent.evaluation.teamwork import teamwork
from dustup.table.geometry import INCH

_IDLE = 0.3  # what each move nearer is worth to an idle unit
_OUT_OF_REACH = 300  # moves
_LEANING = 0.03  # the most that a seed favours one spot over another


class SpotValues:
    def __init__(
        self,
        evaluation: SideEvaluation,
        actors: Indices,
        actions: Floats,
        seeds: Sequence[int],
        spots: Indices | None = None,
    ) -> None:
        """`actors` are columns of our force. Given `spots`, the unit may be put on any of them."""
        self.evaluation, self.weights = evaluation, evaluation.weights
        self.knowledge, self.position = evaluation.knowledge, evaluation.position
        self.table, self.marches = self.knowledge.table, self.knowledge.marches.tables
        self.unit, self.actions = self.position.ours.only(actors), actions
        self.pace, here = indices(self.unit.pace), indices(self.unit.spot)
        self.spots = np.hstack([here, self._in_reach(here) if spots is None else spots])
        self.moves = self._moves(here)

        self.own_claims = picked(evaluation.our_claims, actors)
        self.claims = evaluation.claims(self.pace, self.spots, self.position.turns_left)
        self.facing = Facing(evaluation, self.unit, self.spots, self.own_claims)
        self.attacks = Attacks(self.facing)
        self.hopes = self._hopes()
        self.escape = self._escape()
        prospects = self.attacks.prospects()
        faint = self.own_claims.max(2, initial=0) < FAINT
        self.idle: Mask = faint & (prospects[:, :1] <= 0)  # nothing to shoot at, or to make for

        self.bare = self._leaning(seeds) - self._remoteness()  # all that counts once it has left
        self.open = self.bare + self.escape * self.weights.escape
        self.open += teamwork(self.facing, self.attacks, self.unit)
        self.open += (wide(evaluation.prizes) * self.hopes).max(2, initial=0)
        self.open += self.weights.prospect * (self.position.turns_left > 0) * prospects
        self.open[:, :1] += self.weights.inertia + self.weights.approach * self.is_dug_in()
        self.danger = danger(self.facing)
        self.open -= self.danger  # for a unit that has shown itself
        self.quiet = self.open + self._concealment() if self.unit.hidden.any() else self.open

    def by_spot(self) -> Floats:
        """`open`, with a column for every spot on the table. Those out of reach are worthless."""
        worth = np.full((len(self.spots), len(self.table)), -np.inf, dtype=np.float32)
        rows, here, others = down(self.spots), self.spots[:, :1], self.spots[:, 1:]
        worth[rows, others] = np.where(self.moves < FAR, self.open, -np.inf)[:, 1:]
        worth[rows, here] = np.maximum(worth[rows, here], self.open[:, :1])
        return worth

    def is_posted(self) -> Mask:
        """On an objective."""
        return mask((self.own_claims[:, :, : self.evaluation.objectives] == 1).any(2))

    def is_dug_in(self) -> Mask:
        """In cover, and either on an objective or under no need to go and take one."""
        position, evaluation = self.position, self.evaluation
        lead = (position.holders * evaluation.objective_points).sum(1, keepdims=True)
        content = (lead + position.banked >= 0) & (not evaluation.our_exits.any())
        return mask((self.table.shelter[self.spots[:, :1]] > 0) & (self.is_posted() | content))

    def _reach(self) -> Floats:
        """In moves. A slow unit, or any on a huge table, may take turns to get to the next spot."""
        move, spacing = self.unit.move, self.table.spacing
        crawl = 1.5 * spacing / np.maximum(move, 1) * (move < spacing)
        return floats(np.maximum(self.actions, crawl) * (move > 0) * (self.actions > 0))

    def _in_reach(self, here: Indices) -> Indices:
        moves = self.marches.moves[self.pace[:, 0], here[:, 0]]
        most = (moves <= self._reach()).sum(1).max()
        return self.marches.nearest[self.pace[:, 0], here[:, 0], :most]

    def _moves(self, here: Indices) -> Floats:
        """Whole moves to each spot, or FAR. A unit is not always just on its spot."""
        table, unit = self.table, self.unit
        pairs = table.pairs(here, self.spots)
        moves = self.marches.moves.take(pairs + self.pace * len(table) ** 2)
        distance = np.hypot(table.x[self.spots] - unit.x, table.y[self.spots] - unit.y)
        farther = (distance - table.lines.lengths.take(pairs)) / np.maximum(unit.move, 1)
        reached = (np.maximum(moves, moves + farther - 1e-3) <= self._reach()) & (distance > 0)
        whole: Floats = np.where(reached, np.ceil(moves + farther - 1e-3).clip(min=1), FAR)
        whole[:, 0] = 0
        return whole

    def _hopes(self) -> Floats:
        """What the unit adds to its side's hope of each objective, at each spot."""
        evaluation, count = self.evaluation, self.evaluation.objectives
        claims = self.claims[:, :, :count]
        without = wide(evaluation.leads) - self.own_claims[:, :, :count] * tall(1 - self.unit.dummy)
        gain = evaluation.hope(without + claims) - evaluation.hope(without)
        return gain + self.weights.advance * claims

    def _escape(self) -> Floats:
        """What leaving is worth from each spot. Those that can fight are in less of a hurry."""
        evaluation, turns_left = self.evaluation, self.position.turns_left
        if not evaluation.may_leave.any():
            return np.zeros_like(self.moves)
        weights, unit = self.weights, self.unit
        hurry = (
            weights.exit * evaluation.point / (1 + weights.linger * unit.firepower**2 * turns_left)
        )
        points = evaluation.our_exits + tall(weights.saved * unit.worth) * evaluation.may_leave
        self.exit_values = tall(hurry) * points
        in_time = evaluation.punctuality(self.pace, self.spots, turns_left)
        return (turns_left > 0) * evaluation.escapes(in_time, self.exit_values)

    def _leaning(self, seeds: Sequence[int]) -> Floats:
        """Among spots that are nearly as good as each other."""
        tempers = indices([[seed % 1009] for seed in seeds]) + indices(self.unit.id) + 1
        return floats((self.spots + 7) * (self.spots + 31 * tempers) % 251) * (_LEANING / 251)

    def _remoteness(self) -> Floats:
        """A mild pull to the enemy. An idle unit feels a strong one, to a goal if there is any."""
        evaluation = self.evaluation
        to_foes = self.facing.moves_to_foes().clip(max=_OUT_OF_REACH)
        if evaluation.our_exits.any():
            to_foes *= 0
        wanted = np.hstack([np.ones(evaluation.objectives), evaluation.our_exits]) > 0
        to_goals = self.knowledge.marches.to_goals(self.pace, self.spots)[:, :, wanted]
        to_goal = to_goals.min(2, initial=_OUT_OF_REACH) if wanted.any() else to_foes
        slow = np.minimum(self.unit.move / INCH, 1)
        pull: Floats = np.where(self.idle, _IDLE * to_goal, self.weights.approach * to_foes)
        return pull * slow

    def _concealment(self) -> Floats:
        """A blind that stays one cannot be shot at, and keeps the enemy guessing."""
        surprise = self.weights.surprise * (1 + self.unit.dummy) * (self.position.turns_left > 0)
        safety = (1 - self.weights.unseen) * self.danger + surprise
        return floats(self.unit.hidden * ~self.facing.gives_away * safety)
