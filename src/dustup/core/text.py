"""Users' text, made safe to keep and to show, and small helpers for English."""

import re
import unicodedata
from collections.abc import Iterable

from dustup.core import limits
from dustup.core.errors import UnreadableError

# Terminal escapes, direction overrides, and the lone surrogates that no file can hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")


def uncoloured(text: str) -> str:
    """Without the codes by which a terminal, or a block of code on Discord, colours it."""
    return _COLOUR.sub("", text)


def printable(text: str) -> str:
    """The text with a visible mark in place of each character that could steer a terminal."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    """Printable text in one spelling, with single ordinary spaces."""
    return unicodedata.normalize("NFC", printable(" ".join(_INVISIBLE.sub("", text).split())))


def clean_name(text: str) -> str:
    name = one_line(text)
    limits.at_most(len(name), limits.NAME, "characters in a name")
    if not name:
        raise UnreadableError("A name cannot be empty.")
    return name


def clean_description(text: str) -> str:
    limits.at_most(len(text), limits.DESCRIPTION, "characters in a description")
    return printable("\n".join(text.splitlines())).strip()


def excerpt(text: str, length: int = 60) -> str:
    """Users' text in quotes, short enough for a message."""
    text = one_line(text[: 4 * length])
    return f'"{text}"' if len(text) <= length else f'"{text[:length]}..."'


def quoted(text: str) -> str:
    """The text as one word of an order."""
    if text and not re.search(r'[\s"“”„=]', text):
        return text
    return in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def listed(words: Iterable[str], joiner: str = "and", *, most: int | None = None) -> str:
    """The words as "a, b and c", cut short after `most` of them."""
    shown = list(words)
    if most is not None and len(shown) > most + 1:
        shown[most:] = [f"{len(shown) - most} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def n_dice(number: int) -> str:
    return counted(number, "die", "dice")
