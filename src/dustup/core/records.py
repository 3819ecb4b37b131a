"""`dataclasses.replace` at a tenth of the cost, for the rules' inner loops.

It suits a frozen dataclass that has no slots, no `__post_init__` and no cached property.
Type checkers are shown the original, so that they check each field's name and type.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(record, /, **changes):
        # With `|` the copy would share its class's keys, and Python reads those fields slowly.
        copy = object.__new__(type(record))
        object.__setattr__(copy, "__dict__", {**record.__dict__, **changes})
        return copy
