"""Every order that can be typed in a fight."""

from dustup.core import limits
from dustup.core.text import clean_name
from dustup.fight import orders as fight
from dustup.readers.orders.grammar import Kind, Slot, Verb, maybe, option
from dustup.readers.orders.requests import COMMON, Advise, Auto, Mend, Offer
from dustup.readers.orders.values import (
    CLICHE,
    DICE,
    HANDFUL,
    HANDLE,
    KINDS,
    MARK,
    OWN_SHEET,
    SAY,
    SHEET,
    SHORT,
    TEXT,
    YES,
    name,
    number,
    one_of,
    prose,
    short_text,
)

WHO, SIDE, NEW, GROUP = name("WHO"), name("SIDE"), name("NAME"), name("WHO|SIDE")
RATING = number(1, limits.DICE, "dice")

WITH = option("with", CLICHE, "using", repeats=True)
SAYS = option("say", SAY)
NEW_SIDE = option("new", YES, "new_side")
ONE_CLICHE = option("cliche", CLICHE)
BOOST = (
    option("pump", DICE, "boost.pump"),
    option("gear", DICE, "boost.gear"),
    option("tools", YES, "boost.tools"),
    option("lucky", DICE, "boost.lucky"),
    option("questing", DICE, "boost.questing"),
)
SCENE = (
    maybe("title", prose("TITLE", short_text)),
    option("kind", KINDS, "kinds"),
    option("round", SHORT, "round_length"),
    option("precarious", YES),
)
PAIR = (Slot("attacker", WHO), Slot("defender", WHO))
CHARACTER, MEMBER, A_GROUP = Slot("character", WHO), Slot("member", WHO), Slot("group", GROUP)
ITS_CLICHE = Slot("cliche", CLICHE)
BORROWERS = option("loan", WHO, "borrowers", repeats=True)
TEXT_NUMBER = Slot("number", number(1, 1_000_000_000, "texts"))

FIGHT = (
    Verb(
        "attack",
        fight.Attack,
        (*PAIR, WITH, option("against", CLICHE, repeats=True), SAYS, *BOOST),
        "Roll an exchange.",
        "F3",
    ),
    Verb(
        "declare",
        fight.Declare,
        (*PAIR, WITH, SAYS, *BOOST),
        "Open an attack, and wait for the defender.",
        "F3",
    ),
    Verb(
        "defend",
        fight.Defend,
        (Slot("defender", WHO), maybe("using", CLICHE, repeats=True), SAYS, *BOOST),
        "Answer an open attack.",
        "F3",
    ),
    Verb("pass", fight.Pass, (Slot("combatant", WHO), SAYS), "Give up this round's attack.", "F2"),
    Verb("next", fight.NextRound, (), "Start the next round now.", "F2"),
    Verb(
        "say",
        fight.Say,
        (Slot("speaker", WHO), Slot("text", TEXT)),
        "Add a description in somebody's own voice.",
        "F2",
    ),
    Verb("narrate", fight.Narrate, (Slot("text", TEXT),), "Add a line of the GM's own."),
    Verb("use", fight.Use, (CHARACTER, ITS_CLICHE), "Choose the cliché to roll next.", "F3"),
    Verb(
        "boost",
        fight.Ready,
        (CHARACTER, *BOOST),
        "Ready a pump, gear or lucky shots for the next roll.",
        "O3",
    ),
    Verb(
        "rule",
        fight.Rule,
        (
            CHARACTER,
            ITS_CLICHE,
            Slot("appropriate", one_of({"appropriate": True, "inappropriate": False})),
            option("kind", name("KIND")),
        ),
        "Say whether a cliché fits this kind of fight.",
        "F1",
    ),
    Verb(
        "rulings",
        fight.Rulings,
        (
            option("appropriate", CLICHE, repeats=True),
            option("inappropriate", CLICHE, repeats=True),
            option("kind", name("KIND")),
        ),
        "Rule on many clichés at once, or on all that a character or a side has.",
        "F1",
    ),
    Verb(
        "team",
        fight.FormTeam,
        (Slot("name", NEW), Slot("members", WHO, repeats=True), option("leader", WHO)),
        "Join two or more of one side, to roll and be attacked as one.",
        "F8",
    ),
    Verb("volunteer", fight.Volunteer, (MEMBER,), "Take double, and earn vengeance.", "F9"),
    Verb("assign", fight.Assign, (MEMBER,), "Give a member the team's plain loss.", "F9"),
    Verb(
        "standing",
        fight.StandingOrders,
        (
            A_GROUP,
            option("volunteer", one_of({w: w for w in ("never", "always", "safe", "ask")})),
            option("assign", name("WHO|strongest|weakest|ask")),
        ),
        "Leave standing orders for a team's losses.",
        "F9",
    ),
    Verb(
        "disband",
        fight.Disband,
        (Slot("team", name("TEAM")),),
        "Break up a team. It costs each member a die.",
        "F13",
    ),
    Verb("leave", fight.Leave, (MEMBER,), "Drop out of a team, and be defeated.", "F14"),
    Verb(
        "contest",
        fight.Contest,
        (
            Slot("entrants", WHO, repeats=True),
            WITH,
            option("brevet", name("LOAN")),
            BORROWERS,
            SAYS,
        ),
        "One roll each, and the highest wins.",
        "F16",
    ),
    Verb(
        "check",
        fight.Check,
        (CHARACTER, ITS_CLICHE, Slot("target", number(0, 1_000_000, "points")), SAYS, *BOOST),
        "Roll against a target number.",
        "F17",
    ),
    Verb("roll", fight.PlainRoll, (Slot("handful", HANDFUL), SAYS), "Roll plain dice.", "F20"),
    Verb(
        "brevet",
        fight.Brevet,
        (Slot("loan", prose("LOAN", clean_name)), BORROWERS),
        "Give everybody two free dice for this fight.",
        "F18",
    ),
    Verb(
        "fate",
        fight.Fate,
        (CHARACTER, Slot("text", TEXT), option("gone", YES)),
        "Record a loser's fate.",
        "F6",
    ),
    Verb("stop", fight.Stop, (), "End the fight with no winner.", "F6"),
    Verb(
        "fight",
        fight.NextFight,
        (*SCENE, option("with", GROUP, "cast", repeats=True)),
        "Start the next fight.",
        "F1",
    ),
    Verb("scene", fight.Scene, SCENE, "Change this fight's title, kind, round or peril.", "F1"),
    Verb(
        "heal",
        fight.Heal,
        (A_GROUP, maybe("dice", RATING), ONE_CLICHE, option("met", YES)),
        "Give lost dice back.",
        "F7",
    ),
    Verb(
        "condition",
        fight.Condition,
        (CHARACTER, Slot("text", TEXT), ONE_CLICHE),
        "Set what must happen before healing.",
        "F7",
    ),
    Verb("restock", fight.Restock, (A_GROUP,), "Refill lucky shots and questing dice.", "O4"),
    Verb("advance", fight.Advance, (CHARACTER, ITS_CLICHE), "Roll to gain a die for good.", "O9"),
    Verb(
        "add",
        fight.Add,
        (
            Slot("characters", SHEET),
            Slot("side", SIDE, "side"),
            NEW_SIDE,
            option("hidden", YES),
            option("heads", number(1, 1_000_000_000, "heads")),
        ),
        'Bring in a character or a grunt squad, such as "Rats (5)".',
        "F2",
    ),
    Verb("bench", fight.Bench, (A_GROUP,), "Keep somebody out of fights, unhurt."),
    Verb(
        "join",
        fight.Join,
        (A_GROUP, option("side", SIDE), NEW_SIDE),
        "Come back, or change sides.",
        "F2",
    ),
    Verb("remove", fight.Remove, (A_GROUP,), "Take somebody out of the story.", "F20"),
    Verb(
        "learn",
        fight.Learn,
        (CHARACTER, Slot("sheet", OWN_SHEET)),
        'Gain a cliché, such as "Cook (2)".',
        "F20",
    ),
    Verb("forget", fight.Forget, (CHARACTER, ITS_CLICHE), "Lose a cliché for good.", "F20"),
    Verb(
        "resheet",
        fight.Resheet,
        (CHARACTER, Slot("sheet", OWN_SHEET)),
        "Take a new sheet. Wounds stay on clichés of the same name.",
        "F20",
    ),
    Verb(
        "wound",
        fight.Wound,
        (CHARACTER, ITS_CLICHE, maybe("dice", RATING)),
        "Take dice away, outside any exchange.",
        "F20",
    ),
    Verb(
        "note",
        fight.AddNote,
        (CHARACTER, Slot("text", TEXT), option("secret", YES)),
        "Keep a note on a character. Players are told it, unless it is secret.",
        "F20",
    ),
    Verb(
        "unnote", fight.Unnote, (CHARACTER, TEXT_NUMBER), "Take a note off, by its number.", "F20"
    ),
    Verb(
        "hide",
        fight.Hide,
        (A_GROUP, option("as", Kind("ALIAS", short_text), "alias")),
        "Keep clichés and dice out of posts, and with an alias the name too.",
        "F21",
    ),
    Verb(
        "reveal", fight.Reveal, (A_GROUP,), "Show clichés, dice and the true name in posts.", "F21"
    ),
    Verb(
        "correct",
        fight.Correct,
        (
            CHARACTER,
            maybe("cliche", CLICHE),
            maybe("dice", DICE),
            option("full", RATING),
            option("lucky", DICE),
            option("questing", DICE),
        ),
        "Set a count of dice, in plain view.",
    ),
    Verb(
        "mend",
        Mend,
        (Slot("step", number(1, 1_000_000_000, "steps")), option("drop", YES)),
        'Replace a typed roll with dice="...", and play the orders since again.',
        "F22",
    ),
    Verb(
        "reword",
        fight.Reword,
        (TEXT_NUMBER, Slot("text", TEXT)),
        "Correct a description, narration, note or fate by its number.",
    ),
    Verb(
        "rename",
        fight.Rename,
        (Slot("old", WHO), Slot("new", NEW), ONE_CLICHE),
        "Correct the name of a character, a team or a cliché.",
    ),
    Verb(
        "player",
        fight.NamePlayer,
        (CHARACTER, maybe("handle", HANDLE)),
        "Remember who posts for a character. The GM and onlookers post for `nobody`.",
    ),
    Verb(
        "skip",
        fight.Skip,
        (Slot("marks", MARK, repeats=True),),
        "Never draft these posts again. `dustup thread` gives their marks.",
    ),
    Verb(
        "offer",
        Offer,
        (Slot("sheet", TEXT), option("for", WHO, "character"), option("side", SIDE), NEW_SIDE),
        "From a player's seat, send the GM a sheet to accept.",
    ),
    Verb("advise", Advise, (maybe("name", WHO),), "Show each choice with its chance of winning."),
    Verb("auto", Auto, (maybe("name", WHO),), "Let the advice play a combatant's turn."),
    *COMMON,
)
