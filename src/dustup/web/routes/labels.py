"""Lettering any table at any zoom, be it a battle's or an unfinished scenario's."""

from typing import Annotated, cast

from pydantic import Field
from typing_extensions import TypedDict

from dustup.core import limits
from dustup.render.labels import Counter, Flag, Label, Layout, Place, labels
from dustup.web.messages import Body
from dustup.web.routes import api_router

router = api_router(tag="Battles")

_Size = Annotated[float, Field(ge=0.01, le=limits.TABLE_INCHES)]


class Pieces(Body):
    size: tuple[_Size, _Size]
    counter: _Size
    letter: _Size
    units: Annotated[list[Counter], Field(max_length=limits.PIECES)]
    objectives: Annotated[list[Flag], Field(max_length=limits.OBJECTIVES)]
    places: Annotated[list[Place], Field(max_length=limits.TERRAIN + 2 * limits.AREAS)]


class Lettered(TypedDict):
    labels: list[Label]


@router.post("/labels")
def place_labels(pieces: Pieces) -> Lettered:
    """Where each name goes, for counters and letters of a size in inches."""
    return {"labels": labels(cast(Layout, dict(pieces)))}
