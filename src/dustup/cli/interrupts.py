"""Ctrl-C ends any command without a traceback, whatever it was in the middle of."""

import os
import signal
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

STATUS = 128 + signal.SIGINT
_WINDING_UP = 5  # seconds after Ctrl-C in which any error is put down to it


def run_interruptibly(command: Callable[[], None]) -> None:
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:  # as a shell starts a background job
        return command()
    pressed_at = -float("inf")

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        nonlocal pressed_at
        pressed_at = time.monotonic()
        if _is_importing(frame):  # where a library would print the interruption, or swallow it
            _stop_dead()
        raise KeyboardInterrupt

    def in_a_finalizer(unraisable: "sys.UnraisableHookArgs") -> None:
        if unraisable.exc_type is KeyboardInterrupt:
            _stop_dead()
        sys.__unraisablehook__(unraisable)

    sys.unraisablehook = in_a_finalizer
    try:
        signal.signal(signal.SIGINT, interrupt)
        command()
    except Exception:
        # Compiled code that is interrupted may report it as an error of its own.
        if time.monotonic() - pressed_at < _WINDING_UP:
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, lambda *_: _stop_dead())


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _stop_dead() -> NoReturn:
    """Saved games come to no harm, as they must outlast a kill."""
    os._exit(STATUS)
