"""What a page shows while a player picks a unit and points at the table. Lengths are in inches."""

from dataclasses import replace
from typing import NotRequired

import shapely
from typing_extensions import TypedDict

from dustup.advice.battle.areas import Ring, View, reach_area, sight_area
from dustup.advice.battle.routes import plan
from dustup.advice.battle.targets import Refusal, Target, Threat, targets, threats
from dustup.battle.blinds import blinds_of, gives_away, watcher
from dustup.battle.command import commanders
from dustup.battle.exits import open_to
from dustup.battle.going import going
from dustup.battle.legal import why_unable
from dustup.battle.orders import Move
from dustup.battle.state import Battle
from dustup.battle.turns import actions_left, may_act
from dustup.battle.units import Unit
from dustup.core.dice import Modifier
from dustup.core.hints import on_a_page
from dustup.table.geometry import INCH, Point, Route, in_inches, length
from dustup.table.ground import Going

Line = list[list[float]]


class UnitPreview(TypedDict):
    targets: list[Target]
    sight: Line  # as far as the view is unbroken
    in_view: list[Line]  # with all that a hill shows beyond; as outer rings and holes
    reach: list[Line]
    commanders: list[str]  # the HQs that could activate it, beginning with the one that would
    commands: list[str]  # the units that it could activate
    exits: list[str]  # that it could leave by


class RoutePreview(TypedDict):
    route: Line
    why: str | None  # the goal cannot be reached, so the route only leads toward it
    inches: NotRequired[float]
    going: NotRequired[Going]
    cover: NotRequired[Modifier | None]
    shields: NotRequired[list[Modifier]]  # hedges and walls, for fire from beyond them
    high: NotRequired[bool]
    exits: NotRequired[list[str]]
    reveals: NotRequired[list[str]]  # the blinds of either side that the move would show up
    threats: list[Threat]
    targets: list[Target]  # none if the move would be its last action


def preview_unit(
    battle: Battle, unit: Unit, cover: int | None = None, indirect: bool = False, bonus: int = 0
) -> UnitPreview:
    on_the_table = unit.standing and battle.has_table
    moves = on_the_table and battle.stage != "deploying" and not why_unable(battle, unit, "move")
    attacks = unit.standing and not unit.unknown  # a marker's ratings are only stand-ins
    aimed = targets(battle, unit, cover=cover, indirect=indirect, bonus=bonus) if attacks else []
    view = sight_area(battle, unit) if on_the_table else View([], [])
    under = battle.yet_to_act(unit.side) if unit.commands or unit.platoon_commands else []
    return {
        "targets": list(map(_for_a_page, aimed)),
        "sight": list(map(in_inches, view.unbroken)),
        "in_view": _lines(view.whole),
        "reach": _lines(reach_area(battle, unit) if moves else []),
        "commanders": commanders(battle, unit),
        "commands": [other.name for other in under if unit.name in commanders(battle, other)],
        "exits": _exits(battle, unit) if unit.standing else [],
    }


def preview_route(battle: Battle, unit: Unit, goal: Point) -> RoutePreview:
    battle.check_table()
    legs, why = plan(battle, unit, goal) if unit.standing else ((), None)
    if not legs:
        return {"route": [], "why": why, "threats": [], "targets": []}
    is_last = may_act(battle, unit) and actions_left(battle) == 1
    path, end, ground = (unit.centre, *legs), legs[-1], battle.scenario.ground
    shelter = ground.shelter(end)
    return {
        "route": list(map(in_inches, legs)),
        "why": why,
        "inches": length(path) / INCH,
        "going": going(battle, path),
        "cover": Modifier(shelter.name, shelter.cover) if shelter else None,
        "shields": _shields(battle, end),
        "high": ground.is_high(end),
        "exits": _exits(battle, unit.moved_to(end)),
        "reveals": _reveals(battle, unit, legs),
        "threats": threats(battle, unit, at=end),
        "targets": [] if is_last else list(map(_for_a_page, targets(battle, unit, at=end))),
    }


def _lines(rings: list[Ring]) -> list[Line]:
    return [list(map(in_inches, ring)) for ring in rings]


def _exits(battle: Battle, unit: Unit) -> list[str]:
    return [] if unit.dummy else [exit.name for exit in open_to(battle, unit)]


def _shields(battle: Battle, at: Point) -> list[Modifier]:
    reach = battle.rules.shield_reach
    return [
        Modifier(piece.name, piece.cover)
        for piece in battle.scenario.ground.pieces.around(at, reach)
        if piece.shields and piece.cover
        if shapely.Polygon(piece.outline).distance(shapely.Point(at)) <= reach
    ]


def _reveals(battle: Battle, unit: Unit, route: Route) -> list[str]:
    """An enemy's marker may prove a dummy, so what it would see in its turn is left out."""
    hidden = unit.hidden and not gives_away(battle, unit, Move(unit.name, route))
    moved = replace(unit, at=route[-1], hidden=hidden)
    after = battle.with_units(moved)
    seen = [blind.name for blind in blinds_of(after) if watcher(after, blind)]
    return [unit.name] * (unit.hidden and not hidden) + seen


def _for_a_page(target: Target) -> Target:
    if isinstance(target.shot, Refusal):
        target = replace(target, shot=replace(target.shot, why=on_a_page(target.shot.why)))
    if isinstance(target.charge, Refusal):
        target = replace(target, charge=replace(target.charge, why=on_a_page(target.charge.why)))
    return target
