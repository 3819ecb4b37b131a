"""B2 and B20: who sees whom."""

from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.table.geometry import Point, clearance, enters_within
from dustup.table.ground import Ground, Terrain
from dustup.table.sight import low_end, screen_between


def blocker(battle: Battle, one: Unit | Point, other: Unit | Point) -> Terrain | Unit | None:
    """What stands between two units or points, if anything. A unit may be a copy placed elsewhere.

    Any other unit blocks when the line passes strictly inside its base.
    """
    start, looker = (one.centre, one.id) if isinstance(one, Unit) else (one, None)
    end, target = (other.centre, other.id) if isinstance(other, Unit) else (other, None)
    ground, base = battle.scenario.ground, battle.scenario.rules.base_width
    if screen := screen_between(ground, start, end):
        return screen
    for unit in battle.near(start, end, base // 2 + 1):
        if unit.id not in (looker, target) and base_blocks(ground, start, end, unit.centre, base):
            return unit
    return None


def base_blocks(ground: Ground, start: Point, end: Point, centre: Point, base: int) -> bool:
    """From high ground, a base on the low hides only the dead ground just behind it."""
    if clearance(start, end, centre, base) >= 0:
        return False
    if ground.is_high(centre) or not (ground.is_high(start) or ground.is_high(end)):
        return True
    uphill = low_end(ground, start, end)
    return uphill is not None and enters_within(*uphill, centre, base, ground.dead_ground)


def sees(battle: Battle, looker: Unit, target: Unit) -> bool:
    """Without a table, the player vouches for it (B17)."""
    return not battle.has_table or blocker(battle, looker, target) is None


def line_work(battle: Battle) -> int:
    """The most corners and bases that one line may have to be checked against."""
    return len(battle.units) + (battle.scenario.ground.corners if battle.has_table else 0)


def why_unseen(battle: Battle, looker: Unit, target: Unit) -> str | None:
    if in_the_way := battle.has_table and blocker(battle, looker, target):
        return f"{looker.name} cannot see {target.name}: {called(in_the_way)} blocks the line."
    return None


def called(thing: Terrain | Unit) -> str:
    """Its name in the middle of a sentence."""
    bare = isinstance(thing, Unit) or thing.name.lower().startswith("the ")
    return thing.name if bare else f"the {thing.name}"
