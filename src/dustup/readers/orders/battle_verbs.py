"""Every order that can be typed in a battle."""

from dustup.battle import orders as battle
from dustup.battle.campaign.state import CLICHES
from dustup.battle.players import LEVELS
from dustup.core import limits
from dustup.readers.orders.grammar import Slot, Verb, maybe, option
from dustup.readers.orders.requests import COMMON, Advise, Auto
from dustup.readers.orders.values import (
    DICE,
    INCHES,
    POSITION,
    ROUTE,
    TEXT,
    YES,
    name,
    number,
    numbered,
    one_of,
)

UNIT, SIDE = name("UNIT"), name("SIDE")
LEVEL = one_of({level: level for level in LEVELS})
CLICHE = one_of({cliche: cliche for cliche in CLICHES} | {"combat effectiveness": "ce"}, shown=3)
RATING, BONUS = number(1, limits.DICE, "dice"), number(-limits.DICE, limits.DICE, "dice")
A_UNIT, A_SIDE, TARGET = Slot("unit", UNIT), Slot("side", SIDE), Slot("target", name("TARGET"))
AT, COVER = Slot("at", POSITION), option("cover", DICE)

_DEEDS = (
    Verb(
        "move",
        battle.Move,
        (
            *(A_UNIT, maybe("route", ROUTE), option("to", name("PLACE"))),
            *(option(way, TARGET.kind) for way in ("toward", "see", "away")),
            option("cover", YES),
        ),
        "Move in straight legs. The options are for a real table.",
        "B14",
    ),
    Verb(
        "shoot",
        battle.Shoot,
        (A_UNIT, TARGET, COVER, option("indirect", YES), option("bonus", BONUS)),
        "Take a shot.",
        "B3",
    ),
    Verb(
        "charge",
        battle.Charge,
        (A_UNIT, TARGET, option("contact", YES)),
        "Rush an enemy, and fight it to the end.",
        "B9",
    ),
    Verb("rally", battle.Rally, (A_UNIT,), "Roll to regain a Morale die.", "B12"),
    Verb("regroup", battle.Regroup, (A_UNIT,), "Lift a pin.", "B15"),
    Verb(
        "spot",
        battle.Spot,
        (A_UNIT, Slot("target", name("BLIND"))),
        "Roll to reveal a blind in sight.",
        "B23",
    ),
    Verb("reveal", battle.Reveal, (A_UNIT,), "Show what is under one of your blinds.", "B23"),
    Verb("exit", battle.Exit, (A_UNIT, maybe("exit", name("EXIT"))), "Leave the table.", "B18"),
)
_PROCEDURE = (
    Verb("done", battle.Done, (maybe("unit", UNIT),), "End an activation, or pass a unit.", "B13"),
    Verb("deploy", battle.Deploy, (A_UNIT, AT), "Set a unit up in its side's zone.", "B18"),
    Verb("ready", battle.Ready, (A_SIDE,), "End a side's deployment.", "B18"),
    Verb("initiative", battle.Initiative, (), "Roll for who goes first.", "B13"),
    Verb("first", battle.First, (A_SIDE,), "Choose who goes first, having won the roll.", "B13"),
    Verb(
        "activate",
        battle.Activate,
        (A_UNIT, option("by", name("HQ"))),
        "Begin a unit's activation. by=nobody saves the commands.",
        "B13",
    ),
    Verb("pass", battle.Pass, (A_SIDE,), "Give up the rest of a side's turn.", "B24"),
    Verb("next", battle.NextTurn, (), "End the turn, under free activation.", "B13"),
    Verb("contact", battle.Contact, (Slot("made", YES),), "Say if a charge gets home.", "B17"),
    Verb("ask", battle.Ask, (A_UNIT,), "Name the computer's unit, under free activation.", "B26"),
    Verb(
        "sees",
        battle.Sees,
        (
            *(A_UNIT, maybe("targets", TARGET.kind, repeats=True)),
            option("cover", numbered("TARGET", DICE), repeats=True),
            *(option(key, TARGET.kind, repeats=True) for key in ("near", "after", "indirect")),
            option("shelter", DICE),
            option("moves", numbered("PLACE", number(0, limits.DICE, "moves")), repeats=True),
            *(option("hq", YES), option("same", YES)),
        ),
        "Tell the computer what its unit sees on a real table.",
        "B26",
    ),
    Verb(
        "claim",
        battle.Claim,
        (Slot("objective", name("OBJECTIVE")), A_SIDE),
        "Say who holds an objective on a real table, or nobody.",
        "B17",
    ),
)
_BETWEEN_BATTLES = (
    Verb(
        "replace",
        battle.Replace,
        (Slot("veteran", UNIT), maybe("dice", RATING)),
        "Between battles, give a unit CE dice from the replacements.",
        "B25",
    ),
    Verb(
        "advance",
        battle.Advance,
        (Slot("veteran", UNIT), Slot("cliche", CLICHE)),
        "Between battles, roll for a unit to gain a die.",
        "B25",
    ),
    Verb("battle", battle.NextBattle, (), "Start a campaign's next battle.", "B25"),
)
_RULINGS = (
    Verb(
        "correct",
        battle.Correct,
        (
            A_UNIT,
            option("ce", DICE),
            option("morale", DICE),
            option("leader", RATING),
            option("pinned", YES),
        ),
        "As umpire, set a unit's ratings.",
    ),
    Verb("place", battle.Place, (A_UNIT, AT), "As umpire, put a unit anywhere."),
    Verb(
        "add",
        battle.Add,
        (
            *(Slot("name", name("NAME")), A_SIDE, maybe("at", POSITION)),
            *(option(rating, RATING) for rating in ("ce", "morale", "leader")),
            *(option("weapon", name("WEAPON")), option("armor", DICE)),
            *(option("move", INCHES), option("vehicle", YES)),
        ),
        "As umpire, bring on a new unit.",
    ),
    Verb("remove", battle.Remove, (A_UNIT,), "As umpire, take a unit off. Nobody scores for it."),
    Verb("narrate", battle.Narrate, (Slot("text", TEXT),), "Put a note in the log."),
    Verb("concede", battle.Concede, (A_SIDE,), "Give the battle up."),
)
BATTLE = (
    *_DEEDS,
    *_PROCEDURE,
    *_BETWEEN_BATTLES,
    *_RULINGS,
    Verb(
        "advise",
        Advise,
        (maybe("name", UNIT), COVER, option("level", LEVEL)),
        "Show targets, odds and the computer's pick.",
    ),
    Verb("auto", Auto, (option("level", LEVEL),), "Let the computer play one activation."),
    *COMMON,
)
