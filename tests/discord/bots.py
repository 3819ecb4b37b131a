"""The real bot, pointed at a stand-in and at nothing else: in a thread, or as a process.

As a program, this starts `dustup discord` afresh for each line that it reads. It forks, so that
a thousand starts need not import Dustup a thousand times.
"""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from dustup.__main__ import start
from dustup.cli import main  # noqa: F401  (imported once, before any fork)
from dustup.discord import running
from dustup.discord.client import Bot
from tests.discord.stand_in import TOKEN
from tests.discord.users import until

ROOT = Path(__file__).parents[2]


def point_at(port):
    Route.BASE = f"http://127.0.0.1:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


class InAThread:
    def __init__(self, discord, store):
        self.discord, self.store, self.said = discord, store, []

    def start(self):
        point_at(self.discord.port)
        self.bot, self.ended, before = Bot(self.store), Future(), self.discord.identified
        threading.Thread(target=self._run, daemon=True).start()
        until(
            lambda: (
                self.ended.done() or (self.discord.identified > before and self.bot.is_connected)
            )
        )
        if self.ended.done():
            self.ended.result()

    def _run(self):
        try:
            self.ended.set_result(asyncio.run(running.serve(self.bot, TOKEN, self.said.append)))
        except BaseException as error:
            self.ended.set_exception(error)

    def stop(self):
        if not self.ended.done():
            asyncio.run_coroutine_threadsafe(self.bot.close(), self.bot.loop)
            self.ended.result(30)


class AsAProcess:
    """What it prints goes to `log`, or else to this program's own errors."""

    def __init__(self, discord, home, log=None):
        self.discord, self.pid = discord, None
        path = os.pathsep.join([str(ROOT), str(ROOT / "src")])
        settings = {"DUSTUP_HOME": str(home), running.TOKEN: TOKEN, "PYTHONPATH": path}
        self._parent = subprocess.Popen(
            [sys.executable, "-m", "tests.discord.bots", str(discord.port)],
            env=os.environ | settings | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.pid:
            self.stop(signal.SIGKILL)
        self._parent.communicate()

    def launch(self):
        print(file=self._parent.stdin, flush=True)
        self.pid = int(self._parent.stdout.readline())

    def start(self):
        before = self.discord.identified
        self.launch()
        until(lambda: self.discord.identified > before)

    def stop(self, how=signal.SIGINT):
        """Returns its exit code."""
        os.kill(self.pid, how)  # it keeps its id until it is waited for, below
        print(file=self._parent.stdin, flush=True)
        self.pid = None
        return int(self._parent.stdout.readline())


def _start_when_asked(port):
    point_at(port)
    while sys.stdin.readline():
        if not (pid := os.fork()):
            os.dup2(2, 1)
            signal.signal(signal.SIGINT, signal.default_int_handler)
            sys.argv = ["dustup", "discord"]
            start()
        print(pid, flush=True)
        if not sys.stdin.readline():  # whoever asked has gone
            os.kill(pid, signal.SIGKILL)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _start_when_asked(int(sys.argv[1]))
