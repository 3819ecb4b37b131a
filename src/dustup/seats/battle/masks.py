"""A battle and its events with some sides' hidden units turned into bare markers."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from dustup.battle import events as e
from dustup.battle.campaign.state import Campaign, Veteran
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.events import Event, rewritten

SOME_BLIND = "A blind"  # deploys, as even its number would let it be followed
_OF_ITS_STATE = ("activated", "arrives", "away", "blind", "commands")
_NAMING = ("unit", "target", "by", "charger", "loser", "name")  # the last is a pool's
# All that can be seen of a marker. Any other event that names a hidden unit is withheld.
_OF_A_MARKER = (
    *(e.Moved, e.Held, e.ActionsRolled, e.Arrived, e.Placed, e.TakenOff),
    *(e.CommandRolled, e.CommandsGained, e.Commanded),
    *(e.Asked, e.Sighted, e.Directed),
)


def known_to(battle: Battle, side: str) -> Battle:
    return masked(battle, [battle.scenario.other(side)])


def masked(battle: Battle, sides: Collection[str]) -> Battle:
    """The markers take the hidden units' places in the list, in the order of their numbers."""
    if battle.campaign and battle.campaign.has_blinds:
        battle = replace(battle, campaign=_masked_campaign(battle.campaign, sides))
    if not battle.scenario.has_blinds:
        return battle
    hidden = [unit for unit in battle.units if unit.hidden and unit.side in sides]
    if not hidden:
        return battle
    slots = sorted(hidden, key=lambda unit: (unit.side, unit.id))
    blinds = sorted(hidden, key=lambda unit: (unit.side, unit.blind))
    names = marker_names(battle, sides)
    pairs = list(zip(slots, blinds, strict=True))
    scenario = _masked_scenario(battle.scenario, tuple((s.id, names[b.name]) for s, b in pairs))
    known = replace(battle, scenario=scenario)
    for slot, blind in pairs:
        if battle.active and battle.active.unit == blind.id:
            known = replace(known, active=replace(battle.active, unit=slot.id))
    return known.with_units(*(_marker(battle, b, scenario.units[s.id]) for s, b in pairs))


def _masked_campaign(campaign: Campaign, sides: Collection[str]) -> Campaign:
    """B25. A blind neither loses nor costs any CE, so only its being there is a secret."""

    def known(veterans: tuple[Veteran, ...]) -> tuple[Veteran, ...]:
        seen = (
            replace(v, record=tuple(s for s in v.record if not (s.unseen and v.side in sides)))
            for v in veterans
        )
        # The order of the roll follows the scenarios' lists, which say where the blinds are.
        return tuple(
            sorted((v for v in seen if v.record), key=lambda v: (v.side in sides) * v.name)
        )

    def veiled(scenario: Scenario) -> Scenario:
        hidden = sorted((u.side, u.id) for u in scenario.units if u.hidden and u.side in sides)
        markers = tuple((id, f"Blind {n}") for n, (_, id) in enumerate(hidden, 1))
        return _masked_scenario(scenario, markers) if markers else scenario

    return replace(
        campaign,
        engagements=tuple(replace(it, scenario=veiled(it.scenario)) for it in campaign.engagements),
        veterans=known(campaign.veterans),
        lull=campaign.lull and replace(campaign.lull, veterans=known(campaign.lull.veterans)),
        lot=0,
    )


def _marker(battle: Battle, blind: Unit, bare: Unit) -> Unit:
    """It stays at its start until its side is ready, or it could be followed from there."""
    is_deploying = battle.stage == "deploying" and battle.to_act == blind.side
    in_plain_view = {key: getattr(blind, key) for key in _OF_ITS_STATE}
    return replace(bare, at=bare.at if is_deploying else blind.at, **in_plain_view)


def marker_names(battle: Battle, sides: Collection[str]) -> dict[str, str]:
    """By true name, for all that are or have been hidden. With two sides', each says whose."""
    blinds = [unit for unit in battle.units if unit.blind and unit.side in sides]
    both = len({unit.side for unit in blinds}) > 1
    return {unit.name: f"{unit.side} {unit.marker}" if both else unit.marker for unit in blinds}


@lru_cache(maxsize=256)
def _masked_scenario(scenario: Scenario, markers: tuple[tuple[int, str], ...]) -> Scenario:
    """Each marker is an ordinary squad, so that the rules can be asked about it."""
    rules, units = scenario.rules, list(scenario.units)
    starts = sorted((units[id] for id, _ in markers), key=lambda u: (u.side, u.at or (), u.arrives))
    for (id, name), start in zip(markers, starts, strict=True):
        squad = Unit(id, name, start.side, 3, 3, rules.blind_leader, at=start.at, hidden=True)
        units[id] = replace(squad, move=rules.blind_stride, arrives=start.arrives)
    return replace(scenario, units=tuple(units))


def masked_event(event: Event, markers: Mapping[str, str]) -> Event | None:
    """`markers` are by the names of the units that were hidden at the time."""

    def renamed(record: Any) -> Any:
        names = {key: getattr(record, key, "") for key in _NAMING}
        changes = {key: markers[name] for key, name in names.items() if name in markers}
        is_a_side = getattr(record, "purpose", "") == "initiative"
        return replace(record, **changes) if changes and not is_a_side else record

    told: Event = rewritten(event, renamed)
    if told == event or isinstance(event, _OF_A_MARKER):
        return told
    return e.Deployed(event.rule, SOME_BLIND, None) if isinstance(event, e.Deployed) else None
