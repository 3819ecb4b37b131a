"""What may be stored, in each format. Nothing here knows the rule classes.

A released format is frozen. The next one declares only what differs from it. A new event is a new
class. A new field is a subclass of the same name, with the default that older games mean:

    class Cliche(one.Cliche):
        forgotten: bool = False
"""

from functools import cache
from importlib import import_module
from typing import Literal

from dustup.core.errors import StorageError
from dustup.storage.formats.shapes import Schema

_PACKAGES = ("one", "two")
FORMAT = len(_PACKAGES)


@cache
def schema(of: Literal["fight", "battle", "export"], format: int = FORMAT) -> Schema:
    """Loaded on first use, so that a fight never pays for a battle's shapes."""
    return Schema(import_module(f"{__name__}.{package}.{of}") for package in _PACKAGES[:format])


def check_format(found: object, what: str) -> int:
    if type(found) is not int or found < 1:
        raise StorageError(f"{what} has no format number that Dustup knows.")
    if found > FORMAT:
        raise StorageError(
            f"{what} is in format {found}, and this Dustup reads up to format {FORMAT}. "
            "Upgrade Dustup to open it."
        )
    return found
