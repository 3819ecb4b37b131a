"""The chance of winning from a position, guessed without playing on."""

from math import exp

from dustup.battle.state import Battle
from dustup.opponent.signs import NAMES, signs
from dustup.opponent.situation import Situation
from dustup.opponent.staff import Staff

PHASES = 4  # the last turn, the two before it, and all earlier ones

# What each sign adds to the log odds, by phase. `benchmarks/tune_veteran.py` fits and prints it.
_FITTED = {
    "ce": (1.62, 2.25, 3.14, 4.27),
    "armor": (0.08, 0.62, 1.12, 1.67),
    "last_dice": (-0.23, 0.08, 0.46, 0.75),
    "shaky_fire": (-0.09, -0.73, -0.8, -0.73),
    "sheltered_fire": (0.01, 0.06, 0.05, 0.09),
    "stalled_fire": (-0.19, -0.77, -0.98, -0.75),
    "ready_fire": (0.77, 0.73, 0.63, 0.5),
    "ready": (1.26, 1.22, 0.71, 0.48),
    "engaged": (0.68, 1.31, 0.92, 0.66),
    "blows": (1.39, 1.13, 1.65, 1.8),
    "next_blow": (0.78, 0.75, 0.84, 0.78),
    "posted": (-1.26, -1.12, -0.79, -0.67),
    "firepower": (0.27, 0.8, 1.08, 1.39),
    "hopes": (1.05, 1.19, 1.07, 0.61),
    "held": (1.19, 0.31, -0.0, -0.03),
    "taking": (0.99, 0.61, 0.35, 0.07),
    "nearest": (0.45, 0.49, 0.3, 0.21),
    "tie_break": (2.25, 0.77, 0.29, 0.03),
}
_BY_PHASE = [[_FITTED[name][phase] for name in NAMES] for phase in range(PHASES)]


def phase_of(situation: Situation) -> int:
    return min(situation.turns_left, PHASES - 1)


def chance_of_winning(staff: Staff, battle: Battle, side: str) -> float:
    """A draw counts half."""
    if battle.over:
        return 0.5 if battle.winner is None else float(battle.winner == side)
    situation = Situation(staff, battle, side)
    log_odds = sum(map(float.__mul__, _BY_PHASE[phase_of(situation)], signs(situation)))
    return 1 / (1 + exp(-max(log_odds, -100)))
