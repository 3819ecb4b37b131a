"""Each kind of value in an order, and how it is read and written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

from dustup.core import limits
from dustup.core.errors import LimitError, UnreadableError
from dustup.core.names import fold
from dustup.core.settings import YES_OR_NO
from dustup.core.text import clean_description, clean_name, excerpt, listed, one_line
from dustup.fight.characters import Character
from dustup.readers.orders.grammar import Kind
from dustup.table.geometry import Point, hundredths, inches, spot


def name(label: str) -> Kind:
    return Kind(label, clean_name)


def number(least: int, most: int, what: str) -> Kind:
    def read(typed: str) -> int:
        if not re.fullmatch(r"[+-]?\d+", typed):
            raise UnreadableError(f"Expected a whole number of {what}, not {excerpt(typed)}.")
        if len(typed) > 18 or int(typed) > most:
            raise LimitError(f"The limit is {most:,} {what}, and this has {excerpt(typed, 20)}.")
        if int(typed) < least:
            raise UnreadableError(f"The number of {what} must be {least} or more, not {typed}.")
        return int(typed)

    return Kind("N", read)


def numbered(label: str, amount: Kind) -> Kind:
    """A name and its number, as in "Scouts: 2"."""

    def read(typed: str) -> tuple[str, int]:
        named, colon, count = typed.rpartition(":")
        if not (colon and named.strip()):
            raise UnreadableError(f'Expected "{label}: N", in quotes, not {excerpt(typed)}.')
        return clean_name(named), amount.read(count.strip())

    return Kind(f'"{label}: N"', read, lambda pair: "{}: {}".format(*pair))


def one_of(meanings: Mapping[str, Any], shown: int | None = None) -> Kind:
    """The first `shown` words are the ones offered; the rest are other ways to say them."""
    words = tuple(meanings)[:shown]

    def read(typed: str) -> Any:
        if fold(typed) not in meanings:
            raise UnreadableError(f"Expected {listed(words, 'or')}, not {excerpt(typed)}.")
        return meanings[fold(typed)]

    return Kind("|".join(words), read, lambda v: next(w for w in words if meanings[w] == v), words)


def prose(label: Literal["TEXT", "TITLE", "LOAN"], read: Callable[[str], str]) -> Kind:
    return Kind(label, read, is_prose=True)


def short_text(typed: str) -> str:
    return clean_name(typed) if typed.strip() else ""


def some_text(typed: str) -> str:
    if text := clean_description(typed):
        return text
    raise UnreadableError("The text cannot be empty.")


def read_kinds(typed: str) -> tuple[str, ...]:
    """F1: several kinds of fight are parted by commas or plus signs."""
    return tuple(kind.strip() for kind in re.split("[,+]", short_text(typed)) if kind.strip())


def _read_choice(typed: str) -> str:
    limits.at_most(len(typed), 2 * limits.NAME + 2, "characters in a name and a cliché")
    return one_line(typed)


def _read_mark(typed: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,60}", typed, re.ASCII):
        raise UnreadableError(f"{excerpt(typed)} is not the mark of a post.")
    return typed


_NUMBER = r"-?(?:\d{1,6}(?:\.\d{0,20})?|\.\d{1,20})"


def _read_route(typed: str) -> tuple[Point, ...]:
    route = []
    legs = re.sub(" ?, ?", ",", one_line(typed)).split()
    limits.at_most(len(legs), limits.LEGS, "legs in a move")
    for leg in legs:
        point = re.fullmatch(rf"\(?({_NUMBER}),({_NUMBER})\)?", leg)
        if point is None:
            raise UnreadableError(
                f"Cannot read {excerpt(leg)} as a position. Type X,Y in inches, as in 12,7.5, "
                "and put quotes round a name that has spaces."
            )
        route.append((hundredths(float(point[1])), hundredths(float(point[2]))))
    return tuple(route)


def _read_position(typed: str) -> Point:
    if len(route := _read_route(typed)) != 1:
        raise UnreadableError(f"Expected one position, as in 12,7.5, not {excerpt(typed)}.")
    return route[0]


def _read_inches(typed: str) -> int:
    if not re.fullmatch(_NUMBER, typed) or not 0 <= float(typed) <= limits.TABLE_INCHES:
        raise UnreadableError(
            f"Expected 0 to {limits.TABLE_INCHES:,} inches, not {excerpt(typed)}."
        )
    return hundredths(float(typed))


def _read_characters(typed: str) -> tuple[Character, ...]:
    from dustup.readers.sheets.reading import read_sheet

    sheet = read_sheet(typed)
    if sheet.warnings or not sheet.characters:
        raise UnreadableError(
            " ".join([*sheet.warnings[:3], 'Type it as "Ann: Poet (3), Cook (2)" or "Rats (5)".'])
        )
    return sheet.characters


def _read_own_sheet(typed: str) -> Character:
    """One character's, which needs no name."""
    from dustup.readers.sheets.reading import read_sheet

    advice = 'Type the clichés as "Poet (3), Cook (2)".'
    try:
        sheet = read_sheet(typed)
    except UnreadableError:
        if re.search(r"\d", typed):
            raise
        raise UnreadableError(f"{excerpt(typed)} gives no number of dice. {advice}") from None
    if is_nameless := sheet.nameless:
        sheet = read_sheet("\n".join(["Name: Somebody", *filter(str.strip, typed.splitlines())]))
    if sheet.warnings or len(sheet.characters) > 1:
        # The lines of a nameless sheet have been moved, so their numbers would mislead.
        doubts = [re.sub(r"^Line \d+: ", "", w) if is_nameless else w for w in sheet.warnings[:3]]
        why = doubts or ["This holds more than one character."]
        raise UnreadableError(" ".join([*why, advice]))
    (character,) = sheet.characters
    return replace(character, name="") if is_nameless else character


def _read_handful(typed: str) -> tuple[int, int, int]:
    found = re.fullmatch(r"(\d*+)d(\d++|%)([+-]\d++)?", "".join(typed.lower().split()), re.ASCII)
    if found is None:
        raise UnreadableError(f"Cannot read {excerpt(typed)} as dice. Type 2d6, d20 or 3d6+2.")
    return (
        number(1, limits.DICE, "dice").read(found[1] or "1"),
        number(2, limits.FACES, "faces").read(found[2].replace("%", "100")),
        number(-1_000_000, 1_000_000, "points").read(found[3] or "0"),
    )


YES = one_of({"yes": True, "no": False} | YES_OR_NO, 2)
TEXT = prose("TEXT", some_text)
SAY = Kind("TEXT", clean_description)
SHORT = Kind("TEXT", short_text)
HANDLE = Kind("HANDLE", short_text, is_prose=True)
MARK = Kind("MARK", _read_mark)
CLICHE = Kind("CLICHE", _read_choice)
KINDS = Kind("KIND", read_kinds, ", ".join)
ROUTE = Kind("X,Y ...", _read_route, lambda route: " ".join(map(spot, route)), is_prose=True)
POSITION = Kind("X,Y", _read_position, spot, is_prose=True)
INCHES = Kind("INCHES", _read_inches, inches)
SHEET = Kind("SHEET", _read_characters, is_prose=True)
OWN_SHEET = Kind("CLICHES", _read_own_sheet, is_prose=True)
HANDFUL = Kind("NdN", _read_handful, lambda dice: "{}d{}{:+}".format(*dice), is_prose=True)
DICE = number(0, limits.DICE, "dice")
