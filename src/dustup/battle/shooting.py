"""B3 to B8: a shot, and what it does."""

from typing import Literal

from dustup.battle import indirect, vehicles
from dustup.battle.events import (
    ArmorHeld,
    FireCalled,
    MoraleRolled,
    Pinned,
    RatingChanged,
    Removed,
    Shot,
)
from dustup.battle.movement import retreat
from dustup.battle.orders import Shoot
from dustup.battle.pools import Pools, shot_pools
from dustup.battle.refusing import refuse
from dustup.battle.rules import HOLDS_ON, BattleRules
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.dice import Dice
from dustup.core.events import Tell
from dustup.core.hints import Hinted
from dustup.core.records import record, replace
from dustup.table.geometry import inches, length, within


@record
class FireResult:
    """The target's ratings after a shot."""

    ce: int
    morale: int
    forced_back: bool = False  # and so pinned


def shoot(battle: Battle, shooter: Unit, order: Shoot, dice: Dice, tell: Tell) -> Battle:
    target = battle.target(shooter, order.target)
    refuse(why_not_shoot(battle, shooter, target) or _why_not_heard(battle, shooter, order))
    pools = shot_pools(battle, shooter, target, order.cover, order.indirect, order.bonus)
    if battle.has_table and (friend := indirect.observer(battle, shooter, target)):
        tell(FireCalled("B22", friend.name, target.name))
    result = fire(shooter, target, pools, battle.rules, dice, tell)
    if result == FireResult(target.ce, target.morale):
        return battle
    target = replace(target, ce=result.ce, morale=result.morale)
    if not target.standing:
        how: Literal["routed", "destroyed"] = "routed" if target.ce else "destroyed"
        tell(Removed("B8", target.name, how, shooter.name, target.at))
    elif result.forced_back:
        target = replace(retreat(battle, target, shooter, "forced back", tell), pinned=True)
        tell(Pinned("B15", target.name))
    return battle.with_units(target)


def _why_not_heard(battle: Battle, shooter: Unit, order: Shoot) -> str | None:
    """B17: cover and sight are the player's to give only on a real table."""
    if battle.has_table and order.cover is not None:
        return Hinted("On Dustup's table the terrain gives the cover.", "Leave out cover=.")
    if battle.has_table and order.indirect is not None:
        return Hinted("On Dustup's table sight is measured.", "Leave out indirect=.")
    return indirect.why_not_indirect(shooter, battle.rules) if order.indirect else None


def why_not_shoot(battle: Battle, shooter: Unit, target: Unit) -> str | None:
    """B2, B3, B22. Without a table, the player vouches for sight and range."""
    if (friendly := why_not_attack(shooter, target)) or not battle.has_table:
        return friendly
    return indirect.why_no_line(battle, shooter, target) or _why_out_of_range(shooter, target)


def why_not_attack(unit: Unit, target: Unit) -> str | None:
    if target.side == unit.side:
        return f"{target.name} is on {unit.name}'s own side. Pick an enemy."
    if target.hidden:
        return f"{target.marker} cannot be shot at or charged until it is revealed. Spot it first."
    return None


def _why_out_of_range(shooter: Unit, target: Unit) -> str | None:
    weapon = shooter.weapon
    if weapon.range is None or within(shooter.centre, target.centre, weapon.range):
        return None
    return (
        f"{target.name} is {inches(length((shooter.centre, target.centre)))} inches away; "
        f"{shooter.name}'s {weapon.name} reaches {inches(weapon.range)}."
    )


def fire(
    shooter: Unit, target: Unit, pools: Pools, rules: BattleRules, dice: Dice, tell: Tell
) -> FireResult:
    """B3: the margin is the shooter's successes less the target's."""
    shot, defence = dice.roll(pools.attack), dice.roll(pools.defence)
    margin = shot.score - defence.score
    line = (shooter.at, target.at) if shooter.at and target.at else ()
    tell(Shot("B3", shot, defence, margin, line))
    return suffer(target, margin, shooter, rules, dice, tell)


def suffer(
    target: Unit, margin: int, shooter: Unit, rules: BattleRules, dice: Dice, tell: Tell
) -> FireResult:
    """B4 to B8: what a margin does. A rating at zero ends it, with no further roll."""
    hit, ce, morale = margin >= 1, target.ce, target.morale
    if shrugs := hit and vehicles.shrugs_off(target, shooter.weapon):
        tell(ArmorHeld("B21", target.name))
    heavy = margin >= 2 and not shrugs
    if hit and not shrugs:
        rule, loss = ("B6", 2) if heavy and rules.heavy_hits else ("B5", 1)
        ce = max(0, ce - loss)
        tell(RatingChanged(rule, target.name, "CE", ce - target.ce, ce))
    if ce and heavy and vehicles.is_knocked_out(target, margin, shooter, rules, dice, tell):
        tell(RatingChanged("B21", target.name, "CE", -ce, 0))
        ce = 0
    if ce and heavy and rules.shock:
        morale -= 1
        tell(RatingChanged("B7", target.name, "Morale", -1, morale))
    if not ce or not morale:
        return FireResult(ce, morale)

    roll = dice.roll(target.pool("Morale", morale, against=shooter))
    rule = "B5" if hit else "B4"
    holds = roll.score >= HOLDS_ON[rule]
    tell(MoraleRolled(rule, roll, holds))
    if hit and roll.score == 0:
        morale -= 1
        tell(RatingChanged("B5", target.name, "Morale", -1, morale))
    return FireResult(ce, morale, forced_back=morale > 0 and not holds)
