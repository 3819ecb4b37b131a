"""The chance of winning from a position, judged without playing on."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal

import numpy as np

from dustup.battle.state import Battle
from dustup.opponent.arrays import Floats, floats
from dustup.opponent.evaluation.features import features
from dustup.opponent.evaluation.forces import Position
from dustup.opponent.evaluation.network import Layers, log_odds
from dustup.opponent.evaluation.side_evaluation import SideEvaluation
from dustup.opponent.knowledge import Knowledge

Judgement = Literal["rough", "fine"]  # the veteran's network, and a larger one for all else

_AT_ONCE = 4_000  # units, which keeps the arrays in the processor's cache


def file_of(judgement: Judgement) -> Traversable:
    """It is written by `benchmarks/fit_judgement.py`."""
    return files(__package__) / f"{judgement}.npz"


@cache
def fitted_layers(judgement: Judgement) -> Layers:
    with file_of(judgement).open("rb") as file, np.load(file) as stored:
        return {name: floats(layer) for name, layer in stored.items()}


def judge(knowledge: Knowledge, position: Position, judgement: Judgement = "fine") -> Floats:
    """Our log odds in each battle. They are rounded, so that processors agree on them."""
    count, units = (
        position.ours.id.shape[0],
        position.ours.id.shape[1] + position.theirs.id.shape[1],
    )
    parts = np.array_split(np.arange(count), 1 + count * units // _AT_ONCE)
    evaluations = (SideEvaluation(knowledge, position.rows(part)) for part in parts if len(part))
    odds = [log_odds(fitted_layers(judgement), *features(evaluation)) for evaluation in evaluations]
    return np.concatenate(odds).round(3)


def chance_of(log_odds: Floats) -> Floats:
    return floats(0.5 + 0.5 * np.tanh(log_odds / 2))


def chances_of_winning(
    knowledge: Knowledge, battles: Sequence[Battle], side: str, judgement: Judgement = "fine"
) -> list[float]:
    """The battles are of one scenario. A draw counts half."""
    live = [battle for battle in battles if not battle.over]
    odds = (
        judge(knowledge, knowledge.muster.position(live, side), judgement) if live else floats([])
    )
    judged, results = iter(chance_of(odds).tolist()), {side: 1.0, None: 0.5}
    return [results.get(battle.winner, 0.0) if battle.over else next(judged) for battle in battles]
