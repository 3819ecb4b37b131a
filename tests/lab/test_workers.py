"""With real processes: the results depend on the seed alone, whatever happens to the workers."""

import socket
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import version
from threading import Event

import psutil
import pytest

from dustup.lab import batches, workers
from dustup.lab.battles import Series
from dustup.lab.simulation import simulate
from dustup.lab.workers import WorkerError
from dustup.readers.scenarios.files import load_scenario

LESSON, GAMES = load_scenario("lesson"), 40


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "_UNIT_TURNS", 90)


def run(**options):
    return replace(simulate(LESSON, GAMES, seed=5, **options), seconds=0)


@pytest.fixture(scope="module")
def alone():
    return run(workers=1)


def pool_workers():
    children = [child for child in psutil.Process().children() if child.status() != "zombie"]
    return [child for child in children if "LokyProcess" in " ".join(child.cmdline())]


def test_a_worker_that_dies_loses_and_doubles_nothing(alone):
    seen, killed = [], []

    def progress(finished):
        seen.append(finished)
        if finished == 4:
            killed.append(pool_workers()[0])
            killed[0].kill()

    assert run(workers=2, progress=progress) == alone
    assert killed
    assert seen == list(range(1, GAMES + 1))
    assert not pool_workers()


def test_cancelling_stops_the_workers():
    cancel = Event()
    summary = simulate(LESSON, 10**6, workers=2, progress=lambda _: cancel.set(), cancel=cancel)
    assert summary.cancelled
    assert 0 < summary.games < 100
    assert not pool_workers()


@pytest.mark.skipif(sys.platform == "win32", reason="counts on inherited pipes")
def test_no_worker_outlives_a_run_that_is_killed():
    """The output ends only when every process that holds it has gone."""
    script = "import dustup, os; dustup.simulate('lesson', 10**6, workers=2, progress=os._exit)"
    subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signal masks")
def test_a_new_worker_is_deaf_to_ctrl_c_from_its_first_moment():
    """In a new process, as it is the very first worker that might not be."""
    script = (
        "from dustup.lab.workers import Processes; import functools, signal; pool = Processes(1)\n"
        "held = pool.submit(functools.partial(signal.pthread_sigmask, signal.SIG_BLOCK, []))\n"
        "assert signal.SIGINT in held.result(60); pool.close()"
    )
    subprocess.run([sys.executable, "-c", script], timeout=60, check=True)


def test_it_gives_up_on_workers_that_always_die():
    class Doomed:
        deaths, waits = (MemoryError,), ()

        def size(self):
            return 1

        def submit(self, job):
            raise MemoryError

        def recover(self):
            pass

    series = [Series(LESSON, ("random", "random"), 1)]
    with pytest.raises(WorkerError, match="died 4 times running at battle 1"):
        list(batches.play_on(Doomed(), series, range(1, 9), lambda: False))


def test_a_cluster_gives_the_same_results_even_when_a_worker_dies(alone):
    from distributed import Client, LocalCluster

    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        victims = [psutil.Process(nanny.pid) for nanny in cluster.workers.values()]
        assert len(client.nthreads()) == 2

        def progress(finished):
            if finished == 4:
                victims[0].kill()

        assert run(cluster=cluster.scheduler_address, progress=progress) == alone


def test_a_cluster_that_shuts_down_is_reported():
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:

        def progress(finished):
            if finished == 1:
                cluster.close()

        with pytest.raises(WorkerError, match="scheduler went away"):
            simulate(LESSON, 10**6, cluster=cluster.scheduler_address, progress=progress)


def test_a_cluster_with_no_workers_is_refused():
    from distributed import LocalCluster

    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        pytest.raises(WorkerError, match="has no workers"),
    ):
        run(cluster=cluster.scheduler_address)


def test_a_cluster_with_another_dustup_is_refused_by_name(tmp_path):
    """Its one worker has the same number as ours and other code, and then another number."""
    from distributed import LocalCluster

    (tmp_path / "dustup").mkdir()
    (tmp_path / "dustup/__init__.py").touch()
    (tmp_path / "dustup-0.dist-info").mkdir()
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--no-nanny", "--no-dashboard", "--host", "127.0.0.1"]
        with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as worker:
            try:
                cluster.wait_for_workers(1, timeout=60)
                for number in (version("dustup"), "0.9"):
                    about = f"Name: dustup\nVersion: {number}\n"
                    (tmp_path / "dustup-0.dist-info/METADATA").write_text(about)
                    named = rf"has Dustup {number} \(an older build\) on the worker"
                    with pytest.raises(WorkerError, match=named):
                        run(cluster=cluster.scheduler_address)
            finally:
                worker.kill()


def test_an_address_where_nothing_answers_is_refused(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(WorkerError, match="No Dask scheduler answers"):
            run(cluster=f"tcp://127.0.0.1:{reserved.getsockname()[1]}")


def test_without_dask_it_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(WorkerError, match="`cluster` extra"):
        run(cluster="unused")
