"""What requests and answers have in common."""

import re
from collections.abc import Iterable
from typing import NotRequired
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from dustup.core.errors import DustupError
from dustup.core.hints import Hinted, on_a_page
from dustup.core.text import printable
from dustup.render.spooling import Spool

Settings = dict[str, str | bool | int | float]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class WayOut(TypedDict):
    """A button that gets past a refusal."""

    label: str
    first: str  # an order to give first
    option: str  # or else what to add to this one


class Error(TypedDict):
    error: str
    on_a_page: NotRequired[str]  # where `error` speaks of what to type
    way_out: NotRequired[WayOut]


class Refused(TypedDict):
    """For a preview, where "no" is an answer like any other."""

    refusal: str


def refused(refusal: DustupError) -> Refused:
    return {"refusal": printable(on_a_page(refusal.message))}


def error(message: str) -> Error:
    body: Error = {"error": printable(message)}
    if isinstance(message, Hinted):
        body["on_a_page"] = printable(message.on_a_page)
        if way := message.way_out:
            body["way_out"] = {"label": way.label, "first": way.first, "option": way.option}
    return body


class TomlFile(Response):
    media_type = "application/toml"


def streamed(json: Iterable[str]) -> Response:
    """A document that may be too long to hold. The route declares its `response_model`."""
    return StreamingResponse(iter(Spool(json)), media_type="application/json")


def attachment(name: str, suffix: str) -> dict[str, str]:
    """The header that has a browser save an answer as a file."""
    file = re.sub(r'[\\/:*?"<>|]', "-", name) + suffix
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file, safe='')}"}


def download(text: str, name: str, suffix: str, media_type: str) -> Response:
    return Response(text, media_type=media_type, headers=attachment(name, suffix))
