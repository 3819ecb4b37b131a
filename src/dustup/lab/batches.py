"""Numbered batches of battles, handed to workers and collected in order.

Taking them in order means that a run which stops early has played exactly battles 1 to n, and
that after a worker dies the batches to play again are simply those not yet collected.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from dustup.lab.battles import Series
from dustup.lab.outcome import Outcome, outcome_of
from dustup.lab.workers import Pending, WorkerError, Workers

Round = tuple[Outcome, ...]  # the battle of one number in each series

_AHEAD = 2  # batches in hand for each worker: no more than joblib's pool takes up at once
_MOST_DEATHS = 4  # in a row, with no batch collected between them
_GLANCE = 0.1  # seconds between looks at whether to stop
_UNIT_TURNS = 1_500  # in one batch: about a quarter of a second between regulars


def batch_size(series: Sequence[Series]) -> int:
    if "veteran" in series[0].players:
        return 1
    return max(1, _UNIT_TURNS // sum(len(s.scenario.units) * s.scenario.turns for s in series))


def play_batch(series: Sequence[Series], numbers: range) -> list[Round]:
    return list(play_here(series, numbers, lambda: False))


def play_here(
    series: Sequence[Series], numbers: range, stopped: Callable[[], bool]
) -> Iterator[Round]:
    for number in numbers:
        outcomes = tuple(
            outcome_of(each, number, takewhile(lambda _: not stopped(), each.steps(number)))
            for each in series
        )
        if stopped():
            return
        yield outcomes


def play_on(
    workers: Workers, series: Sequence[Series], numbers: range, stopped: Callable[[], bool]
) -> Iterator[Round]:
    size, deaths = batch_size(series), 0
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
