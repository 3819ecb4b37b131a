"""Putting back together a list of clichés that was wrapped to fit a page."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from dustup.readers.sheets.line import labelled, listing_in
from dustup.readers.sheets.markup import PostLine
from dustup.readers.sheets.ratings import BRACKETED

_BROKEN_WORD = re.compile(r"[^\W\d]-")
_LINKING_WORD = re.compile(r" (?:of|the|a|an|and|with|from|in|to|for|who|that)$")


def unwrapped(lines: Iterable[PostLine]) -> Iterator[PostLine]:
    run: list[PostLine] = []
    for line in lines:
        if run and not _wraps(run[-1], line):
            yield _joined(run)
            run = []
        run.append(line)
    if run:
        yield _joined(run)


def _wraps(above: PostLine, line: PostLine) -> bool:
    rating = BRACKETED.search(line.text)
    if rating is None or line.bullet or line.heading or line.gap > above.gap + (above.number == 1):
        return False
    start = line.text[: rating.start()]
    if ":" in start or labelled(line.text)[0]:
        return False
    if _BROKEN_WORD.fullmatch(above.text[-2:]) or _LINKING_WORD.search(above.text[-6:]):
        return True
    rest = line.text[rating.end() :]
    if not start and rest[:1] in ",;":
        return not BRACKETED.search(above.text[-6:])
    if not BRACKETED.search(above.text):
        return above.bullet and line.indent > above.indent and start[:1].islower()
    unfinished = listing_in(above).unfinished
    is_remark = unfinished[:1].islower() and not above.text[0].islower() and start[:1].isupper()
    return bool(unfinished) and not is_remark


def _joined(run: list[PostLine]) -> PostLine:
    if len(run) == 1:
        return run[0]
    parts = (line.text + ("" if _BROKEN_WORD.fullmatch(line.text[-2:]) else " ") for line in run)
    return replace(run[0], text="".join(parts).strip())
