"""`dustup simulate` and `dustup generate`."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import TYPE_CHECKING, Annotated

from typer import Option

from dustup.cli.files import write_scenario
from dustup.cli.options import AsJson, Rules, ScenarioName, Seed, chosen
from dustup.cli.terminal import err, print_json, say, warn
from dustup.core.errors import IllegalOrderError, StorageError, UnreadableError
from dustup.core.names import fold
from dustup.core.text import clean_name, excerpt, one_line, quoted

if TYPE_CHECKING:
    from dustup.lab.summary import Summary

_MISSIONS = "meeting, relief, convoy, bunker, withdrawal, guns or company"
_CHANGES = "SETTING=VALUE or UNIT.KEY=VALUE, with commas between several"

Workers = Annotated[
    int | None, Option(metavar="N", help="How many processes. By default, one a core.")
]


def simulate(
    scenario: ScenarioName,
    games: Annotated[int, Option(metavar="N", help="How many battles to play.")] = 100,
    players: Annotated[
        str, Option(metavar="A,B", help="Each side's level: random, regular, veteran or elite.")
    ] = "regular,regular",
    seed: Seed = None,
    workers: Workers = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    rule: Rules = None,
    change: Annotated[
        list[str] | None,
        Option("--set", metavar="CHANGES", help=f"Change the scenario first: {_CHANGES}."),
    ] = None,
    compare: Annotated[
        list[str] | None,
        Option(metavar="CHANGES", help="Play each battle again with these changes. Repeatable."),
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each battle.")] = None,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="Write a web page with charts and a map.")
    ] = None,
    save: Annotated[
        str | None, Option(metavar="N=GAME", help="Keep battle number N as a saved game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Playtest a scenario, computer against computer. Ctrl-C reports what has finished."""
    from dustup.cli.lab_tables import print_findings
    from dustup.lab import simulation
    from dustup.lab.batches import Round
    from dustup.lab.changes import changed
    from dustup.lab.spreadsheet import BattleRows
    from dustup.readers.scenarios.files import load_scenario
    from dustup.storage.files import write_whole

    loaded = load_scenario(scenario, chosen(rule))
    for changes in change or ():
        loaded = changed(loaded, changes)
    variants = {one_line(changes): changed(loaded, changes) for changes in compare or ()}
    keep = _battle_to_keep(save, games) if save is not None else None
    for path in filter(None, (csv, report)):
        _check_folder(path)

    with TemporaryFile("w+", encoding="utf-8", newline="") as spool:
        rows = BattleRows(spool, loaded, variants) if csv else None
        with _ctrl_c() as cancel, _progress_bar(games) as show:

            def watch(outcomes: Round) -> None:
                show(outcomes[0].number)
                if rows:
                    rows.add(outcomes)

            found = simulation.compare(
                loaded,
                variants,
                games,
                players=_levels(players),
                seed=seed,
                workers=workers,
                cluster=cluster,
                watch=watch,
                cancel=cancel,
            )
        if found.baseline.cancelled:
            warn(f"Stopped after {found.baseline.games:,} of {games:,} battles.")
        if as_json:
            print_json(found.as_json())
        else:
            print_findings(found)
        if csv:
            spool.seek(0)
            write_whole(csv, chain("\ufeff", spool))  # the mark tells Excel that it is UTF-8
            warn(f"Wrote {csv}.", "dim")
    if report:
        from dustup.lab.report import report as page

        write_whole(report, page(found))
        warn(f"Wrote {report}.", "dim")
    if keep:
        _keep(found.baseline, *keep)


def generate(
    output: Annotated[Path, Option(metavar="FILE", help="Where to write it.")],
    mission: Annotated[
        str | None,
        Option(metavar="NAME", help=f"{_MISSIONS}. By default, any."),
    ] = None,
    size: Annotated[int, Option(metavar="N", help="About how many units a side, 3 to 12.")] = 5,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same file.")
    ] = None,
    workers: Workers = None,
) -> None:
    """Make a new table, forces and mission, and balance them by playtest."""
    from dustup.lab.generator import balancing, generating

    _check_folder(output)
    with _ctrl_c() as cancel, _progress_bar(balancing.BATTLES) as show:
        made = generating.generate(
            mission, size, seed=seed, workers=workers, progress=show, cancel=cancel
        )
    write_scenario(output, made.text)
    say(f"{made.scenario.name} ({made.mission}, seed {made.seed})", "bold")
    say(made.scenario.description)
    say(made.verdict)


def _levels(players: str) -> tuple[str, str]:
    levels = [fold(level) for level in players.split(",")]
    if len(levels) != 2:
        raise UnreadableError(f"Write the players as regular,veteran, not {excerpt(players)}.")
    return levels[0], levels[1]


def _check_folder(path: Path) -> None:
    """Before the run, which may be long."""
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise StorageError(f"Cannot write {path}. Name a file in a folder that exists.")


def _battle_to_keep(typed: str, games: int) -> tuple[int, str]:
    from dustup.storage.store import Store

    digits, equals, name = (part.strip() for part in typed.partition("="))
    if not (equals and digits.isdecimal() and len(digits) < 12 and 1 <= int(digits) <= games):
        raise UnreadableError(
            f"Write --save as N=GAME, with a battle from 1 to {games:,}, not {excerpt(typed)}."
        )
    if Store.at().free_name(name) != clean_name(name):
        raise IllegalOrderError(f"A game called {name} already exists. Choose another name.")
    return int(digits), name


def _keep(summary: "Summary", number: int, name: str) -> None:
    from dustup.lab.battles import Series
    from dustup.lab.keeping import save_battle
    from dustup.storage.store import Store

    if number > summary.games:
        warn(f"Battle {number:,} had not been played, so it was not saved.")
        return
    series = Series(summary.scenario, summary.players, summary.seed)
    save_battle(Store.at(), name, series, number)
    warn(f"Saved battle {number:,}. Read it with: dustup log {quoted(name)}", "dim")


@contextmanager
def _ctrl_c() -> Iterator[Event]:
    """An event that Ctrl-C sets, in place of stopping the program."""
    pressed = Event()
    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played)
