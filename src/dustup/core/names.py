"""Finding the thing that a player means by a name."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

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
    decomposed = unicodedata.normalize("NFKD", one_line(name).casefold().translate(_PLAIN))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed).translate(_PLAIN))


def find(typed: str, things: Sequence[T], what: str) -> T:
    """The one thing that `typed` names. `what` reads as "unit" or "cliché of Ann"."""
    return things[_position(typed, [thing.name for thing in things], what)]


def find_name(typed: str, names: Sequence[str], what: str) -> str:
    return names[_position(typed, names, what)]


def matches(typed: str, names: Sequence[str]) -> list[int]:
    """Positions of the best matches: exact, else folded, else by a prefix or a word."""
    if exact := [i for i, name in enumerate(names) if name == typed]:
        return exact
    wanted = fold(typed)
    if not wanted:
        return []
    word = re.compile(rf"(?<![\w']){re.escape(wanted)}(?![\w'])")
    tests: list[Callable[[str], object]] = [
        lambda name: name == wanted,
        lambda name: name.startswith(wanted) or word.search(name),
        lambda name: f" {wanted}" in name,
    ]
    folded = [fold(name) for name in names]
    for test in tests:
        if found := [i for i, name in enumerate(folded) if test(name)]:
            return found
    return []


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


def _position(typed: str, names: Sequence[str], what: str) -> int:
    found = matches(typed, names)
    if not found:
        raise UnknownNameError(
            f"No {what} is called {excerpt(typed)}. {near_spelling(typed, names)}"
        )
    if len(found) > 1:
        candidates = listed((names[i] for i in found), "or", most=12)
        raise AmbiguousNameError(f"{excerpt(typed)} could be {candidates}. Type more of the name.")
    return found[0]
