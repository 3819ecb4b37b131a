"""What a GM can order. Names are as typed; the rules look them up."""

from dustup.core.records import record
from dustup.fight.characters import Boost, Character, Volunteers


@record
class Attack:
    attacker: str
    defender: str
    using: tuple[str, ...] = ()  # each a cliché, or "MEMBER: CLICHE"
    against: tuple[str, ...] = ()
    say: str = ""
    boost: Boost = Boost()


@record
class Declare:
    attacker: str
    defender: str
    using: tuple[str, ...] = ()
    say: str = ""
    boost: Boost = Boost()


@record
class Defend:
    defender: str
    using: tuple[str, ...] = ()
    say: str = ""
    boost: Boost = Boost()


@record
class Pass:
    combatant: str
    say: str = ""


@record
class NextRound:
    pass


@record
class Use:
    character: str
    cliche: str


@record
class Ready:
    character: str
    boost: Boost = Boost()


@record
class Rule:
    character: str
    cliche: str
    appropriate: bool
    kind: str | None = None


@record
class Rulings:
    """Each names a side, a team, a character, a cliché, or "CHARACTER: CLICHE"."""

    appropriate: tuple[str, ...] = ()
    inappropriate: tuple[str, ...] = ()
    kind: str | None = None


@record
class FormTeam:
    name: str
    members: tuple[str, ...]
    leader: str | None = None


@record
class Volunteer:
    member: str


@record
class Assign:
    member: str


@record
class StandingOrders:
    group: str
    volunteer: Volunteers | None = None
    assign: str | None = None


@record
class Disband:
    team: str


@record
class Leave:
    member: str


@record
class Contest:
    entrants: tuple[str, ...]
    using: tuple[str, ...] = ()
    brevet: str = ""  # the loan's name
    borrowers: tuple[str, ...] = ()  # those whom the GM says have no fitting cliché
    say: str = ""


@record
class Check:
    character: str
    cliche: str
    target: int
    say: str = ""
    boost: Boost = Boost()


@record
class PlainRoll:
    handful: tuple[int, int, int]  # the dice, their faces, and what is added to the total
    say: str = ""


@record
class Brevet:
    loan: str
    borrowers: tuple[str, ...] = ()  # those whom the GM says have no fitting cliché


@record
class Fate:
    character: str
    text: str
    gone: bool | None = None  # None to leave that as it is


@record
class Stop:
    pass


@record
class Scene:
    """What the GM says of a fight. None leaves a thing as it is."""

    title: str | None = None
    kinds: tuple[str, ...] | None = None
    round_length: str | None = None
    precarious: bool | None = None


@record
class NextFight(Scene):
    cast: tuple[str, ...] = ()  # with none, everybody who is neither gone nor benched


@record
class Heal:
    group: str
    dice: int | None = None
    cliche: str | None = None
    met: bool = False


@record
class Condition:
    character: str
    text: str
    cliche: str | None = None


@record
class Restock:
    group: str


@record
class Advance:
    character: str
    cliche: str


@record
class Add:
    characters: tuple[Character, ...]
    side: str
    hidden: bool | None = None  # None to be as its side is
    heads: int | None = None
    new_side: bool = False  # even though its name is like another's


@record
class Join:
    group: str
    side: str | None = None
    new_side: bool = False


@record
class Bench:
    group: str


@record
class Remove:
    group: str


@record
class Learn:
    character: str
    sheet: Character  # with only the new clichés


@record
class Forget:
    character: str
    cliche: str


@record
class Resheet:
    character: str
    sheet: Character


@record
class Wound:
    character: str
    cliche: str
    dice: int = 1


@record
class AddNote:
    character: str
    text: str
    secret: bool = False


@record
class Unnote:
    character: str
    number: int  # of its text


@record
class Hide:
    group: str
    alias: str | None = None


@record
class Reveal:
    group: str


@record
class Correct:
    character: str
    cliche: str | None = None
    dice: int | None = None
    full: int | None = None
    lucky: int | None = None
    questing: int | None = None


@record
class Rename:
    old: str
    new: str
    cliche: str | None = None


@record
class Say:
    speaker: str
    text: str


@record
class Narrate:
    text: str


@record
class Reword:
    number: int
    text: str


@record
class NamePlayer:
    character: str
    handle: str = ""  # none, to forget who it was


@record
class Skip:
    marks: tuple[str, ...]


@record
class FromPosts:
    """An order that came from a thread, with the marks that its posts are known again by."""

    order: "FightOrder"
    marks: tuple[str, ...] = ()
    lines: tuple[Say, ...] = ()  # spoken first


FightOrder = (
    (Attack | Declare | Defend | Pass | NextRound | Use | Ready | Rule | Rulings)
    | (FormTeam | Volunteer | Assign | StandingOrders | Disband | Leave)
    | (Contest | Check | PlainRoll | Brevet | Fate | Stop | Scene | NextFight)
    | (Heal | Condition | Restock | Advance | Add | Join | Bench | Hide | Reveal)
    | (Remove | Learn | Forget | Resheet | Wound | AddNote | Unnote)
    | (Correct | Rename | Say | Narrate | Reword)
    | (NamePlayer | Skip | FromPosts)
)
