"""Play battles on the tuning maps, and keep their positions for `benchmarks.fit_judgement`.

    python -m benchmarks.self_play FOLDER --maps 0 400 --games 48

Regulars play, and stray now and then so that bad positions are seen too.
"""

import argparse
import pickle
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.maps import TUNING, evened, tuning_map
from dustup.battle.orders import Charge, Initiative, Shoot
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.turns import who_may_act
from dustup.lab.battles import Game, Series
from dustup.opponent.arrays import picked
from dustup.opponent.commander import choose
from dustup.opponent.evaluation.features import Features, features
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.opponent.knowledge import Knowledge, knowledge_of
from dustup.opponent.levels import regular
from dustup.opponent.search.fortune import Gamble, fortunes
from dustup.opponent.search.plans import Plan, Plans
from dustup.opponent.search.scores import Scores
from dustup.seats.battle.masks import known_to

TRIAL = 24  # games, after which the sides are made more even
STRAY = 0.22  # of activations
WILDNESS = (0.1, 0.2, 0.4, 1.0)  # how far, in worth


class Record(NamedTuple):
    """A map's positions, game by game, each as the side that has just acted knows it."""

    ours: Features
    theirs: Features
    strayed: np.ndarray  # on the way to the next position
    fortunes: np.ndarray  # of the first side, on the way to the next position
    results: np.ndarray  # for the first side at a game's last position, and otherwise NaN


@dataclass
class Seen:
    battle: Battle
    by: str
    strayed: bool = False
    gambles: list[Gamble] = field(default_factory=list)


def stray(knowledge: Knowledge, battles: list[Battle], luck: np.random.Generator) -> list[Plan]:
    evaluation = regular.evaluate(knowledge, battles)
    waiting, _ = regular.units_waiting(evaluation, [*map(who_may_act, battles)])
    counts = np.array([len(set(row)) for row in waiting.tolist()])
    actors = picked(waiting, luck.integers(counts)[:, None])
    scores = Scores(evaluation, battles, actors, [0] * len(battles))
    noise = luck.gumbel(size=scores.all.shape) * luck.choice(WILDNESS, (len(battles), 1, 1))
    scores.all += noise.astype(np.float32)
    plans = Plans(scores)
    return [plans.best(row, battle) for row, battle in enumerate(battles)]


def before_the_turn_ended(before: Battle, after: Battle) -> Battle:
    """The computer also judges its plans for a turn's last activation as they leave the table."""
    units = (
        was if was.away == "waiting" else replace(unit, activated=True)
        for was, unit in zip(before.units, after.units, strict=True)
    )
    return replace(before, units=tuple(units), to_act=None, active=None)


def play(scenario: Scenario, number: int, count: int) -> Record:
    luck = np.random.default_rng(number)
    knowledge, series = knowledge_of(scenario), Series(scenario, ("regular", "regular"), number)
    games = [Game(series, each) for each in range(count)]
    seen: dict[Game, list[Seen]] = {game: [] for game in games}

    def give(game: Game, orders: tuple, side: str, strays: bool = False) -> None:
        last = seen[game][-1] if seen[game] else Seen(game.battle, side)
        last.strayed |= strays
        after = game.battle
        for step in game.give(orders):
            before, after = after, step.battle
            if isinstance(step.order, Shoot | Charge | Initiative):
                last.gambles.append(Gamble(before, step.order, after))
        if before.stage == "playing" and before.to_act and after.to_act is None:
            seen[game].append(Seen(before_the_turn_ended(before, after), side))
        if not (after.over or after.active or after.stage != "playing"):
            seen[game].append(Seen(after, side))

    while live := [game for game in games if not game.battle.over]:
        for game in live:
            if game.battle.to_act is None or game.battle.stage != "playing":
                orders = choose(game.known(), "regular", game.seeds[0]).orders
                give(game, orders, scenario.sides[luck.integers(2)])
        for side in scenario.sides:
            due = [g for g in live if g.battle.to_act == side and g.battle.stage == "playing"]
            strays = {game: luck.random() < STRAY and not game.battle.active for game in due}
            for wild in (False, True):
                if some := [game for game in due if strays[game] == wild]:
                    battles, seeds = [game.known() for game in some], [g.seeds[0] for g in some]
                    plans = (
                        stray(knowledge, battles, luck)
                        if wild
                        else regular.decide(knowledge, battles, seeds)
                    )
                    for game, plan in zip(some, plans, strict=True):
                        give(game, plan.orders, side, wild)
    return _record(knowledge, seen)


def _record(knowledge: Knowledge, seen: dict[Game, list[Seen]]) -> Record:
    """The first side's units are always `ours`, since the network treats the two alike."""
    rows = [row for positions in seen.values() for row in positions]
    first = rows[0].battle.scenario.sides[0]
    results = np.full(len(rows), np.nan, dtype=np.float32)
    ends = np.cumsum([len(positions) for positions in seen.values()]) - 1
    results[ends] = [{first: 1, None: 0.5}.get(game.battle.winner, 0) for game in seen]
    position = knowledge.muster.position([known_to(row.battle, row.by) for row in rows], first)
    sides = features(SideEvaluation(knowledge, position.rows(np.arange(len(rows)))))
    ours, theirs = (Features(*(part.astype(np.float16) for part in side)) for side in sides)
    each = iter(fortunes(knowledge, [gamble for row in rows for gamble in row.gambles], first))
    luck = np.array([sum(islice(each, len(row.gambles))) for row in rows], dtype=np.float32)
    return Record(ours, theirs, np.array([row.strayed for row in rows]), luck, results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--maps", type=int, nargs=2, required=True)
    parser.add_argument("--games", type=int, required=True, help="on each map")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for number in TUNING[slice(*args.maps)]:
        scenario = tuning_map(number)
        trial = play(scenario, number, TRIAL)
        scenario = evened(scenario, float(np.nanmean(trial.results)))
        for kind, record in enumerate((trial, play(scenario, number + 1, args.games))):
            stored = pickle.dumps(tuple(map(_plain, record)))
            (args.folder / f"{number}-{kind}.pickle").write_bytes(stored)


def _plain(part: object) -> object:
    return tuple(part) if isinstance(part, Features) else part


if __name__ == "__main__":
    main()
