"""A game's history for a page: prose with its meaning marked, and dice to draw."""

from collections.abc import Iterator
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from dustup.core.dice import Reading, worth
from dustup.core.events import rolls_in
from dustup.fight.events import Mended
from dustup.narration.battle.marks import marks_of
from dustup.narration.prose import Paragraph, Role, Span, Style
from dustup.narration.telling import aftermath, marking_repeats, tell
from dustup.seats.permissions import may_order
from dustup.seats.seen_game import SeenGame, SeenStep
from dustup.storage.steps import By, Does
from dustup.table.geometry import in_inches
from dustup.views.common import Inches


class SpanView(TypedDict):
    text: str
    style: Style
    faces: NotRequired[list[int]]
    size: NotRequired[int]  # of each die
    counts: NotRequired[list[bool]]  # whether each face helps the roller


class SentenceView(TypedDict):
    role: Role
    rule: str
    text_number: int | None
    spans: list[SpanView]


class MarkView(TypedDict):
    kind: Literal["trail", "fire"]
    unit: str
    points: list[Inches]


class LogEntry(TypedDict):
    step: int
    does: Does
    undone: bool
    seat: str
    by: By
    fight: int
    round: int
    sentences: list[SentenceView]
    aftermath: int  # how many of the last sentences tell of the turn or the game moving on
    marks: list[MarkView]
    mendable: bool  # F22: it holds a typed roll that the seat may mend


def log(seen: SeenGame, after: int) -> Iterator[LogEntry]:
    for step, is_repeat in marking_repeats(seen.steps(after=after)):
        yield {
            "step": step.number,
            "does": step.does,
            "undone": step.undone,
            "seat": step.seat,
            "by": step.by,
            "fight": step.chapter.fight,
            "round": step.chapter.round,
            "sentences": [] if is_repeat else prose(tell(seen.kind, step)),
            "aftermath": len(aftermath(seen.kind, step)),
            "marks": [
                {"kind": mark.kind, "unit": mark.unit, "points": list(map(in_inches, mark.points))}
                for mark in marks_of(step)
            ],
            "mendable": is_mendable(seen, step),
        }


def is_mendable(seen: SeenGame, step: SeenStep) -> bool:
    return (
        seen.kind == "fight"
        and may_order(seen.seat, "mend")
        and not step.undone
        and step.number > seen.unsealed_at
        and step.chapter.fight == seen.chapter.fight
        and not any(isinstance(event, Mended) for event in step.events)
        and any(roll.typed for roll in rolls_in(step.events))
    )


def prose(paragraph: Paragraph) -> list[SentenceView]:
    return [
        {
            "role": said.role,
            "rule": said.rule,
            "text_number": said.text_number,
            "spans": list(map(_span, said.spans)),
        }
        for said in paragraph
    ]


def _span(span: Span) -> SpanView:
    if span.roll is None:
        return {"text": span.text, "style": span.style}
    pool, faces = span.roll.pool, span.roll.shown
    wants_none = pool.reading is Reading.ODDS
    return {
        "text": span.text,
        "style": span.style,
        "faces": list(faces),
        "size": pool.faces,
        "counts": [bool(worth(pool.reading, face)) != wants_none for face in faces],
    }
