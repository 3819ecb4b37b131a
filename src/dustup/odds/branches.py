"""Every way that a rule can turn out, found by running it with dice that try each answer."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import TypeVar

from dustup.core.dice import Dice, Pool, Roll
from dustup.odds.pools import Answer, answers

Outcome = TypeVar("Outcome", bound=Hashable)


class _BranchingDice:
    """Walks the tree of rolls depth first, one whole run of the rule for each leaf."""

    def __init__(self) -> None:
        self._path: list[tuple[tuple[Answer, ...], int]] = []
        self._depth = 0
        self.chance = 1.0

    def roll(self, pool: Pool) -> Roll:
        if self._depth == len(self._path):
            self._path.append((answers(pool), 0))
        options, taken = self._path[self._depth]
        self._depth += 1
        score, best, chance = options[taken]
        self.chance *= chance
        return Roll(pool, score, best)

    def advance(self) -> bool:
        """Turn to the next branch, if there is one."""
        self._depth, self.chance = 0, 1.0
        while self._path:
            options, taken = self._path.pop()
            if taken + 1 < len(options):
                self._path.append((options, taken + 1))
                return True
        return False


def branches(rule: Callable[[Dice], Outcome]) -> dict[Outcome, float]:
    """The chance of each outcome. The rule must not loop: solve a loop as a chain of these."""
    chances: dict[Outcome, float] = defaultdict(float)
    dice = _BranchingDice()
    while True:
        outcome = rule(dice)
        chances[outcome] += dice.chance
        if not dice.advance():
            return dict(chances)
