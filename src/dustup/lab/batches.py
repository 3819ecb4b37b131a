"""Numbered batches of battles, handed to workers and collected in order.

Taking them in order means that a run which stops early has played exactly battles 1 to n, and
that after a worker dies the batches to play again are simply those not yet collected.
"""

import gc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from math import ceil

from dustup.lab.battles import Series
from dustup.lab.outcome import Outcome, Scorer
from dustup.lab.workers import Pending, WorkerError, Workers

Round = tuple[Outcome, ...]  # the battle of one number in each series

_AHEAD = 2  # batches in hand for each worker: no more than joblib's pool takes up at once
_MOST_DEATHS = 4  # in a row, with no batch collected between them
_GLANCE = 0.1  # seconds between looks at whether to stop
_UNIT_TURNS = 12_000  # enough to be worth a worker: two seconds or so between regulars
_FEWEST = 32  # played side by side, unless each is a huge battle
_HUGE = 1_000  # unit turns
_SLACK = 16 << 20


def batch_size(series: Sequence[Series], numbers: range, workers: int = 1) -> int:
    """A small batch is slow for its size, so they are even, and doubled if that idles no worker."""
    if not set(series[0].players) <= {"random", "regular"}:
        return 1
    unit_turns = sum(len(s.scenario.units) * s.scenario.turns for s in series)
    usual = max(_FEWEST if unit_turns < _HUGE else 1, _UNIT_TURNS // unit_turns)
    batches = ceil(len(numbers) / usual)
    if unit_turns < _HUGE:
        batches = max(ceil(batches / 2), min(batches, workers))
    return ceil(len(numbers) / batches)


def play_batch(series: Sequence[Series], numbers: range) -> list[Round]:
    return list(play_here(series, numbers, lambda: False))


def play_here(
    series: Sequence[Series], numbers: range, stopped: Callable[[], bool]
) -> Iterator[Round]:
    size = batch_size(series, numbers)
    for first in range(0, len(numbers), size):
        outcomes = [_outcomes(each, numbers[first : first + size], stopped) for each in series]
        if stopped():
            return
        yield from takewhile(lambda _: not stopped(), zip(*outcomes, strict=True))


def _outcomes(series: Series, numbers: range, stopped: Callable[[], bool]) -> list[Outcome]:
    scorers = {number: Scorer(series.scenario, number) for number in numbers}
    with _untidied():
        for number, steps in series.together(numbers):
            if stopped():
                break
            scorers[number].follow(steps)
    return [scorer.outcome() for scorer in scorers.values()]


@contextmanager
def _untidied() -> Iterator[None]:
    """Looking for cycles, and handing memory back between steps, took a tenth of a batch's time."""
    bytes(_SLACK)  # once glibc has freed a block, it keeps twice as much in hand: see mallopt(3)
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def play_on(
    workers: Workers, series: Sequence[Series], numbers: range, stopped: Callable[[], bool]
) -> Iterator[Round]:
    size, deaths = batch_size(series, numbers, workers.size()), 0
    in_hand: deque[Pending[list[Round]]] = deque()
    while numbers and not stopped():
        try:
            while len(in_hand) < _AHEAD * workers.size() and (
                batch := numbers[size * len(in_hand) :][:size]
            ):
                in_hand.append(workers.submit(partial(play_batch, series, batch)))
            rounds = in_hand[0].result(_GLANCE)
        except workers.waits:
            continue
        except workers.deaths as error:
            if (deaths := deaths + 1) == _MOST_DEATHS:
                raise WorkerError(
                    f"Workers died {deaths} times running at battle {numbers[0]:,}. "
                    "They may be short of memory: try fewer of them."
                ) from error
            in_hand.clear()
            workers.recover()
            continue
        in_hand.popleft()
        numbers, deaths = numbers[size:], 0
        yield from rounds
