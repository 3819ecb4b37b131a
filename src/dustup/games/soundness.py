"""What the rules take for granted about a state, checked whenever one is read back."""

from dataclasses import asdict

from dustup.battle.state import Battle, Scenario, Unit
from dustup.core import limits
from dustup.core.dice import FACES
from dustup.core.errors import DustupError
from dustup.core.settings import with_settings
from dustup.fight.characters import Character
from dustup.fight.state import Campaign
from dustup.table.geometry import INCH, Point

_FARTHEST = 2 * limits.TABLE_INCHES * INCH


def check_sound(state: Campaign | Battle) -> None:
    """Raises ValueError for a state that no play could have led to."""
    try:
        sound = _campaign(state) if isinstance(state, Campaign) else _battle(state)
    except DustupError as error:
        raise ValueError(str(error)) from error
    if not sound:
        raise ValueError("unsound state")


def _counts(*numbers: int, least: int = 0) -> bool:
    return all(least <= number <= limits.DICE for number in numbers)


def _campaign(campaign: Campaign) -> bool:
    characters, fight = campaign.characters, campaign.fight
    members = [member for team in fight.teams for member in team.members]
    team_ids = {team.id for team in fight.teams}
    if not (
        0 < len(characters) <= limits.PIECES
        and all(c.id == id and _character(c) for id, c in enumerate(characters))
        and len({c.name for c in characters}) == len(characters)
        and fight.kinds
        and len(set(members)) == len(members)
        and all(0 <= member < len(characters) for member in members)
        and len(team_ids) == len(fight.teams)
        and all(-campaign.teams_formed <= t.id < 0 and t.leader in t.members for t in fight.teams)
        and all(campaign.combatant(team.id).members for team in fight.teams)
        and 0 <= min(fight.number, fight.round) <= max(fight.number, fight.round) < 2**31
    ):
        return False
    held = [loss.team for loss in fight.losses]
    held += [id for attack in fight.open_attacks for id in (attack.attacker, attack.defender)]
    return (
        len(set(held)) == len(held)
        and set(held) <= {combatant.id for combatant in campaign.combatants()}
        and all(loss.team in team_ids and _counts(loss.dice) for loss in fight.losses)
        and (fight.over or all(c.has_dice for c in characters if c.standing))
    )


def _character(character: Character) -> bool:
    boost, chosen = character.boost, (character.using, character.contributed)
    return (
        any(not cliche.loan for cliche in character.cliches)
        and all(c.faces in FACES and _counts(c.dice, c.full, c.brevet) for c in character.cliches)
        and all(cliche.dice <= cliche.full for cliche in character.cliches)
        and all(index is None or 0 <= index < len(character.cliches) for index in chosen)
        and _counts(boost.gear, boost.pump, boost.lucky, boost.questing)
        and _counts(character.lucky.left, character.questing.left)
    )


def _battle(battle: Battle) -> bool:
    scenario, ids = battle.scenario, range(len(battle.units))
    if not (_scenario(scenario) and len(battle.units) == len(scenario.units)):
        return False
    spots = [unit.at for unit in battle.standing() if unit.at]
    sides = (None, *scenario.sides)
    return (
        all(_unit(unit, id, scenario) for id, unit in enumerate(battle.units))
        and len(set(spots)) == len(spots)
        and len(battle.holders) == len(battle.last_holders) == len(scenario.objectives)
        and all(side in sides for side in (battle.to_act, battle.winner, *battle.holders))
        and 1 <= battle.turn <= battle.last_turn
        and (battle.over or all(battle.standing(side) for side in scenario.sides))
        and (battle.active is None or (battle.active.unit in ids and battle.to_act is not None))
        and (battle.active is None or battle.units[battle.active.unit].standing)
        and (battle.active is not None or not battle.to_act or bool(battle.waiting(battle.to_act)))
        and (battle.chase is None or {battle.chase.charger, battle.chase.target} <= set(ids))
    )


def _scenario(scenario: Scenario) -> bool:
    with_settings(scenario.rules, asdict(scenario.rules))
    return (
        len(scenario.sides) == 2
        and 1 <= scenario.turns <= limits.TURNS
        and len(scenario.units) <= limits.PIECES
        and len(scenario.terrain) <= limits.TERRAIN
        and len({unit.name for unit in scenario.units}) == len(scenario.units)
        and all(
            _unit(unit, id, scenario) and unit.standing for id, unit in enumerate(scenario.units)
        )
        and (scenario.table is None or 0 < min(scenario.table) <= max(scenario.table) <= _FARTHEST)
        and all(_placed(o.at, scenario) and _length(o.radius) for o in scenario.objectives)
        and all(
            3 <= len(piece.outline) <= limits.CORNERS
            and _counts(piece.cover)
            and all(_placed(corner, scenario) for corner in piece.outline)
            for piece in scenario.terrain
        )
    )


def _unit(unit: Unit, id: int, scenario: Scenario) -> bool:
    return (
        (unit.id, unit.name, unit.side) == (id, scenario.units[id].name, scenario.units[id].side)
        and _counts(unit.ce, unit.morale, unit.armor, unit.weapon.dice)
        and _counts(unit.leader, least=1)
        and _length(unit.move or 0)
        and _length(unit.weapon.range or 0)
        and _placed(unit.at, scenario)
    )


def _length(hundredths: int) -> bool:
    return 0 <= hundredths <= _FARTHEST


def _placed(point: Point | None, scenario: Scenario) -> bool:
    if point is None or scenario.table is None:
        return point is None and scenario.table is None
    return _length(abs(point[0])) and _length(abs(point[1]))
