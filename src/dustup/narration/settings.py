"""Each setting of both games: its label, and what its choices mean."""

SETTINGS = {
    "order": ("Order of attacks", "Any: whoever has yet to act may go. Fixed: as they are listed."),
    "vengeance": (
        "Vengeance doubles the best",
        "Member: the best member's total counts twice. Die: only the best die does.",
    ),
    "vengeance_when": (
        "Vengeance comes with the next",
        "Roll: the team's very next. Round: its first roll in the next numbered round.",
    ),
    "teams": (
        "Teams add their",
        "Sum: all their dice. Sixes: the leader's total, and only the others' sixes.",
    ),
    "scoring": (
        "Scoring",
        "Sum adds the dice, Highest takes the best, and Evens counts the even ones.",
    ),
    "ties": (
        "On a tie",
        "Nothing: the attack is spent. Reroll: go again. Goliath: fewer dice win.",
    ),
    "breakthroughs": ("Breakthroughs", "A roll of all sixes is rolled again, and added."),
    "heavy_hits": ("Heavy hits", "A hit by two or more costs two CE, not one."),
    "shock": ("Shock", "A hit by two or more also costs a Morale die."),
    "melee": ("Melee compares", "Successes counts fives and sixes. Sums adds the dice."),
    "rally": ("Rally", "Simple needs a success. Opposed must beat Morale. Inspiring has no cap."),
    "activation": (
        "Activation",
        "Alternate: by turns. Leader: actions are rolled. Free: any unit, any time. "
        "Command: HQs roll for commands, and spend them to activate units.",
    ),
    "initiative": ("Initiative's winner", "First: it goes first. Choice: it says who does."),
    "regroup": (
        "Regrouping takes an",
        "Activation: the unit's whole go. Action: it may then move or rally, but not attack.",
    ),
    "actions": ("Actions each", "How many a unit has in one activation."),
    "least_actions": (
        "Least actions by Leader",
        "Under Leader activation, what a unit gets with no success.",
    ),
    "most_actions": (
        "Most actions by Leader",
        "Under Leader activation, the most that a unit can roll.",
    ),
    "move": ("A move, in inches", "How far a unit goes for one action."),
    "base": ("A base's width", "In inches. Bases block sight, and may not overlap."),
    "contact": ("Contact within", "The gap between two bases, in inches, that counts as touching."),
    "extra_turns": ("Extra turns", "Played once, if an objective is seized in the last turn."),
    "tally": ("Objectives score at", "End: once, when the battle ends. Each turn: at every end."),
    "going": ("Slow woods, fast roads", "Woods, rough and ruins are slow, and roads are fast."),
    "slow_percent": ("Slow move, per cent", "Of a move, if any of it is in slow ground."),
    "fast_percent": ("Fast move, per cent", "Of a move, if all of it is on fast ground."),
    "dead_ground": ("Dead ground", "The inches behind a low thing that it hides from a hill."),
    "shield_range": ("Hedges cover within", "How many inches behind a hedge or wall give cover."),
    "lucky_total": ("Lucky total", "What a heavy hit's margin must roll to destroy a vehicle."),
    "indirect_fire": ("Indirect fire", "Mortars and artillery can shoot at what a friend sees."),
    "indirect_penalty": ("Indirect fire loses", "So many dice, when the shooter cannot see."),
    "blind_move": ("A blind's move", "In inches, whatever is under it."),
    "blind_leader": ("A blind's Leader", "The dice that it rolls, whatever is under it."),
    "reveal_range": ("Blinds are seen within", "So many inches of an enemy, even in cover."),
    "least_commands": ("Least commands", "Under command, what a company HQ has with no success."),
    "free_activations": ("Free activations", "Under command, those that need no HQ, each turn."),
}
