"""F16 and F17: the odds of a contest, and of a roll against a target number."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

import numpy as np

from dustup.core.dice import Reading
from dustup.fight.rules import FightRules
from dustup.fight.single_actions import meets
from dustup.odds.bands import Band, Rating
from dustup.odds.clashes import clash, clashes, decision, larger_pools, played_out
from dustup.odds.pools import Grid, Handful, Spread, spread, stacked
from dustup.odds.results import ContestOdds


def contest(first: Band, second: Band, rules: FightRules) -> ContestOdds:
    ours, theirs = first.hand(rules), second.hand(rules)
    throw = clash(ours, theirs, rules)
    win = decision(throw, throw, ours.dice - theirs.dice, rules)
    bounds = (max(win - throw.error, 0.0), min(win + throw.error, 1.0)) if throw.error else None
    return ContestOdds(win, throw.tie, not throw.error, bounds)


def contest_table(bands: Sequence[Band], rules: FightRules) -> Grid:
    hands = [band.hand(rules) for band in bands]
    throws = clashes(hands, hands, rules)
    return played_out(throws, throws, larger_pools(hands, hands), rules)[0]


def totals(rating: Rating, rules: FightRules) -> Spread:
    """F17: a target number is always met by a total, whatever the scoring."""
    return spread(Handful(rating.dice, Reading.TOTAL, rating.faces, rules.breakthroughs))


def chances_to_meet(pools: Sequence[Spread], targets: Sequence[int]) -> Grid:
    """For each spread of totals, the chance of meeting each target number."""
    every = range(max(map(len, pools)))
    least = [bisect_left(every, True, key=partial(meets, target=target)) for target in targets]
    at_least = np.cumsum(stacked(pools, len(every) + 1)[:, ::-1], axis=1)[:, ::-1]
    chances: Grid = at_least[:, least] / at_least[:, :1]  # so that a sure thing is exactly 1
    return chances
