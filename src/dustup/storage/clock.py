"""The time, which no rule ever asks for. A database is given its clock, so a test can move it."""

from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], float]  # seconds since 1970


def stamp(time: float) -> str:
    """As SQLite writes a time."""
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M:%S}"


def is_a_stamp(text: str) -> bool:
    try:
        return text < "9" and stamp(time_of(text)) == text  # with room for a deadline after it
    except (ValueError, OverflowError, OSError):
        return False


def time_of(stamp: str) -> float:
    return datetime.fromisoformat(stamp).replace(tzinfo=UTC).timestamp()
