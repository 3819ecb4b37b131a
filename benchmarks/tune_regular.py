"""Tune the regular's weights, and print changes for `opponent/evaluation/weights.py`.

    python -m benchmarks.tune_regular [MAPS]

Regulars play on the tuning maps. Each weight in turn is then nudged up and down, and the fitted
judgement says what the plans that change are worth, over every fall of the dice. That has far less
noise than counting wins, but the judgement has errors of its own, so the result is played out
against the present weights at the end.
"""

import math
import sys
from copy import copy
from dataclasses import asdict, replace
from typing import NamedTuple

import numpy as np

from benchmarks.maps import TUNING, tuning_map
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.lab import intervals
from dustup.lab.battles import Series
from dustup.opponent.evaluation.weights import Weights
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.levels import regular
from dustup.opponent.search.lookahead import Lookahead
from dustup.opponent.search.plans import Orders
from dustup.seats.battle.masks import known_to

GAMES, CHECKS = 4, 20  # on each map: for positions, and from each end in the final match
NUDGE = 1.5  # a factor
CLEAR = 1.5  # standard errors
FITTED_TO = {"near", "leisure", "dash", "pace", "horizon"}  # the network reads these
BY_EYE = {"danger", "inertia", "escape"}
TUNED = [name for name in asdict(Weights()) if name not in FITTED_TO | BY_EYE]


class Positions(NamedTuple):
    """One side's, on one map."""

    knowledge: Knowledge
    side: str
    battles: list[Battle]
    judged: dict[tuple[int, Orders], float]

    def chances(self, weights: Weights) -> list[float]:
        """Of winning from each, after the plan that these weights choose."""
        plans = regular.decide(
            minded(self.knowledge, weights), self.battles, range(len(self.battles))
        )
        chosen = [(row, plan.orders) for row, plan in enumerate(plans)]
        if new := [choice for choice in chosen if choice not in self.judged]:
            look = Lookahead(self.knowledge, self.side, 0)
            forks = [look.fork(self.battles[row], orders) for row, orders in new]
            self.judged.update(zip(new, look.values(forks, 0), strict=True))
        return [self.judged[choice] for choice in chosen]


def minded(knowledge: Knowledge, weights: Weights) -> Knowledge:
    changed = copy(knowledge)
    changed.weights = weights
    return changed


def positions_on(scenario: Scenario) -> list[Positions]:
    knowledge, series = Knowledge(scenario), Series(scenario, ("regular", "regular"), 0)
    played = series.together(range(GAMES), dict.fromkeys(scenario.sides, knowledge))
    battles = [b for _, steps in played if (b := steps[-1].battle).stage == "playing"]
    return [
        Positions(knowledge, side, [known_to(b, side) for b in battles if b.to_act == side], {})
        for side in scenario.sides
    ]


def nudged(weights: Weights, name: str, factor: float) -> Weights:
    return replace(weights, **{name: float(f"{getattr(weights, name) * factor:.2g}")})


def tuned(every: list[Positions]) -> Weights:
    def chances(weights: Weights) -> np.ndarray:
        return np.concatenate([positions.chances(weights) for positions in every])

    present = chances(weights := Weights())
    for name in TUNED:
        trials = [nudged(weights, name, factor) for factor in (NUDGE, 1 / NUDGE)]
        up, down = (chances(trial) - present for trial in trials)
        errors = (up - down).sum() / (math.sqrt((up - down) @ (up - down)) or 1)
        if abs(errors) > CLEAR:
            # The top of the parabola through the three, but no farther than was tried.
            slope, bend = (up - down).sum() / 2, -(up + down).sum()
            weights = nudged(weights, name, NUDGE ** (slope / max(bend, abs(slope))))
            present = chances(weights)
            print(f"{name} = {getattr(weights, name)}  # by {abs(errors):.1f} errors", flush=True)
    return weights


def points(positions: Positions, weights: Weights) -> float:
    """For the side with these weights, against the present ones."""
    knowledge, side = positions.knowledge, positions.side
    minds = dict.fromkeys(knowledge.scenario.sides, knowledge) | {side: minded(knowledge, weights)}
    played = Series(knowledge.scenario, ("regular", "regular"), 1).together(range(CHECKS), minds)
    ends = (battle for _, steps in played if (battle := steps[-1].battle).over)
    return sum({side: 1, None: 0.5}.get(battle.winner, 0) for battle in ends)


def main() -> None:
    maps = TUNING[: int(sys.argv[1]) if sys.argv[1:] else 60]
    every = [positions for seed in maps for positions in positions_on(tuning_map(seed))]
    weights = tuned(every)
    score = intervals.share(sum(points(each, weights) for each in every), CHECKS * len(every))
    print(f"Against the present weights: {score.value:.1%} ({score.low:.1%} to {score.high:.1%})")


if __name__ == "__main__":
    main()
