"""Count the moves that make a player stop believing in the opponent.

    python -m benchmarks.silly_moves regular --games 1000

Each kind is judged by the referee's rules from the orders given, and not by the computer's tables.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from benchmarks.maps import UNSEEN, measuring_map
from dustup.battle import events
from dustup.battle.movement import farthest
from dustup.battle.orders import Charge, Done, Move, Shoot
from dustup.battle.pools import cover_from
from dustup.battle.referee import begin
from dustup.battle.sight import sees
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.lab.battles import Series, Step
from dustup.table.geometry import INCH, heading

KINDS = ("doubles back", "reverses", "says otherwise", "leaves cover", "dawdles")
_PROMISE = re.compile(r"moves to (?:get a shot at|a better place to shoot at|charge) ")


class Activation(NamedTuple):
    before: Battle
    unit: Unit  # as it began
    steps: list[Step]

    def orders(self, *kinds: type) -> list:
        return [step.order for step in self.steps if isinstance(step.order, kinds)]

    @property
    def ends(self) -> list[tuple[int, int]]:
        return [move.route[-1] for move in self.orders(Move)]

    @property
    def is_surprised(self) -> bool:
        return any(isinstance(e, events.Revealed) for step in self.steps for e in step.events)


def activations(start: Battle, steps: list[Step]) -> Iterator[Activation]:
    for before, step in zip([start, *(step.battle for step in steps)], steps, strict=False):
        if before.stage != "playing" or not hasattr(step.order, "unit"):
            continue
        if not before.active:
            activation = Activation(before, before.unit(step.order.unit), [])
        activation.steps.append(step)
        if not step.battle.active:
            yield activation


def doubles_back(now: Activation) -> bool:
    """Its second move ends nearer its start than its first did, with nothing to walk round."""
    start, ends, ground = now.unit.centre, now.ends, now.before.scenario.ground_for(now.unit)
    if len(ends) < 2 or now.is_surprised or ground.barrier_between(start, ends[-1]):
        return False
    out, back = heading(start, ends[0]), heading(ends[0], ends[-1])
    return out[0] * back[0] + out[1] * back[1] < -0.5 * dist(start, ends[0]) * dist(
        *ends[:: len(ends) - 1]
    )


def reverses(last: Activation, now: Activation) -> bool:
    """It marches back to where it came from, and no enemy has stirred or been hurt meanwhile."""
    if not (last.ends and now.ends) or any(a.orders(Shoot, Charge) for a in (last, now)):
        return False
    went, is_back = dist(last.unit.centre, last.ends[-1]), dist(last.unit.centre, now.ends[-1])

    def scene(battle: Battle) -> object:
        foes = [(u.at, u.ce, u.pinned, u.hidden) for u in battle.enemies(now.unit)]
        return foes, battle.holders, battle.units[now.unit.id].ce

    return (
        is_back < went / 3
        and now.unit.at == last.ends[-1]
        and scene(last.before) == scene(now.before)
    )


def says_otherwise(now: Activation) -> bool:
    attacks = [order.target for order in now.orders(Shoot, Charge)]
    promised = [_PROMISE.split(step.reason)[1:] for step in now.steps]
    kept = [any(words.startswith(name) for name in attacks) for said in promised for words in said]
    return not (all(kept) or now.is_surprised)


def leaves_cover(now: Activation) -> bool:
    """On the only objective, which its side holds, for a shot that hits less often than not."""
    battle, unit, shots = now.before, now.unit, now.orders(Shoot)
    ground, objectives = battle.scenario.ground, battle.scenario.objectives
    if not (
        shots and now.ends and battle.holders == (unit.side,) and objectives[0].holds(unit.centre)
    ):
        return False
    foe = battle.unit(shots[0].target)
    shot = next(event for event in now.steps[-1].events if isinstance(event, events.Shot))
    is_poor = shot.shot.pool.dice < shot.defence.pool.dice + 2
    is_urgent = battle.turn == battle.last_turn or objectives[0].holds(foe.centre)
    exposed = not cover_from(battle, foe, unit.moved_to(now.ends[-1])).dice
    return is_poor and not is_urgent and exposed and ground.cover(unit.centre) > 0


def dawdles(now: Activation, end: Battle) -> bool:
    """It stops after one move towards an objective that the enemy ends with, though a second
    would leave it in sight of no more enemies and in no less cover."""
    if len(now.ends) != 1 or [type(step.order) for step in now.steps] != [Move, Done]:
        return False
    battle = now.steps[0].battle
    unit, scenario = battle.units[now.unit.id], battle.scenario
    if (
        not battle.active
        or not battle.active.left
        or any(o.holds(unit.centre) for o in scenario.objectives)
    ):
        return False
    goal = min(scenario.objectives, key=lambda o: dist(o.at, unit.centre), default=None)
    if not goal or end.holders[scenario.objectives.index(goal)] != scenario.other(unit.side):
        return False
    on = unit.moved_to(farthest(battle, unit, heading(unit.centre, goal.at)))
    gaps = [dist(goal.at, each.centre) for each in (now.unit, unit, on)]
    watchers = [
        {foe.id for foe in battle.enemies(unit) if sees(battle, foe, at)} for at in (unit, on)
    ]
    is_free = watchers[1] <= watchers[0] and scenario.ground.cover(
        on.centre
    ) >= scenario.ground.cover(unit.centre)
    return gaps[0] - gaps[1] > INCH and gaps[1] - gaps[2] > 3 * INCH and is_free


def count(series: Series, number: int) -> Counter[str]:
    steps, latest, found = list(series.steps(number)), {}, Counter[str]()
    for now in activations(begin(series.scenario), steps):
        last, latest[now.unit.id] = latest.get(now.unit.id), now
        faults = (
            doubles_back(now),
            last is not None and reverses(last, now),
            says_otherwise(now),
            leaves_cover(now),
            dawdles(now, steps[-1].battle),
        )
        found.update(
            ["activations", *(kind for kind, seen in zip(KINDS, faults, strict=True) if seen)]
        )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    found, each = Counter[str](), 10
    for seed in UNSEEN[: args.games // each]:
        series = Series(measuring_map(seed), (args.level, args.level), seed)
        for number in range(each):
            found += count(series, number)
    print(f"{args.level}, {args.games:,} battles, {found['activations']:,} activations:")
    print(*(f"  {kind}: {found[kind]}" for kind in KINDS), sep="\n")


if __name__ == "__main__":
    main()
