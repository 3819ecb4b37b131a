"""Chances in a battle, from every branch of the referee's own rules."""

from dustup.battle.rules import BattleRules
from dustup.battle.shooting import FireResult, fire
from dustup.battle.state import Unit
from dustup.core.dice import Modifier
from dustup.core.events import unheard
from dustup.odds.branches import branches


def shot_spread(
    shooter: Unit, target: Unit, cover: int, rules: BattleRules
) -> dict[FireResult, float]:
    """B3 to B8: each CE, Morale and pin that a shot can leave."""
    shelter = Modifier("cover", cover)
    return branches(lambda dice: fire(shooter, target, shelter, rules, dice, unheard))
