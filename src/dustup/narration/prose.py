"""Prose with its meaning marked, but no markup yet: each format adds its own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from dustup.core.dice import Modifier, Pool, Reading, Roll
from dustup.core.text import counted

Style = Literal["plain", "name", "speech", "loss", "faces"]
Role = Literal["title", "heading", "text", "detail", "speech", "aside"]

MOST_FACES = 40  # shown for one roll
_JUST_ONE = {"lucky shots": "lucky shot", "questing dice": "questing die"}


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = "plain"
    roll: Roll | None = None  # for a page that draws the dice


@dataclass(frozen=True, slots=True)
class Sentence:
    spans: tuple[Span, ...]
    role: Role = "text"
    rule: str = ""
    text_number: int | None = None  # of a player's text, for `reword`
    is_news: bool = False  # an aside that a new post keeps, as it corrects the last
    corrects: int = 0  # the step, if a post that holds that has no need of this
    is_echo: bool = False  # a post's heading or its last lines say as much
    is_vital: bool = False  # a detail that even a compact post keeps
    leads_on: bool = False  # the next paragraph belongs in the same part of a post
    phrase: str = ""  # its name, if a GM may reword it
    blanks: Mapping[str, "Part"] = field(default_factory=dict, compare=False)

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


Part = str | Span | Iterable[Span]
Paragraph = list[Sentence]


def spans(*parts: Part) -> tuple[Span, ...]:
    joined: list[Span] = []
    for part in parts:
        for span in (
            [Span(part)] if isinstance(part, str) else [part] if isinstance(part, Span) else part
        ):
            if joined and span.style == joined[-1].style == "plain":
                joined[-1] = Span(joined[-1].text + span.text)
            elif span.text:
                joined.append(span)
    return tuple(joined)


def sentence(*parts: Part, role: Role = "text") -> Sentence:
    return Sentence(spans(*parts), role)


def detail(*parts: Part) -> Sentence:
    return sentence(*parts, role="detail")


def name(text: str) -> Span:
    return Span(text, "name")


def loss(text: str) -> Span:
    return Span(text, "loss")


def series(items: Iterable[Part], last: str = " and ") -> tuple[Span, ...]:
    parts: list[Part] = []
    for item in items:
        parts += [", ", item] if parts else [item]
    if len(parts) > 1:
        parts[-2] = last
    return spans(*parts)


def pool(dice: Pool) -> str:
    """The dice to roll, with the modifiers that made them so: "3 + 2 hmg", or "3d10"."""
    own = dice.dice - sum(modifier.dice for modifier in dice.modifiers)
    faces = "" if dice.faces == 6 else f"d{dice.faces}"
    changes = (f" {'+' if m.dice > 0 else '-'} {_amount(m)}" for m in dice.modifiers)
    return f"{own}{faces}{''.join(changes)}"


def _amount(modifier: Modifier) -> str:
    dice, words = abs(modifier.dice), modifier.name
    return f"{dice} {_JUST_ONE.get(words, words) if dice == 1 else words}"


def score(roll: Roll) -> str:
    match roll.pool.reading:
        case Reading.SUCCESSES | Reading.FOURS:
            return counted(roll.score, "success", "successes")
        case Reading.EVENS:
            return counted(roll.score, "even")
        case Reading.ODDS:
            return counted(roll.score, "odd die", "odd dice") if roll.score else "all even"
        case Reading.HIGHEST:
            return f"best {roll.score}"
        case Reading.SIXES:
            return f"{roll.score} from sixes"
        case Reading.TOTAL:
            return str(roll.score)


def source(roll: Roll) -> str:
    return " (rolled elsewhere)" if roll.typed else ""


def result(roll: Roll) -> tuple[Span, ...]:
    """The faces and what they come to: "6 5 1 = 12"."""
    if not 0 < len(roll.shown) <= MOST_FACES:
        return spans(score(roll), source(roll))
    return spans(
        Span(" ".join(map(str, roll.shown)), "faces", roll), f" = {score(roll)}", source(roll)
    )
