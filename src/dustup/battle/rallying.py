"""B12 and B15: getting Morale back, and lifting a pin."""

from dataclasses import replace

from dustup.battle.events import RallyRolled, RatingChanged, Regrouped
from dustup.battle.rules import BattleRules
from dustup.battle.state import Battle, Unit
from dustup.core import limits
from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell


def rally(battle: Battle, unit: Unit, dice: Dice, tell: Tell) -> Battle:
    if not can_rally(battle, unit):
        raise IllegalOrderError(f"{unit.name} cannot rally: its Morale cannot pass {unit.morale}.")
    if not roll_rally(unit, battle.rules, dice, tell):
        return battle
    tell(RatingChanged("B12", unit.name, "Morale", 1, unit.morale + 1))
    return battle.with_units(replace(unit, morale=unit.morale + 1))


def can_rally(battle: Battle, unit: Unit) -> bool:
    """Only an inspiring leader can pass the Morale that the unit began with."""
    began_with = battle.scenario.units[unit.id].morale
    return unit.morale < (limits.DICE if battle.rules.rally == "inspiring" else began_with)


def roll_rally(unit: Unit, rules: BattleRules, dice: Dice, tell: Tell) -> bool:
    leader = dice.roll(unit.pool("rally Leader", unit.leader))
    morale = None if rules.rally == "simple" else dice.roll(unit.pool("rally Morale", unit.morale))
    rallies = leader.score > (morale.score if morale else 0)
    tell(RallyRolled("B12", leader, morale, rallies))
    return rallies


def regroup(battle: Battle, unit: Unit, tell: Tell) -> Battle:
    if not unit.pinned:
        raise IllegalOrderError(f"{unit.name} is not pinned, so it has no need to regroup.")
    if not can_regroup(battle, unit):
        raise IllegalOrderError(
            f"Regrouping takes a whole activation, and {unit.name} has already acted in this one."
        )
    tell(Regrouped("B15", unit.name))
    return battle.with_units(replace(unit, pinned=False))


def can_regroup(battle: Battle, unit: Unit) -> bool:
    """It takes the whole activation, so none of it may be spent."""
    return unit.pinned and not (battle.active and battle.active.spent)
