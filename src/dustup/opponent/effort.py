"""How much thought a table can be given. It is counted, not timed, so that games repeat."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.table.geometry import INCH

_OF_EACH_KIND, _FEWEST = 240, 30  # spots
_SIMPLE = (
    300  # corners of terrain; each is checked against every line, so past this spots are fewer
)
_CLAIMS = 100_000  # units times objectives and exits
_PACES = 24  # each has tables of its own


class Pace(NamedTuple):
    move: int
    vehicle: bool


def stride(scenario: Scenario, unit: Unit) -> int:
    """Its move. A blind keeps to one that will not give it away."""
    move = scenario.move_of(unit)
    return min(move, scenario.rules.blind_stride) if unit.hidden else move


def pace_of(scenario: Scenario, unit: Unit) -> Pace:
    """Rounded down, to a half inch for the usual moves, so that units share their tables."""
    move = stride(scenario, unit)
    step = INCH // 2 << max((move // INCH).bit_length() - 3, 0) if move >= INCH // 2 else 1
    return Pace(move - move % step, unit.vehicle)


def allowance(scenario: Scenario) -> int:
    """How many spots of each kind there may be."""
    return isqrt(_OF_EACH_KIND**2 * _SIMPLE // max(scenario.ground.corners, _SIMPLE))


@lru_cache(maxsize=256)
def is_too_much(scenario: Scenario) -> bool:
    return (
        allowance(scenario) < _FEWEST
        or len(scenario.units) * _goals(scenario) > _CLAIMS
        or scenario.ground.shore_corners > limits.SHORE_CORNERS
        or len({pace_of(scenario, unit) for unit in scenario.units}) > _PACES
    )


def can_look_ahead(battle: Battle) -> bool:
    """Past any of these one position costs too much for a search."""
    scenario, units = battle.scenario, battle.units
    return (
        len(units) <= 120
        and max(unit.ce for unit in units) <= 50
        and len(units) * _goals(scenario) <= 2_000
        and scenario.ground.corners <= 1_000
    )


def _goals(scenario: Scenario) -> int:
    return len(scenario.objectives) + len(scenario.exits)
