"""Finding a campaign's file, and the scenarios that it names."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from dustup.battle.scenario import Scenario
from dustup.core import limits
from dustup.core.errors import UnknownNameError, UnreadableError
from dustup.core.text import excerpt
from dustup.readers.built_in import A_NAME, Shelf
from dustup.readers.files import read_text
from dustup.readers.scenarios import files as scenarios
from dustup.readers.scenarios.building import build_scenario

_SHELF = Shelf("campaign")
built_in_names, built_in_path = _SHELF.names, _SHELF.path
_LISTS_BATTLES = re.compile(r"(?im)^[^\S\n]*(\[\[[^\S\n]*battle[^\S\n]*\]\]|battle[^\S\n]*=)")


class CampaignFile(NamedTuple):
    document: Mapping[str, Any]
    scenario: Callable[[str], Scenario]  # by what the document calls it


def open_campaign(source: str | Path) -> CampaignFile:
    """A file or a built-in name. Its scenarios' files are found from its own folder."""
    path = _SHELF.file_for(source)
    document = scenarios.read_toml(read_text(path, "a campaign"), "campaign")
    return CampaignFile(document, partial(_beside, path.parent))


def _beside(folder: Path, name: str) -> Scenario:
    return scenarios.load_scenario(scenarios.SHELF.file_for(name.replace("\\", "/"), folder))


def among(texts: Mapping[str, str]) -> CampaignFile:
    """From files that were sent together, by name. Nothing is read from the disk for them."""
    limits.at_most(len(texts), limits.BATTLES + 1, "files for a campaign")
    found = [t for t in texts.values() if len(texts) == 1 or _LISTS_BATTLES.search(t)]
    if len(found) != 1:
        raise UnreadableError(
            "Choose one campaign file, which lists each [[battle]], with the scenarios it names."
        )
    return CampaignFile(scenarios.read_toml(found[0], "campaign"), partial(_sent, texts))


def _sent(texts: Mapping[str, str], name: str) -> Scenario:
    if (text := texts.get(PureWindowsPath(name).name)) is not None:
        return build_scenario(scenarios.read_toml(text))
    if A_NAME.fullmatch(name):
        return scenarios.load_scenario(scenarios.built_in_path(name))
    raise UnknownNameError(f"Choose {excerpt(name)} too, together with the campaign's file.")
