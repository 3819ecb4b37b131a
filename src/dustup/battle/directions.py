"""B26: a move on a real table, in a player's words."""

from dataclasses import replace

from dustup.battle import questions
from dustup.battle.events import Directed
from dustup.battle.orders import Move
from dustup.battle.sightings import Sighting, Way
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.errors import IllegalOrderError
from dustup.core.events import Tell
from dustup.core.names import find


def is_directed(order: Move) -> bool:
    return bool(order.to or order.toward or order.see or order.away or order.cover)


def ways_of(order: Move) -> dict[Way, str | None]:
    """Each with the name of its goal. With `see`, a place only says which way to lean."""
    goals: dict[Way, str | None] = {
        "to": None if order.see else order.to,
        "toward": order.toward,
        "see": order.see,
        "away": order.away,
    }
    ways: dict[Way, str | None] = {way: goal for way, goal in goals.items() if goal}
    if order.cover:
        ways["cover"] = None
    return ways


def direct(battle: Battle, unit: Unit, order: Move, tell: Tell) -> Battle:
    if battle.has_table:
        raise IllegalOrderError(f"On Dustup's table, say where {unit.name} goes as X,Y in inches.")
    (way, goal), *others = ways_of(order).items()
    if others or order.route:
        raise IllegalOrderError(
            "A move goes one way. Keep one of to=, toward=, see=, away=, cover=."
        )
    places = questions.places(battle, unit.side)
    place = find(order.to, places, "objective or exit") if order.to else None
    enemy = battle.target(unit, goal) if goal and way != "to" else None
    bound_for, radius = place.name if place else None, getattr(place, "radius", 0)
    target = enemy.name if enemy else None
    tell(Directed("B26", unit.name, way, pace(battle, unit), target, bound_for, radius))
    if battle.question is None:
        return battle
    goal, last = enemy.label if enemy else bound_for, questions.last_sighting(battle, unit)
    battle = replace(battle, question=replace(battle.question, way=way, goal=goal))
    last = replace(last, bound_for=bound_for or last.bound_for)
    return questions.with_sighting(battle, _after(last, way, goal))


def pace(battle: Battle, unit: Unit) -> int:
    """B23: a side's blinds keep to the pace of the slowest, so that nothing tells them apart."""
    if not unit.hidden:
        return battle.scenario.move_of(unit)
    blinds = (each for each in battle.standing(unit.side) if each.hidden)
    return min(battle.rules.blind_stride, *map(battle.scenario.move_of, blinds))


def _after(sighting: Sighting, way: Way, goal: str | None) -> Sighting:
    """The best guess at the next answer."""
    if way == "to":
        distances = tuple(
            replace(each, moves=max(0, each.moves - 1) if each.place == goal else each.moves or 1)
            for each in sighting.distances
        )
        return replace(sighting, distances=distances)
    enemies = tuple(
        replace(seen, sight="now") if way == "see" and seen.target == goal else seen
        for seen in sighting.enemies
    )
    return replace(sighting, enemies=enemies)
