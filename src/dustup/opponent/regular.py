"""The `regular` level: pick a unit, score its plans with the exact odds, and take the best."""

from dustup.battle.orders import Activate, Done, Rally, Regroup
from dustup.battle.rallying import can_rally
from dustup.battle.state import Battle, Unit
from dustup.opponent.decision import Decision
from dustup.opponent.outlook import Outlook
from dustup.opponent.plans import first_order, plans
from dustup.opponent.staff import Staff


def decide(staff: Staff, battle: Battle, seed: int) -> Decision:
    assert battle.to_act
    if battle.active:
        unit = battle.units[battle.active.unit]
        actions = battle.active.actions - battle.active.spent
    else:
        unit = max(battle.waiting(battle.to_act), key=lambda u: _urgency(staff, battle, u))
        actions = battle.rules.actions
    if unit.pinned:
        if not (battle.active and battle.active.spent):
            return Decision(Regroup(unit.name), "It is pinned.")
        return Decision((Rally if can_rally(battle, unit) else Done)(unit.name), "It is pinned.")
    if not battle.active and battle.rules.activation == "leader":
        return Decision(Activate(unit.name), "It goes next.")
    view = Outlook(staff, battle, unit, seed)
    for plan in plans(view, actions):
        if order := first_order(view, plan, actions):
            return Decision(order, f"Best to {plan.aim}.")
    raise AssertionError("holding is always legal")


def _urgency(staff: Staff, battle: Battle, unit: Unit) -> float:
    if unit.pinned:
        return -1
    survey = staff.survey
    field = staff.exposure(
        survey.spot_of(unit.centre), unit.weapon.range, battle.scenario.move_of(unit)
    )
    foes = battle.standing(battle.scenario.other(unit.side))
    return (unit.ce + unit.weapon.dice) * (
        0.01 + max(field.item(survey.spot_of(f.centre)) for f in foes)
    )
