"""What a unit could shoot or charge, with the exact odds, and who could shoot at it."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from dustup.battle.blinds import why_not_spot
from dustup.battle.charging import catches, why_not_charge
from dustup.battle.indirect import is_indirect, observer
from dustup.battle.legal import why_unable
from dustup.battle.pools import Pools, shot_pools
from dustup.battle.rules import BattleRules
from dustup.battle.shooting import why_not_shoot
from dustup.battle.sight import blocker, line_work
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.battle.vehicles import shrugs_off
from dustup.core.dice import Modifier
from dustup.odds.battle.results import ChargeOdds, ShotOdds
from dustup.odds.battle.spreads import charge_spread, fire_spread, spot_chance
from dustup.table.geometry import INCH, Point, length, squared_distance

_WORK, _ODDS_WORK = 3_000_000, 2_500  # of one answer, and of one shot's odds; as in `line_work`


class _Given(NamedTuple):
    """What the player says of a shot. Cover and sight take the place of the table's."""

    cover: int | None = None
    indirect: bool | None = None
    bonus: int = 0


@dataclass(frozen=True, slots=True)
class Refusal:
    """The referee's words, and the terrain or unit in the line of sight if that is why."""

    why: str
    blocked_by: str | None = None
    possible: Literal[False] = False


@dataclass(frozen=True, slots=True)
class PoolSize:
    dice: int
    modifiers: tuple[Modifier, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot(ShotOdds):
    """A shot that can be taken."""

    attack: PoolSize
    defence: PoolSize
    pierces: bool  # or else it is small arms against armor, and can only shake the target
    spotter: str | None = None  # the friend that calls an indirect shot
    possible: Literal[True] = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Charge(ChargeOdds):
    """A charge that can be made. Without a table, a target that falls back is taken to escape."""

    catches: bool  # a target that falls back
    possible: Literal[True] = True


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    inches: float | None  # between centres; None without a table
    shot: Shot | Refusal
    charge: Charge | Refusal
    spot: float | None = None  # the chance of revealing it, if it is a blind that can be spotted


@dataclass(frozen=True, slots=True)
class Threat:
    """An enemy with a line of fire. One that is pinned would have to regroup first."""

    name: str
    pinned: bool
    shot: Shot


def targets(
    battle: Battle,
    unit: Unit,
    *,
    at: Point | None = None,
    cover: int | None = None,
    indirect: bool | None = None,
    bonus: int = 0,
) -> list[Target]:
    """Every enemy, for the unit where it stands or as if it stood `at` another position.

    Whose go it is plays no part. `cover` takes the place of the terrain's.
    """
    battle, unit = _placed(battle, unit, at)
    given = _Given(cover, indirect and is_indirect(unit.weapon, battle.rules), bonus)
    return [_target(battle, unit, enemy, given) for enemy in battle.enemies(unit)]


def nearest_targets(
    battle: Battle, unit: Unit, *, cover: int | None = None, among: int = 1
) -> list[Target]:
    """`targets`, less the farthest if weighing all for `among` units would be too much work."""
    enemies = battle.enemies(unit)
    # A melee's odds fill a square table.
    melee = max(each.ce + each.armor * each.vehicle for each in (unit, *enemies)) ** 2
    most = max(1, _WORK // among // (4 * line_work(battle) + _ODDS_WORK + melee))
    if len(enemies) > most and battle.has_table:
        enemies.sort(key=lambda enemy: squared_distance(unit.centre, enemy.centre))
    return [_target(battle, unit, enemy, _Given(cover)) for enemy in enemies[:most]]


def threats(battle: Battle, unit: Unit, *, at: Point | None = None) -> list[Threat]:
    """The enemies that could shoot at the unit from where they stand."""
    battle, unit = _placed(battle, unit, at)
    unit = replace(unit, hidden=False)  # what it risks once it is seen
    return [
        Threat(enemy.name, enemy.pinned, _shot(battle, enemy, unit, _Given()))
        for enemy in battle.enemies(unit)
        if not enemy.hidden and not why_not_shoot(battle, enemy, unit)
    ]


def _placed(battle: Battle, unit: Unit, at: Point | None) -> tuple[Battle, Unit]:
    if at is None:
        return battle, unit
    battle.check_table()
    moved = replace(unit, at=at)
    return battle.with_units(moved), moved


def _target(battle: Battle, unit: Unit, enemy: Unit, given: _Given) -> Target:
    no_shot = why_unable(battle, unit, "shoot") or why_not_shoot(battle, unit, enemy)
    no_charge = why_unable(battle, unit, "charge") or why_not_charge(battle, unit, enemy)
    can_spot = not (why_not_spot(battle, unit, enemy) or why_unable(battle, unit, "spot"))
    in_the_way = blocker(battle, unit, enemy) if battle.has_table else None
    blocked_by = in_the_way.name if in_the_way else None
    return Target(
        enemy.name,
        length((unit.centre, enemy.centre)) / INCH if battle.has_table else None,
        Refusal(no_shot, blocked_by) if no_shot else _shot(battle, unit, enemy, given),
        Refusal(no_charge, blocked_by) if no_charge else _charge(battle, unit, enemy),
        spot_chance(unit) if can_spot else None,
    )


def _shot(battle: Battle, shooter: Unit, target: Unit, given: _Given) -> Shot:
    pools = shot_pools(battle, shooter, target, *given)
    shot = _known_shot(replace(shooter, at=None), replace(target, at=None), pools, battle.rules)
    friend = observer(battle, shooter, target)
    return replace(shot, spotter=friend.name) if friend else shot


def _charge(battle: Battle, charger: Unit, target: Unit) -> Charge:
    caught = catches(battle, charger, target)
    return _known_charge(replace(charger, at=None), replace(target, at=None), caught, battle.rules)


# A pointer crosses many positions, and the odds are the same from most of them.
@lru_cache(maxsize=4096)
def _known_shot(shooter: Unit, target: Unit, pools: Pools, rules: BattleRules) -> Shot:
    attack, defence = (PoolSize(pool.dice, pool.modifiers) for pool in pools)
    odds = ShotOdds.of(target, fire_spread(shooter, target, pools, rules))
    pierces = not shrugs_off(target, shooter.weapon)
    return Shot(**_fields(odds), attack=attack, defence=defence, pierces=pierces)


@lru_cache(maxsize=256)
def _known_charge(charger: Unit, target: Unit, caught: bool, rules: BattleRules) -> Charge:
    odds = ChargeOdds.of(charge_spread(charger, target, rules, caught=caught))
    return Charge(**_fields(odds), catches=caught)


def _fields(odds: ShotOdds | ChargeOdds) -> dict[str, Any]:
    return {field.name: getattr(odds, field.name) for field in fields(odds)}
