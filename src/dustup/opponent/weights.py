"""How much each consideration counts. The unit is roughly one die of CE."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Found by self-play on maps kept for the purpose: see `benchmarks/tune_regular.py`."""

    # What a unit is worth.
    presence: float = 1.5  # for being on the table at all
    weapon: float = 0.7  # for each die
    armor: float = 0.6
    nerve: float = 0.6  # a unit with Morale m keeps m / (m + nerve) of its worth
    pin: float = 0.15  # the share of its worth that a pin costs

    # What a spot is worth.
    danger: float = 0.6
    hidden: float = 0.7  # what is left of a threat when the enemy must move to fire
    charged: float = 0.5  # the threat of a charge, beside that of a shot
    prospect: float = 0.3  # a target for next turn
    lane: float = 0.15  # standing in a friend's line of fire
    approach: float = 0.02  # each move nearer to the enemy
    inertia: float = 0.02  # staying put, so that nobody shuffles between equal spots

    # What an objective is worth.
    objective: float = 6.0
    patience: float = 0.35  # how much less it counts for each turn that is left
    holder: float = 0.4  # having it already, beside having one unit on it
    crowd: float = 1.0  # how fast one more unit stops mattering
    near: float = 0.8  # being just outside its radius, beside being within it
    pace: float = 1.3  # moves a turn that a unit can be expected to make
    dislodge: float = 0.7  # clearing an enemy off it by fire

    # Choosing among actions.
    unspent: float = 1.3  # pinning a unit before it acts, beside after
    repin: float = 0.2  # pinning a unit that is pinned already
    charge: float = 0.9
    rally: float = 1.0
