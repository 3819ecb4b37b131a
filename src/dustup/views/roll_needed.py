"""An order that waits for a die rolled elsewhere."""

from itertools import takewhile

from typing_extensions import TypedDict

from dustup.core.dice import Pool, Reading, worth
from dustup.core.events import rolls_in
from dustup.core.rulebook import Kind
from dustup.core.typed import RanOutError
from dustup.narration.telling import narrated
from dustup.views.log import SentenceView, prose

_OR_PASTE = "Or paste a dice roller's line."
_FEW = 12
_EXAMPLE = (5, 2, 4, 1, 3)


class RollNeeded(TypedDict):
    needs: str
    hint: str  # on how to type it
    most_successes: int | None  # if their number is enough, and can be picked from a few
    kind: Kind
    so_far: list[SentenceView]


def roll_needed(missing: RanOutError, kind: Kind) -> RollNeeded:
    """Dustup's own dice stay unseen until they are saved, or one could look and then cancel."""
    typed = takewhile(lambda event: all(roll.typed for roll in rolls_in(event)), missing.so_far)
    pool = missing.pool
    can_be_tapped = pool.reading is Reading.SUCCESSES and not pool.needs_best and pool.dice <= _FEW
    return {
        "needs": missing.expected,
        "hint": _hint(pool),
        "most_successes": pool.dice if can_be_tapped else None,
        "kind": kind,
        "so_far": prose(narrated(kind, typed)),
    }


def _hint(pool: Pool) -> str:
    faces = [_EXAMPLE[die % len(_EXAMPLE)] for die in range(pool.dice)]
    example = " ".join(map(str, faces[:8])) + " …" * (pool.dice > 8)
    score = {
        Reading.SUCCESSES: "the successes",
        Reading.FOURS: "the successes",
        Reading.TOTAL: "the total",
    }.get(pool.reading)
    if pool.needs_best or not score:
        return f"Type each face, as {example}. {_OR_PASTE}"
    amount = sum(worth(pool.reading, face) for face in faces)
    return f"Type the faces, as {example}, or just {score}, as ={amount}. {_OR_PASTE}"
