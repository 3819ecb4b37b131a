"""The lab's long jobs, run in the background while a page asks how far they have got."""

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request
from typing_extensions import TypedDict

from dustup.core.errors import DustupError

_WINDING_UP = 5  # seconds
_KEPT = 8


class ErrandState(TypedDict):
    id: int
    games: int
    finished: int
    running: bool
    failure: str | None


@dataclass(kw_only=True)
class Errand(ABC):
    games: int
    id: int = 0
    finished: int = 0
    running: bool = True
    failure: str | None = None
    cancel: threading.Event = field(default_factory=threading.Event)

    @abstractmethod
    def work(self) -> None: ...

    def note(self, finished: int) -> None:
        self.finished = finished

    def run(self) -> None:
        self.failure = "The playtest broke down."
        try:
            self.work()
            self.failure = None
        except DustupError as refusal:
            self.failure = str(refusal)
        finally:
            self.running = False

    def state(self) -> ErrandState:
        running = self.running  # read first: once it is false, the rest is final
        return {
            "id": self.id,
            "games": self.games,
            "finished": self.finished,
            "running": running,
            "failure": None if running else self.failure,
        }


E = TypeVar("E", bound=Errand)


class Errands:
    """The last few. Each uses every core, so a new one cancels the one before and waits for it."""

    def __init__(self) -> None:
        self._kept: dict[int, Errand] = {}
        self._numbers = count(1)
        self._cores = threading.Lock()

    def start(self, errand: E) -> E:
        self.cancel_all()
        errand.id = next(self._numbers)
        kept: dict[int, Errand] = {**self._kept, errand.id: errand}
        self._kept = dict(list(kept.items())[-_KEPT:])

        def run() -> None:
            with self._cores:
                errand.run()

        threading.Thread(target=run, daemon=True).start()
        return errand

    def cancel_all(self) -> None:
        for errand in self._kept.values():
            errand.cancel.set()

    def stop(self) -> None:
        """Wait for the workers to be put away, which the app's exit would cut short."""
        self.cancel_all()
        if self._cores.acquire(timeout=_WINDING_UP):
            self._cores.release()

    def get(self, id: int, kind: type[E]) -> E:
        if not isinstance(errand := self._kept.get(id), kind):
            raise HTTPException(404, "That playtest is no longer kept. Run it again.")
        return errand


async def _errands(request: Request) -> Errands:
    errands: Errands = request.app.state.errands
    return errands


Lab = Annotated[Errands, Depends(_errands)]
