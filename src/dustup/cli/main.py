"""The `dustup` command."""

import io
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from dustup.cli import (
    demo,
    discord,
    files,
    lab,
    new,
    odds,
    playing,
    posting,
    saved_games,
    seating,
    serving,
    thread,
)
from dustup.cli.terminal import say, warn
from dustup.core.errors import DustupError

Command = Callable[..., None] | typer.Typer

# In the order of the help, which leads with what a newcomer wants.
SECTIONS: dict[str, dict[str, Command]] = {
    "Start here": {"serve": serving.serve, "demo": demo.demo, "new": new.app},
    "Play in the terminal": {
        "play": playing.play,
        "do": playing.do,
        "show": playing.show,
        "odds": odds.app,
    },
    "Run a fight": {
        "sheet": files.sheet,
        "thread": thread.thread,
        "log": posting.log,
        "wording": posting.wording,
    },
    "Bring in the players": {
        "seat": seating.seat,
        "discord": discord.app,
        "dice": playing.dice,
        "verify": saved_games.verify,
    },
    "Battles": {
        "scenarios": files.scenarios,
        "campaigns": files.campaigns,
        "generate": lab.generate,
        "debrief": playing.debrief,
        "report": playing.report,
        "simulate": lab.simulate,
        "sight": files.sight,
    },
    "Saved games": {
        "list": saved_games.list_games,
        "backup": saved_games.backup,
        "export": saved_games.export,
        "import": saved_games.import_game,
        "rename": saved_games.rename,
        "delete": saved_games.delete,
        "restore": saved_games.restore,
    },
}


class _InSections(TyperGroup):
    """Typer has sections only in its Rich help, which would read what was typed as markup."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{name:9}", self.commands[name].get_short_help_str(99)) for name in names]
                )


app = typer.Typer(
    cls=_InSections,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # usage errors quote what was typed, which must stay text
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`dustup COMMAND --help` says more of each.",
)
for section in SECTIONS.values():
    for name, command in section.items():
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)


@app.callback(invoke_without_command=True)
def dustup(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Referee Risus fights and World War Risus battles. With no command, open the app."""
    if show_version:
        from importlib.metadata import version

        say(f"Dustup {version('dustup')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serving.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that is not UTF-8 shows "?"
    try:
        app(prog_name="dustup", windows_expand_args=False)
    except DustupError as refusal:
        warn(str(refusal), "red")
        sys.exit(1)
    except OSError as error:  # the output itself could not be written
        warn(f"{error.strerror or error}.", "red")
        sys.exit(1)
