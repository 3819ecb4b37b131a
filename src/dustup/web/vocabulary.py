"""The orders, settings, terms and tables as data, from which the pages build their forms."""

from dataclasses import Field, fields
from typing import Any

from typing_extensions import TypedDict

from dustup.battle.players import LEVELS
from dustup.battle.rules import TERRAIN_KINDS, WEAPONS, BattleRules
from dustup.core.settings import choices
from dustup.fight.rules import FightRules
from dustup.narration.battle import terms as battle_terms
from dustup.narration.fight import terms as fight_terms
from dustup.narration.settings import SETTINGS
from dustup.narration.terms import Term
from dustup.narration.wording import STYLES
from dustup.readers.orders.grammar import Verb
from dustup.readers.orders.verbs import VERBS
from dustup.render.markup import FORMATS
from dustup.web.manual import rule_titles


class SlotView(TypedDict):
    field: str
    key: str | None
    kind: str
    words: list[str]
    required: bool
    repeats: bool


class VerbView(TypedDict):
    name: str
    help: str
    rule: str
    slots: list[SlotView]


class SettingView(TypedDict):
    name: str
    label: str
    means: str
    default: bool | int | float | str
    choices: list[str]
    range: tuple[float, float] | None


class TermView(TypedDict):
    game: str
    name: str
    means: str
    rule: str
    spellings: list[str]  # single words, in small letters, that call for it in prose


class Vocabulary(TypedDict):
    verbs: dict[str, dict[str, VerbView]]
    settings: dict[str, list[SettingView]]
    terms: list[TermView]
    rules: dict[str, str]  # each one's title, by its number
    weapons: list[str]
    kinds: list[str]
    weapon_dice: dict[str, int]
    cover_dice: dict[str, int]
    levels: list[str]
    formats: dict[str, str]
    post_limits: dict[str, int]
    styles: dict[str, str]


def vocabulary() -> Vocabulary:
    return {
        "verbs": {game: {v.name: _verb(v) for v in each.values()} for game, each in VERBS.items()},
        "settings": {
            "fight": list(map(_setting, fields(FightRules))),
            "battle": list(map(_setting, fields(BattleRules))),
        },
        "terms": [
            *(_term("fight", term) for term in fight_terms.TERMS),
            *(_term("battle", term) for term in battle_terms.TERMS),
        ],
        "rules": rule_titles(),
        "weapons": [weapon.name for weapon in WEAPONS],
        "kinds": [kind.name for kind in TERRAIN_KINDS],
        "weapon_dice": {weapon.name: weapon.dice for weapon in WEAPONS},
        "cover_dice": {kind.name: kind.cover for kind in TERRAIN_KINDS if kind.cover},
        "levels": list(LEVELS),
        "formats": {name: format.label for name, format in FORMATS.items()},
        "post_limits": {name: format.limit for name, format in FORMATS.items() if format.limit},
        "styles": STYLES,
    }


def _verb(verb: Verb) -> VerbView:
    slots: list[SlotView] = [
        {
            "field": slot.field,
            "key": slot.key,
            "kind": slot.kind.label,
            "words": list(slot.kind.words),
            "required": slot.required,
            "repeats": slot.repeats,
        }
        for slot in verb.slots
    ]
    return {"name": verb.name, "help": verb.help, "rule": verb.rule, "slots": slots}


def _setting(setting: Field[Any]) -> SettingView:
    assert isinstance(setting.default, bool | int | float | str)
    label, means = SETTINGS[setting.name]
    return {
        "name": setting.name,
        "label": label,
        "means": means,
        "default": setting.default,
        "choices": list(choices(setting)),
        "range": setting.metadata.get("range"),
    }


def _term(game: str, term: Term) -> TermView:
    return {
        "game": game,
        "name": term.name,
        "means": term.means,
        "rule": term.rule,
        "spellings": term.spellings.split(),
    }
