"""Prose as Discord's messages, and buttons in its rows."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from dustup.discord import limits
from dustup.discord.calls import Reply
from dustup.discord.options import as_a_command
from dustup.narration.prose import Paragraph, Part, sentence
from dustup.readers.orders.verbs import VERBS
from dustup.render.escaping import for_discord
from dustup.render.markup import FORMATS, Format, marked_up
from dustup.render.parts import NEXT_PART, size
from dustup.storage.channels import Button, Buttons

STORY = FORMATS["discord"]

_TO_TYPE = re.compile(r'`(/?[a-z]+(?: [\w ":=.-]{1,100})?)`')
_ELSEWHERE = {
    "dustup seat GAME --wait 2d": "/game seats wait:2d",
    "dustup log GAME --gm": "/story",
}
_CUT = "That is all that fits. Ask for less at a time."


def _with_commands(text: str) -> str:
    """Dustup's hints name orders in backticks, and here each order is a command."""
    pieces = _TO_TYPE.split(text)
    for at, piece in enumerate(pieces):
        first, _, rest = piece.partition(" ")
        if at % 2 == 0:
            pieces[at] = for_discord(piece)
        elif first in VERBS["fight"]:
            pieces[at] = f"`{as_a_command(VERBS['fight'][first], rest)}`"
        else:
            pieces[at] = f"`{_ELSEWHERE.get(piece, piece)}`"
    return "".join(pieces)


ADVICE = replace(STORY, escape=_with_commands)


def messages(paragraphs: Iterable[Paragraph], format: Format = STORY) -> list[str]:
    return [part for part in "".join(marked_up(paragraphs, format)).split(NEXT_PART) if part]


def line(*parts: Part) -> str:
    """For words that are known to fit in one message."""
    return "".join(messages([[sentence(*parts)]]))


def reply(paragraphs: Iterable[Paragraph], buttons: Buttons = ()) -> Reply:
    parts = messages(paragraphs, ADVICE) or ["Done."]
    if len(parts) > limits.FOLLOW_UPS:
        parts[limits.FOLLOW_UPS - 1 :] = [_CUT]
    return Reply(parts, buttons)


def saying(*texts: str) -> Reply:
    return reply([[sentence(text) for text in texts]])


def fits(text: str) -> bool:
    return STORY.limit is None or size(text) <= STORY.limit


def short(text: str, most: int = 60) -> str:
    return text if size(text) <= most else f"{start_of(text, most - 1)}…"


def start_of(text: str, most: int) -> str:
    """An emoji counts as two, and is never halved."""
    return text.encode("utf-16-le")[: 2 * most].decode("utf-16-le", errors="ignore")


def in_rows(groups: Sequence[Sequence[Button]]) -> Buttons:
    """Each group starts a row, if there is room for that. Any past the last row are left out."""

    def rows(buttons: Iterable[Button]) -> list[tuple[Button, ...]]:
        each = [it._replace(label=short(it.label, limits.LABEL)) for it in buttons]
        return [tuple(each[at : at + limits.ROW]) for at in range(0, len(each), limits.ROW)]

    apart = [row for group in groups for row in rows(group)]
    return tuple(apart if len(apart) <= limits.ROWS else rows(chain(*groups))[: limits.ROWS])
