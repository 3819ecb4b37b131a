"""Battles between regulars on one core, beside the first release, and at ten times the units.

    python -m benchmarks.opponent_speed

It needs a git clone. Each run is a new process, so times include building the computer's tables.
The two versions take turns, and the least CPU time of each is kept.
"""

import os
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from itertools import product
from pathlib import Path
from pkgutil import walk_packages
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.first_release import RELEASE, ROOT, unpacked

RUNS = {"patrol": 500, "bridge": 150, "patrol times ten": 16}  # battles
ROUNDS = 2


def ten_times(scenario):
    """Ten of each unit, drawn up in four ranks along its own edge of the same table."""
    width, depth = scenario.ground.size
    units = []
    for side, edge, forward in zip(scenario.sides, (100, width - 100), (1, -1), strict=True):
        models = [unit for unit in scenario.units if unit.side == side] * 10
        files = -(-len(models) // 4)
        for model, (rank, file) in zip(models, product(range(4), range(files)), strict=False):
            at = edge + forward * rank * 150, depth * (2 * file + 1) // (2 * files)
            units.append(replace(model, id=len(units), name=f"Unit {len(units)}", at=at))
    return replace(scenario, units=tuple(units))


def milliseconds(run: str) -> float:
    """A battle, in whichever version is on the path."""
    from dustup import opponent
    from dustup.lab import playtest, simulation

    for module in walk_packages(opponent.__path__, "dustup.opponent."):
        import_module(module.name)  # one version loads them up front, and one as it plays
    name, *larger = run.split()
    scenario = playtest.load_scenario(name)
    began = process_time()
    simulation.simulate(ten_times(scenario) if larger else scenario, RUNS[run], seed=1, workers=1)
    return 1000 * (process_time() - began) / RUNS[run]


def measured(source: Path, run: str) -> float:
    environment = os.environ | {"PYTHONPATH": str(source), "OPENBLAS_NUM_THREADS": "1"}
    command = sys.executable, "-m", "benchmarks.opponent_speed", run
    return float(subprocess.check_output(command, env=environment, cwd=ROOT))


def main() -> None:
    with TemporaryDirectory() as folder:
        sources, times = (unpacked(folder), ROOT / "src"), {}
        for run in RUNS:
            rounds = [[measured(source, run) for source in sources] for _ in range(ROUNDS)]
            then, now = times[run] = [min(each) for each in zip(*rounds, strict=True)]
            print(f"{run}: {now:.1f} ms, and {then:.1f} ms at {RELEASE}; {then / now:.1f} times")
    then, now = (
        large / small
        for small, large in zip(times["patrol"], times["patrol times ten"], strict=True)
    )
    print(f"Ten times the units cost {now:.0f} times as much, and {then:.0f} times at {RELEASE}")


if __name__ == "__main__":
    print(milliseconds(sys.argv[1])) if sys.argv[1:] else main()
