"""B13: initiative and activations."""

from dataclasses import replace

from dustup.battle.events import ActionsRolled, InitiativeRolled
from dustup.battle.state import Activation, Battle, Unit
from dustup.battle.victory import end_turn
from dustup.core.dice import Dice, Pool, Reading
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.exchange import winner
from dustup.core.text import listed


def roll_initiative(battle: Battle, dice: Dice, tell: Tell, *, implied: bool = False) -> Battle:
    """Each side rolls its best Leader, until one has more successes."""
    sides = battle.scenario.sides
    first, second = (
        Pool(
            roller=-1 - index,
            name=side,
            side=side,
            purpose="initiative",
            dice=max(unit.leader for unit in battle.standing(side)),
            reading=Reading.SUCCESSES,
            implied=implied,
        )
        for index, side in enumerate(sides)
    )
    while True:
        rolls = dice.roll(first), dice.roll(second)
        won = winner([roll.score for roll in rolls])
        tell(InitiativeRolled("B13", rolls, None if won is None else sides[won]))
        if won is not None:
            return replace(battle, to_act=sides[won])


def activate(
    battle: Battle,
    unit: Unit,
    dice: Dice,
    tell: Tell,
    *,
    implied: bool,
    counts_actions: bool = True,
) -> Battle:
    """Make it this unit's activation, if it may have one now.

    A unit that only regroups or passes needs no count of actions, and so rolls none.
    """
    if battle.active:
        if battle.active.unit == unit.id:
            return battle
        raise IllegalOrderError(
            f"{battle.units[battle.active.unit].name} is still activated. "
            "Give it another order, or end its activation with `done`."
        )
    had_initiative = battle.to_act is not None
    if not had_initiative:
        battle = roll_initiative(battle, dice, tell, implied=True)
    assert battle.to_act is not None
    if unit.activated or unit.side != battle.to_act:
        if unit.activated:
            why = f"{unit.name} has had its activation this turn"
        else:
            why = (
                f"It is {battle.to_act}'s go"
                if had_initiative
                else (f"The initiative goes to {battle.to_act}")
            )
        waiting = listed((u.name for u in battle.waiting(battle.to_act)), "or", most=8)
        raise IllegalOrderError(f"{why}. Give an order to {waiting}.")
    actions = _actions(battle, unit, dice, tell, implied) if counts_actions else 1
    battle = battle.with_units(replace(unit, activated=True))
    return replace(battle, active=Activation(unit.id, actions))


def _actions(battle: Battle, unit: Unit, dice: Dice, tell: Tell, implied: bool) -> int:
    rules = battle.rules
    if rules.activation == "alternate":
        return rules.actions
    roll = dice.roll(unit.pool("activation", unit.leader, implied=implied))
    actions = min(rules.least_actions + roll.score, rules.most_actions)
    tell(ActionsRolled("B13", roll, actions))
    return actions


def spend_action(battle: Battle, tell: Tell) -> Battle:
    if battle.active is None:
        return battle
    active = replace(battle.active, spent=battle.active.spent + 1)
    if active.left > 0:
        return replace(battle, active=active)
    return end_activation(battle, tell)


def end_activation(battle: Battle, tell: Tell) -> Battle:
    """The other side goes next if it can. When nobody is waiting, the turn ends by itself."""
    if battle.to_act is None:
        return battle
    for side in (battle.scenario.other(battle.to_act), battle.to_act):
        if battle.waiting(side):
            return replace(battle, active=None, to_act=side)
    return end_turn(battle, tell)
