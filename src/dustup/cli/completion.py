"""Completing orders and names at the prompt."""

import re
from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from dustup.core.names import fold
from dustup.core.text import quoted
from dustup.play.completing import completions
from dustup.play.helping import is_offered, likely_verbs
from dustup.readers.orders.grammar import Slot, Verb
from dustup.readers.orders.verbs import VERBS
from dustup.seats.seen_game import SeenGame

# Looser than the real grammar, as the last quote may still be open.
_WORD = re.compile(r'(?:([\w-]+)=)?(?:["“]([^"”]*)["”]?|([^\s"“]*))')


class OrderCompleter(Completer):
    def __init__(self, seen: Callable[[], SeenGame], extras: dict[str, str]) -> None:
        self._seen, self._extras = seen, extras

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line, seen = document.text_before_cursor, self._seen()
        words = [word for word in _WORD.finditer(line) if word[0]]
        last = words.pop() if words and words[-1].end() == len(line) else None
        key, typed = (last[1], _value(last)) if last else (None, "")
        start = -len(last[0]) if last else 0
        verbs = {name: v for name, v in VERBS[seen.kind].items() if is_offered(seen.seat, name)}
        if not words:
            helps = {
                name: verbs[name].help for name in (*likely_verbs(seen), *verbs)
            } | self._extras
            for name, help in helps.items():
                if name.startswith(fold(typed)):
                    yield Completion(f"{name} ", start, name, display_meta=help)
            return
        verb = verbs.get(fold(words[0][0]))
        if verb is None:
            return
        named = [_value(word) for word in words[1:] if not word[1]]
        slot = verb.options.get(key) if key else _position(verb, len(named))
        for value in completions(verb, slot, seen.state, named, typed) if slot else ():
            yield Completion(f"{key + '=' if key else ''}{quoted(value)} ", start, value)
        if not key and not (slot and slot.required and len(named) < len(verb.positions)):
            for option in (*verb.options, "dice"):
                if option.startswith(fold(typed)):
                    yield Completion(f"{option}=", start)


def _value(word: re.Match[str]) -> str:
    return word[2] or word[3] or ""


def _position(verb: Verb, filled: int) -> Slot | None:
    positions = verb.positions
    if filled < len(positions):
        return positions[filled]
    return positions[-1] if positions and positions[-1].repeats else None
