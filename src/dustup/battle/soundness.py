"""What the rules take for granted about a battle, checked whenever one is read back."""

from dataclasses import asdict
from functools import lru_cache

from dustup.battle.crowding import check_looks
from dustup.battle.rules import BattleRules
from dustup.battle.scenario import Area, Scenario
from dustup.battle.state import Battle
from dustup.battle.turns import is_turn_spent
from dustup.battle.units import Unit
from dustup.core import limits
from dustup.core.dice import are_counts
from dustup.core.errors import LimitError, UnreadableError
from dustup.core.settings import with_settings
from dustup.table.geometry import INCH, Point

_FARTHEST = 2 * limits.TABLE_INCHES * INCH


def is_sound(battle: Battle) -> bool:
    scenario, ids = battle.scenario, range(len(battle.units))
    if not (is_a_scenario(scenario) and len(battle.units) == len(scenario.units)):
        return False
    spots = [unit.at for unit in battle.standing() if unit.at]
    sides = (None, *scenario.sides)
    return (
        all(_unit(unit, id, scenario) for id, unit in enumerate(battle.units))
        and len(set(spots)) == len(spots)
        and len(battle.holders) == len(battle.last_holders) == len(scenario.objectives)
        and all(side in sides for side in (battle.to_act, battle.winner, *battle.holders))
        and 1 <= battle.turn <= battle.last_turn
        and (battle.over or (all(map(battle.still_in, scenario.sides)) and _has_a_way_on(battle)))
        and (battle.active is None or (battle.active.unit in ids and battle.to_act is not None))
        and (battle.active is None or battle.units[battle.active.unit].standing)
        and min(*battle.tallied, *battle.free_activations) >= 0
        and (battle.chase is None or {battle.chase.charger, battle.chase.target} <= set(ids))
        and _answers(battle)
    )


def _answers(battle: Battle) -> bool:
    """B26."""
    if battle.question is None and not battle.sightings:
        return True
    asked = [battle.question.unit] if battle.question else []
    seen = [glimpse for sighting in battle.sightings for glimpse in sighting.enemies]
    return (
        not battle.has_table
        and {unit.label for unit in battle.standing()}.issuperset(asked)
        and are_counts(0, *(glimpse.cover for glimpse in seen))
        and all(
            are_counts(s.shelter or 0, *(d.moves for d in s.distances)) for s in battle.sightings
        )
    )


def _has_a_way_on(battle: Battle) -> bool:
    if battle.stage != "playing":
        return battle.to_act is not None and battle.active is None
    return bool(battle.chase) or not is_turn_spent(battle)


def is_a_scenario(scenario: Scenario) -> bool:
    try:
        _check_settings(scenario.rules)
        check_looks(scenario)
    except (UnreadableError, LimitError):
        return False
    return (
        len(scenario.sides) == 2
        and 1 <= scenario.turns <= limits.TURNS
        and len(scenario.units) <= limits.PIECES
        and len(scenario.terrain) <= limits.TERRAIN
        and len({unit.name for unit in scenario.units}) == len(scenario.units)
        and all(
            _unit(unit, id, scenario) and unit.standing for id, unit in enumerate(scenario.units)
        )
        and all(
            any(u.side == side and not u.dummy for u in scenario.units) for side in scenario.sides
        )
        and len(scenario.zones) + len(scenario.exits) <= limits.AREAS
        and all(_area(area, scenario) for area in (*scenario.zones, *scenario.exits))
        and (scenario.table is None or 0 < min(scenario.table) <= max(scenario.table) <= _FARTHEST)
        and all(_placed(o.at, scenario) and _length(o.radius) for o in scenario.objectives)
        and all(
            3 <= len(piece.outline) <= limits.CORNERS
            and are_counts(piece.cover)
            and all(_placed(corner, scenario) for corner in piece.outline)
            for piece in scenario.terrain
        )
    )


@lru_cache(maxsize=64)
def _check_settings(rules: BattleRules) -> None:
    """A campaign brings the same ones for each of its battles, whenever a state is read."""
    with_settings(rules, asdict(rules))


def _area(area: Area, scenario: Scenario) -> bool:
    return (
        area.side in scenario.sides
        and (scenario.table is None or 3 <= len(area.outline) <= limits.CORNERS)
        and all(_placed(corner, scenario) for corner in area.outline)
    )


def _unit(unit: Unit, id: int, scenario: Scenario) -> bool:
    return (
        (unit.id, unit.name, unit.side) == (id, scenario.units[id].name, scenario.units[id].side)
        and are_counts(unit.ce, unit.morale, unit.armor, unit.weapon.dice)
        and are_counts(unit.leader, least=1)
        and _length(unit.move or 0)
        and _length(unit.weapon.range or 0)
        and _placed(unit.at, scenario)
        and (unit.left_by is None or 0 <= unit.left_by < len(scenario.exits))
        and min(unit.commands, unit.platoon_commands) >= 0
    )


def _length(hundredths: int) -> bool:
    return 0 <= hundredths <= _FARTHEST


def _placed(point: Point | None, scenario: Scenario) -> bool:
    if point is None or scenario.table is None:
        return point is None and scenario.table is None
    return _length(abs(point[0])) and _length(abs(point[1]))
