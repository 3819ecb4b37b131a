"""Real processes, killed as they save: nothing that was acknowledged is lost, and nothing doubled.

    python -m tests.proofs.kills KILLS [SEED]

A job is a list of acts, and a run that nobody kills shows what each should leave. Then copies of
the folder get the same acts from a forked process, which acknowledges each until it is killed: by
turns at a random time, and at a random one of its writes. `kill_jobs.py` has the kinds of job.
The Discord bot gets an equal share of the kills.
"""

import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path
from unittest.mock import patch

from dustup.storage.backup_imports import import_backup
from dustup.storage.store import Store
from tests.proofs.kill_jobs import JOBS
from tests.running import export_text
from tests.storage.disks import sql

KILLS_A_JOB = 25
WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE", "CREATE")


def contents(folder):
    """The steps of each game in the folder's home, and in every backup that is lying about."""
    found = _steps("home", Store.at(folder / "home"))
    for file in sorted(folder.rglob("*.sqlite3")):
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
        if file.name != "dustup.sqlite3":
            store = Store.in_memory()
            with file.open("rb") as backup:
                assert not import_backup(store, backup).left_out
            found |= _steps(file.name, store)
    return found


def _steps(where, store):
    exports = {listing.name: export_text(store.take(listing)) for listing in store.listings()}
    return {
        (where, name): [line.rstrip(",") for line in text.splitlines()[:-1]]
        for name, text in exports.items()
    }


@contextmanager
def at_each_write(folder, do):
    """Just before each statement that writes to a file in the folder, or that follows one."""
    connect, has_written = sqlite3.connect, False

    def trace(statement):
        nonlocal has_written
        writes = statement.startswith(WRITES)
        if writes or has_written:
            do()
        has_written = writes or (has_written and statement == "COMMIT")

    def watched(location, **options):
        connection = connect(location, **options)
        if str(folder) in str(location):
            connection.execute("PRAGMA cache_size = 1")  # so that pages reach the file early
            connection.set_trace_callback(trace)
        return connection

    with patch("sqlite3.connect", watched):
        yield


class Trial:
    """One job, and what it leaves when nobody kills it."""

    def __init__(self, job, scratch, chance):
        self.start, self.folder, self.chance = scratch / "start", scratch / "run", chance
        self.acts = job(self.start, chance)
        self.after, self.seconds, writes = [contents(self.afresh())], 0, count()
        self.afresh()
        for act in self.acts:
            began = time.perf_counter()
            with at_each_write(self.folder, writes.__next__):
                act.do(self.folder)
            self.seconds += time.perf_counter() - began
            self.after.append(contents(self.folder))
        self.writes = next(writes)

    def afresh(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        return shutil.copytree(self.start, self.folder)

    def kill(self, *, by_the_clock):
        """How many acts were acknowledged, or None if the job was over too soon."""
        self.afresh()
        at_write = None if by_the_clock or not self.writes else self.chance.randrange(self.writes)
        ours, theirs = os.pipe()
        if not (pid := os.fork()):
            self._work(theirs, at_write)
        os.close(theirs)
        with os.fdopen(ours, "rb") as reports:
            reports.read(1)
            if at_write is None:
                time.sleep(self.chance.uniform(0, self.seconds))
                os.kill(pid, signal.SIGKILL)
            acknowledged = len(reports.read())
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert status in (0, -signal.SIGKILL), "the job failed by itself"
        return acknowledged if acknowledged < len(self.acts) else None

    def _work(self, reports, at_write):
        writes, tempfile.tempdir = count(), str(self.start.parent)

        def die_if_due():
            if next(writes) == at_write:
                os.kill(os.getpid(), signal.SIGKILL)

        try:
            with at_each_write(self.folder, die_if_due):
                os.write(reports, b".")
                for act in self.acts:
                    act.do(self.folder)
                    os.write(reports, b".")
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)

    def was_cut_short(self):
        """Whether the kill left a transaction or a file half written."""
        scraps = (*self.folder.rglob("*-journal"), *self.folder.rglob("*.part"))
        return any(file.stat().st_size for file in scraps)

    def check(self, done):
        """Then carry on as its user would, and end up where the unkilled run did."""
        found, before, after = contents(self.folder), self.after[done], self.after[done + 1]
        if self.acts[done].is_sent_again:
            assert before.keys() <= found.keys() <= after.keys(), "a game was lost or doubled"
            for game, steps in found.items():
                least = len(before.get(game) or after[game])
                assert steps == after[game][: max(least, len(steps))], "a step was lost or doubled"
        else:
            assert found in (before, after), "an act was lost or half done"
            done += found != before
        for act in self.acts[done : done + 1]:
            act.do(self.folder)
            assert contents(self.folder) == self.after[done + 1], "it went on differently"


def prove(kills, seed):
    """By kind of job: how many were killed, and how many of those in the middle of a write."""
    killed, cut_short = Counter(), Counter()
    kills_a_job = max(1, min(KILLS_A_JOB, kills // len(JOBS)))
    for number, (kind, job) in enumerate(cycle(JOBS.items())):
        if not (due := min(kills_a_job, kills - killed.total())):
            break
        with tempfile.TemporaryDirectory() as scratch:
            trial = Trial(job, Path(scratch), random.Random(f"{seed}/{number}"))
            while due:
                if (done := trial.kill(by_the_clock=due % 2 == 0)) is None:
                    trial.seconds *= 0.9
                    continue
                due -= 1
                killed[kind] += 1
                cut_short[kind] += trial.was_cut_short()
                try:
                    trial.check(done)
                except Exception as fault:
                    fault.add_note(f"Seed {seed}, job {number}, of {kind}, after {done} acts.")
                    raise
    assert cut_short.total(), "No kill fell inside a write, so nothing was shown."
    return killed, cut_short


def kill_the_bot(kills, seed):
    """It has a channel to keep in step as well, and so a check of its own."""
    from tests.discord.kills import run

    with tempfile.TemporaryDirectory() as home:
        run(Path(home), kills=kills, seed=seed)


if __name__ == "__main__":
    kills = int(sys.argv[1])
    seed = int(sys.argv[2]) if sys.argv[2:] else random.randrange(10**6)
    share = kills // (len(JOBS) + 1)
    killed, cut_short = prove(kills - share, seed)
    kill_the_bot(share, seed)  # last, since its threads would make forking unsafe
    print("| Job | Kills | In the middle of a write |\n|---|---|---|")
    for kind in JOBS:
        print(f"| {kind} | {killed[kind]:,} | {cut_short[kind]:,} |")
    print(f"| the bot | {share:,} | not counted |")
    print(f"\n{kills:,} kills, from seed {seed}. Nothing was lost or doubled.")
