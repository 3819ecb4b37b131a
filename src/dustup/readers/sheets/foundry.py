"""Characters from Foundry VTT's "Export Data" on an actor."""

import json
from typing import Any

from dustup.core.errors import UnreadableError
from dustup.core.names import fold
from dustup.core.text import excerpt, one_line
from dustup.readers.sheets.cast import Cast, Draft
from dustup.readers.sheets.ratings import cliche_from, rating_alone

_ADVICE = 'In Foundry VTT, right-click the actor and choose "Export Data".'


def read_foundry(text: str, cast: Cast) -> None:
    document = _parse(text)
    for actor in document if isinstance(document, list) else [document]:
        name, items = _field(actor, "name"), _field(actor, "items")
        if not isinstance(name, str) or not isinstance(items, list):
            raise UnreadableError(f'This JSON is not an actor with a "name" and "items". {_ADVICE}')
        draft = cast.enter(name, 0)
        for item in items:
            _read_item(item, draft, cast)


def _parse(text: str) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            f"Line {error.lineno} cannot be read as JSON: {error.msg}. {_ADVICE}"
        ) from error
    except RecursionError as error:
        raise UnreadableError(f"This JSON is past the limit of nesting. {_ADVICE}") from error


def _read_item(item: object, draft: Draft, cast: Cast) -> None:
    name = _text(_field(item, "name"))
    dice = _field(_field(item, "system"), "dice")
    if dice is None:
        dice = _field(_field(item, "data"), "dice")  # before Foundry 10
    kind = _text(_field(item, "type"))
    if fold(kind) != "cliche":
        if dice is not None:
            cast.pass_over(0, name, f"its type is {excerpt(kind)}")
    elif not name:
        cast.warn(0, f"A cliché of {draft.name} has no name, and was left out.")
    elif rating := rating_alone(_text(dice)):
        cast.give(draft, cliche_from(name, rating), 0)
    else:
        cast.pass_over(0, name, f"{draft.name} has no whole number of dice in it")


def _field(holder: object, key: str) -> Any:
    return holder.get(key) if isinstance(holder, dict) else None


def _text(value: object) -> str:
    return one_line(value) if isinstance(value, str) else ""
