"""Values that are made by the million, in the rules' inner loops."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from typing_extensions import dataclass_transform

__all__ = ["record", "replace"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass that the type checker keeps frozen. Python's own guard trebles its cost."""
    return dataclass(cls, slots=True, unsafe_hash=True)


@cache
def _copier(cls: type) -> Callable[[Any], Any]:
    """Written out field by field, as `dataclass` does its own methods: a loop is twice as slow."""
    copying = "".join(f"copy.{field.name} = it.{field.name}; " for field in fields(cls))
    scope: dict[str, Any] = {"new": object.__new__, "cls": cls}
    exec(f"def copy_of(it): copy = new(cls); {copying}return copy", scope)
    copy_of: Callable[[Any], Any] = scope["copy_of"]
    return copy_of


if TYPE_CHECKING:
    from dataclasses import replace  # so that each field's name and type is checked
else:

    def replace(value, /, **changes):
        """`dataclasses.replace` for a `record`, at a fifth of the cost."""
        copy = _copier(type(value))(value)
        for name in changes:
            setattr(copy, name, changes[name])
        return copy
