"""The plans of all the units that may act, and a varied shortlist of them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dustup.battle.orders import Done
from dustup.battle.state import Battle
from dustup.battle.turns import who_may_act
from dustup.opponent.arrays import Floats, Mask, floats, indices, mask
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.levels import regular
from dustup.opponent.search.plans import Plan, Plans
from dustup.opponent.search.scores import ATTACKS, HOLD, NEVER, Scores

_MOST_READ = 200
_OUT_OF_TURN = 0.04  # the doubt about each place that a unit is down the regular's order


class Option(NamedTuple):
    plan: Plan
    doubt: float  # how much worse than its own choice a regular thinks this is, in worth


class Choice:
    """A row is one of the units that may act."""

    def __init__(self, knowledge: Knowledge, battle: Battle, seed: int, units: int) -> None:
        """It takes up the most urgent `units`, and one that could regroup first.

        Regrouping gives nothing away, so it is a way to wait for the enemy to commit itself.
        """
        evaluation = regular.evaluate(knowledge, [battle])
        (waiting,), (urgency,) = regular.units_waiting(evaluation, [who_may_act(battle)])
        columns = list(dict.fromkeys(waiting[(-urgency).argsort(kind="stable")].tolist()))
        pinned = evaluation.position.ours.pinned[0]
        columns[units:] = [column for column in columns[units:] if pinned[column]][:1]
        self._battle, self.actors, count = battle, indices(columns), len(columns)
        each = SideEvaluation(knowledge, evaluation.position.rows(np.zeros_like(self.actors)))
        self.scores = Scores(each, [battle] * count, self.actors[:, None], [seed] * count)
        self._plans, scores, places = Plans(self.scores), self.scores.all, floats(range(count))
        scores[self._is_well_placed(), :, 1:] = NEVER
        best = scores.max(axis=(1, 2), keepdims=True)
        self.doubts: Floats = best - scores + np.float32(_OUT_OF_TURN) * places[:, None, None]

    def _is_well_placed(self) -> Mask:
        """Dug in on an objective, with a shot or no other to go to.

        A search's small errors would make it fidget.
        """
        values, scores = self.scores.values, self.scores.all
        reasons_to_stay = scores[:, ATTACKS if values.evaluation.objectives > 1 else HOLD :, 0]
        would_stay = reasons_to_stay.max(1) == scores.max(axis=(1, 2))
        is_set = values.is_dug_in() & values.is_posted() & (values.position.turns_left > 0)
        return mask(is_set[:, 0] & would_stay)

    def options(self, merits: Floats, of_a_kind: int) -> Iterator[Option]:
        """The best first. There are only so many of one unit with one aim, and at least one."""
        kinds, seen = Counter[tuple[int, int]](), set[Plan]()
        places = (-merits).argsort(axis=None, kind="stable")[:_MOST_READ]
        for row, aim, column in np.transpose(np.unravel_index(places, merits.shape)).tolist():
            if merits[row, aim, column] == NEVER or kinds[row, aim] >= of_a_kind:
                continue
            plan = self._plans.plan(row, self._battle, aim, column)
            if plan and isinstance(plan.orders[0], Done):
                plan = self._rather_than_nothing(row) or plan
            if plan and plan not in seen:
                seen.add(plan)
                kinds[row, aim] += 1
                yield Option(plan, self.doubts.item(row, aim, column))
        if not seen:
            yield Option(self._plans.best(0, self._battle), 0.0)

    def _rather_than_nothing(self, row: int) -> Plan | None:
        """A shot, or a look at a blind, from where it stands. It costs only a blind anything."""
        shots = self.scores.all[row, ATTACKS:, 0][: len(self.scores.fire[row])]
        if self.scores.values.unit.hidden[row, 0] or shots.max() == NEVER:
            return None
        return self._plans.plan(row, self._battle, ATTACKS + int(shots.argmax()), 0)
