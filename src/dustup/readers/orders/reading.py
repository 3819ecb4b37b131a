"""Orders as typed: a verb, names, then `key=value` pairs."""

from dataclasses import MISSING, dataclass, fields
from operator import attrgetter
from typing import Any

from dustup.core import limits
from dustup.core.errors import UnreadableError
from dustup.core.names import fold, near_spelling
from dustup.core.text import clean_name, excerpt, in_quotes, quoted
from dustup.fight.characters import Boost
from dustup.fight.orders import FightOrder, FromPosts, Say
from dustup.readers.orders.battle_verbs import BATTLE
from dustup.readers.orders.fight_verbs import FIGHT
from dustup.readers.orders.grammar import Slot, Verb
from dustup.readers.orders.requests import Mend, Request
from dustup.readers.orders.values import MARK, POSITION, ROUTE, TEXT
from dustup.readers.orders.verbs import VERBS
from dustup.readers.orders.words import Word, Words
from dustup.rulebooks import Order

_VERB_OF = {verb.order: verb for verb in (*FIGHT, *BATTLE)}


@dataclass(frozen=True, slots=True)
class Typed:
    order: Order | Request
    dice: str | None = None  # rolled elsewhere


def read_order(text: str, game: str) -> Typed:
    """`game` is "fight" or "battle"."""
    verb, words = _begun(text, game)
    positions, keys = verb.positions, {*verb.options, "dice"}
    values: dict[str, Any] = {}
    dice = None
    posted: dict[str, list[str]] = {"post": [], "said": []}
    while words:
        if positions and positions[0].kind.is_prose:
            word = words.prose(keys)
        else:
            # With names still to come, unquoted words after say= could be either.
            named = all(slot.field in values for slot in positions)
            word = words.word(prose_keys=["say"] if named else [])
        if word.key == "dice" and dice is None:
            dice = word.value
            continue
        if word.key in posted and game == "fight":
            posted[word.key].append(word.value)
            continue
        slot = _slot_for(word, verb, positions, after_dice=dice is not None)
        value = slot.kind.read(word.value)
        if slot.repeats:
            value = (*values.get(slot.field, ()), value)
        elif slot.field in values:
            raise UnreadableError(f"{slot.key}= is given twice. Keep one.")
        values[slot.field] = value
    order = _build(verb, values)
    if dice is not None and isinstance(order, Request) and not isinstance(order, Mend):
        raise UnreadableError(f"`{verb.name}` takes no dice.")
    if any(posted.values()):
        order = _from_posts(verb, order, posted["post"], posted["said"])
    return Typed(order, dice)


def _from_posts(verb: Verb, order: Order | Request, marks: list[str], said: list[str]) -> FromPosts:
    if not isinstance(order, FightOrder):
        raise UnreadableError(f"`{verb.name}` cannot come from a post.")
    if len(said) % 2:
        raise UnreadableError(
            'said= comes in twos: a name, then its words, as in said=Ann said="Ha!"'
        )
    lines = zip(map(clean_name, said[::2]), map(TEXT.read, said[1::2]), strict=True)
    return FromPosts(order, tuple(map(MARK.read, marks)), tuple(Say(*line) for line in lines))


def read_verb(text: str, game: str) -> Verb:
    return _begun(text, game)[0]


def _begun(text: str, game: str) -> tuple[Verb, Words]:
    limits.at_most(len(text), limits.ORDER, "characters in an order")
    words = Words(text.lstrip("\ufeff"))
    if not words:
        raise UnreadableError("The order is empty. `help` lists the orders.")
    first = words.word()
    typed = first.value if first.key is None else f"{first.key}={first.value}"
    return find_verb(typed, game), words


def find_verb(typed: str, game: str) -> Verb:
    verbs, name = VERBS[game], fold(typed[: limits.NAME])
    if name in verbs:
        return verbs[name]
    if any(name in others for others in VERBS.values()):
        raise UnreadableError(f"`{name}` is not an order in a {game}. `help` lists those that are.")
    raise UnreadableError(f"No order is called {excerpt(typed)}. {near_spelling(name, verbs)}")


def _slot_for(word: Word, verb: Verb, positions: list[Slot], *, after_dice: bool) -> Slot:
    if word.key == "dice":
        raise UnreadableError('dice= is given twice. Part the rolls with /, as in "6 5 / 3 1".')
    if word.key is not None:
        if word.key not in verb.options:
            hint = near_spelling(word.key, [*verb.options, "dice"])
            raise UnreadableError(f"`{verb.name}` has no option {word.key}=. {hint}")
        return verb.options[word.key]
    if not positions:
        what = "the dice" if after_dice else "a name or a text that has spaces"
        raise UnreadableError(
            f"{excerpt(word.value)} is one word too many. Put quotes round {what}. "
            f"The order is: {verb.usage}"
        )
    return positions[0] if positions[0].repeats else positions.pop(0)


def _build(verb: Verb, values: dict[str, Any]) -> Order | Request:
    for slot in verb.slots:
        if slot.required and slot.field not in values:
            raise UnreadableError(f"`{verb.name}` needs more. The order is: {verb.usage}")
    boost = {
        f.removeprefix("boost."): values.pop(f) for f in list(values) if f.startswith("boost.")
    }
    if boost:
        values["boost"] = Boost(**boost)
    order: Order | Request = verb.order(**values)
    return order


def write_order(order: Order) -> str:
    """The order as a player would type it."""
    if isinstance(order, FromPosts):
        said = (f"said={quoted(line.speaker)} said={quoted(line.text)}" for line in order.lines)
        return " ".join([write_order(order.order), *said, *(f"post={m}" for m in order.marks)])
    verb = _VERB_OF[type(order)]
    defaults = {field.name: field.default for field in fields(order)}
    defaults |= {f"boost.{field.name}": field.default for field in fields(Boost)}
    words = [verb.name]
    for slot in verb.slots:
        value = attrgetter(slot.field)(order)
        if value == defaults.get(slot.field, MISSING):
            continue
        for item in value if slot.repeats else [value]:
            text = slot.kind.write(item)
            if slot.kind not in (ROUTE, POSITION):
                # Bare prose, even of one word, would run on into a post= after it.
                text = in_quotes(text) if slot.kind.is_prose else quoted(text)
            words.append(f"{slot.key}={text}" if slot.key else text)
    return " ".join(words)
