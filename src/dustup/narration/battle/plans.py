"""An activation's orders in words, for a player who never sees them typed."""

from collections.abc import Iterator, Sequence

from dustup.battle import orders as o
from dustup.battle.sight import called
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.text import listed
from dustup.narration.battle.landmarks import bearing
from dustup.table.geometry import Point, holds

_DEEDS: dict[type, str] = {
    o.Shoot: "shoots at",
    o.Charge: "charges",
    o.Spot: "tries to spot",
    o.Rally: "rallies",
    o.Regroup: "regroups",
    o.Exit: "leaves the table",
    o.Reveal: "shows itself",
    o.Activate: "is activated",
}


def plan_in_words(battle: Battle, orders: Sequence[o.BattleOrder]) -> str:
    """The battle is as it stood before the first of them."""
    if battle.active:
        unit = battle.units[battle.active.unit]
    else:
        unit = battle.unit(getattr(orders[0], "unit"), battle.to_act)  # noqa: B009
    return f"{unit.name} {listed(_deeds(battle, unit, orders), 'and then') or 'stands fast'}."


def _deeds(battle: Battle, unit: Unit, orders: Sequence[o.BattleOrder]) -> Iterator[str]:
    at = unit.centre
    for order in orders:
        if isinstance(order, o.Move):
            onto = _onto(battle, end := order.route[-1])
            yield f"moves {bearing(at, end)}{onto * (onto != _onto(battle, at))}"
            at = end
        elif isinstance(order, o.Shoot | o.Charge | o.Spot):
            yield f"{_DEEDS[type(order)]} {battle.target(unit, order.target).name}"
        elif type(order) in _DEEDS:
            yield _DEEDS[type(order)]


def _onto(battle: Battle, at: Point) -> str:
    scenario = battle.scenario
    places = [called(piece) for piece in scenario.terrain if holds(piece.outline, at)]
    places += [objective.name for objective in scenario.objectives if objective.holds(at)]
    return f" to {places[-1]}" if places else ""
