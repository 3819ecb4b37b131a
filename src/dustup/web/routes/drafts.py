"""The editor's drafts. Each is a scenario's TOML text, however wrong or unfinished."""

import codecs
from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic import Field, StrictInt
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from dustup.core import limits
from dustup.core.errors import UnreadableError
from dustup.readers.files import decode
from dustup.readers.scenarios.editing import edited, respelt
from dustup.readers.scenarios.files import built_in_path, scenario_text, text_of
from dustup.readers.scenarios.sketch import Reading, reading
from dustup.readers.scenarios.splicing import line_end, with_line_ends
from dustup.storage.drafts import Draft, DraftListed, Drafts, check_text
from dustup.web.messages import Body
from dustup.web.open_games import Games
from dustup.web.routes import api_router

router = api_router("/drafts", tag="Scenarios")

_BLANK = 'name = "My scenario"\ntable = [36, 24]\nturns = 6\n'
_MOST_EDITS = 2 * limits.PIECES + limits.OBJECTIVES  # as in renaming a side
_Path = Annotated[list[StrictInt | str], Field(min_length=1, max_length=5)]


class NewDraft(Body):
    name: str = "My scenario"
    text: str | None = None
    built_in: str | None = None
    scenario: dict[str, Any] | None = None


class DraftText(Body):
    text: str
    revision: int


class DraftName(Body):
    name: str


class Edit(Body):
    path: _Path
    value: Any = None


class Respelling(Body):
    path: _Path
    key: Annotated[str, Field(pattern=r"^[a-z_]{1,40}$")]


class Edits(Body):
    text: str
    retyped: str | None = None
    respell: Respelling | None = None
    edits: list[Edit] = Field(default_factory=list, max_length=_MOST_EDITS)


class DraftList(TypedDict):
    drafts: list[DraftListed]


async def _drafts(games: Games) -> Drafts:
    return Drafts(games.store.database)


Kept = Annotated[Drafts, Depends(_drafts)]


@router.get("")
def list_drafts(drafts: Kept) -> DraftList:
    """The drafts, the last edited first."""
    return {"drafts": drafts.listings()}


@router.post("")
def new_draft(new: NewDraft, drafts: Kept) -> DraftListed:
    """Start from a `text`, a `built_in` name, a `scenario`'s keys and values, or else a bare table.

    A name that is taken gains a number.
    """
    if sum(source is not None for source in (new.text, new.built_in, new.scenario)) > 1:
        raise UnreadableError("Give only one of text, built_in and scenario.")
    if new.built_in is not None:
        return drafts.add(new.name, scenario_text(built_in_path(new.built_in)))
    if new.scenario is not None:
        return drafts.add(new.name, text_of(new.scenario))
    return drafts.add(new.name, _BLANK if new.text is None else new.text)


@router.post("/open")
async def open_file(request: Request, name: str, drafts: Kept) -> DraftListed:
    """Keep the UTF-8 file that is the request's body, byte for byte, as a new draft."""
    data = await request.body()
    mark = "\ufeff" if data.startswith(codecs.BOM_UTF8) else ""
    return await run_in_threadpool(drafts.add, name, mark + decode(data, "The file", "a draft"))


@router.post("/edit")
def edit(asked: Edits) -> Reading:
    """A text after some edits, with its entries and mistakes. Nothing is saved.

    An edit sets what is at a `path`, such as `["unit", 0, "ce"]`, or with a null `value` removes
    it. `retyped` replaces the whole text first, and takes on its line ends. `respell` gives
    what is at a `path` another `key`.
    """
    text = asked.text
    if asked.retyped is not None:
        text = with_line_ends(asked.retyped, line_end(text))
    if asked.respell:
        text = respelt(text, tuple(asked.respell.path), asked.respell.key)
    if asked.edits:
        text = edited(text, [(tuple(each.path), each.value) for each in asked.edits])
    check_text(text)
    return reading(text)


@router.get("/{id}")
def draft(id: int, drafts: Kept) -> Draft:
    """One draft, with its text."""
    return drafts.open(id)


@router.put("/{id}")
def save_draft(id: int, new: DraftText, drafts: Kept) -> DraftListed:
    """Save a new text. It is refused if the draft has moved on from `revision`."""
    return drafts.save(id, new.text, new.revision)


@router.patch("/{id}")
def rename_draft(id: int, new: DraftName, drafts: Kept) -> DraftListed:
    """Give a draft a new name."""
    return drafts.rename(id, new.name)


@router.delete("/{id}")
def delete_draft(id: int, drafts: Kept) -> DraftListed:
    """Delete a draft for good."""
    return drafts.delete(id)
