"""The numbered battles of a series, played through the referee."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from dustup.battle.orders import BattleOrder, Initiative
from dustup.battle.referee import apply, begin
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.core.events import Event
from dustup.core.seeded import SeededDice
from dustup.opponent.commander import choose, orders_for_each
from dustup.opponent.decision import calls_for_new_orders
from dustup.opponent.knowledge import Knowledge
from dustup.seats.battle.masks import known_to
from dustup.seats.battle.orders import as_meant


class Step(NamedTuple):
    order: BattleOrder
    reason: str
    events: tuple[Event, ...]
    battle: Battle  # afterwards


@dataclass(frozen=True, slots=True)
class Series:
    """All that decides how each battle goes. Battles are numbered from 1."""

    scenario: Scenario
    players: tuple[str, str]  # levels, in the order of the scenario's sides
    seed: int

    def dice_seed(self, number: int) -> int:
        """The seed of a saved game in which the same orders get the same dice."""
        return self._derived("dice", number)

    def computer_seeds(self, number: int) -> tuple[int, int]:
        """One for each side, so that neither knows the other's mind."""
        return self._derived("first", number), self._derived("second", number)

    def _derived(self, purpose: str, number: int) -> int:
        digest = blake2b(f"{self.seed}/{purpose}/{number}".encode(), digest_size=16).digest()
        return int.from_bytes(digest, "big")

    def steps(self, number: int) -> Iterator[Step]:
        """One battle, with the reasons for its orders."""
        game = Game(self, number)
        while not game.battle.over:
            side = int(game.battle.to_act != self.scenario.sides[0])
            decision = choose(game.known(), self.players[side], game.seeds[side])
            yield from game.give(decision.orders, decision.reasons)

    def together(
        self, numbers: Sequence[int], knowledge: Mapping[str, Knowledge] | None = None
    ) -> Iterator[tuple[int, list[Step]]]:
        """The same battles with no reasons, side by side: the computer is quicker so.

        It gives each battle's next few steps in turn. `knowledge` is for tuning a side's weights.
        """
        games = [Game(self, number) for number in numbers]
        while games := [game for game in games if not game.battle.over]:
            for game in games:
                if game.battle.to_act is None:
                    yield game.number, game.give([Initiative()])
            for place, side in enumerate(self.scenario.sides):
                if due := [game for game in games if game.battle.to_act == side]:
                    battles, seeds = [g.known() for g in due], [g.seeds[place] for g in due]
                    own = knowledge[side] if knowledge else None
                    chosen = orders_for_each(battles, self.players[place], seeds, own)
                    for game, orders in zip(due, chosen, strict=True):
                        yield game.number, game.give(orders)


class Game:
    """One battle under way."""

    def __init__(self, series: Series, number: int) -> None:
        self.number, self.seeds = number, series.computer_seeds(number)
        self.battle = self._known = begin(series.scenario)
        self._seed = series.dice_seed(number)
        self._dice = SeededDice(self._seed, round=self.battle.turn)

    def known(self) -> Battle:
        """To the side whose go it is."""
        side = self.battle.to_act
        self._known = known_to(self.battle, side) if side else self.battle
        return self._known

    def give(self, orders: Sequence[BattleOrder], reasons: Sequence[str] = ()) -> list[Step]:
        steps: list[Step] = []
        side, has_blinds = self.battle.to_act, self.battle.scenario.has_blinds
        for place, order in enumerate(orders):
            before = self.battle
            meant = as_meant(self._known, order, side) if has_blinds else order
            self.battle, events = apply(before, meant, self._dice)
            steps.append(Step(meant, reasons[place] if reasons else "", events, self.battle))
            if self.battle.turn != before.turn:
                self._dice = SeededDice(self._seed, round=self.battle.turn)
            if has_blinds and calls_for_new_orders(events):
                break
        return steps
