"""The `elite` level: share out the objectives, survey every plan, and look far ahead."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from dustup.battle.state import Battle
from dustup.opponent.arrays import Floats
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.search import surveying
from dustup.opponent.search.lookahead import FINELY
from dustup.opponent.search.options import Choice, Option
from dustup.opponent.search.scores import NEVER
from dustup.opponent.search.tasks import Task, tasks_for
from dustup.opponent.search.weighing import Search

SEARCH = Search(shortlists=(20, 12, 8, 6, 5, 4, 3), budget=260, care=FINELY, deference=0.03)
_UNITS, _OF_A_KIND = 7, 2
_LIKELY, _USUAL, _ERRANDS = 12, 5, 3


def options(knowledge: Knowledge, battle: Battle, seed: int) -> list[Option]:
    """Those that look best, the regular's favourites, and some that keep a unit to its task."""
    choice = Choice(knowledge, battle, seed, _UNITS)
    merits = surveying.survey(choice, SEARCH.deference)
    likely = islice(choice.options(merits, _OF_A_KIND), _LIKELY)
    usual = islice(choice.options(-choice.doubts, 1), _USUAL)
    return list(dict.fromkeys((*likely, *usual, *islice(_errands(choice, merits), _ERRANDS))))


def _errands(choice: Choice, merits: Floats) -> Iterator[Option]:
    """For each unit that has a task, the best of its plans that get it well on its way."""
    values = choice.scores.values
    tasks = tasks_for(values.evaluation)
    to_goals = values.knowledge.marches.to_goals(values.pace, values.spots)
    for row, id in enumerate(values.unit.id[:, 0].astype(int).tolist()):
        if (task := tasks.get(id)) and (moves := to_goals[row, :, task.objective])[0] > 0:
            on_time = np.full_like(merits, NEVER)
            on_time[row] = np.where(moves <= _allowed(choice, task, moves[0]), merits[row], NEVER)
            if on_time.max() > NEVER:
                yield next(choice.options(on_time, 1))


def _allowed(choice: Choice, task: Task, moves: float) -> float:
    """The moves that it may still have to make: fewer the less time it has to spare."""
    position, actions = choice.scores.values.position, choice.scores.values.knowledge.rules.actions
    spare = position.turn.item(0) + position.turns_left.item(0) - task.by_turn
    return max(moves - 0.8 * (1 if spare > 1 else actions), 0)
