"""All that the computer has worked out about one scenario, and keeps between orders."""

from functools import lru_cache
from random import Random

import numpy as np

from dustup.battle.state import Scenario
from dustup.opponent.appraisal import Appraisal, Chances, Ratings
from dustup.opponent.survey import FAR, Row, Survey
from dustup.opponent.weights import Weights

TEMPERS = 61  # different leanings among spots that are nearly as good as each other
_LEANING = 0.03
_KEPT = 4096


class Staff:
    """Tables that are pure functions of the scenario. A new Staff gives the same answers, slowly."""

    def __init__(self, survey: Survey, chances: Chances, weights: Weights | None = None) -> None:
        self.scenario = survey.scenario
        self.survey = survey
        self.weights = weights or Weights()
        self.appraisal = Appraisal(chances, self.weights)
        self._covers, self._cover_index = np.unique(survey.cover, return_inverse=True)

        self.leaning = lru_cache(TEMPERS)(self._leaning)
        self.claims = lru_cache(64)(self._claims)
        self.exposure = lru_cache(_KEPT)(self._exposure)
        self.hurt = lru_cache(_KEPT)(self._hurt)
        self.charge_zone = lru_cache(_KEPT)(self._charge_zone)

    @staticmethod
    def new(scenario: Scenario) -> "Staff":
        return Staff(Survey(scenario), Chances(scenario.rules))

    def _leaning(self, temper: int) -> Row:
        luck = Random(temper)
        return np.array([_LEANING * luck.random() for _ in self.survey.points], dtype=np.float32)

    def _claims(self, move: int, turns_after_this: int) -> Row:
        """How strong a claim each spot gives on each objective: 1 on it, 0 if hopelessly far."""
        survey, weights, rows = self.survey, self.weights, []
        horizon = max(move, 1) * (weights.pace * turns_after_this + 0.01)
        for objective in self.scenario.objectives:
            assert objective.at is not None
            distances = survey.distances(objective.at)
            on_it = distances <= objective.radius
            walk = np.full(len(on_it), FAR, dtype=np.float32)
            for spot in np.flatnonzero(on_it).tolist():
                inside = objective.radius - distances[spot]
                np.minimum(walk, survey.walk(survey.points[spot]) - inside, out=walk)
            lateness = np.maximum(walk, 0) / horizon
            near = weights.near * np.maximum(1 - 0.8 * lateness, 0.2 / np.maximum(lateness, 1))
            rows.append(np.where(on_it, 1, near * bool(turns_after_this)))
        return np.array(rows, dtype=np.float32).reshape(len(rows), len(survey.points))

    def _exposure(self, spot: int, reach: int | None, move: int) -> Row:
        """How open each spot is to an enemy here: 1 in its sights, less if it must move first."""
        now = self.survey.field_of_fire(spot, reach)
        soon = self.survey.field_after_move(spot, reach, move)
        return np.where(now, 1, soon * self.weights.hidden).astype(np.float32)

    def _hurt(self, attack: int, target: Ratings) -> Row:
        """What one shot would cost the target, in the cover of each spot."""
        pin = self.weights.pin * self.appraisal.worth(target)
        shots = [self.appraisal.shot(attack, target, cover) for cover in self._covers.tolist()]
        costs = np.array([shot.harm + pin * shot.pins for shot in shots], dtype=np.float32)
        return costs[self._cover_index]

    def _charge_zone(self, spot: int, move: int) -> Row:
        """Where a unit here could charge, after one move."""
        reach = 2 * move + self.scenario.rules.contact_range
        return (self.survey.walk(self.survey.points[spot]) <= reach).astype(np.float32)


_chances_under = lru_cache(8)(Chances)


@lru_cache(4)
def staff_for(scenario: Scenario) -> Staff:
    return Staff(Survey(scenario), _chances_under(scenario.rules))
