"""All that the computer has worked out about a table and its rules. It holds for any ratings."""

from dataclasses import replace
from functools import lru_cache

from dustup.battle.rules import BattleRules
from dustup.battle.scenario import Scenario
from dustup.opponent.bare import bare_unit
from dustup.opponent.evaluation.chances import Chances
from dustup.opponent.evaluation.material import Material
from dustup.opponent.evaluation.muster import Muster
from dustup.opponent.evaluation.weights import Weights
from dustup.opponent.terrain.marches import Marches
from dustup.opponent.terrain.routes import Routes
from dustup.opponent.terrain.sight_table import SightTable
from dustup.opponent.terrain.spots import starts

SCENARIOS_KEPT = 11


class Knowledge:
    """It fills as it is used. That changes the speed, and never a choice."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.rules = scenario, scenario.rules
        self.weights = Weights()
        self.table = SightTable(scenario)
        self.marches = Marches(self.table)
        self.routes = Routes(self.table, self.marches)
        self.muster = Muster(self.table, self.marches)
        self.chances, self.material = _odds_under(scenario.rules)


@lru_cache(SCENARIOS_KEPT)
def _odds_under(rules: BattleRules) -> tuple[Chances, Material]:
    return (chances := Chances(rules)), Material(chances)


_knowledge = lru_cache(SCENARIOS_KEPT)(Knowledge)


def knowledge_of(scenario: Scenario) -> Knowledge:
    return _knowledge(_bare(scenario))


@lru_cache(SCENARIOS_KEPT)
def _bare(scenario: Scenario) -> Scenario:
    units = tuple(map(bare_unit().moved_to, starts(scenario)))
    return replace(scenario, name="", description="", units=units, turns=0, head_start=(0, 0))
