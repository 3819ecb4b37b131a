"""What the rules report. Narration, pages and statistics are all views of events."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from dustup.core.dice import Roll
from dustup.core.records import record

T = TypeVar("T")


@record
class Event:
    rule: str  # such as "F9"; empty for the GM's bookkeeping


Tell = Callable[[Event], None]


def unheard(event: Event) -> None:
    """A `Tell` for callers that only want the outcome."""


def found_in(value: object, kind: type[T]) -> Iterator[T]:
    """Everything of a kind, however deep in an event or a tuple of them, in order."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from found_in(item, kind)
    else:
        for field in _fields(value):
            yield from found_in(getattr(value, field), kind)


def rolls_in(value: object) -> Iterator[Roll]:
    return found_in(value, Roll)


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """An event or a state with `change` applied to each record in it, the innermost first."""
    if isinstance(value, tuple):
        return tuple([rewritten(item, change) for item in value])
    if not (fields := _fields(value)):
        return value
    inner = ((field, getattr(value, field)) for field in fields)
    changes = {field: new for field, old in inner if (new := rewritten(old, change)) != old}
    return change(replace(value, **changes) if changes else value)


def _fields(value: object) -> Collection[str]:
    """Of a dataclass, and much sooner than `dataclasses.fields` gives them."""
    return getattr(value, "__dataclass_fields__", ())
