"""Random battles: small crowded tables, orders of every kind, and what must hold after each."""

from contextlib import suppress
from itertools import combinations, pairwise, product
from types import SimpleNamespace

from dustup.battle.events import Moved
from dustup.battle.questions import unanswered
from dustup.battle.rules import TERRAIN_KINDS, WEAPONS
from dustup.battle.turns import who_may_act
from dustup.core.text import quoted
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.mistakes import ScenarioError
from tests.builders import ours
from tests.table import slow

_CHOICES = {
    "activation": ("alternate", "leader", "free"),
    "rally": ("simple", "opposed", "inspiring"),
    "melee": ("successes", "sums"),
    "heavy_hits": (True, False),
    "shock": (True, False),
}
SETTINGS = [dict(zip(_CHOICES, values, strict=True)) for values in product(*_CHOICES.values())]
SIZE = 12
_MISSION_CHOICES = _CHOICES | {
    "activation": ("alternate", "leader", "free", "command", "command"),
    "initiative": ("first", "choice"),
    "regroup": ("activation", "action"),
    "tally": ("end", "each_turn"),
    "going": (True, False),
    "indirect_fire": (True, False),
    "least_commands": (0, 1, 1),
    "free_activations": (0, 1, 1),
    "reveal_range": (2, 6),
    "lucky_total": (4, 10),
}
_SIDES = ("Us", "Them")


def any_document(chance, rules, *, table):
    def spot():
        return [chance.randint(1, 2 * SIZE - 1) / 2 for _ in "xy"]

    def unit(n):
        ratings = {key: chance.randint(1, 4) for key in ("ce", "morale", "leader")}
        kit = {"weapon": chance.choice(WEAPONS).name, "armor": chance.choice((0, 0, 2))}
        return ours(f"U{n}", *spot(), side=("Us", "Them")[n % 2], **ratings, **kit)

    kinds = ["water", "bridge", *(chance.choice(TERRAIN_KINDS).name for _ in range(2))]
    while True:
        document = {
            "turns": chance.randint(2, 4),
            "rules": rules,
            "unit": [unit(n) for n in range(chance.randint(2, 9))],
            "terrain": [{"kind": kind, "outline": [spot(), spot(), spot()]} for kind in kinds],
            "objective": [{"name": "Well", "at": spot(), "held_by": "Them"}],
        } | ({"table": [SIZE, SIZE]} if table else {})
        try:
            build_scenario(document)
        except ScenarioError:
            continue
        return document


def any_mission(chance, *, table, **rules):
    """A document with any of the keys of B18 to B24."""

    def sometimes(odds, **keys):
        return {key: value for key, value in keys.items() if chance.random() < odds}

    def area(side):
        x, y = chance.randint(0, 7), chance.randint(0, 7)
        return {"side": side, "outline": [[x, y], [x + 5, y], [x + 5, y + 5], [x, y + 5]]}

    rules = {key: chance.choice(values) for key, values in _MISSION_CHOICES.items()} | rules
    while True:
        document = any_document(chance, rules, table=table)
        for unit in document["unit"]:
            unit |= sometimes(0.25, arrives=chance.randint(1, 2), worth=2, vehicle=True)
            role = [{}, {}, {"hidden": True}, {"dummy": True}, {"hq": "company"}, {"hq": "platoon"}]
            unit |= chance.choice(role)
        for unit, hq in product(document["unit"], repeat=2):
            if hq.get("hq") == "platoon" and hq["side"] == unit["side"] and hq is not unit:
                unit["under"] = hq["name"]
        for piece in document["terrain"][2:]:
            piece |= sometimes(0.15, slow=True, fast=True, high=True, shields=True, vehicles=False)
        document["zone"] = [area(side) for side in _SIDES if chance.random() < 0.4]
        document["exit"] = [area(side) for side in _SIDES if chance.random() < 0.6]
        document["points"] = sometimes(0.3, Us=1, Them=2)
        with suppress(ScenarioError):
            build_scenario(document)
            return document


def way_forward(battle, chance):
    """Orders that the rules must allow, and that bring the battle nearer its end."""
    if battle.chase:
        return [f"contact {chance.choice(('yes', 'no'))}"]
    if unit := unanswered(battle):
        return [f"sees {quoted(unit.name)}"]
    if battle.stage != "playing":
        verb = "ready" if battle.stage == "deploying" else "first"
        return [f"{verb} {battle.to_act}"]
    if battle.rules.activation == "free":
        return ["next"]
    if battle.to_act is None:
        return ["initiative"]
    if battle.active:
        return ["done"]
    return [f"done {quoted(chance.choice(who_may_act(battle)).name)}"]


def any_order(battle, chance):
    """An order that reads well, though the rules may refuse it."""
    pick = chance.choice
    unit = pick(battle.yet_to_act(battle.to_act) or battle.units)
    if battle.active:
        unit = battle.units[battle.active.unit]
    name, target = unit.name, pick([u.name for u in battle.units if u.side != unit.side])
    route = cover = ""
    if battle.has_table:
        legs = [
            [(p + chance.randint(-350, 350)) / 100 for p in unit.at] for _ in range(pick((1, 2)))
        ]
        route = " ".join(f"{x},{y}" for x, y in legs)
    else:
        cover = f"cover={chance.randint(0, 2)}"
    return pick(
        [
            *[f"move {name} {route}", f"shoot {name} {target} {cover}"] * 4,
            *[f"charge {name} {target}", f"rally {name}", f"regroup {name}"] * 2,
            *[f"activate {name}", f"claim Well {pick(('Us', 'Them', 'nobody'))}", "contact yes"],
        ]
    )


def any_mission_order(battle, chance):
    pick = chance.choice
    unit = pick(who_may_act(battle) or battle.standing(battle.to_act) or battle.units).name
    other, side = pick(battle.units).name, pick(_SIDES)
    at = f"{chance.randint(1, 23) / 2},{chance.randint(1, 23) / 2}"
    orders = [
        *[f"deploy {unit} {at}", f"exit {unit}", f'spot {unit} "Blind {pick((1, 2))}"'] * 3,
        *[f"activate {unit} by={pick((other, 'nobody'))}", f"first {side}", f"reveal {other}"],
        *[f"shoot {unit} {other} bonus={pick((-9, 3))}", f"shoot {unit} {other} indirect=yes"],
    ]
    if not battle.has_table:
        way, extra = pick(("toward", "see", "away")), pick(("", "hq=no", f"near={other}"))
        orders += [f"ask {unit}", f'sees {unit} moves="Well: 1" {extra}'] * 2
        orders += [f"move {unit} to=Well", f"move {unit} {way}={other}", f"move {unit} cover=yes"]
    rulings = [
        f"correct {other} ce={chance.randint(0, 3)} pinned={pick(('yes', 'no'))}",
        f"add N{chance.randrange(3)} {side} {at * battle.has_table} vehicle={pick(('yes', 'no'))}",
        *[f"place {other} {at}", f"remove {other}", f"pass {side}", "narrate Rain."],
        f"concede {side}" if chance.random() < 0.1 else "done",
    ]
    luck = chance.random()
    return (
        pick(rulings) if luck < 0.08 else pick(orders) if luck < 0.4 else any_order(battle, chance)
    )


def any_campaign_orders(battle, chance):
    if not battle.over:
        goes_on = chance.random() < 0.2
        return way_forward(battle, chance) if goes_on else [any_mission_order(battle, chance)]
    pick, name = chance.choice, chance.choice(battle.campaign.roll).name
    orders = [f"replace {name} {pick((1, 1, 2))}", f"advance {name} {pick(('ce', 'leader'))}"]
    return [pick([*orders * 5, "battle", f"claim Well {pick(_SIDES)}"])]


def check_campaign(battle):
    before = {(unit.side, unit.name): unit for unit in battle.campaign.veterans}
    for unit in battle.scenario.units:
        if not unit.dummy and (was := before.get((unit.side, unit.name))):
            assert (unit.ce, unit.morale, unit.leader) == (was.strength, was.morale, was.leader)
    for veteran in battle.campaign.roll:
        for service in veteran.record:
            assert service.survivors <= service.lost
            assert not (service.unseen and (service.lost or service.cost))  # as the masks assume


def check_mission(battle):
    for side in _SIDES:
        real = [u for u in battle.units if u.side == side and not u.dummy]
        assert battle.over or any(u.standing or u.away == "waiting" for u in real)
    assert battle.over or battle.standing()
    assert all(u.hidden or u.away == "removed" for u in battle.units if u.dummy)
    assert not any(u.pinned or u.away == "exited" for u in battle.units if u.hidden)
    assert all(u.arrives <= battle.turn for u in battle.standing())
    if battle.has_table:
        units, ground = battle.standing(), battle.scenario.ground_for
        base = battle.rules.base_width
        assert all(_squared(a.at, b.at) >= base**2 for a, b in combinations(units, 2))
        assert all(ground(u).fits(u.at, base) and not ground(u).barrier_at(u.at) for u in units)


def _squared(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def check_battle(battle, events=()):
    for unit, began in zip(battle.units, battle.scenario.units, strict=True):
        assert 0 <= unit.ce <= began.ce and unit.morale >= 0
        assert unit.morale <= began.morale or battle.rules.rally == "inspiring"
    assert battle.turn <= battle.scenario.turns + 1
    assert battle.over or len({unit.side for unit in battle.standing()}) == 2
    if not battle.has_table:
        return
    waters, bridges = (
        [piece.outline for piece in battle.scenario.terrain if piece.kind == kind]
        for kind in ("water", "bridge")
    )
    assert all(50 <= part <= 100 * SIZE - 50 for unit in battle.standing() for part in unit.at)
    assert all(_squared(a.at, b.at) >= 100**2 for a, b in combinations(battle.standing(), 2))
    for move in (event for event in events if isinstance(event, Moved)):
        legs = list(pairwise(move.route))
        assert sum(_squared(*leg) ** 0.5 for leg in legs) <= 600 + 1e-9
        assert not any(slow.gets_wet(waters, bridges, *leg) for leg in legs)
        mover = next(unit for unit in battle.units if unit.name == move.unit)
        if mover.standing and move.why != "charge" and len(set(move.route)) > 1:
            enemies = battle.standing(battle.scenario.other(mover.side))
            assert all(_squared(mover.at, enemy.at) > 102**2 for enemy in enemies)


def _campaign_order(state, chance):
    gives_up = not state.over and chance.random() < 0.15
    return "concede Us" if gives_up else any_campaign_orders(state, chance)[0]


CAMPAIGNER = SimpleNamespace(any_order=_campaign_order, way_forward=way_forward)
