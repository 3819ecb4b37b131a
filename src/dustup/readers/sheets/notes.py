"""O10: remarks on a sheet that spends more than a new character may."""

from collections.abc import Iterator
from math import ceil

from dustup.core.text import listed
from dustup.readers.sheets.cast import Draft

_DICE = 10
_MOST_IN_ONE = 4
_SHOTS_FOR_A_DIE = 3


def notes_on(draft: Draft) -> Iterator[str]:
    if draft.squad:
        return
    cliches = draft.cliches.values()
    spent = sum(cliche.full * (2 if cliche.double_pump else 1) for cliche in cliches)
    if lucky := draft.stocks.get("lucky"):
        spent += ceil(lucky.full / _SHOTS_FOR_A_DIE)
    allowed = _DICE + len(draft.extras)
    if spent > allowed:
        extras = listed(f"a {extra}" for extra in sorted(draft.extras))
        new = f"a new character with {extras}" if extras else "a new character"
        yield f"{draft.name} spends {spent} dice, and {new} has {allowed} (O10)."
    for cliche in cliches:
        if cliche.full > _MOST_IN_ONE:
            yield (
                f"{draft.name} has {cliche.full} dice in {cliche.name}, "
                f"and a new character has {_MOST_IN_ONE} at most in one cliché (O10)."
            )
