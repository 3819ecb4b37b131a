"""Where battles are played: in a pool of processes on this machine, or on a Dask cluster."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from multiprocessing import resource_tracker
from pkgutil import resolve_name
from typing import Any, Generic, Protocol, TypeVar

import psutil
from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

from dustup.core.errors import DustupError
from dustup.core.text import excerpt

T = TypeVar("T", covariant=True)

_CONNECT_SECONDS = 10
_PATIENCE = 500  # hundredths of a second
# The work is all small arrays, so a team of maths threads in every worker would only cost memory.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


class WorkerError(DustupError):
    """The lab has nowhere to play its battles."""


class Pending(Protocol, Generic[T]):
    def result(self, timeout: float) -> T: ...


class Workers(Protocol):
    deaths: tuple[type[BaseException], ...]  # how it says that work was lost
    waits: tuple[type[BaseException], ...]  # and that a result is not ready

    def size(self) -> int: ...

    def submit(self, job: Callable[[], T]) -> Pending[T]: ...

    def recover(self) -> None:
        """Get ready for more work after a death."""

    def close(self) -> None: ...


class Processes:
    """joblib's process pool, used directly: `Parallel` cannot be stopped between two results."""

    deaths: tuple[type[BaseException], ...] = (BrokenProcessPool,)
    waits: tuple[type[BaseException], ...] = (TimeoutError,)

    def __init__(self, count: int) -> None:
        self._count = count
        self._latest: Any = None
        self._pool = self._start()

    def _start(self) -> Any:
        return ProcessPoolExecutor(
            self._count, initializer=_settle_in, initargs=(os.getpid(),), env=_ONE_THREAD
        )

    def size(self) -> int:
        return self._count

    def submit(self, job: Callable[[], T]) -> Pending[T]:
        with _interrupts_held():
            pending: Pending[T] = self._pool.submit(job)
        self._latest = pending
        return pending

    def recover(self) -> None:
        self.close()
        self._pool = self._start()

    def close(self) -> None:
        # The pool's own thread crashes if it is killed with a job that it has yet to take up.
        for _ in range(_PATIENCE):
            if not self._latest or self._latest.running() or self._latest.done():
                break
            time.sleep(0.01)
        self._pool.shutdown(kill_workers=True)


def _settle_in(owner: int) -> None:
    """A worker leaves Ctrl-C to the process that owns it, and does not outlive that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        while os.getppid() == parent and psutil.pid_exists(owner):
            time.sleep(0.5)
        os._exit(1)

    parent = owner if os.name == "posix" else os.getppid()  # Windows may put a launcher between
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C goes to the workers too. One started in here cannot hear it before it is ready to."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # or the first worker starts it, which ends the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Cluster:
    """Somebody's running Dask cluster. Its workers need the same version of Dustup."""

    waits: tuple[type[BaseException], ...] = (TimeoutError,)

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise WorkerError(
                "Playing on a cluster needs Dask. Install Dustup with its `cluster` extra."
            ) from error
        dask: Any = distributed
        self.deaths: tuple[type[BaseException], ...] = (dask.KilledWorker, CancelledError)
        try:
            self._client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise WorkerError(
                f"No Dask scheduler answers at {excerpt(address)}. Give its address, "
                "as in tcp://127.0.0.1:8786, or leave the cluster out to play on this machine."
            ) from error
        self._called = f"The cluster at {excerpt(address)}"
        self._threads = sum(self._client.nthreads().values())
        try:
            if not self._threads:
                raise WorkerError(f"{self._called} has no workers. Start some.")
            self._check_editions()
        except WorkerError:
            self.close()
            raise

    def _check_editions(self) -> None:
        """They are asked through Python's own functions, which any version can run."""
        from dustup.lab.edition import BUILD

        ours = _edition(version("dustup"), BUILD)
        numbers = self._ask(version, "dustup")
        builds = self._ask(resolve_name, "dustup.lab.edition:BUILD")
        for machine, number in numbers.items():
            if (theirs := _edition(number, builds.get(machine))) != ours:
                raise WorkerError(
                    f"{self._called} has {theirs} on {machine}, and this is {ours}. "
                    "Install this same Dustup on its scheduler and workers, and start them again."
                )

    def _ask(self, question: Callable[[str], object], about: str) -> dict[str, object]:
        """Each machine's answer, or its error. The scheduler unpacks the jobs, so it counts too."""
        answers = self._client.run(question, about, on_error="return")
        by_machine = {f"the worker {excerpt(at)}": answer for at, answer in answers.items()}
        try:
            return by_machine | {"its scheduler": self._client.run_on_scheduler(question, about)}
        except (ImportError, AttributeError) as error:
            return by_machine | {"its scheduler": error}

    def size(self) -> int:
        return int(self._threads)

    def submit(self, job: Callable[[], T]) -> Pending[T]:
        pending: Pending[T] = self._client.submit(job, pure=False)
        return pending

    def recover(self) -> None:
        """The cluster replaces its own workers, so only its scheduler is missed."""
        if self._client.status != "running":
            raise WorkerError("The cluster's scheduler went away. Start it, and run this again.")
        self._check_editions()  # a worker that has joined since may be what failed

    def close(self) -> None:
        self._client.close()


def _edition(number: object, build: object) -> str:
    if not isinstance(number, str):
        return "no Dustup"
    return f"Dustup {number} ({f'build {build}' if isinstance(build, str) else 'an older build'})"
