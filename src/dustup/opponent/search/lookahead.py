"""What plans are likely to lead to, once the dice have fallen and the enemy has replied.

Nothing is sampled: every way that an order can end is a branch, weighed by its exact chance.
Later orders, on both sides, are those that a regular would give.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dustup.battle.orders import Initiative, Reveal
from dustup.battle.state import Battle
from dustup.opponent.evaluation.win_chance import Judgement, chances_of_winning
from dustup.opponent.knowledge import Knowledge
from dustup.opponent.levels import regular
from dustup.opponent.search.futures import futures
from dustup.opponent.search.plans import Orders, Plan

Fork = list[tuple[float, "Node"]]  # each with its chance, the likeliest first

_TRUST = 0.8  # in what looking further finds, beside the judgement that it corrects
_FINISHED = 0.05  # an activation less likely than this is not played out: it may have 20 rallies


class Care(NamedTuple):
    judgement: Judgement
    followed: float  # a line less likely than this is not played on, unless it is the likeliest


ROUGHLY, FINELY = Care("rough", 0.12), Care("fine", 0.06)


@dataclass(slots=True, eq=False)
class Node:
    battle: Battle
    is_midway: bool  # through an activation, where it cannot be judged well
    guess: float = 0.5  # the chance of winning, as judged
    onward: Fork | None = None  # once it has been played on


class Lookahead:
    """A tree that grows as it is asked about."""

    def __init__(self, knowledge: Knowledge, side: str, seed: int, care: Care = FINELY) -> None:
        self._knowledge, self._side, self._seed, self._care = knowledge, side, seed, care
        self._known: dict[object, Node] = {}
        self._unjudged: list[Node] = []
        self.replies = 0  # worked out so far, which is most of the cost

    def __len__(self) -> int:
        """How many positions it holds."""
        return len(self._known)

    def fork(self, battle: Battle, orders: Orders) -> Fork:
        fork: dict[Node, float] = {}
        for chance, future in futures(self._knowledge.chances, battle, orders):
            node = self._node(future, is_midway=isinstance(orders[-1], Reveal))
            fork[node] = fork.get(node, 0) + chance
        return sorted(((chance, node) for node, chance in fork.items()), key=lambda b: -b[0])

    def values(self, forks: Sequence[Fork], replies: int) -> list[float]:
        """The chance of winning from each, looking so many activations further."""
        while nodes := {node: None for fork in forks for node in self._unplayed(fork, replies, 1)}:
            self._play_on(list(nodes))
        battles = [node.battle for node in self._unjudged]
        chances = chances_of_winning(self._knowledge, battles, self._side, self._care.judgement)
        for node, chance in zip(self._unjudged, chances, strict=True):
            node.guess = chance
        self._unjudged.clear()
        return [self._value(fork, replies, 1) for fork in forks]

    def _node(self, battle: Battle, *, is_midway: bool) -> Node:
        """Many orders end alike, as when shots at different targets all do nothing."""
        is_midway = is_midway or battle.active is not None or battle.stage != "playing"
        key = battle.units, battle.turn, battle.to_act, battle.active, battle.holders, is_midway
        if (node := self._known.get(key)) is None:
            node = self._known[key] = Node(battle, is_midway and not battle.over)
            self._unjudged.append(node)
        return node

    def _finished(self, fork: Fork, likelihood: float) -> Fork:
        """With each activation that is under way played out, as far as has been worked out."""
        branches: Fork = []
        for chance, node in fork:
            if node.is_midway and node.onward and chance * likelihood >= _FINISHED:
                rest = self._finished(node.onward, chance * likelihood)
                branches += [(chance * share, end) for share, end in rest]
            else:
                branches.append((chance, node))
        return sorted(branches, key=lambda branch: -branch[0])

    def _followed(self, branches: Fork, replies: int, likelihood: float) -> Fork:
        """The likelier branches, with their chances among themselves."""
        live = [(chance, node) for chance, node in branches if not node.battle.over]
        if not (replies and live):
            return []
        followed = [live[0], *(b for b in live[1:] if b[0] * likelihood >= self._care.followed)]
        covered = sum(chance for chance, _ in followed)
        return [(chance / covered, node) for chance, node in followed]

    def _unplayed(self, fork: Fork, replies: int, likelihood: float) -> Iterator[Node]:
        branches = self._finished(fork, likelihood)
        if midway := [
            n for chance, n in branches if n.is_midway and chance * likelihood >= _FINISHED
        ]:
            yield from midway
            return
        for share, node in self._followed(branches, replies, likelihood):
            if node.onward is None:
                yield node
            else:
                yield from self._unplayed(node.onward, _after(node, replies), likelihood * share)

    def _value(self, fork: Fork, replies: int, likelihood: float) -> float:
        """What the followed branches turn out to gain or lose is credited to the others as well,
        since the threats on the table are much the same in all of them."""
        branches, surprise = self._finished(fork, likelihood), 0.0
        for share, node in self._followed(branches, replies, likelihood):
            later = self._value(node.onward or [], _after(node, replies), likelihood * share)
            surprise += share * (later - node.guess)
        live = sum(chance for chance, node in branches if not node.battle.over)
        return sum(chance * node.guess for chance, node in branches) + _TRUST * surprise * live

    def _play_on(self, nodes: list[Node]) -> None:
        for side in dict.fromkeys(node.battle.to_act for node in nodes):
            due = [node for node in nodes if node.battle.to_act == side]
            playing = [node for node in due if side and node.battle.stage == "playing"]
            battles = [node.battle for node in playing]
            plans = (
                regular.decide(self._knowledge, battles, [self._seed] * len(battles))
                if battles
                else []
            )
            chosen = dict(zip(playing, plans, strict=True))
            self.replies += len(playing)
            for node in due:
                plan = chosen.get(node) or self._procedure(node.battle)
                node.onward = self.fork(node.battle, plan.orders)

    def _procedure(self, battle: Battle) -> Plan:
        return (
            regular.choose_first(self._knowledge, battle)
            if battle.to_act
            else Plan((Initiative(),))
        )


def _after(node: Node, replies: int) -> int:
    """The roll for initiative is no reply."""
    return replies - bool(node.battle.to_act)
