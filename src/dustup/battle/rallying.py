"""B12 and B15: getting Morale back, and lifting a pin."""

from dustup.battle.events import RallyRolled, RatingChanged, Regrouped
from dustup.battle.rules import BattleRules
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.core.dice import Dice
from dustup.core.events import Tell
from dustup.core.records import replace


def rally(battle: Battle, unit: Unit, dice: Dice, tell: Tell) -> Battle:
    if not roll_rally(unit, battle.rules, dice, tell):
        return battle
    tell(RatingChanged("B12", unit.name, "Morale", 1, unit.morale + 1))
    return battle.with_units(replace(unit, morale=unit.morale + 1))


def why_not_rally(battle: Battle, unit: Unit) -> str | None:
    """Only an inspiring leader can pass the Morale that the unit began with."""
    began_with = battle.scenario.units[unit.id].morale
    if unit.morale < (limits.DICE if battle.rules.rally == "inspiring" else began_with):
        return None
    return f"{unit.name} cannot rally: its Morale cannot pass {unit.morale}."


def roll_rally(unit: Unit, rules: BattleRules, dice: Dice, tell: Tell) -> bool:
    leader = dice.roll(unit.pool("rally Leader", unit.leader))
    morale = None if rules.rally == "simple" else dice.roll(unit.pool("rally Morale", unit.morale))
    rallies = leader.score > (morale.score if morale else 0)
    tell(RallyRolled("B12", leader, morale, rallies))
    return rallies


def regroup(battle: Battle, unit: Unit, tell: Tell) -> Battle:
    tell(Regrouped("B15", unit.name))
    active = battle.active and replace(battle.active, regrouped=True)
    return replace(battle, units=battle.units_with(replace(unit, pinned=False)), active=active)


def takes_it_all(rules: BattleRules) -> bool:
    """Whether regrouping takes a whole activation, and not one action."""
    return rules.regroup == "activation"


def why_not_regroup(battle: Battle, unit: Unit) -> str | None:
    if not unit.pinned:
        return f"{unit.name} is not pinned, so it has no need to regroup."
    if takes_it_all(battle.rules) and battle.active and battle.active.spent:
        return (
            f"Regrouping takes a whole activation, and {unit.name} has already acted in this one."
        )
    return None
