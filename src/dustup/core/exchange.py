"""The opposed roll that both games are built on."""

from collections.abc import Sequence


def highest(scores: Sequence[int]) -> list[int]:
    """Positions of those who share the best score."""
    best = max(scores)
    return [i for i, score in enumerate(scores) if score == best]


def winner(scores: Sequence[int]) -> int | None:
    """F3, B10, B13: the position of the one best score, or None on a tie."""
    leaders = highest(scores)
    return leaders[0] if len(leaders) == 1 else None
