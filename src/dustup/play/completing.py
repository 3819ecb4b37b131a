"""What could fill a part of an order, in the game as a seat knows it."""

from collections.abc import Callable, Iterator
from typing import Any

from dustup.battle.command import NOBODY
from dustup.battle.rules import WEAPONS
from dustup.battle.state import Battle
from dustup.core.names import fold, matches
from dustup.core.rulebook import Kind
from dustup.fight.characters import Who
from dustup.fight.state import Adventure
from dustup.readers.orders.grammar import Slot, Verb
from dustup.readers.orders.verbs import VERBS
from dustup.rulebooks import State

_OUT_OF_TURN = ("reveal", "correct", "place", "remove")


def completions(verb: Verb, slot: Slot, state: State, named: list[str], typed: str) -> list[str]:
    """`named` are the order's positions so far, and `typed` is the beginning of this part."""
    owners = named if verb.name == "contest" else named[1:2] if slot.key == "against" else named[:1]
    values = dict.fromkeys(_values(verb, slot, state, owners))
    return [value for value in values if fits(typed, value)]


def fits(typed: str, value: str) -> bool:
    return f" {fold(typed)}" in f" {fold(value)}"


def _values(verb: Verb, slot: Slot, state: State, owners: list[str]) -> Iterator[str]:
    for label in slot.kind.label.split("|"):
        if label.islower():
            yield label
        elif label == "ORDER":
            yield from VERBS[state.kind]
        else:
            out_of_turn = label == "UNIT" and verb.name in _OUT_OF_TURN
            yield from _NAMES[state.kind]("ANY UNIT" if out_of_turn else label, state, owners)


def _in_a_fight(label: str, adventure: Adventure, owners: list[str]) -> list[str]:
    everybody = [team.who for team in adventure.fight.teams]
    everybody += [one.who for one in adventure.characters]
    everybody += [Who(one.id, one.alias) for one in adventure.characters if one.alias]
    ids = [everybody[i].id for owner in owners for i in matches(owner, [w.name for w in everybody])]
    return {
        "WHO": [one.name for one in everybody],
        "TEAM": [team.name for team in adventure.fight.teams],
        "SIDE": list(adventure.sides),
        "CLICHE": [
            c.name for id in ids for m in adventure.combatant(id).members for c in m.cliches
        ],
    }.get(label, [])


def _in_a_battle(label: str, battle: Battle, owners: list[str]) -> list[str]:
    if battle.campaign and battle.over and label == "UNIT":
        return [veteran.name for veteran in battle.campaign.roll if veteran.strength]
    units = battle.standing()
    own = {units[i].side for owner in owners for i in matches(owner, [u.name for u in units])}
    ready = battle.yet_to_act(battle.to_act) if battle.to_act else units
    enemies = [unit for unit in units if unit.side not in own]
    return {
        "UNIT": [u.name for u in ([battle.units[battle.active.unit]] if battle.active else ready)],
        "ANY UNIT": [unit.name for unit in battle.units if not unit.unknown],
        "TARGET": [unit.name for unit in enemies if not unit.hidden],
        "BLIND": sorted(unit.marker for unit in enemies if unit.hidden),
        "HQ": [*(u.name for u in units if u.side in own and (u.hq or u.commands)), NOBODY],
        "EXIT": [exit.name for exit in battle.scenario.exits if exit.side in own],
        "WEAPON": [weapon.name for weapon in WEAPONS],
        "SIDE": [*battle.scenario.sides, "nobody"],
        "OBJECTIVE": [objective.name for objective in battle.scenario.objectives],
    }.get(label, [])


_NAMES: dict[Kind, Callable[[str, Any, list[str]], list[str]]] = {
    "fight": _in_a_fight,
    "battle": _in_a_battle,
}
