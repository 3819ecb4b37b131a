"""The `veteran` level: take the regular's better plans, and see how each is likely to turn out."""

from itertools import islice

from dustup.battle.state import Battle
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.search.lookahead import ROUGHLY
from dustup.opponent.search.options import Choice, Option
from dustup.opponent.search.weighing import Search

SEARCH = Search(shortlists=(10, 4, 2), budget=30, care=ROUGHLY, deference=0.08)
_UNITS = 3


def options(knowledge: Knowledge, battle: Battle, seed: int) -> list[Option]:
    choice = Choice(knowledge, battle, seed, _UNITS)
    return list(islice(choice.options(-choice.doubts, 1), SEARCH.shortlists[0]))
