"""The computer's own stream of chance."""

from random import Random

from dustup.battle.state import Battle


def luck_at(battle: Battle, seed: int) -> Random:
    """A stream for this moment of the battle. Use only `random()`: Python keeps that one stable."""
    activated = sum(1 << unit.id for unit in battle.units if unit.activated)
    spent = battle.active.spent if battle.active else -1
    return Random(f"{seed}/{battle.turn}/{activated:x}/{spent}")
