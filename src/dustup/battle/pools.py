"""B3: what a shot's two pools hold."""

from typing import NamedTuple

from dustup.battle import indirect
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.dice import Modifier, Pool


class Pools(NamedTuple):
    attack: Pool
    defence: Pool


def shot_pools(
    battle: Battle,
    shooter: Unit,
    target: Unit,
    cover: int | None = None,
    unsighted: bool | None = None,
    bonus: int = 0,
) -> Pools:
    """As the table has it, but for what the player says of cover and sight (B17)."""
    shelter = cover_from(battle, shooter, target) if cover is None else Modifier("cover", cover)
    extras = [Modifier("umpire's bonus", bonus)] if bonus else []
    if unsighted or indirect.is_unsighted(battle, shooter, target):
        extras.append(indirect.penalty(battle.rules))
    return pools_in_cover(shooter, target, shelter, *extras)


def pools_in_cover(shooter: Unit, target: Unit, cover: Modifier, *extras: Modifier) -> Pools:
    """CE and weapon against CE, cover and armor. `extras` are the shooter's."""
    weapon = Modifier(shooter.weapon.name, shooter.weapon.dice)
    armor = Modifier("armor", target.armor)
    return Pools(
        shooter.pool("shot", shooter.ce, weapon, *extras),
        target.pool("defence", target.ce, cover, armor, against=shooter),
    )


def firepower(unit: Unit) -> int:
    """The dice that it brings to any shot, for those who need only the number."""
    return unit.ce + unit.weapon.dice


def cover_from(battle: Battle, shooter: Unit, target: Unit) -> Modifier:
    """The target's cover against this enemy. B20: a hedge or wall counts only if it is between."""
    if battle.has_table:
        ground, reach = battle.scenario.ground, battle.rules.shield_reach
        if piece := ground.shelter_from(shooter.centre, target.centre, reach):
            where = "behind" if piece.shields else "in"
            return Modifier(f"cover {where} {piece.name}", piece.cover)
    return Modifier("cover", 0)
