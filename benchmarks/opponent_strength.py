"""One level against another, on maps that no tuning has seen. Each map is played from both ends.

python -m benchmarks.opponent_strength regular random --games 400
python -m benchmarks.opponent_strength veteran regular --games 200
"""

import argparse

from joblib import Parallel, delayed

from benchmarks.maps import UNSEEN, fair_map
from dustup.lab import intervals
from dustup.lab.simulation import simulate


def points_on(seed: int, level: str, rival: str) -> list[float]:
    scenario = fair_map(seed)
    return [
        simulate(scenario, 1, players=players, seed=seed, workers=1).score(side).value
        for side, players in zip(scenario.sides, ((level, rival), (rival, level)), strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("rival")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--workers", type=int, default=-1)
    args = parser.parse_args()

    pairs = Parallel(args.workers, verbose=5)(
        delayed(points_on)(seed, args.level, args.rival) for seed in UNSEEN[: args.games // 2]
    )
    games = [points for pair in pairs for points in pair]
    score = intervals.share(sum(games), len(games))
    by_map = [sum(pair) / 2 for pair in pairs]
    paired = intervals.mean(sum(by_map), sum(x * x for x in by_map), len(by_map))
    print(
        f"{args.level} against {args.rival}, {len(games)} games on {len(pairs)} maps: "
        f"won {games.count(1)}, drew {games.count(0.5)}, lost {games.count(0)}\n"
        f"score {score.value:.1%}; 95% interval {score.low:.1%} to {score.high:.1%} by game, "
        f"{paired.low:.1%} to {paired.high:.1%} by map"
    )


if __name__ == "__main__":
    main()
