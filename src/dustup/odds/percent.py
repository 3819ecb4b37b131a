"""Chances in words."""

from dustup.core.errors import UnreadableError
from dustup.core.text import excerpt


def percent(chance: float, *, places: int = 1) -> str:
    """Never "0%" or "100%" for what is only nearly so."""
    step = 10.0**-places
    if 0 < 100 * chance < step:
        return f"<{step:.{places}f}%"
    if 100 - step < 100 * chance < 100:
        return f">{100 - step:.{places}f}%"
    return f"{100 * chance:.{places}f}%"


def roughly(chance: float) -> str:
    """An estimate, which is never sure. A bound, such as ">99%", is rough enough as it is."""
    shown = percent(min(max(chance, 0.001), 0.999), places=0)
    return f"about {shown}" if shown[0].isdigit() else shown


def read_chance(typed: str) -> float:
    try:
        chance = float(typed[:-1]) / 100 if typed.endswith("%") else float(typed)
    except ValueError:
        chance = 0.0
    if not 0 < chance < 1:
        raise UnreadableError(
            f"Write a chance between 0 and 1, as 0.7 or 70%, not {excerpt(typed)}."
        )
    return chance
