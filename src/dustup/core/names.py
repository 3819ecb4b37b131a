"""Finding the thing that a player means by a name."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count
from typing import Protocol, TypeVar

from dustup.core import limits
from dustup.core.errors import AmbiguousNameError, UnknownNameError
from dustup.core.text import excerpt, listed, one_line


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)

_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ`´′", "'")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i"}  # marks that Unicode does not take apart
)
# Only the accents of alphabets: in Japanese or Hindi, a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(name: str) -> str:
    """The name without its case, accents or style of apostrophe."""
    if name.isascii() and name.isprintable():  # most are, and a game may have 200,000
        return " ".join(name.lower().replace("`", "'").split())
    decomposed = unicodedata.normalize("NFKD", one_line(name).casefold().translate(_PLAIN))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed).translate(_PLAIN))


class Names:
    """Names to look many things up in, at less cost than reading them all for each."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._exact = _places(self._names)

    @cached_property
    def _folded(self) -> dict[str, list[int]]:
        return _places(map(fold, self._names))

    def matches(self, typed: str) -> list[int]:
        """Positions of the best matches: exact, else folded, else by a prefix or a word."""
        if typed in self._exact:
            return self._exact[typed]
        wanted = fold(typed)
        if not wanted:
            return []
        if wanted in self._folded:
            return self._folded[wanted]
        holding = [name for name in self._folded if wanted in name]
        word = rf"(?<![\w']){re.escape(wanted)}(?![\w'])"
        found = [name for name in holding if name.startswith(wanted) or re.search(word, name)]
        found = found or [name for name in holding if f" {wanted}" in name]
        return sorted(place for name in found for place in self._folded[name])

    def has(self, typed: str) -> bool:
        """Whether it is the whole of a name, but for case and accents."""
        return fold(typed) in self._folded

    def position(self, typed: str, what: str) -> int:
        """Of the one name that `typed` means. `what` reads as "unit" or "cliché of Ann"."""
        found = self._exact.get(typed) or self.matches(typed)
        if not found:
            raise UnknownNameError(
                f"No {what} is called {excerpt(typed)}. {near_spelling(typed, self._names)}"
            )
        if len(found) > 1:
            candidates = listed((self._names[i] for i in found), "or", most=12)
            raise AmbiguousNameError(
                f"{excerpt(typed)} could be {candidates}. Type more of the name."
            )
        return found[0]


def _places(names: Iterable[str]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        places.setdefault(name, []).append(place)
    return places


def find(typed: str, things: Sequence[T], what: str) -> T:
    return things[Names(thing.name for thing in things).position(typed, what)]


def find_name(typed: str, names: Sequence[str], what: str) -> str:
    return names[Names(names).position(typed, what)]


def matches(typed: str, names: Sequence[str]) -> list[int]:
    return Names(names).matches(typed)


def numbered_apart(wanted: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else with the first number that is."""
    folded = set(map(fold, taken))
    names = (f"{wanted[: limits.NAME - 8]} {n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if fold(name) not in folded)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that `typed` may be a misspelling of."""
    by_fold = {fold(name): name for name in names}
    near = difflib.get_close_matches(fold(typed[:200]), by_fold, n=1)
    return by_fold[near[0]] if near else None


def near_spelling(typed: str, names: Iterable[str]) -> str:
    """A sentence that suggests the nearest name, or else lists some."""
    names = list(dict.fromkeys(names))
    if near := nearest(typed, names):
        return f'Did you mean "{near}"?'
    return f"Choose from {listed(names, 'or', most=12)}." if names else "There is none."
