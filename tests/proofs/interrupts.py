"""Ctrl-C at any moment of any long command: it stops, with no traceback and no process left.

    python -m tests.proofs.interrupts PRESSES [SEED]

Moments count from when Python has started and found Dustup. Before that, the words are Python's.
"""

import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path

import httpx

import dustup
from dustup.readers.scenarios.files import read_toml, scenario_text
from tests.pasting import rpol
from tests.running import small_fight
from tests.storage.disks import FORMAT_1

# As the installed command starts, but for saying when.
START = "from dustup.__main__ import start; import os; os.write(1, b'.'); start()"
ALARMS = ("Traceback", "Exception ignored", "Warning", "damaged", "did not stop")
ENDLESS = ("simulate", "lesson", "--games", "999999", "--workers")

# Each with the seconds within which to press. Start-up takes the first half second or so.
COMMANDS = {
    "start-up": (("--help",), 0.4),
    "simulate, with workers": ((*ENDLESS, "2"), 2.5),
    "serve": (("serve", "--port", "0", "--no-browser"), 2.5),
    "serve, with a playtest": (("serve", "--port", "0", "--no-browser"), 2.5),
    "discord": (("discord",), 1),
    "upgrade": (("list",), 0.8),
    "simulate": ((*ENDLESS, "1"), 1.5),
    "generate": (("generate", "--output", "new.toml", "--workers", "2"), 2.5),
    "play": (("play", "g"), 1),
    "do": (("do", "g", *["narrate Rain."] * 500), 1.5),
    "the computer": (("do", "b", *["auto level=elite"] * 50), 2),
    "new campaign": (("new", "campaign", "c", "hills"), 1.5),
    "demo": (("demo",), 2),
    "thread": (("thread", "g", "thread.txt", "--apply"), 1.5),
    "log": (("log", "g"), 1),
    "export": (("export", "g", "out.json"), 0.5),
    "backup": (("backup", "out.sqlite3"), 0.8),
    "import": (("import", "backup.sqlite3", "--replace"), 1),
    "verify": (("verify", "record.json"), 0.8),
    "odds": (("odds", "fight", "6,6,6,6", "5,5,5,5,5"), 1.5),
}


def furnish(folder):
    """With what the commands need, long enough to be caught at it."""
    game = small_fight(*["roll 40d6"] * 100, "unseal", name="g", home=folder / "home")
    game.export(folder / "record.json", players=True)
    dustup.new_battle("bridge", name="b", home=folder / "home")
    dustup.backup(folder / "backup.sqlite3", home=folder / "home")
    posts = (rpol("Ann", f"Ann hits the ogre {n} times.", posts=n) for n in range(2000))
    (folder / "thread.txt").write_text("".join(posts))


@contextmanager
def _a_page_with_a_playtest(link):
    with httpx.Client(base_url=link.decode(), trust_env=False, timeout=60) as app:
        asked = {"scenario": read_toml(scenario_text("lesson")), "games": 999_999}
        app.post("/api/playtests", json=asked).raise_for_status()
        with app.stream("GET", "/api/games/1/changes") as changes:
            changes.raise_for_status()
            yield


def press(name, folder, delay, again=None):
    """`again` is the seconds until a second press. False if the command had ended already."""
    if name == "discord":
        return _press_on_the_bot(folder, delay, again)
    if name == "upgrade":
        shutil.copyfile(FORMAT_1, folder / "home/dustup.sqlite3")
    with (
        ExitStack() as busy,
        subprocess.Popen(
            [sys.executable, "-c", START, *COMMANDS[name][0]],
            cwd=folder,
            env=os.environ | {"DUSTUP_HOME": str(folder / "home")},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **dict.fromkeys(("stdin", "stdout"), subprocess.PIPE),
            stderr=subprocess.STDOUT,
        ) as run,
    ):
        try:
            os.read(run.stdout.fileno(), 1)
            if name == "serve, with a playtest":
                busy.enter_context(_a_page_with_a_playtest(run.stdout.readline().split()[-1]))
            time.sleep(delay)
            was_running = run.poll() is None
            for pause in (0,) if again is None else (again, 0):
                with suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGINT)  # as a terminal does, to the workers too
                time.sleep(pause)
            # Its output ends only once every process that it started has gone too.
            said = run.communicate(timeout=60)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            said = "It did not stop."
    _check_quiet(f"{name}, at {delay:.3f} s", run.returncode, said)
    assert not list(folder.rglob("*.part")), f"{name}, at {delay:.3f} s, left a draft"
    assert dustup.open_game("Cast" if name == "upgrade" else "g", home=folder / "home").show()
    return was_running


def _press_on_the_bot(folder, delay, again):
    from tests.discord.bots import AsAProcess
    from tests.discord.stand_in import StandIn

    with (
        StandIn() as discord,
        (folder / "log").open("w") as log,
        AsAProcess(discord, folder / "home", log) as bot,
    ):
        bot.launch()
        time.sleep(delay)
        if again is not None:
            os.kill(bot.pid, signal.SIGINT)
            time.sleep(again)
        status = bot.stop(signal.SIGINT)
    _check_quiet(f"discord, at {delay:.3f} s", status, (folder / "log").read_text())
    return True


def _check_quiet(when, status, said):
    assert status in (0, 1, 130, -signal.SIGINT), f"{when}: {said}"
    assert not any(alarm in said for alarm in ALARMS), f"{when}: {said}"


def prove(presses, seed, names=tuple(COMMANDS)):
    chance, caught = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        furnish(furnished := Path(scratch, "furnished"))
        for number, name in enumerate(islice(cycle(names), presses)):
            folder = shutil.copytree(furnished, Path(scratch, str(number)))
            delay = chance.uniform(0.001, COMMANDS[name][1])
            caught[name] += press(name, folder, delay, chance.choice((None, chance.random() / 10)))
            shutil.rmtree(folder)
    return caught


if __name__ == "__main__":
    seed = int(sys.argv[2]) if sys.argv[2:] else random.randrange(10**6)
    caught = prove(int(sys.argv[1]), seed)
    print(f"{caught.total():,} commands caught running, from seed {seed}, and no traceback.")
    print(", ".join(f"{name} {count}" for name, count in caught.items()))
