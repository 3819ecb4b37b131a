"""The table as a still SVG picture, for reports. The app draws with the same symbols and styles."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path

from dustup.battle.points import are_only_objectives
from dustup.battle.rules import TERRAIN_KINDS, WEAPONS
from dustup.battle.scenario import Area, Objective, Scenario
from dustup.battle.units import Unit
from dustup.render.labels import Label, Layout, Place, Spot, labels
from dustup.table.geometry import INCH, Outline, Point, box_around, inches
from dustup.table.ground import Terrain

ART = Path(__file__).parent / "art"
_LETTER = 0.6  # inches


@cache
def symbols() -> str:
    """The patterns and military symbols, as SVG `<defs>`."""
    return (ART / "symbols.svg").read_text(encoding="utf-8")


@cache
def styles() -> str:
    return (ART / "table.css").read_text(encoding="utf-8")


def pattern_of(kind: str) -> str:
    return kind if any(known.name == kind for known in TERRAIN_KINDS) else "other"


def arms_of(unit: Unit) -> list[str]:
    """The symbols of a counter. A scenario's own weapon is drawn as infantry, except on a truck."""
    if unit.unknown or unit.dummy:
        return []
    arm = unit.weapon.name if any(known.name == unit.weapon.name for known in WEAPONS) else "rifle"
    extras = "armor" * bool(unit.armor), "wheels" * unit.vehicle, unit.hq
    is_truck = unit.vehicle and not unit.armor and arm == "rifle"
    return list(filter(None, (arm * (not is_truck), *extras)))


def table_svg(
    scenario: Scenario,
    *,
    sides: Sequence[str] = (),
    units: Iterable[Unit] = (),
    holders: Sequence[str | None] | None = None,
    zones: Sequence[Area] = (),
    extra: str = "",
    label: str = "The table",
) -> str:
    """`extra` is trusted SVG, in inches, drawn under the units. The page supplies `styles()`.

    `sides` take their colours in that order, which is by default the scenario's.
    """
    sides = sides or scenario.sides
    width, depth = map(inches, scenario.ground.size)
    held = [o.held_by for o in scenario.objectives] if holders is None else holders
    drawn = [unit for unit in units if unit.standing or unit.away == "waiting"]
    drawn.sort(key=lambda unit: unit.standing)
    return "".join(
        [
            f'<svg class="wargame" viewBox="-1 -1 {float(width) + 2} {float(depth) + 2}" '
            f'role="img" aria-label="{escape(label)}">{symbols()}'
            f'<rect class="felt" width="{width}" height="{depth}"/>',
            *map(_piece, bottom_first(scenario.ground.terrain)),
            *(_area(sides, zone, "deployment") for zone in zones),
            *(_area(sides, exit, "exit") for exit in scenario.exits),
            *(
                _objective(sides, o, side)
                for o, side in zip(scenario.objectives, held, strict=True)
            ),
            extra,
            *map(_label, labels(_layout(scenario, drawn, zones))),
            *(_counter(sides, unit) for unit in drawn),
            "</svg>",
        ]
    )


def bottom_first(terrain: Iterable[Terrain]) -> list[Terrain]:
    """Hills lie under everything and bridges over their water, whatever the file's order."""
    return sorted(terrain, key=lambda piece: (piece.bridges, not piece.high))


def points(route: Iterable[Point]) -> str:
    return " ".join(f"{inches(x)},{inches(y)}" for x, y in route)


def _piece(piece: Terrain) -> str:
    kind, outline = pattern_of(piece.kind), f'points="{points(piece.outline)}"'
    looks = kind + " slow" * bool(piece.slow) + " high" * piece.high
    slope = f'<polygon class="slope" {outline}/>' * piece.high
    return f'{slope}<polygon class="ground {looks}" fill="url(#ground-{kind})" {outline}/>'


def _area(sides: Sequence[str], area: Area, sort: str) -> str:
    side = sides.index(area.side)
    return f'<polygon class="area {sort} side-{side}" points="{points(area.outline)}"/>'


def _layout(scenario: Scenario, units: Iterable[Unit], zones: Sequence[Area]) -> Layout:
    def spot(point: Point) -> Spot:
        return point[0] / INCH, point[1] / INCH

    def place(name: str, kind: str, outline: Outline) -> Place:
        box = box_around(outline)
        return {"name": name, "kind": kind, "box": (*spot(box[:2]), *spot(box[2:]))}

    def with_worth(thing: Objective | Area) -> str:
        return thing.name if are_only_objectives(scenario) else f"{thing.name} ({thing.worth})"

    return {
        "size": spot(scenario.ground.size),
        "counter": 1,
        "letter": _LETTER,
        "units": [{"name": u.name, "ratings": _ratings(u), "at": spot(u.centre)} for u in units],
        "objectives": [
            {"name": with_worth(o), "at": spot(o.at)} for o in scenario.objectives if o.at
        ],
        "places": [
            *(place(with_worth(exit), "exit", exit.outline) for exit in scenario.exits),
            *(place(zone.name, "zone", zone.outline) for zone in zones),
            *(place(piece.name, piece.kind, piece.outline) for piece in scenario.terrain),
        ],
    }


def _ratings(unit: Unit) -> str:
    if unit.away == "waiting":
        return f"(turn {unit.arrives})"
    return "" if unit.unknown or unit.dummy else f"{unit.ce}·{unit.morale}"


def _label(label: Label) -> str:
    (x, y), tie, scale = label["at"], label["tie"], _LETTER / 10
    line = '<path class="tie" d="M{} {}L{} {}"/>'.format(*label["of"], *tie) if tie else ""
    return (
        f'{line}<text class="label {label["kind"]}-name" transform="translate({x} {y}) '
        f'scale({scale:g})" textLength="{label["width"] / scale:.1f}" '
        f'lengthAdjust="spacingAndGlyphs">{escape(label["text"])}</text>'
    )


def _objective(sides: Sequence[str], objective: Objective, holder: str | None) -> str:
    assert objective.at is not None
    side = f"side-{sides.index(holder)}" if holder in sides and holder else ""
    return (
        f'<g class="objective {side}" transform="translate({points([objective.at])})">'
        f'<circle class="zone" r="{inches(objective.radius)}"/><use class="flag" href="#flag"/></g>'
    )


def _counter(sides: Sequence[str], unit: Unit) -> str:
    side = sides.index(unit.side)
    arms = "".join(f'<use class="arm {arm}" href="#arm-{arm}"/>' for arm in arms_of(unit))
    number = f'<text class="number" transform="scale(.06)">{unit.blind}</text>'
    pin = '<use href="#pin"/>' if unit.pinned else ""
    return (
        f'<g class="counter side-{side} {unit.status}{" hidden" * unit.hidden}" '
        f'transform="translate({points([unit.centre])})">'
        f'<use class="frame" href="#frame-{side}"/>{arms or number}{pin}</g>'
    )
