"""The commands that look at sheets and scenarios."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dustup.battle.referee import begin
from dustup.battle.sight import blocker, called
from dustup.cli.options import AsJson, ScenarioName
from dustup.cli.terminal import print_json, print_prose, say, warn
from dustup.core.errors import IllegalOrderError, UnreadableError
from dustup.narration.fight.rolls import notation
from dustup.narration.prose import detail, name, sentence
from dustup.storage.files import write_keeping_old

UnitName = Annotated[str, Argument(metavar="UNIT")]


def sheet(file: Annotated[Path, Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    """Show how a file of characters is understood."""
    from dustup.readers.sheets.reading import load_sheet

    read = load_sheet(file)
    if as_json:
        print_json(read.as_json())
    else:
        for character in read.characters:
            lines = [sentence(name(character.name), " (a grunt squad)" * character.squad)]
            for cliche in character.cliches:
                typed = f", typed as {cliche.typed}" if cliche.typed else ""
                lines.append(detail(notation(cliche), ", double-pump" * cliche.double_pump, typed))
            for what, stock in character.stocks.items():
                lines.append(detail(f"{what.capitalize()}: {stock.left}"))
            print_prose([lines])
        for note in read.notes:
            say(f"Note: {note}", "dim")
    for warning in read.warnings:
        warn(warning)


def scenarios(
    name: Annotated[str | None, Argument(help="Print this one's file, to start your own.")] = None,
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Write it as UTF-8. A file there is kept as .bak.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in scenarios."""
    from dustup.readers.scenarios.files import (
        built_in_names,
        built_in_path,
        load_scenario,
        scenario_text,
    )
    from dustup.views.scenarios import listed

    if output and not name:
        raise UnreadableError("Name the scenario to write: dustup scenarios NAME --output FILE.")
    if name and output:
        write_scenario(output, scenario_text(built_in_path(name)))
    if name and not as_json:
        sys.stdout.write("" if output else scenario_text(built_in_path(name)))
        return
    names = [built_in_path(name).stem] if name else built_in_names()
    entries = [listed(each, load_scenario(built_in_path(each))) for each in names]
    if as_json:
        print_json({"scenarios": entries})
        return
    for entry in entries:
        forces = " against ".join(f"{units} {side}" for side, units in entry["sides"].items())
        say(f"{entry['name']}: {entry['title']}", "bold")
        say(f"    {forces}, {entry['turns']} turns. {entry['description']}")


def campaigns(
    name: Annotated[str | None, Argument(help="Print this one's file, to start your own.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the built-in campaigns."""
    from dustup.lab.campaigns import drawn_up
    from dustup.readers.campaigns.files import built_in_names, built_in_path, open_campaign
    from dustup.views.campaign import listed

    paths = list(map(built_in_path, [name] if name else built_in_names()))
    if name and not as_json:
        sys.stdout.write(paths[0].read_text(encoding="utf-8"))
        return
    entries = [listed(path.stem, drawn_up(open_campaign(path))) for path in paths]
    if as_json:
        print_json({"campaigns": entries})
        return
    for entry in entries:
        say(f"{entry['name']}: {entry['title']}", "bold")
        say(f"    {entry['description']}")


def write_scenario(path: Path, text: str) -> None:
    if kept := write_keeping_old(path, text):
        warn(f"Wrote {path}. The file that was there is now {kept}.")
    else:
        warn(f"Wrote {path}.", "dim")


def sight(
    scenario: ScenarioName, first: UnitName, second: UnitName, as_json: AsJson = False
) -> None:
    """Say whether two units see each other at set-up, and what blocks."""
    from dustup.readers.scenarios.files import load_scenario

    battle = begin(load_scenario(scenario))
    if not battle.has_table:
        raise IllegalOrderError("This scenario has no table, so sight is judged on your real one.")
    one, other = battle.unit(first), battle.unit(second)
    in_the_way = blocker(battle, one, other)
    if as_json:
        print_json({"visible": not in_the_way, "blocked_by": in_the_way and in_the_way.name})
    elif in_the_way:
        say(
            f"{one.name} and {other.name} cannot see each other: "
            f"{called(in_the_way)} blocks the line."
        )
    else:
        say(f"{one.name} and {other.name} see each other.")
