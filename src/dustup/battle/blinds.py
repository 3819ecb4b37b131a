"""B23: blinds, and all that reveals them. What each side is shown is for `seats` to say."""

from hashlib import blake2b

from dustup.battle.events import Revealed, SpotRolled
from dustup.battle.movement import route_fault
from dustup.battle.orders import Deed, Move
from dustup.battle.pools import cover_from
from dustup.battle.refusing import refuse
from dustup.battle.sight import sees, why_unseen
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.dice import Dice
from dustup.core.events import Tell
from dustup.core.records import replace
from dustup.table.geometry import hundredths, within


def numbered(battle: Battle, side: str, lot: int = 0) -> Battle:
    """By place, which the enemy can see anyway. Without a table, by the lot."""

    def rank(unit: Unit) -> tuple[object, ...]:
        drawn = blake2b(f"{lot}/blinds/{unit.id}".encode()).digest()
        return unit.at or (), unit.arrives, drawn

    blinds = sorted((u for u in battle.units if u.hidden and u.side == side), key=rank)
    return battle.with_units(*(replace(unit, blind=n) for n, unit in enumerate(blinds, 1)))


def blinds_of(battle: Battle, side: str | None = None) -> list[Unit]:
    """Those on the table, in an order that tells nothing."""
    blinds = (unit for unit in battle.standing(side) if unit.hidden)
    return sorted(blinds, key=lambda unit: (unit.side, unit.blind))


def reveal(battle: Battle, unit: Unit, tell: Tell, *, by: Unit | None = None) -> Battle:
    tell(Revealed("B23", unit.name, unit.marker, unit.dummy, by.name if by else None))
    return battle.with_units(replace(unit, hidden=False, away="removed" if unit.dummy else None))


def why_not_reveal(unit: Unit) -> str | None:
    return None if unit.hidden else f"{unit.name} is not hidden."


def gives_away(battle: Battle, unit: Unit, order: Deed) -> bool:
    """Anything does but a move that both the marker and the unit under it could make."""
    if not unit.hidden or unit.dummy:
        return False
    if not isinstance(order, Move):
        return True
    marker = replace(unit, move=battle.rules.blind_stride, vehicle=False)
    movers = (marker, unit) if battle.has_table and order.route else ()
    return any(route_fault(battle, mover, order.route) for mover in movers)


def why_only_a_dummy(unit: Unit, verb: str) -> str | None:
    if unit.dummy and verb != "move":
        return f"{unit.name} is a dummy, and can only move or pass."
    return None


def spot(battle: Battle, unit: Unit, blind: Unit, dice: Dice, tell: Tell) -> Battle:
    refuse(why_not_spot(battle, unit, blind))
    found = roll_to_spot(unit, blind.marker, dice, tell)
    return reveal(battle, blind, tell, by=unit) if found else battle


def roll_to_spot(unit: Unit, marker: str, dice: Dice, tell: Tell) -> bool:
    roll = dice.roll(unit.pool("spotting Leader", unit.leader))
    tell(SpotRolled("B23", roll, marker))
    return roll.score > 0


def why_not_spot(battle: Battle, unit: Unit, blind: Unit) -> str | None:
    if blind.side == unit.side or not blind.hidden:
        return f"{blind.name} is not an enemy's blind, so there is nothing to spot."
    return why_unseen(battle, unit, blind)


def why_nothing_to_spot(battle: Battle, unit: Unit) -> str | None:
    blinds = blinds_of(battle, battle.scenario.other(unit.side))
    if any(sees(battle, unit, blind) for blind in blinds):
        return None
    return f"{unit.name} has no enemy blind in sight."


def sighted(battle: Battle, tell: Tell) -> Battle:
    """Reveal those that are in plain view, then those that they can see, and so on."""
    while battle.scenario.has_blinds and battle.has_table:
        seen = [(blind, by) for blind in blinds_of(battle) if (by := watcher(battle, blind))]
        if not seen:
            break
        for blind, by in seen:
            battle = reveal(battle, blind, tell, by=by)
    return battle


def watcher(battle: Battle, blind: Unit) -> Unit | None:
    """An enemy, itself no blind, that sees this one close by or with no cover."""
    reach = hundredths(battle.rules.reveal_range)
    for enemy in battle.enemies(blind):
        if enemy.hidden:
            continue
        exposed = (
            within(enemy.centre, blind.centre, reach) or not cover_from(battle, enemy, blind).dice
        )
        if exposed and sees(battle, enemy, blind):
            return enemy
    return None
