"""The one way in which a battle changes: `apply(battle, order, dice)`."""

from dataclasses import replace

from dustup.battle import charging, movement, orders, rallying, shooting, turns, victory
from dustup.battle.events import Held
from dustup.battle.state import Battle, Unit
from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Event, Tell
from dustup.core.names import find, find_name, fold
from dustup.core.text import quoted


def apply(
    battle: Battle, order: orders.BattleOrder, dice: Dice
) -> tuple[Battle, tuple[Event, ...]]:
    events: list[Event] = []
    return _carry_out(battle, order, dice, events.append), tuple(events)


def _carry_out(battle: Battle, order: orders.BattleOrder, dice: Dice, tell: Tell) -> Battle:
    if isinstance(order, orders.Claim):
        return _claim(battle, order, tell)
    battle.check_fighting()
    if isinstance(order, orders.Contact):
        return _answer_contact(battle, order.made, dice, tell)
    if battle.chase:
        raise IllegalOrderError(
            f"Does {battle.units[battle.chase.charger].name} still make contact? "
            "Answer `contact yes` or `contact no` first."
        )
    if isinstance(order, orders.Action):
        return _act(battle, order, dice, tell)
    if battle.rules.activation == "free":
        if not isinstance(order, orders.NextTurn):
            raise IllegalOrderError(
                "Under free activation any unit may act at any time. End the turn with `next`."
            )
        return victory.end_turn(battle, tell)
    match order:
        case orders.Initiative():
            if battle.to_act:
                raise IllegalOrderError(f"The initiative is settled: it is {battle.to_act}'s go.")
            return turns.roll_initiative(battle, dice, tell)
        case orders.Activate():
            unit = battle.unit(order.unit)
            if battle.active and battle.active.unit == unit.id:
                raise IllegalOrderError(f"{unit.name} is already activated. Give it an order.")
            return turns.activate(battle, unit, dice, tell, implied=False)
        case orders.Done():
            return _hold(battle, order, dice, tell)
        case orders.NextTurn():
            raise IllegalOrderError(
                "The turn ends by itself once every unit has acted. Pass one with `done UNIT`."
            )


def _act(battle: Battle, order: orders.Action, dice: Dice, tell: Tell) -> Battle:
    unit = battle.unit(order.unit)
    check_not_balked(unit)
    if battle.rules.activation != "free":
        counts = not isinstance(order, orders.Regroup)
        battle = turns.activate(battle, unit, dice, tell, implied=True, counts_actions=counts)
        unit = battle.units[unit.id]
    if not isinstance(order, orders.Rally | orders.Regroup):
        check_not_pinned(unit)
    match order:
        case orders.Move():
            return turns.spend_action(movement.move(battle, unit, order.route, tell), tell)
        case orders.Rally():
            return turns.spend_action(rallying.rally(battle, unit, dice, tell), tell)
        case orders.Regroup():
            battle = rallying.regroup(battle, unit, tell)
        case orders.Shoot():
            target = battle.unit(order.target)
            battle = shooting.shoot(battle, unit, target, order.cover, dice, tell)
        case orders.Charge():
            target = battle.unit(order.target)
            battle = charging.charge(battle, unit, target, order.contact, dice, tell)
    return battle if battle.chase else _after_last_action(battle, tell)


def check_not_balked(unit: Unit) -> None:
    """B9."""
    if unit.balked:
        raise IllegalOrderError(f"{unit.name} failed to charge, and does nothing more this turn.")


def check_not_pinned(unit: Unit) -> None:
    """B15."""
    if unit.pinned:
        raise IllegalOrderError(
            f"{unit.name} is pinned, and cannot move, shoot or charge. "
            f"Lift the pin with `regroup {quoted(unit.name)}`."
        )


def _after_last_action(battle: Battle, tell: Tell) -> Battle:
    return turns.end_activation(victory.end_if_wiped_out(battle, tell), tell)


def _hold(battle: Battle, order: orders.Done, dice: Dice, tell: Tell) -> Battle:
    if order.unit is not None:
        unit = battle.unit(order.unit)
        battle = turns.activate(battle, unit, dice, tell, implied=True, counts_actions=False)
    if battle.active is None:
        raise IllegalOrderError("No unit is activated. To pass one, name it: `done UNIT`.")
    tell(Held("B13", battle.units[battle.active.unit].name))
    return turns.end_activation(battle, tell)


def _answer_contact(battle: Battle, made: bool, dice: Dice, tell: Tell) -> Battle:
    if battle.chase is None:
        raise IllegalOrderError("No charge is waiting to hear whether it makes contact.")
    charger, target = battle.units[battle.chase.charger], battle.units[battle.chase.target]
    battle = charging.finish_charge(replace(battle, chase=None), charger, target, made, dice, tell)
    return _after_last_action(battle, tell)


def _claim(battle: Battle, order: orders.Claim, tell: Tell) -> Battle:
    """B17. The last turn ends by itself, so a claim just after it is judged again."""
    scenario = battle.scenario
    if battle.has_table:
        raise IllegalOrderError("On Dustup's table, objectives change hands as each turn ends.")
    if not all(battle.standing(side) for side in scenario.sides):
        battle.check_fighting()
    objective = find(order.objective, scenario.objectives, "objective")
    side = None if fold(order.side) == "nobody" else find_name(order.side, scenario.sides, "side")
    battle = victory.hand_over(battle, scenario.objectives.index(objective), side, tell)
    if battle.over:
        return victory.end_turn(replace(battle, over=False, winner=None), tell)
    return battle
