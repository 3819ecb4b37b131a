"""What one line of a post holds: a label, a list of clichés, and what is left over."""

import re
from dataclasses import dataclass, field

from dustup.core import limits
from dustup.core.text import excerpt
from dustup.fight.characters import Cliche
from dustup.readers.sheets.markup import PostLine
from dustup.readers.sheets.ratings import BARE, BRACKETED, NEAR_MISS, cliche_from, number
from dustup.readers.sheets.words import is_prose, is_sentence, may_be_title, role_of

_LABEL = re.compile(r"(.{1,400}?)(?: ?::? ?| [-–—=] | ?[—|] ?|; |$)")
_STOCK = re.compile(r"(lucky shots|lucky shot(?! [^\W\d])|questing di(?:ce|e))\b", re.I)
_INNER_LABEL = re.compile(r"[ ,;.|-]*+\bclich[eé]s? ?: ?", re.I)
_SEPARATOR = re.compile(r"(?:[,;/|•·&+] ?|\.(?!\d) ?)++(?:and )?|and ", re.I)
_ASIDE = re.compile(r"\([^()]*+\) ?")
_LEADING = re.compile(r"(\d{1,4}d\d{0,3}|[(\[][\dd/]{1,12}[)\]]) ?[-–—:]? ?([^\W\d][^\d]*)", re.I)
_LEADER = re.compile(r"(?<!\.)\.{4,}+$")
_EDGES = " -–—:=,;|"
LEAST_AGE = 13  # from here up, a number beside a name may be an age
_YEARS = range(1200, 2200)


@dataclass(slots=True)
class Listing:
    line: PostLine
    owner: str = ""  # the name before a colon
    cliches: list[Cliche] = field(default_factory=list)
    bare: bool = False  # its numbers have no brackets
    unfinished: str = ""  # words after the last comma, with no dice yet
    prose: bool = False
    literal: bool = False  # its names were in quotes, so none is a label
    doubts: list[str] = field(default_factory=list)


def labelled(text: str) -> tuple[str, str]:
    """The role of the line's label, if it has one, and the rest of the line."""
    if stock := _STOCK.match(text):
        return role_of(stock[1]), text[stock.end() :]
    label = _LABEL.match(text)
    if not label or not (role := role_of(label[1])):
        return "", text
    rest = text[label.end() :]
    if BRACKETED.search(label[1]) and role != "cliche":  # History (3)
        return "", text
    if label[1][-1].isdigit() and role in ("name", "squad", "prose"):
        is_name = not rest or BRACKETED.search(rest)  # Player 2, unlike Character 1: Ann
        return ("", text) if is_name else (role, rest)
    return role, rest


def listing_in(line: PostLine, *, owned: bool = True) -> Listing:
    """The clichés in a line. If it may be `owned`, it may start with a character's name."""
    listing, text = Listing(line), line.text
    if owned and (inner := _INNER_LABEL.search(text[:500])):
        listing.owner, text, owned = text[: inner.start()], text[inner.end() :], False
    if leading := _LEADING.fullmatch(text):
        text = f"{leading[2].strip()} {leading[1]}"
    ratings = list(BRACKETED.finditer(text))
    if not ratings:
        ratings, listing.bare = list(BARE.finditer(text)), True
        if len(ratings) > 1 and owned and text[ratings[0].end()] == ":":
            del ratings[0]  # Rat 1: Biter 2
    if not ratings:
        return Listing(line)
    first = text[: ratings[0].start()].strip(_EDGES)
    if owned and (owner := _LABEL.match(first)) and owner.end() < len(first):
        listing.owner, first = owner[1], first[owner.end() :]
    elif (
        owned and len(ratings) > 1 and text.startswith(":", ratings[0].end()) and _aged(ratings[0])
    ):
        listing.owner, start = first, ratings.pop(0).end()  # Ansel (34): Poet (3)
        first = text[start : ratings[0].start()].strip(_EDGES)
    ends = [rating.start() for rating in ratings[1:]] + [len(text)]
    gaps = [text[rating.end() : end].strip() for rating, end in zip(ratings, ends, strict=True)]
    is_list = gaps[-1] == "." and gaps[0].startswith((",", ";"))
    is_told = listing.bare and len(ratings) == 1 and is_sentence(first)
    if is_told or is_prose(first, "" if is_list else gaps[-1]) or _is_dated(first, ratings[0]):
        return Listing(line, prose=True)
    names = [first, *(_name_after_gloss(gap, listing) for gap in gaps[:-1])]
    for name, rating in zip(names, ratings, strict=True):
        _add(listing, _LEADER.sub("", name).strip(_EDGES), rating)
    _read_tail(gaps[-1], listing)
    return listing


def _aged(rating: re.Match[str]) -> bool:
    return number(rating["dice"]) >= LEAST_AGE


def _is_dated(name: str, rating: re.Match[str]) -> bool:
    """A year after a title or a phrase. After one or two words it is a pool past the limit."""
    is_year = len(rating["dice"]) == 4 and int(rating["dice"]) in _YEARS
    return is_year and (rating.re is BARE or may_be_title(name) or name.count(" ") > 1)


def _add(listing: Listing, name: str, rating: re.Match[str]) -> None:
    if not name:
        listing.doubts.append(
            f"{excerpt(rating[0])} was passed over, as no cliché comes before it."
        )
        return
    if not listing.bare and (NEAR_MISS.search(name) or re.search(r" \d{1,2} ?[,;]", name)):
        listing.doubts.append(
            f"{excerpt(name)} was read as one cliché. If it is two, bracket each one's dice."
        )
    listing.cliches.append(cliche_from(name, rating))


def _without_asides(gap: str) -> str:
    start = 0
    while aside := _ASIDE.match(gap, start):
        start = aside.end()
    return gap[start:]


def _name_after_gloss(gap: str, listing: Listing) -> str:
    """Between two ratings come the first cliché's gloss, if any, and the second's name."""
    gap = _without_asides(gap)
    if separator := _SEPARATOR.match(gap):
        return gap[separator.end() :]
    if not gap.startswith(tuple("-–—:")):
        return gap
    for mark in (";", ". ", ","):
        if mark in gap:
            name = gap.rpartition(mark)[2].strip().removeprefix("and ")
            if mark == ",":
                listing.doubts.append(
                    f"After a remark, the next cliché was read as {excerpt(name)}."
                )
            return name
    return gap


def _read_tail(tail: str, listing: Listing) -> None:
    rest = _without_asides(tail)
    if (separator := _SEPARATOR.match(rest + " ")) and not rest.startswith((".", "|")):
        listing.unfinished = rest[separator.end() :][: 2 * limits.NAME] or ","
    elif NEAR_MISS.search(tail):
        listing.doubts.append(f"{excerpt(tail)} was read as a remark, and not as a cliché.")
