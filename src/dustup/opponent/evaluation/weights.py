"""How much each consideration counts. The unit is roughly one die of CE."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """Tuned on maps kept for the purpose: see `benchmarks/tune_regular.py`."""

    # What a unit is worth.
    presence: float = 0.8  # for being on the table at all
    weapon: float = 0.22  # for each die
    armor: float = 0.73
    hq: float = 2.0  # under command
    wound: float = 0.5  # the share of the points for destroying it that wounds go towards

    # What a pin is worth.
    pin: float = 0.21  # as a share of the unit's worth
    silence: float = 0.063  # for each die that it would have fired
    unspent: float = 1.5  # before the unit has acted, beside after
    repin: float = 0.12  # when it is pinned already

    # What the enemy's fire costs a spot.
    danger: float = 0.3
    company: float = 0.22  # how much of it each friend draws off
    hidden: float = 0.86  # what is left of a threat when the enemy must move to fire
    later: float = 0.57  # or must wait for the next turn
    charged: float = 0.3  # the threat of a charge, beside that of a shot

    # What else a spot is worth.
    prospect: float = 0.29  # a target for next turn
    opening: float = 0.7  # what is left of that when it takes a move to get the shot
    lane: float = 0.26  # not standing in a friend's line of fire
    approach: float = 0.082  # each move nearer to the enemy
    inertia: float = 0.035  # staying put, so that nobody shuffles between equal spots

    # What an objective is worth.
    objective: float = 5.2
    patience: float = 0.26  # how much less it counts for each turn that is left
    holder: float = 0.45  # having it already, beside having one unit on it
    crowd: float = 1.4  # the lead at which one more unit begins to matter less
    advance: float = 0.14  # what one more is always worth
    near: float = 0.63  # being just outside its radius, beside being within it
    leisure: float = 1.0  # how much less that matters for each activation to spare
    dash: float = 1.35  # moves that a unit can be counted on to make in its next activation
    pace: float = 0.65  # and in each one after
    dislodge: float = 1.1  # clearing an enemy off it
    horizon: float = 1.0  # activations to spare that count, when objectives score every turn

    # Racing to a goal.
    setback: float = 0.7  # the chance of being held up, with no time to spare
    slack: float = 1.5  # how much less it is for each activation to spare
    hazard: float = 0.06  # of each move on the way

    # What an exit is worth.
    exit: float = 2.1  # a point for leaving, beside any other
    saved: float = 0.4  # the share of the points for destroying a unit that its leaving denies
    escape: float = 0.9  # being in it, beside having left by it
    linger: float = 0.02  # how much less it counts for each turn, times firepower squared
    stay: float = 0.05  # the share of a unit's worth that is missed once it has left
    delay: float = 0.25  # the share of its hope of leaving that a pin costs

    # Blinds.
    blind: float = 0.6  # an enemy's, beside a squad
    unseen: float = 0.3  # what is left of the danger to one of ours while it is hidden
    surprise: float = 0.3  # staying hidden
    spot: float = 0.5  # spotting with no action left to shoot

    # Helping others.
    observer: float = 0.06  # for each die of indirect fire that is given a target
    command: float = 0.15  # an HQ and a unit in sight of each other
    errand: float = 1.5  # a unit's need of a command when it has ground to cover, in dice of fire

    # Who can wait, in dice of fire.
    sheltered: float = 0.18  # the share of its own, for each die of cover
    posted: float = 10.0  # on an objective in the last turn

    # Beside a shot.
    charge: float = 0.6
    rally: float = 0.7
