"""B3 to B8: a shot, and what it does."""

from dataclasses import dataclass, replace
from typing import Literal

from dustup.battle.events import MoraleRolled, Pinned, RatingChanged, Removed, Shot
from dustup.battle.movement import retreat
from dustup.battle.rules import BattleRules
from dustup.battle.sight import check_sight
from dustup.battle.state import Battle, Unit
from dustup.core.dice import Dice, Modifier
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.table.geometry import inches, length, within


@dataclass(frozen=True, slots=True)
class FireResult:
    """The target's ratings after a shot."""

    ce: int
    morale: int
    forced_back: bool = False  # and so pinned


def shoot(
    battle: Battle, shooter: Unit, target: Unit, cover: int | None, dice: Dice, tell: Tell
) -> Battle:
    check_shot(battle, shooter, target)
    result = fire(shooter, target, cover_of(battle, target, cover), battle.rules, dice, tell)
    target = replace(target, ce=result.ce, morale=result.morale)
    if not target.standing:
        how: Literal["routed", "destroyed"] = "routed" if target.ce else "destroyed"
        tell(Removed("B8", target.name, how, shooter.name, target.at))
    elif result.forced_back:
        target = replace(retreat(battle, target, shooter, "forced back", tell), pinned=True)
        tell(Pinned("B15", target.name))
    return battle.with_units(target)


def check_enemy(unit: Unit, target: Unit) -> None:
    if target.side == unit.side:
        raise IllegalOrderError(f"{target.name} is on {unit.name}'s own side. Pick an enemy.")


def check_shot(battle: Battle, shooter: Unit, target: Unit) -> None:
    """B2, B3. Without a table, the player vouches for sight and range."""
    check_enemy(shooter, target)
    if not battle.has_table:
        return
    check_sight(battle, shooter, target)
    if not in_range(shooter, target):
        raise IllegalOrderError(
            f"{target.name} is {inches(length((shooter.centre, target.centre)))} inches away; "
            f"{shooter.name}'s {shooter.weapon.name} reaches {inches(shooter.weapon.range or 0)}."
        )


def in_range(shooter: Unit, target: Unit) -> bool:
    reach = shooter.weapon.range
    return reach is None or within(shooter.centre, target.centre, reach)


def cover_of(battle: Battle, target: Unit, given: int | None = None) -> Modifier:
    if not battle.has_table:
        return Modifier("cover", given or 0)
    if given is not None:
        raise IllegalOrderError("On Dustup's table the terrain gives the cover. Leave out cover=.")
    shelter = battle.scenario.ground.shelter(target.centre)
    return Modifier(f"cover in {shelter.name}", shelter.cover) if shelter else Modifier("cover", 0)


def fire(
    shooter: Unit, target: Unit, cover: Modifier, rules: BattleRules, dice: Dice, tell: Tell
) -> FireResult:
    """B3: CE and weapon against CE, cover and armor."""
    weapon, armor = (
        Modifier(shooter.weapon.name, shooter.weapon.dice),
        Modifier("armor", target.armor),
    )
    shot = dice.roll(shooter.pool("shot", shooter.ce, weapon))
    defence = dice.roll(target.pool("defence", target.ce, cover, armor, against=shooter))
    margin = shot.score - defence.score
    line = (shooter.at, target.at) if shooter.at and target.at else ()
    tell(Shot("B3", shot, defence, margin, line))
    return suffer(target, margin, shooter, rules, dice, tell)


def suffer(
    target: Unit, margin: int, shooter: Unit, rules: BattleRules, dice: Dice, tell: Tell
) -> FireResult:
    """B4 to B8: what a margin does. A rating at zero ends it, with no further roll."""
    hit, heavy = margin >= 1, margin >= 2
    ce, morale = target.ce, target.morale
    if hit:
        rule, loss = ("B6", 2) if heavy and rules.heavy_hits else ("B5", 1)
        ce = max(0, ce - loss)
        tell(RatingChanged(rule, target.name, "CE", ce - target.ce, ce))
    if ce and heavy and rules.shock:
        morale -= 1
        tell(RatingChanged("B7", target.name, "Morale", -1, morale))
    if not ce or not morale:
        return FireResult(ce, morale)

    roll = dice.roll(target.pool("Morale", morale, against=shooter))
    holds = roll.score >= (2 if hit else 1)
    tell(MoraleRolled("B5" if hit else "B4", roll, holds))
    if hit and roll.score == 0:
        morale -= 1
        tell(RatingChanged("B5", target.name, "Morale", -1, morale))
    return FireResult(ce, morale, forced_back=morale > 0 and not holds)
