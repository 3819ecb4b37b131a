"""Asking the referee whether an order would be accepted."""

from dustup.battle.movement import contact_spot
from dustup.battle.shooting import in_range
from dustup.battle.sight import blocker
from dustup.battle.state import Battle, Unit


def can_shoot(battle: Battle, shooter: Unit, target: Unit) -> bool:
    """`shooter` may be a copy placed elsewhere."""
    return in_range(shooter, target) and not blocker(battle, shooter, target)


def can_charge(battle: Battle, charger: Unit, target: Unit) -> bool:
    """`charger` may be a copy placed elsewhere."""
    return not blocker(battle, charger, target) and bool(contact_spot(battle, charger, target))
