"""All that a page needs to draw a fight, by id. An unknown character has no clichés."""

from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from dustup.fight.characters import Character, Cliche, Line, Stock
from dustup.fight.rounds import may_act
from dustup.fight.state import Adventure, OpenAttack, Team
from dustup.narration.fight.events import VOLUNTEERS, boost_words
from dustup.narration.fight.rolls import notation
from dustup.views.fight import NoteShown, notes_on


class ClicheView(TypedDict):
    name: str
    dice: int
    full: int
    left: int
    brevet: int
    faces: int
    double_pump: bool
    loan: bool
    condition: str
    appropriate: bool


class CharacterView(TypedDict):
    id: int
    name: str
    side: str
    part: Literal["out", "standing", "defeated"]
    squad: bool
    heads: int | None
    hidden: bool
    alias: str
    benched: bool
    gone: bool
    beaten: bool  # in its last fight
    has_dice: bool
    notes: list[NoteShown]
    condition: str
    cliches: list[ClicheView]
    sheet: str  # at full strength and with no name, to write a new one from
    using: int | None
    lucky: Stock
    questing: Stock
    boost: str
    standing_orders: str
    fate_by: str
    fate: str | None
    awaits_fate: bool


class CombatantView(TypedDict):
    id: int
    name: str
    side: str
    members: list[int]
    acted: bool
    may_act: bool
    held_up: bool


class LossView(TypedDict):
    team: int
    dice: int


class FightTable(TypedDict):
    kinds: list[str]
    round_length: str
    precarious: bool
    loan: str
    sides: list[str]
    characters: list[CharacterView]
    teams: list[Team]
    combatants: list[CombatantView]
    open_attacks: list[OpenAttack]
    losses: list[LossView]
    unspoken: list[Line]


def fight_table(adventure: Adventure) -> FightTable:
    fight, free = adventure.fight, {combatant.id for combatant in may_act(adventure)}
    return {
        "kinds": [kind for kind in fight.kinds if kind],
        "round_length": fight.round_length,
        "precarious": fight.precarious,
        "loan": fight.loan,
        "sides": list(adventure.sides),
        "characters": [_character(character, fight.kinds) for character in adventure.characters],
        "teams": list(fight.teams),
        "combatants": [
            {
                "id": c.id,
                "name": c.name,
                "side": c.side,
                "members": [member.id for member in c.members],
                "acted": c.acted,
                "may_act": c.id in free,
                "held_up": adventure.hold_up(c.id) is not None,
            }
            for c in ([] if fight.over else adventure.combatants())
        ],
        "open_attacks": list(fight.open_attacks),
        "losses": [{"team": loss.team, "dice": loss.dice} for loss in fight.losses],
        "unspoken": list(fight.unspoken),
    }


def _character(character: Character, kinds: tuple[str, ...]) -> CharacterView:
    volunteers = character.volunteers
    return {
        "id": character.id,
        "name": character.name,
        "side": character.side,
        "part": character.part,
        "squad": character.squad,
        "heads": character.heads,
        "hidden": character.hidden,
        "alias": character.alias,
        "benched": character.benched,
        "gone": character.gone,
        "beaten": character.beaten or character.part == "defeated",
        "has_dice": character.has_dice,
        "notes": notes_on(character),
        "condition": character.condition,
        "cliches": [_cliche(cliche, kinds) for cliche in character.cliches],
        "sheet": _sheet(character),
        "using": character.default(kinds) if character.cliches else None,
        "lucky": character.lucky,
        "questing": character.questing,
        "boost": boost_words(character.boost),
        "standing_orders": "" if volunteers == "ask" else VOLUNTEERS[volunteers],
        "fate_by": character.fate_by,
        "fate": character.fate.text if character.fate else None,
        "awaits_fate": character.awaits_fate,
    }


def _sheet(character: Character) -> str:
    lines = [notation(replace(c, dice=c.full, brevet=0)) for c in character.cliches if not c.loan]
    lines += [f"{what.capitalize()}: {stock.full}" for what, stock in character.stocks.items()]
    return "\n".join(lines)


def _cliche(cliche: Cliche, kinds: tuple[str, ...]) -> ClicheView:
    return {
        "name": cliche.name,
        "dice": cliche.dice,
        "full": cliche.full,
        "left": cliche.left,
        "brevet": cliche.brevet,
        "faces": cliche.faces,
        "double_pump": cliche.double_pump,
        "loan": cliche.loan,
        "condition": cliche.condition,
        "appropriate": cliche.suits(kinds),
    }
