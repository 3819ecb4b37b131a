"""B2: who sees whom."""

from dustup.battle.state import Battle, Unit
from dustup.core.errors import IllegalOrderError
from dustup.table.geometry import clearance
from dustup.table.ground import Terrain
from dustup.table.sight import screen_between


def blocker(battle: Battle, looker: Unit, target: Unit) -> Terrain | Unit | None:
    """What stands between two units, if anything. `looker` may be a copy placed elsewhere."""
    screen = screen_between(battle.scenario.ground, looker.centre, target.centre)
    return screen or unit_between(battle, looker, target)


def unit_between(battle: Battle, looker: Unit, target: Unit) -> Unit | None:
    """Any other unit blocks when the line passes strictly inside its base."""
    start, end, base = looker.centre, target.centre, battle.rules.base_width
    for unit in battle.standing():
        if unit.id not in (looker.id, target.id) and clearance(start, end, unit.centre, base) < 0:
            return unit
    return None


def check_sight(battle: Battle, looker: Unit, target: Unit) -> None:
    if in_the_way := blocker(battle, looker, target):
        raise IllegalOrderError(
            f"{looker.name} cannot see {target.name}: {called(in_the_way)} blocks the line."
        )


def called(thing: Terrain | Unit) -> str:
    """Its name in the middle of a sentence."""
    bare = isinstance(thing, Unit) or thing.name.lower().startswith("the ")
    return thing.name if bare else f"the {thing.name}"
