"""The JSON API, a module to a subject, and the pages."""

from typing import Any

from fastapi import APIRouter

# Spelt out, or a download's refusal would be said to have the download's media type.
_ERROR = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
_REFUSED: dict[int | str, dict[str, Any]] = {"4XX": {"description": "Refused", "content": _ERROR}}


def api_router(path: str = "", *, tag: str) -> APIRouter:
    return APIRouter(prefix=f"/api{path}", tags=[tag], responses=_REFUSED)
