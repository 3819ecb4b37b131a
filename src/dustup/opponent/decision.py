"""What the computer answers with."""

from dataclasses import dataclass

from dustup.battle.orders import BattleOrder


@dataclass(frozen=True, slots=True)
class Decision:
    order: BattleOrder
    reason: str  # one line, for the player
