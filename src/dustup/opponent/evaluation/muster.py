"""From battles to a position. An order leaves most units as they were, so their rows are kept."""

from array import array
from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter

import numpy as np

from dustup.battle.command import is_in_force
from dustup.battle.indirect import is_indirect
from dustup.battle.rallying import why_not_rally
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.battle.vehicles import in_melee, is_armoured, is_small_arms
from dustup.opponent.arrays import FAR, Floats, floats
from dustup.opponent.effort import pace_of
from dustup.opponent.evaluation.chances import MOST_DICE
from dustup.opponent.evaluation.forces import FIELDS, Force, Position
from dustup.opponent.terrain.marches import Marches
from dustup.opponent.terrain.sight_table import SightTable
from dustup.table.geometry import Point

_EXACT = 8  # a rating past this counts one more for each doubling
_BLUFF = 3  # a dummy thinks of itself as the squad that the enemy must take it for
_KEPT = 1 << 14

_KIT = FIELDS[FIELDS.index("id") :]  # all but where it is
_all_but_where = attrgetter(*(field.name for field in fields(Unit) if field.name != "at"))


class Muster:
    def __init__(self, table: SightTable, marches: Marches) -> None:
        self._table, self._marches = table, marches
        self._rows: tuple[dict[int, bytes], list[Unit]] = {}, []
        self._kits: dict[object, bytes] = {}
        self._place = lru_cache(_KEPT)(self._place_of)

    def position(self, battles: Sequence[Battle], side: str) -> Position:
        """The battles are of one scenario, or of that scenario as a side knows it."""
        known, units = self._rows[0].get, battles[0].units
        packed = [known(id(u)) or self._row(b, u) for b in battles for u in b.units]
        rows = np.frombuffer(b"".join(packed), np.float32).reshape(len(battles), len(units), -1)
        is_ours, by_field = np.array([unit.side == side for unit in units]), rows.transpose(2, 0, 1)
        ours, theirs = (Force(by_field.compress(own, axis=2)) for own in (is_ours, ~is_ours))
        sides = side, battles[0].scenario.other(side)
        rest = _situations(battles, *sides)
        return Position(sides, ours, theirs, rest[:, 7:], *rest.T[:7, :, None])

    def _row(self, battle: Battle, unit: Unit) -> bytes:
        rows, units = self._rows
        if len(units) > _KEPT:
            self._rows = {}, []
        began = battle.scenario.units[unit.id]
        key = began.ce, began.morale, _all_but_where(unit)
        if (kit := self._kits.get(key)) is None:
            if len(self._kits) > _KEPT:
                self._kits.clear()
            kit = self._kits[key] = self._kit(battle, unit, began)
        units.append(unit)  # so that no other can take its identity
        row = rows[id(unit)] = self._place(unit.at) + kit
        return row

    def _place_of(self, at: Point) -> bytes:
        return array("f", [self._table.spot_of(at), *at]).tobytes()

    def _kit(self, battle: Battle, unit: Unit, began: Unit) -> bytes:
        scenario, weapon = battle.scenario, unit.weapon
        pace = pace_of(scenario, unit)
        numbers = {
            "id": unit.id,
            "standing": unit.standing,
            "due": max(unit.arrives, 1) * (unit.away == "waiting"),
            "lost": unit.lost or unit.away == "removed",
            "left_for": 0 if unit.left_by is None else scenario.exits[unit.left_by].worth,
            "pace": self._marches.number(pace),
            "move": pace.move,
            "ce": _BLUFF if unit.dummy else _judged(unit.ce),
            "full_ce": _judged(began.ce) * (not unit.dummy),
            "morale": _BLUFF if unit.dummy else _judged(unit.morale),
            "may_rally": not (unit.dummy or why_not_rally(battle, unit)),
            "leader": _judged(unit.leadership(battle.rules)),
            "weapon": min(weapon.dice, _EXACT),
            "range": FAR / 2 if weapon.range is None else weapon.range,
            "small_arms": is_small_arms(weapon),
            "indirect": is_indirect(weapon, battle.rules),
            "armor": min(unit.armor, MOST_DICE),
            "armoured": is_armoured(unit),
            "melee_armor": min(in_melee(unit).dice, MOST_DICE),
            "pinned": unit.pinned,
            "activated": unit.activated,
            "hidden": unit.hidden,
            "unknown": unit.unknown,
            "dummy": unit.dummy,
            "worth": unit.worth,
            "company_hq": unit.hq == "company" and is_in_force(battle),
            "platoon_hq": unit.hq == "platoon" and is_in_force(battle),
            "commands": unit.commands + unit.platoon_commands,
        }
        return array("f", [numbers[field] for field in _KIT]).tobytes()


def _judged(rating: int) -> int:
    if rating <= _EXACT:
        return max(rating, 1)
    return min(_EXACT + ((rating - 1) // _EXACT).bit_length(), MOST_DICE)


def _situations(battles: Sequence[Battle], side: str, enemy: str) -> Floats:
    """In the order of a position's single columns, and then the holders."""
    scenario, signs, numbers = battles[0].scenario, {side: 1, enemy: -1, None: 0}, list[int]()
    us, them = scenario.sides.index(side), scenario.sides.index(enemy)
    head_start = scenario.head_start[us] - scenario.head_start[them]
    for battle in battles:
        turn, tallied, free = battle.turn, battle.tallied, battle.free_activations
        numbers += turn, battle.last_turn - turn, battle.extended, signs[battle.to_act]
        numbers += head_start + tallied[us] - tallied[them], free[us], free[them]
        numbers += map(signs.__getitem__, battle.holders)
    return floats(numbers).reshape(len(battles), -1)
