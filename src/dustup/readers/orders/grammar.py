"""The parts that an order is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of value. A prompt completes it from `words`, or by its label."""

    label: str
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    words: tuple[str, ...] = ()
    is_prose: bool = False  # as an order's last part, it needs no quotes


@dataclass(frozen=True, slots=True)
class Slot:
    """Fills one field of an order. With a key it is an option, and otherwise positional."""

    field: str
    kind: Kind
    key: str | None = None
    required: bool = True
    repeats: bool = False

    @property
    def usage(self) -> str:
        text = f"{self.key}={self.kind.label}" if self.key else self.kind.label
        text += " ..." if self.repeats and not self.key else ""
        return text if self.required else f"[{text}]"


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    order: type[Any]
    slots: tuple[Slot, ...]
    help: str
    rule: str = ""

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(slot.usage for slot in self.slots)])

    @property
    def positions(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.key is None]

    @property
    def options(self) -> dict[str, Slot]:
        return {slot.key: slot for slot in self.slots if slot.key}


def maybe(field: str, kind: Kind, *, repeats: bool = False) -> Slot:
    return Slot(field, kind, required=False, repeats=repeats)


def option(key: str, kind: Kind, field: str = "", *, repeats: bool = False) -> Slot:
    return Slot(field or key, kind, key, required=False, repeats=repeats)
