"""Choosing among options, by following fewer and fewer of them further ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from dustup.battle.orders import First
from dustup.battle.state import Battle
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.search.lookahead import Care, Lookahead
from dustup.opponent.search.options import Option
from dustup.opponent.search.plans import Plan
from dustup.opponent.search.surveying import cost_of_doubt

_USUAL_UNITS = 14  # with more, each position costs more, so there are fewer
_MOST_POSITIONS = 2_000  # nor does a round begin past this: one reply may end in fifty ways


class Search(NamedTuple):
    shortlists: tuple[int, ...]  # how many options are followed for 0, 1, 2... replies
    budget: int  # no round begins once so many replies have been worked out
    care: Care
    deference: float  # the chance of winning that a die of the regular's doubt is worth, at evens


class Verdict(NamedTuple):
    plan: Plan
    chance: float  # of winning with it


def weigh(
    knowledge: Knowledge, battle: Battle, seed: int, options: Sequence[Option], search: Search
) -> list[Verdict]:
    """Those that were followed furthest, the best first. It is work that is counted, not time."""
    look = Lookahead(knowledge, battle.to_act or "", seed, search.care)
    options = options[: search.shortlists[0]]
    forks = {option: look.fork(battle, option.plan.orders) for option in options}
    cost = max(len(battle.units) / _USUAL_UNITS, 1) ** 2
    running, chances = list(options), dict[Option, float]()
    for replies, length in enumerate(search.shortlists):
        is_spent = (look.replies + length) * cost > search.budget or len(look) > _MOST_POSITIONS
        if replies and (len(running) == 1 or is_spent):
            break
        running = running[:length]
        chances = dict(zip(running, look.values([forks[o] for o in running], replies), strict=True))
        deference = float(cost_of_doubt(search.deference, max(chances.values())))
        running.sort(key=lambda option: deference * option.doubt - chances[option])
    return [Verdict(option.plan, chances[option]) for option in running]


def who_goes_first(battle: Battle) -> list[Option]:
    return [Option(Plan((First(side),)), 0.0) for side in battle.scenario.sides]
