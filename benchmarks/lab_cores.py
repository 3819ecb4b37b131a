"""`dustup simulate bridge` on one core and on two: time, and the memory of all its processes.

python -m benchmarks.lab_cores [GAMES]
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryFile

import psutil

DUSTUP = [sys.executable, "-c", "from dustup.cli.main import main; main()"]


def run(games: int, workers: int) -> tuple[dict[str, object], float]:
    """What it found, and the seconds that it took."""
    options = f"simulate bridge --games {games} --seed 1 --workers {workers} --json".split()
    with TemporaryFile() as output:
        process, sizes = psutil.Popen([*DUSTUP, *options], stdout=output), []
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                sizes.append(sum(member.memory_info().rss for member in family) / 1e6)
            time.sleep(0.5)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, options)
        output.seek(0)
        found = json.load(output)
    seconds = found.pop("seconds")
    print(
        f"{games} battles, {workers} working: {seconds:.1f} s; "
        f"{sizes[len(sizes) // 2]:.0f} MB halfway, {max(sizes):.0f} MB at most"
    )
    return found, seconds


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    (alone, slow), (shared, fast) = run(games, 1), run(games, 2)
    assert alone == shared, "the results differ"
    print(f"The same results, {slow / fast:.2f} times faster on two cores")


if __name__ == "__main__":
    main()
