"""Which routes are open to whom. One that is not listed here is the GM's alone."""

import re

from starlette.requests import Request
from starlette.routing import compile_path

from dustup.seats.seating import Holder

# A seat's link keeps its key from the server, so its page must load without one. None has a secret.
_TO_ANYBODY = (
    "GET /seat",
    "GET /static/{file:path}",
    "GET /table.css",
    "GET /rules/{game}",
)
_TO_SEATS = (
    "GET /api/games",
    "GET /api/vocabulary",
    "POST /api/labels",
    "POST /api/sheets/offer",
    "GET /api/games/{id:int}",
    "GET /api/games/{id:int}/revision",
    "GET /api/games/{id:int}/changes",
    "POST /api/games/{id:int}/orders",
    "GET /api/games/{id:int}/log",
    "GET /api/games/{id:int}/post",
    "GET /api/games/{id:int}/dice",
    "GET /api/games/{id:int}/record",
    "GET /api/games/{id:int}/verify",
    "GET /api/games/{id:int}/lesson",
    "GET /api/games/{id:int}/chances",
    "POST /api/games/{id:int}/exchange",
    "GET /api/games/{id:int}/advice",
    "POST /api/games/{id:int}/reply",
    "GET /api/games/{id:int}/units/{unit:int}",
    "GET /api/games/{id:int}/units/{unit:int}/route",
    "GET /api/games/{id:int}/steps/{step:int}",
    "GET /api/games/{id:int}/report",
    "GET /api/games/{id:int}/debrief",
)
_OF_A_GAME = re.compile(r"(?:/api)?/games/([0-9]+)(?:/|\Z)")


class _Routes:
    def __init__(self, routes: tuple[str, ...]) -> None:
        parted = (route.split() for route in routes)
        self._patterns = [(method, compile_path(path)[0]) for method, path in parted]

    def __contains__(self, request: Request) -> bool:
        path = request.scope["path"]
        return any(request.method == method and it.fullmatch(path) for method, it in self._patterns)


OPEN_TO_ANYBODY, OPEN_TO_SEATS = _Routes(_TO_ANYBODY), _Routes(_TO_SEATS)
STREAMS = _Routes(("GET /api/games/{id:int}/changes",))


def bearer(request: Request) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").strip().partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def is_about_another_game(request: Request, holder: Holder) -> bool:
    about = _OF_A_GAME.match(request.scope["path"])
    return about is not None and about[1] != str(holder.game)
