"""Playing many battles, computer against computer."""

import secrets
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from threading import Event

import joblib

from dustup.battle.scenario import Scenario
from dustup.core.errors import UnreadableError
from dustup.core.limits import at_most
from dustup.lab.batches import Round, batch_size, play_here, play_on
from dustup.lab.battles import Series
from dustup.lab.figures import figures_for
from dustup.lab.summary import Comparison, Summary, Variant, differences, summarise
from dustup.lab.tally import Sums, Tally
from dustup.lab.workers import Cluster, Processes
from dustup.opponent.commander import check_level, check_playable
from dustup.opponent.knowledge import SCENARIOS_KEPT

MOST_GAMES = 1_000_000_000
MOST_WORKERS = 256
MOST_VARIANTS = SCENARIOS_KEPT - 1  # with more, every battle would build its tables again


def simulate(
    scenario: Scenario,
    games: int,
    *,
    players: tuple[str, str] = ("regular", "regular"),
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], None] | None = None,
    cancel: Event | None = None,
) -> Summary:
    """Play `games` battles. The first of `players` commands the side named first in the scenario.

    They run on `workers` processes (by default one a core), or on the Dask `cluster` at that
    address. `progress` is called, in the caller's thread, with the number finished so far.
    Setting `cancel` ends the run early, with a summary of those.
    """
    return compare(
        scenario,
        {},
        games,
        players=players,
        seed=seed,
        workers=workers,
        cluster=cluster,
        watch=(lambda outcomes: progress(outcomes[0].number)) if progress else None,
        cancel=cancel,
    ).baseline


def compare(
    scenario: Scenario,
    variants: Mapping[str, Scenario],
    games: int,
    *,
    players: tuple[str, str] = ("regular", "regular"),
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    watch: Callable[[Round], None] | None = None,
    cancel: Event | None = None,
) -> Comparison:
    """As `simulate`, with each battle also played in every variant, on the same seed.

    `watch` is given the outcomes of each number in turn, the baseline's first.
    """
    began = time.perf_counter()
    scenarios = [scenario, *variants.values()]
    _check(scenarios, games, players, workers)
    seed = secrets.randbelow(10**9) if seed is None else seed
    series = [Series(each, players, seed) for each in scenarios]
    tallies, gaps = [Tally(each) for each in scenarios], [Sums() for _ in variants]
    with closing(_rounds(series, games, workers, cluster, cancel or Event())) as rounds:
        for outcomes in rounds:
            for tally, outcome in zip(tallies, outcomes, strict=True):
                tally.record(outcome)
            for gap, outcome in zip(gaps, outcomes[1:], strict=True):
                difference = outcome.counts.copy()
                difference.subtract(outcomes[0].counts)
                gap.add(difference)
            if watch:
                watch(outcomes)
    figures, seconds = figures_for(*scenarios), time.perf_counter() - began
    baseline, *others = (
        summarise(each, tally, figures, asked=games, seconds=seconds)
        for each, tally in zip(series, tallies, strict=True)
    )
    compared = zip(variants, others, gaps, strict=True)
    return Comparison(
        baseline,
        tuple(Variant(label, other, differences(gap, figures)) for label, other, gap in compared),
    )


def _check(
    scenarios: Sequence[Scenario], games: int, players: Sequence[str], workers: int | None
) -> None:
    if len(players) != 2:
        raise UnreadableError("Name two players, one for each side, as in regular,veteran.")
    for level in players:
        check_level(level)
    for scenario in scenarios:
        check_playable(scenario)
    if games < 1:
        raise UnreadableError("Ask for at least one game.")
    if workers is not None and workers < 1:
        raise UnreadableError("Ask for at least one worker.")
    at_most(games, MOST_GAMES, "games in one run")
    at_most(workers or 1, MOST_WORKERS, "workers")
    at_most(len(scenarios) - 1, MOST_VARIANTS, "variants in one run")


def _rounds(
    series: Sequence[Series], games: int, workers: int | None, cluster: str | None, cancel: Event
) -> Generator[Round, None, None]:
    numbers = range(1, games + 1)
    most = workers or joblib.cpu_count()
    count = min(most, len(numbers[:: batch_size(series, numbers, most)]))
    if cluster is None and count == 1:
        yield from play_here(series, numbers, cancel.is_set)
        return
    with closing(Processes(count) if cluster is None else Cluster(cluster)) as pool:
        yield from play_on(pool, series, numbers, cancel.is_set)
