"""How characters' sheets are understood."""

from bisect import bisect_right
from typing import Literal

from fastapi import Request
from starlette.concurrency import run_in_threadpool

from dustup.core.errors import DustupError
from dustup.readers.files import decode
from dustup.readers.orders.values import OWN_SHEET
from dustup.readers.sheets.reading import Sheet, read_sheet, read_sheet_file, write_sheet
from dustup.readers.sheets.understood import CharacterRead, Understood, as_read
from dustup.web.messages import Body, Refused, refused
from dustup.web.routes import api_router

router = api_router("/sheets", tag="Fights")


class Text(Body):
    text: str
    answers: dict[str, Literal[0, 1]] = {}  # noqa: RUF012 - by each question's id


@router.post("/read")
def understand_sheet(sheet: Text) -> Understood | Refused:
    """What `dustup sheet --json` gives, with each character as `text`; or else a `refusal`."""
    try:
        return _with_texts(read_sheet(sheet.text, sheet.answers))
    except DustupError as refusal:
        return refused(refusal)


class Offered(Body):
    text: str


@router.post("/offer")
def understand_offer(sheet: Offered) -> CharacterRead | Refused:
    """The one character that the order `offer` would read in it, which needs no name."""
    try:
        return as_read(OWN_SHEET.read(sheet.text))
    except DustupError as refusal:
        return refused(refusal)


@router.post("/open")
async def open_sheet(name: str, request: Request) -> Understood:
    """The same, for the file that is the request's body."""
    text = decode(await request.body(), name, "a sheet")
    return _with_texts(await run_in_threadpool(read_sheet_file, text, name))


def _with_texts(sheet: Sheet) -> Understood:
    understood = sheet.as_json()
    starts = sorted(sheet.starts)
    entries = understood["characters"]
    for entry, character, start in zip(entries, sheet.characters, sheet.starts, strict=True):
        entry["text"] = write_sheet([character]).strip()
        if start:
            after = bisect_right(starts, start)
            entry["lines"] = start, starts[after] if after < len(starts) else 0
    return understood
