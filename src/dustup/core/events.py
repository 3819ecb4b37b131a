"""What the rules report. Narration, pages and statistics are all views of events."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass

from dustup.core.dice import Roll


@dataclass(frozen=True, slots=True)
class Event:
    rule: str  # such as "F9"; empty for the GM's bookkeeping


Tell = Callable[[Event], None]


def unheard(event: Event) -> None:
    """A `Tell` for callers that only want the outcome."""


def rolls_in(value: object) -> Iterator[Roll]:
    """Every roll in an event or a tuple of events, in order."""
    if isinstance(value, Roll):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from rolls_in(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from rolls_in(getattr(value, field.name))
