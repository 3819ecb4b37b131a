"""Where battles are played: in a pool of processes on this machine, or on a Dask cluster."""

import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from typing import Any, Generic, Protocol, TypeVar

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
            self._count,
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_IGN),
            env=_ONE_THREAD,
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


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C goes to the workers too. One started in here cannot hear it before it is ready to."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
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
        self._threads = sum(self._client.nthreads().values())
        if fault := self._fault():
            self.close()
            raise WorkerError(f"The cluster at {excerpt(address)} {fault}")

    def _fault(self) -> str | None:
        if not self._threads:
            return "has no workers. Start some."
        try:
            versions = set(self._client.run(version, "dustup").values())
        except PackageNotFoundError:
            versions = set()
        if versions != {version("dustup")}:
            return f"needs Dustup {version('dustup')} installed on every worker."
        return None

    def size(self) -> int:
        return int(self._threads)

    def submit(self, job: Callable[[], T]) -> Pending[T]:
        pending: Pending[T] = self._client.submit(job, pure=False)
        return pending

    def recover(self) -> None:
        """The cluster replaces its own workers, so only its scheduler is missed."""
        if self._client.status != "running":
            raise WorkerError("The cluster's scheduler went away. Start it, and run this again.")

    def close(self) -> None:
        self._client.close()
