"""Scenario files: finding them, and reading and writing their TOML."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli

from dustup.battle.scenario import Scenario
from dustup.core.errors import UnreadableError
from dustup.core.text import excerpt
from dustup.readers.built_in import Shelf
from dustup.readers.files import check_size, read_text
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.mistakes import NotTomlError

SHELF = Shelf("scenario")
built_in_names, built_in_path = SHELF.names, SHELF.path
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


def load_scenario(source: str | Path, rules: Mapping[str, object] | None = None) -> Scenario:
    """The scenario in a file or under a built-in name, with `rules` over its own settings."""
    return build_scenario(read_toml(scenario_text(source)), rules)


def scenario_text(source: str | Path) -> str:
    return read_text(SHELF.file_for(source), "a scenario")


def read_toml(text: str, what: str = "scenario") -> dict[str, Any]:
    check_size(text, f"a {what}")
    lines = re.split(r"\r\n?|\n", plain_spaces(text.removeprefix("\ufeff")))
    try:
        document = tomli.loads("\n".join(lines))
        str(document)  # fails for a number too long to print, which tomli lets by in hexadecimal
        return document
    except tomli.TOMLDecodeError as error:
        line = lines[min(error.lineno, len(lines)) - 1]
        raise NotTomlError(
            f"Line {error.lineno} of the {what}, {excerpt(line)}, is not TOML: "
            f"{error.msg[:200]}.{_way_out(line)}",
            min(error.lineno, len(lines)),
        ) from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(
            f"The {what} is past the limit of nesting, or of digits in a number."
        ) from error


def plain_spaces(text: str) -> str:
    """Pasting from a forum or a word processor brings spaces that TOML does not allow."""
    return _ODD_SPACES.sub(" ", text)


def _way_out(line: str) -> str:
    if line.startswith("```"):
        return " Remove the lines of ``` round it."
    if re.search("[“”‘’]", line):
        return ' Put straight quotes (") round text, not curly ones.'
    if "=" not in line and "[" not in line:
        return " Start a title or a remark with #."
    if re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        return " Write true and false in small letters."
    if re.search(r"=\s*[^\W\d]", line):
        return ' Put quotes round text, as in side = "Allies".'
    return ""


def write_toml(document: Mapping[str, Any]) -> str:
    import tomlkit

    return tomlkit.dumps(document)


def text_of(document: Mapping[str, Any]) -> str:
    """Of keys and values that may be unfinished. TOML has no null, so those are left out."""

    def kept(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: kept(each) for key, each in value.items() if each not in (None, [], {})}
        if isinstance(value, list):
            return ["" if each is None else kept(each) for each in value]
        return value

    return write_toml(kept(document))
