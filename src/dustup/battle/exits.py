"""B18: leaving the table."""

from dustup.battle.events import Exited
from dustup.battle.scenario import Area
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.hints import Hinted
from dustup.core.names import find
from dustup.core.records import replace
from dustup.core.text import listed, quoted


def exits_of(battle: Battle, side: str) -> list[Area]:
    return [exit for exit in battle.scenario.exits if exit.side == side]


def open_to(battle: Battle, unit: Unit) -> list[Area]:
    """The exits that it stands in. Without a table, the player vouches for any (B17)."""
    if unit.pinned or not battle.scenario.exits:
        return []
    exits = exits_of(battle, unit.side)
    return [exit for exit in exits if not battle.has_table or exit.holds(unit.centre)]


def why_not_exit(battle: Battle, unit: Unit) -> str | None:
    if open_to(battle, unit):
        return None
    if not (exits := exits_of(battle, unit.side)):
        return f"{unit.side} has no exit to leave by."
    return f"{unit.name} is not in {listed((exit.name for exit in exits), 'or', most=4)}."


def leave(battle: Battle, unit: Unit, named: str | None, tell: Tell) -> Battle:
    exit = _chosen(battle, unit, named)
    tell(Exited("B18", unit.name, exit.name, exit.worth))
    left_by = battle.scenario.exits.index(exit)
    return battle.with_units(replace(unit, away="exited", left_by=left_by))


def _chosen(battle: Battle, unit: Unit, named: str | None) -> Area:
    exits = open_to(battle, unit)
    if named:
        return find(named, exits, f"exit open to {unit.name}")
    if not battle.has_table and len(exits) > 1:
        names = listed((exit.name for exit in exits), "or", most=6)
        example = f"Say so, as in `exit {quoted(unit.name)} {quoted(exits[0].name)}`."
        raise IllegalOrderError(Hinted(f"Does {unit.name} leave by {names}?", example))
    return max(exits, key=lambda exit: exit.worth)
