"""A verb's parts as a command's options, and their values as an order again."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dustup.core.errors import UnreadableError
from dustup.core.text import quoted
from dustup.discord.calls import Option
from dustup.fight.state import Adventure
from dustup.readers.orders.grammar import Slot, Verb
from dustup.readers.orders.requests import PROPOSAL
from dustup.readers.orders.values import SHEET
from dustup.seats.seen_game import SeenGame

# A player with one character need not name it, or the team that it fights in.
AS_A_FIGHTER = ("attack", "declare", "defend", "pass")
_AS_ITSELF = ("say", "use", "boost", "volunteer", "leave", "standing")
_ROLLING = ("attack", "defend", "contest", "check", "roll", "advance", "mend")
_POSITIONS, _KEYS = 8, 3  # how many of a repeated part get an option; `/do` takes any number
_NAMES = {"WHO", "SIDE", "TEAM", "CLICHE", "ORDER"}
_DICE = Option("dice", "Dice rolled elsewhere, such as 6 5 1 / =9 / ?")
_A_PART = re.compile(r'(?:(\w+)=)?("[^"]*"|\S+)')

# By a verb and an option, or else by the option, or else by its kind.
_HELP = {
    "correct lucky": "Lucky shots left",
    "correct questing": "Questing dice left",
    "correct dice": "Dice left in the cliché",
    "fight with": "Who takes part, if not everybody",
    "heal dice": "How many; by default all",
    "rename new": "The new name",
    "rule appropriate": "Whether it fits",
    "standing volunteer": "When to volunteer; safe is whenever it would survive",
    "team name": "What the team is called",
    "against": "The defender's cliché, if that is yours to choose",
    "assign": "To whom a leader gives a loss: a member, strongest, weakest or ask",
    "defender": "Who is attacked",
    "drop": "Whether to drop later orders that no longer hold",
    "full": "Its dice when unhurt",
    "gear": "Bonus dice from gear, which the GM gives",
    "gone": "Whether that takes it out of the story",
    "heads": "How many there are in a grunt squad",
    "hidden": "Yes keeps its clichés and dice secret; by default, as all its side",
    "leader": "Who leads; by default whoever has most dice",
    "loan": "Who has no fitting cliché, and borrows one",
    "lucky": "Lucky shots to spend",
    "met": "Whether its condition for healing has been met",
    "new": "Whether that is a new side",
    "number": "The text's number, which /story shows",
    "precarious": "Whether each fate is settled at once",
    "proposal": "Which proposal, if several are waiting",
    "pump": "Dice to pump, which are lost afterwards",
    "questing": "Questing dice to spend",
    "round": "How long a round lasts",
    "say": "Your words, for the post",
    "secret": "Whether to keep it from the players",
    "step": "The number that the reply to that order gave",
    "target": "The number to meet",
    "times": "How many orders",
    "tools": "Whether it has the tools of its trade, which the GM says",
    "using": "The cliché to roll",
    "with": "The cliché to roll",
    "ALIAS": "All that players will know it by",
    "CLICHE": "A cliché",
    "HANDLE": "A name on a forum",
    "KIND": "A kind of fight",
    "LOAN": "The cliché that is lent",
    "MARK": "A post's mark",
    "N": "How many dice",
    "NdN": "Dice, such as 2d6+1",
    "ORDER": "A command",
    "SIDE": "A side",
    "TEAM": "A team",
    "TEXT": "The words",
    "TITLE": "The fight's title",
    "WHO": "Who",
    "WHO|SIDE": "A character, a team or a side",
}


class Part(NamedTuple):
    option: Option
    slot: Slot

    @property
    def is_a_sheet(self) -> bool:
        return _is_a_sheet(self.slot)


def options_of(verb: Verb) -> tuple[Option, ...]:
    """Discord wants those that are required first."""
    options = [part.option for part in parts_of(verb)]
    options.sort(key=lambda it: (not it.required, it.is_extra))
    return (*options, *[_DICE] * (verb.name in _ROLLING))


def parts_of(verb: Verb) -> Iterator[Part]:
    for slot in verb.slots:
        name = slot.key or (slot.field if slot.field not in verb.options else "name")
        labels = slot.kind.label.split("|")
        times = 1 if not slot.repeats else _KEYS if slot.key else _POSITIONS
        for number in range(1, times + 1):
            may_be_left_out = number > 1 or _is_a_sheet(slot) or is_the_actor(verb, slot)
            option = Option(
                name if number == 1 else f"{name}{number}",
                _help(verb, slot, name) if number == 1 else f'Another, as for "{name}"',
                "number" if labels == ["N"] and slot != PROPOSAL else "text",
                slot.required and not may_be_left_out,
                slot.kind.words,
                completes=slot == PROPOSAL or not _NAMES.isdisjoint(labels),
                is_extra=number > 1,
            )
            yield Part(option, slot)


def _help(verb: Verb, slot: Slot, name: str) -> str:
    if _is_a_sheet(slot):
        return "The sheet. Leave it out for a box to paste it in"
    if is_the_actor(verb, slot):
        return "Who does it, unless it is your only character"
    keys = f"{verb.name} {name}", name, slot.kind.label
    return next((_HELP[key] for key in keys if key in _HELP), slot.usage)


def _is_a_sheet(slot: Slot) -> bool:
    """An option holds only one line, and a sheet is seldom that."""
    return slot.kind == SHEET or slot.field == "sheet"


def is_the_actor(verb: Verb, slot: Slot) -> bool:
    return verb.name in (*AS_A_FIGHTER, *_AS_ITSELF) and slot == verb.slots[0]


def own_actors(verb: Verb, seen: SeenGame) -> list[str]:
    if not (player := seen.player):
        return []
    known, own = seen.state_of(Adventure), sorted(player.own)
    ids = [id for id in own if known.can_roll(known.characters[id])] or own
    if verb.name in AS_A_FIGHTER:
        ids = list(dict.fromkeys(map(known.fights_as, ids)))
    return [known.who(id).name for id in ids]


def with_the_actor(verb: Verb, values: Mapping[str, str], seen: SeenGame) -> Mapping[str, str]:
    if verb.slots and is_the_actor(verb, verb.slots[0]) and len(own := own_actors(verb, seen)) == 1:
        return {verb.slots[0].field: own[0], **values}
    return values


def as_a_command(verb: Verb, rest: str) -> str:
    """A typed order as Discord takes it, where every value needs its option's name."""
    positions = (part.option.name for part in parts_of(verb) if not part.slot.key)
    words = [f"/{verb.name}"]
    for key, value in _A_PART.findall(rest):
        name = "" if value == "..." else key or next(positions, "")
        words.append(f"{name}:" * bool(name) + value.strip('"'))
    return " ".join(words)


def as_typed(verb: Verb, values: Mapping[str, str]) -> str:
    """Every value is quoted, so none can be read as another."""
    positions, keys, skipped = [], [], ""
    for option, slot in parts_of(verb):
        if option.name in values and slot.key:
            keys.append(f"{slot.key}={quoted(values[option.name])}")
        elif option.name in values and skipped:
            raise UnreadableError(f"The option {option.name} needs {skipped} as well.")
        elif option.name in values:
            positions.append(quoted(values[option.name]))
        elif is_the_actor(verb, slot):
            raise UnreadableError(f"Say who does it, with the option {option.name}.")
        elif not (slot.key or slot.repeats):
            skipped = option.name
    if verb.name in _ROLLING and _DICE.name in values:
        keys.append(f"dice={quoted(values[_DICE.name])}")
    return " ".join([verb.name, *positions, *keys])
