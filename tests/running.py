"""Dustup as a real process, and small games to try it on."""

import io
import multiprocessing
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import dustup
from dustup.storage.exports import exported
from dustup.storage.imports import import_export
from dustup.storage.store import Store

COMMAND = (sys.executable, "-m", "dustup")
HEROES = "Ann: Poet (4), Cook (2)\nBo: Bard (3)\nCy: Thief (2)"
FOES = "Ogre: Brute (6)"


def run(*arguments, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


@contextmanager
def serving(home, *arguments):
    """Yields the link that the app prints."""
    command = [*COMMAND, "serve", "--port", "0", "--no-browser", *arguments]
    environment = os.environ | {"DUSTUP_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def warm_processes():
    """Each is forked from one that has imported Dustup and done nothing else."""
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["dustup.play.game", "dustup.web.server"])
    return processes


@contextmanager
def serving_at_once(home):
    """As `serving`, for tests that are too many to wait for the command's imports."""
    processes = warm_processes()
    heard, said = processes.Pipe(duplex=False)
    server = processes.Process(target=_serve, args=[home, said])
    server.start()
    said.close()
    try:
        yield re.search(r"http://\S+", heard.recv())[0]
    finally:
        server.terminate()
        server.join()
        heard.close()


def _serve(home, said):
    from dustup.web import server

    os.environ["DUSTUP_HOME"] = str(home)
    server.run("127.0.0.1", 0, open_browser=False, announce=said.send)


def small_fight(*orders, name=None, heroes=HEROES, foes=FOES, seed=1, **options):
    game = dustup.new_fight({"Heroes": heroes, "Foes": foes}, name=name, seed=seed, **options)
    for order in orders:
        game.do(order)
    return game


def export_text(saved):
    return "".join(exported(saved))


def imported(text):
    """Into a store of its own, in memory."""
    return import_export(Store.in_memory(), io.BytesIO(text.encode(errors="surrogatepass")))


def skirmish(folder):
    """A scenario file in which A and Z see each other across open ground."""
    path = folder / "skirmish.toml"
    units = [("A", "Us", 5, 5), ("B", "Us", 5, 15), ("Z", "Them", 20, 5), ("Y", "Them", 25, 15)]
    path.write_text(
        'name = "Skirmish"\ntable = [30, 20]\nturns = 4\n'
        '[[terrain]]\nname = "Orchard"\nkind = "woods"\n'
        "outline = [[12, 12], [16, 12], [16, 18], [12, 18]]\n"
        '[[objective]]\nname = "Well"\nat = [15, 8]\nradius = 3\n'
        + "".join(
            f'[[unit]]\nname = "{name}"\nside = "{side}"\nce = 4\nmorale = 4\nleader = 2\n'
            f"at = [{x}, {y}]\n"
            for name, side, x, y in units
        )
    )
    return path
