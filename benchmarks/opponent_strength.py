"""One level against others, on maps that no tuning has seen. Each map is played from both ends.

    python -m benchmarks.opponent_strength regular random
    python -m benchmarks.opponent_strength elite veteran regular --games 400

It also times the first level's activations, in CPU seconds with the building of its tables.
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from statistics import median
from time import process_time
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.maps import UNSEEN, measuring_map
from dustup.battle.orders import BattleOrder, Charge, Initiative, Shoot
from dustup.battle.state import Battle
from dustup.lab import intervals
from dustup.lab.battles import Game, Series
from dustup.opponent.commander import choose
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.search.fortune import Gamble, fortunes

Mind = Callable[[Battle, int], Sequence[BattleOrder]]  # given its own seed


class Played(NamedTuple):
    points: float
    fortune: float
    seconds: list[float]  # for each activation


def mind_of(level: str, knowledge: Knowledge) -> Mind:
    return lambda battle, seed: choose(battle, level, seed, knowledge=knowledge).orders


def play(game: Game, side: str, ours: Mind, theirs: Mind, knowledge: Knowledge) -> Played:
    seconds, gambles = [0.0], []
    while not game.battle.over:
        before, is_ours, began = game.battle, game.battle.to_act == side, process_time()
        orders = (ours if is_ours else theirs)(game.known(), game.seeds[is_ours])
        seconds[-1] += (process_time() - began) * is_ours
        for order, _, _, after in game.give(orders):
            if isinstance(order, Shoot | Charge | Initiative):
                gambles.append(Gamble(before, order, after))
            before = after
        if is_ours and not game.battle.active:
            seconds.append(0.0)
    points = {side: 1, None: 0.5}.get(game.battle.winner, 0)
    return Played(points, sum(fortunes(knowledge, gambles, side)), seconds[:-1])


def matches_on(seed: int, level: str, rivals: list[str]) -> dict[str, list[Played]]:
    """Against each, a game from each end, with the same dice."""
    scenario = measuring_map(seed)
    began = process_time()
    knowledge, played = Knowledge(scenario), {rival: [] for rival in rivals}
    building = process_time() - began
    for rival, side in product(rivals, scenario.sides):
        minds = mind_of(level, knowledge), mind_of(rival, knowledge)
        game = play(Game(Series(scenario, (level, rival), seed), 0), side, *minds, knowledge)
        game.seconds[:1] = [first + building for first in game.seconds[:1]]
        played[rival].append(game)
    return played


def result(games: list[Played]) -> str:
    """Less its luck, the score expects the same and varies less. Games are paired by their dice."""
    points = [game.points for game in games]
    score = intervals.share(sum(points), len(points))
    earned = [game.points - game.fortune for game in games]
    pairs = [(one + other) / 2 for one, other in zip(earned[::2], earned[1::2], strict=True)]
    less_luck = intervals.mean(sum(pairs), sum(pair * pair for pair in pairs), len(pairs)).within(
        0, 1
    )
    scores = (f"{s.value:.1%} ({s.low:.1%} to {s.high:.1%})" for s in (score, less_luck))
    record = f"won {points.count(1)}, drew {points.count(0.5)}, lost {points.count(0)}"
    return f"{record}: {'; less luck, '.join(scores)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("rivals", nargs="+")
    parser.add_argument("--games", type=int, default=400, help="against each")
    parser.add_argument("--workers", type=int, default=-1)
    args = parser.parse_args()

    by_map = Parallel(args.workers, verbose=5)(
        delayed(matches_on)(seed, args.level, args.rivals) for seed in UNSEEN[: args.games // 2]
    )
    kinds = {"in all": by_map, "meetings": by_map[::2], "missions": by_map[1::2]}
    for rival, (kind, maps) in product(args.rivals, kinds.items()):
        games = [game for played in maps for game in played[rival]]
        print(f"{args.level} against {rival}, {kind}: {result(games)}")
    seconds = [s for played in by_map for own in played.values() for g in own for s in g.seconds]
    print(f"{len(seconds):,} goes: median {median(seconds):.3f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
