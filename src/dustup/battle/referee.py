"""The one way in which a battle changes: `apply(battle, order, dice)`."""

from dustup.battle import (
    blinds,
    charging,
    command,
    deployment,
    directions,
    exits,
    initiative,
    legal,
    movement,
    orders,
    points,
    questions,
    rallying,
    shooting,
    turns,
    umpire,
    victory,
)
from dustup.battle.events import Held
from dustup.battle.refusing import refuse
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.dice import Dice
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Event, Tell, unheard
from dustup.core.hints import Hinted
from dustup.core.names import find, fold
from dustup.core.records import replace
from dustup.core.typed import RanOutError


def begin(scenario: Scenario, tell: Tell = unheard, *, lot: int = 0) -> Battle:
    """Up to the first order. `lot` numbers the blinds where their places cannot."""
    units = tuple(replace(u, away="waiting") if u.arrives else u for u in scenario.units)
    holders = tuple(objective.held_by for objective in scenario.objectives)
    battle = Battle(scenario, units, holders, holders)
    for side in scenario.sides if scenario.has_blinds else ():
        battle = blinds.numbered(battle, side, lot)
    deploying = deployment.next_to_deploy(battle, tell)
    if deploying.stage == "deploying":
        return deploying
    begun = victory.begin_turn(battle, tell)
    arrived = begun.units != battle.units
    return _settled(begun, tell) if arrived or not begun.standing() else begun


def apply(
    battle: Battle, order: orders.BattleOrder, dice: Dice
) -> tuple[Battle, tuple[Event, ...]]:
    events: list[Event] = []
    try:
        battle = _carry_out(battle, order, dice, events.append)
        return _settled(battle, events.append), tuple(events)
    except RanOutError as missing:
        missing.so_far = tuple(events)
        raise


def _settled(battle: Battle, tell: Tell) -> Battle:
    """All that follows from an order by itself, until there is something to decide again."""
    while not (battle.over or battle.chase):
        if battle.stage != "deploying":
            battle = blinds.sighted(battle, tell)
        battle = turns.handed_on(victory.end_if_decided(questions.lapsed(battle), tell))
        if battle.over or battle.stage == "deploying" or not turns.is_turn_spent(battle):
            break
        battle = victory.end_turn(battle, tell)
    return battle


def _carry_out(battle: Battle, order: orders.BattleOrder, dice: Dice, tell: Tell) -> Battle:
    if isinstance(order, orders.Deed):
        refuse(legal.why_no_unit_orders(battle))
        return _act(battle, order, dice, tell)
    if isinstance(order, orders.Procedure):
        return _proceed(battle, order, dice, tell)
    match order:
        case orders.Claim():
            refuse(legal.why_not_claim(battle))
            return _claim(battle, order, tell)
        case orders.Contact():
            refuse(legal.why_not_contact(battle))
            return turns.end_activation(charging.answer_contact(battle, order.made, dice, tell))
        case orders.Ask() | orders.Sees():
            unit = battle.unit(order.unit)
            refuse(legal.why_not_ask(battle, unit))
            if isinstance(order, orders.Ask):
                return questions.ask(battle, unit, tell)
            battle = questions.answer(battle, unit, order, tell)
            return battle if order.hq else questions.out_of_command(battle, unit, dice, tell)
        case orders.Reveal():
            unit = battle.unit(order.unit)
            refuse(legal.why_not_reveal(battle, unit))
            return blinds.reveal(battle, unit, tell)
        case _:
            refuse(legal.why_no_ruling(battle, order))
            return umpire.rule(battle, order, tell)


def _proceed(battle: Battle, order: orders.Procedure, dice: Dice, tell: Tell) -> Battle:
    match order:
        case orders.Deploy():
            return deployment.deploy(battle, battle.unit(order.unit), order.at, tell)
        case orders.Ready():
            side = battle.scenario.side(order.side)
            battle = blinds.numbered(deployment.ready(battle, side, tell), side)
            return battle if battle.stage == "deploying" else victory.begin_turn(battle, tell)
        case orders.Initiative():
            refuse(legal.why_not_initiative(battle))
            return initiative.roll_initiative(battle, dice, tell)
        case orders.First():
            refuse(legal.why_not_first(battle))
            return initiative.choose_first(battle, battle.scenario.side(order.side), tell)
        case orders.Activate():
            refuse(legal.why_no_activations(battle) or legal.why_no_unit_orders(battle))
            return _activate(battle, order, dice, tell)
        case orders.Done() if turns.is_free(battle) and (asked := questions.subject(battle)):
            refuse(legal.why_no_unit_orders(battle))
            tell(Held("B13", asked.name))
            return turns.end_activation(battle)
        case orders.Done():
            refuse(legal.why_no_activations(battle) or legal.why_no_unit_orders(battle))
            return _hold(battle, order, dice, tell)
        case orders.Pass():
            side = battle.scenario.side(order.side)
            refuse(legal.why_not_pass(battle, side))
            return turns.pass_the_rest(battle, side, tell)
        case orders.NextTurn():
            refuse(legal.why_not_next(battle))
            return victory.end_turn(battle, tell)


def _act(battle: Battle, order: orders.Deed, dice: Dice, tell: Tell) -> Battle:
    unit = battle.unit(order.unit)
    refuse(legal.why_balked(unit))
    battle = turns.with_initiative_for(battle, unit, dice, tell)
    if blinds.gives_away(battle, unit, order):
        battle = blinds.reveal(battle, battle.units[unit.id], tell)
    verb = order.verb
    whole = verb == "exit" or (verb == "regroup" and rallying.takes_it_all(battle.rules))
    battle = turns.activate(battle, unit.id, dice, tell, counts_actions=not whole)
    unit = battle.units[unit.id]
    refuse(legal.why_unable(battle, unit, verb))
    battle = _do(battle, unit, order, dice, tell)
    if whole or verb in ("shoot", "charge"):
        return battle if battle.chase else turns.end_activation(battle)
    return questions.spend_action(turns.spend_action(battle))


def _do(battle: Battle, unit: Unit, order: orders.Deed, dice: Dice, tell: Tell) -> Battle:
    match order:
        case orders.Move():
            if directions.is_directed(order):
                return directions.direct(battle, unit, order, tell)
            return movement.move(battle, unit, order.route, tell)
        case orders.Shoot():
            return shooting.shoot(battle, unit, order, dice, tell)
        case orders.Regroup():
            return rallying.regroup(battle, unit, tell)
        case orders.Rally():
            return rallying.rally(battle, unit, dice, tell)
        case orders.Charge():
            target = battle.target(unit, order.target)
            return charging.charge(battle, unit, target, order.contact, dice, tell)
        case orders.Spot():
            return blinds.spot(battle, unit, battle.target(unit, order.target), dice, tell)
        case orders.Exit():
            return exits.leave(battle, unit, order.exit, tell)


def _activate(battle: Battle, order: orders.Activate, dice: Dice, tell: Tell) -> Battle:
    unit = battle.unit(order.unit)
    refuse(turns.why_not_again(battle, unit))
    if order.by is not None and not command.is_in_force(battle):
        raise IllegalOrderError(Hinted("This battle has no commands to spend.", "Leave out by=."))
    battle = turns.with_initiative_for(battle, unit, dice, tell)
    return turns.activate(battle, unit.id, dice, tell, by=order.by, implied=False)


def _hold(battle: Battle, order: orders.Done, dice: Dice, tell: Tell) -> Battle:
    if order.unit is not None:
        unit = battle.unit(order.unit)
        battle = turns.with_initiative_for(battle, unit, dice, tell)
        battle = turns.activate(battle, unit.id, dice, tell, counts_actions=False)
    if battle.active is None:
        raise IllegalOrderError(
            Hinted(
                "No unit is activated.", "To pass one, name it: `done UNIT`.", "Choose one first."
            )
        )
    tell(Held("B13", battle.units[battle.active.unit].name))
    return turns.end_activation(battle)


def _claim(battle: Battle, order: orders.Claim, tell: Tell) -> Battle:
    """B17. A claim just after the last turn has the battle judged again."""
    scenario = battle.scenario
    objective = scenario.objectives.index(find(order.objective, scenario.objectives, "objective"))
    side = None if fold(order.side) == "nobody" else scenario.side(order.side)
    if not battle.over:
        return victory.hand_over(battle, objective, side, tell)
    battle = replace(points.before_the_tally(battle), over=False, winner=None)
    return victory.end_turn(victory.hand_over(battle, objective, side, tell), tell)
