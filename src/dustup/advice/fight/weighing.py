"""The chance of winning that some orders leave.

The referee carries out the orders, and the exchange that they lead to. The odds take it from there.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from dustup.advice.fight.exchange import FixedDice, outcomes
from dustup.advice.fight.matchups import matchup_of
from dustup.fight.orders import Attack, Defend, FightOrder
from dustup.fight.referee import apply
from dustup.fight.state import Adventure
from dustup.odds.fight.forecasts import Matchup, forecasts, interval, policy

_EFFORT = 0.5  # of the calculator's, as somebody is waiting to play

_SWITCHING = (
    "Each character rolls its strongest cliché of the sort that it is using, appropriate or not, "
    "and nobody pumps or boosts"
)


@dataclass(frozen=True, slots=True)
class PlanOdds:
    """Each side's chance of winning the fight."""

    wins: dict[str, float]
    plays: int  # of each estimate behind it; none when it is exact
    stride: int
    combatants: int

    def interval(self, side: str) -> tuple[float, float] | None:
        return interval(self.wins[side], self.plays) if self.plays else None


def weigh(
    adventure: Adventure,
    plans: Sequence[Sequence[FightOrder]],
    *,
    exchanges: int,
    solve: bool = True,
) -> list[PlanOdds]:
    """Plans are weighed together, so that they are solved once or played with the same luck."""
    futures = [_futures(adventure, plan) for plan in plans]
    matchups = (matchup for future in futures for _, matchup in future)
    known = forecasts(
        matchups, adventure.rules, effort=_EFFORT if solve else 0, exchanges=exchanges
    )
    every, sides = [], adventure.sides
    for future in futures:
        wins, total = dict.fromkeys(sides, 0.0), 0.0
        for chance, matchup in future:
            total += chance  # 1 but for rounding, which would make a sure win look less so
            for side, share in known[matchup].wins.items():
                wins[sides[side]] += chance * share
        every.append(
            PlanOdds(
                {side: min(chance / total, 1.0) for side, chance in wins.items()},
                plays=max(known[matchup].plays for _, matchup in future),
                stride=max(known[matchup].stride for _, matchup in future),
                combatants=max(len(matchup.entrants) for _, matchup in future),
            )
        )
    return every


def _futures(adventure: Adventure, plan: Sequence[FightOrder]) -> list[tuple[float, Matchup]]:
    """Only a plan's last order may roll."""
    for order in plan:
        if adventure.fight.over:
            break
        if isinstance(order, Attack | Defend):
            return [(chance, matchup_of(after)) for chance, after in outcomes(adventure, order)]
        adventure, _ = apply(adventure, order, FixedDice())
    return [(1.0, matchup_of(adventure))]


def assumptions(every: Sequence[PlanOdds], *, after_a_choice: bool) -> str:
    """What the figures take for granted."""
    characters = f"{_SWITCHING}{' after this choice' if after_a_choice else ''}."
    estimates = [odds for odds in every if odds.plays]
    if not estimates:
        return f"Exact. {policy(0, 1, 2)} {characters}"
    how = policy(
        min(odds.plays for odds in estimates),
        max(odds.stride for odds in estimates),
        max(odds.combatants for odds in estimates),
    )
    exact = " Figures with no interval are exact." if len(estimates) < len(every) else ""
    return f"{how} {characters}{exact}"
