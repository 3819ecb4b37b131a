"""Which of the lines above a list of clichés is the character's name."""

from collections.abc import Sequence

from dustup.core import limits
from dustup.core.text import excerpt
from dustup.readers.sheet_cast import Cast
from dustup.readers.sheet_markup import PostLine
from dustup.readers.sheet_words import is_capitalised, is_sentence, is_title

_MOST_WORDS = 12


def name_on(line: PostLine) -> str:
    """The name that a line with no clichés could be: all of it, or what a colon ends."""
    name = line.text.partition(": ")[0].strip(" :|,")
    if name.count(" ") >= _MOST_WORDS or (is_sentence(name) and not _stands_out(line, name)):
        return ""
    if len(name) > limits.NAME and " " in name and not is_capitalised(name):
        return ""
    return name


def choose_name(lines: Sequence[PostLine], below: PostLine, cast: Cast) -> PostLine:
    """The likeliest of the lines, with a warning if another would do as well."""
    ranks = [_rank(line) for line in lines]
    best = max(ranks)
    *rivals, chosen = (line for line, rank in zip(lines, ranks, strict=True) if rank == best)
    if rivals and not chosen.heading and not (chosen.gap and chosen.gap >= below.gap > -1):
        cast.warn(
            chosen.number,
            f"{excerpt(name_on(chosen))} was read as the name, and not "
            f'{excerpt(name_on(rivals[-1]))}. To choose, put "Name:" before one.',
        )
    return chosen


def _stands_out(line: PostLine, name: str) -> bool:
    return line.heading or (name.istitle() and name.count(" ") < 4)


def _rank(line: PostLine) -> tuple[bool, ...]:
    name = name_on(line)
    whole = ": " not in line.text
    return whole, not is_title(name), not line.bullet, is_capitalised(name), line.heading
