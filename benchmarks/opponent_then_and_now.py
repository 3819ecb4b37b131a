"""A level against itself as it was in the first release, on maps with only that release's rules.

    python -m benchmarks.opponent_then_and_now regular --games 4000

Today's referee runs each battle. No tuning has seen the maps, and each is played from both ends.
"""

import argparse
import re
import sys
from dataclasses import asdict, fields
from importlib import import_module
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed

from benchmarks.first_release import RELEASE, unpacked
from benchmarks.maps import UNSEEN, assault_map, fair_map
from benchmarks.opponent_strength import Mind, Played, mind_of, play, result
from dustup.battle import orders
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.lab.battles import Game, Series
from dustup.opponent.knowledge import Knowledge
from dustup.readers.scenarios.writing import document_of

THEN = "dustup_then"
MAPS = 100


def renamed(source: Path) -> Path:
    """So that it can be imported beside today's package."""
    for file in (source / "dustup").rename(source / THEN).rglob("*.py"):
        file.write_text(re.sub(r"\bdustup\b", THEN, file.read_text("utf-8")), "utf-8")
    return source


def mind_then(level: str, scenario: Scenario) -> Mind:
    state, commander, builder = (
        import_module(f"{THEN}.{name}")
        for name in ("battle.state", "opponent.commander", "readers.scenario_builder")
    )
    same = builder.build_scenario(document_of(scenario))

    def as_it_was(kind: type, record: object, **changes: object) -> object:
        return kind(**{f.name: getattr(record, f.name) for f in fields(kind)} | changes)

    def mind(battle: Battle, seed: int) -> list[orders.BattleOrder]:
        units = (as_it_was(state.Unit, u, weapon=same.units[u.id].weapon) for u in battle.units)
        then = as_it_was(state.Battle, battle, scenario=same, units=tuple(units))
        order = commander.choose(then, level, seed).order
        return [getattr(orders, type(order).__name__)(**asdict(order))]

    return mind


def matches_on(seed: int, level: str, pairs: int, source: Path) -> list[Played]:
    sys.path.append(str(source))
    scenario = fair_map(seed) if seed % 4 else assault_map(seed)
    knowledge, series = Knowledge(scenario), Series(scenario, (level, level), seed)
    minds = mind_of(level, knowledge), mind_then(level, scenario)
    return [
        play(Game(series, number), side, *minds, knowledge)
        for number, side in product(range(pairs), scenario.sides)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--workers", type=int, default=-1)
    args = parser.parse_args()

    seeds = UNSEEN[-min(MAPS, args.games // 2) :]
    with TemporaryDirectory() as folder:
        job = args.level, args.games // 2 // len(seeds), renamed(unpacked(folder))
        by_map = Parallel(args.workers)(delayed(matches_on)(seed, *job) for seed in seeds)
    games = [game for played in by_map for game in played]
    print(f"{args.level} against itself at {RELEASE}: {result(games)}")


if __name__ == "__main__":
    main()
