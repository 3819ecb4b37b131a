"""B20: how far a move goes over slow and fast ground."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.table.geometry import Point, inches
from dustup.table.ground import Going

_OVER = {"slow": " over slow ground", "ordinary": "", "fast": " on fast ground"}


def allowance(battle: Battle, unit: Unit, path: Sequence[Point]) -> int:
    """The most that one move may be, by this path."""
    return move_over(battle.scenario, unit, going(battle, path))


def going(battle: Battle, path: Sequence[Point]) -> Going:
    ground = battle.scenario.ground
    return ground.going(path) if ground.has_going else "ordinary"


def move_over(scenario: Scenario, unit: Unit, going: Going) -> int:
    move, rules = scenario.move_of(unit), scenario.rules
    if going == "ordinary":
        return move
    return move * (rules.slow_percent if going == "slow" else rules.fast_percent) // 100


def longest_move(scenario: Scenario, unit: Unit) -> int:
    """By any path on this table."""
    has_roads = scenario.table is not None and scenario.ground.fast
    return move_over(scenario, unit, "fast" if has_roads else "ordinary")


def reach_along(battle: Battle, unit: Unit, path_of: Callable[[int], Sequence[Point]]) -> int:
    """How far one move goes along a way. `path_of` gives the way as far as some distance."""

    def is_too_far(distance: int) -> bool:
        return distance > allowance(battle, unit, path_of(distance))

    most = longest_move(battle.scenario, unit)
    return bisect_left(range(most), True, key=is_too_far) - 1 if is_too_far(most) else most


def how_far(battle: Battle, unit: Unit, path: Sequence[Point]) -> str:
    """For a refusal."""
    return f"it can move {inches(allowance(battle, unit, path))}{_OVER[going(battle, path)]}"
