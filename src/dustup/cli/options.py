"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

from dustup.core.settings import read_pairs

GameName = Annotated[str, Argument(metavar="GAME", help="A saved game's name.")]
ScenarioName = Annotated[str, Argument(metavar="SCENARIO", help="A file, or a built-in name.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document, and nothing else.")]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Make the dice repeatable.")]
Rules = Annotated[
    list[str] | None, Option("--rule", metavar="NAME=VALUE", help="Choose a setting. Repeatable.")
]


def chosen(rules: list[str] | None) -> dict[str, str]:
    return read_pairs(rules or ())
