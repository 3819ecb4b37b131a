"""B13: activations, and whose go it is."""

from dustup.battle import command, exits
from dustup.battle.events import ActionsRolled, Passed
from dustup.battle.initiative import awaits_initiative, roll_initiative
from dustup.battle.refusing import refuse
from dustup.battle.rules import BattleRules
from dustup.battle.state import Activation, Battle
from dustup.battle.units import Unit
from dustup.core.dice import Dice
from dustup.core.events import Tell
from dustup.core.hints import Hinted
from dustup.core.records import replace
from dustup.core.text import listed, quoted


def is_free(battle: Battle) -> bool:
    """Then there is no initiative and there are no activations."""
    return battle.scenario.rules.activation == "free"


def rolls_for_actions(battle: Battle) -> bool:
    return battle.scenario.rules.activation == "leader"


def may_act(battle: Battle, unit: Unit) -> bool:
    """Whether it is this standing unit's go, or can be made so."""
    if battle.active:
        return battle.active.unit == unit.id
    if battle.stage != "playing":
        return False
    is_ready = unit.side == battle.to_act and not unit.activated and command.can_reach(battle, unit)
    return is_ready or is_free(battle)


def who_may_act(battle: Battle) -> list[Unit]:
    if battle.active:
        return [battle.units[battle.active.unit]]
    if battle.stage != "playing":
        return []
    if battle.to_act is None:
        return battle.standing() if is_free(battle) else []
    waiting = battle.yet_to_act(battle.to_act)
    if command.is_in_force(battle):
        return [unit for unit in waiting if command.can_reach(battle, unit)]
    return waiting


def out_of_turn(battle: Battle, units: list[Unit], *, just_rolled: bool = False) -> dict[int, str]:
    """By id, why each of these that may not act may not. The initiative has been rolled."""
    barred = [unit for unit in units if not may_act(battle, unit)]
    if not barred:
        return {}
    names = listed((unit.name for unit in who_may_act(battle)), "or", most=8)
    side = battle.to_act

    def why(unit: Unit) -> str:
        if battle.active:
            cause = f"{names} is still activated. Give it another order, or end its"
            return Hinted(cause, "activation with `done`.", "activation.")
        if unit.activated:
            return f"{unit.name} has had its activation this turn. Give an order to {names}."
        if unit.side == side:
            return f"No HQ with a command for {unit.name} can see it. Give an order to {names}."
        whose = f"The initiative goes to {side}" if just_rolled else f"It is {side}'s go"
        return f"{whose}. Give an order to {names}."

    return {unit.id: why(unit) for unit in barred}


def why_not_again(battle: Battle, unit: Unit) -> str | None:
    if battle.active and battle.active.unit == unit.id:
        return f"{unit.name} is already activated. Give it an order."
    return None


def why_spent(battle: Battle, unit: Unit, verb: str) -> str | None:
    """What the unit has done so far in its activation rules this out."""
    if (active := battle.active) is None or active.unit != unit.id or verb == "exit":
        return None
    if not active.left:
        return Hinted(
            f"{unit.name} has no actions left.",
            f"Leave the table with `exit {quoted(unit.name)}`, or stay with `done`.",
            "It can leave the table, or stay.",
        )
    if active.regrouped and verb in ("shoot", "charge"):
        return f"{unit.name} has just regrouped, and cannot attack in this activation."
    return None


def actions_left(battle: Battle) -> int | None:
    """To a unit that may act. None if they are yet to be rolled, or are not counted."""
    if battle.active:
        return battle.active.left
    return None if is_free(battle) or rolls_for_actions(battle) else battle.rules.actions


def with_initiative_for(battle: Battle, unit: Unit, dice: Dice, tell: Tell) -> Battle:
    """An order to a unit implies the roll, and is refused if that makes it another's go."""
    if just_rolled := awaits_initiative(battle):
        battle = handed_on(roll_initiative(battle, dice, tell, implied=True))
    if not may_act(battle, unit := battle.units[unit.id]):
        refuse(out_of_turn(battle, [unit], just_rolled=just_rolled)[unit.id])
    return battle


def activate(
    battle: Battle,
    id: int,
    dice: Dice,
    tell: Tell,
    *,
    by: str | None = None,
    implied: bool = True,
    counts_actions: bool = True,
) -> Battle:
    """Make it the activation of a unit that may act, unless it is already.

    One that only regroups, leaves or passes needs no count of actions, and so rolls none.
    """
    if battle.active or is_free(battle):
        return battle
    if command.is_in_force(battle):
        battle = command.pay_for(battle, battle.units[id], by, tell)
        battle = command.roll_for_platoon(battle, battle.units[id], dice, tell, implied)
    unit, actions = battle.units[id], 1
    if counts_actions:
        actions = actions_left(battle) or roll_actions(unit, battle.rules, dice, tell, implied)
    units = battle.units_with(replace(unit, activated=True))
    return replace(battle, units=units, active=Activation(id, actions))


def roll_actions(unit: Unit, rules: BattleRules, dice: Dice, tell: Tell, implied: bool) -> int:
    roll = dice.roll(unit.pool("activation", unit.leadership(rules), implied=implied))
    actions = min(rules.least_actions + roll.score, rules.most_actions)
    tell(ActionsRolled("B13", roll, actions))
    return actions


def spend_action(battle: Battle) -> Battle:
    """B18: with none left, a unit in an exit still has to say whether it leaves."""
    if (active := battle.active) is None:
        return battle
    if active.left > 1 or exits.open_to(battle, battle.units[active.unit]):
        return replace(battle, active=replace(active, spent=active.spent + 1))
    return end_activation(battle)


def end_activation(battle: Battle) -> Battle:
    if battle.question:
        battle = replace(battle, question=None)
    if battle.to_act is None:
        return battle
    return replace(battle, active=None, to_act=battle.scenario.other(battle.to_act))


def pass_the_rest(battle: Battle, side: str, tell: Tell) -> Battle:
    tell(Passed("B24" if command.is_in_force(battle) else "B13", side))
    spent = (
        replace(u, activated=True, commands=0, platoon_commands=0) for u in battle.standing(side)
    )
    battle = battle.with_units(*spent)
    return end_activation(battle) if battle.to_act == side else battle


def handed_on(battle: Battle) -> Battle:
    """Past a unit that is no longer there, and a side that has nothing to activate."""
    if battle.active and not battle.units[battle.active.unit].standing:
        battle = end_activation(battle)
    return end_activation(battle) if _is_stuck(battle) else battle


def is_turn_spent(battle: Battle) -> bool:
    """Once the go has been handed on. B18: so is a turn in which the table is empty."""
    return _is_stuck(battle) or not (battle.to_act or battle.standing())


def _is_stuck(battle: Battle) -> bool:
    if battle.active or battle.to_act is None or battle.stage != "playing":
        return False
    for unit in battle.units:
        is_waiting = not unit.activated and unit.side == battle.to_act and unit.standing
        if is_waiting and command.can_reach(battle, unit):
            return False
    return True
