"""Who may ask, how much they may send, and what a page may load."""

import secrets
from contextlib import AsyncExitStack

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dustup.core import limits
from dustup.core.errors import StorageError
from dustup.seats.seating import holder_of
from dustup.storage.address import is_this_computer
from dustup.storage.store import Store
from dustup.web import access
from dustup.web.rations import OverRationError, Rations

# For a seat. The real cause has this computer's paths in it.
UNREADABLE = "The game cannot be read or saved just now. Try again, or tell the GM."

_REQUEST_BYTES = 4_000_000
_IMPORTS = ("/api/games/import", "/api/backup/import", "/api/verify")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """With no key, only this computer's own names are served. With one, only its holders are.

    Either way, a seat's key makes a request that seat's, and never the GM's.
    """

    def __init__(self, app: ASGIApp, key: str | None, store: Store, public: str | None) -> None:
        """`public` is the origin at which a proxy offers the app."""
        assert key or not public, "all that a proxy passes on comes from this computer"
        self._app, self._key, self._store, self._public = app, key, store, public
        self._rations = Rations()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, received = Request(scope), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > (limit := _most_bytes(request)):
                raise HTTPException(413, _too_large(limit))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        async with AsyncExitStack() as held:
            answer = await self._turn_away(request) or await self._ration(request, held)
            await (answer or self._app)(scope, receive_within_limit, send_with_headers)

    async def _ration(self, request: Request, held: AsyncExitStack) -> Response | None:
        if holder := request.state.holder:
            drawn = self._rations.drawn(holder, is_a_stream=request in access.STREAMS)
            try:
                await held.enter_async_context(drawn)
            except OverRationError as over:
                refusal = _refuse(request, 429, str(over))
                refusal.headers["Retry-After"] = str(over.seconds)
                return refusal
        return None

    async def _turn_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if self._key is None and not is_this_computer(host):
            return _refuse(
                request, 403, "Dustup only answers at localhost. Open the link it printed."
            )
        from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if request.headers.get("origin") not in (None, f"http://{host}", self._public) or (
            from_elsewhere and request.scope["path"].startswith("/api/")
        ):
            return _refuse(request, 403, "Dustup only takes requests from its own pages.")
        if answer := await self._check_keys(request):
            return answer
        length, limit = request.headers.get("content-length", "0"), _most_bytes(request)
        if not length.isdecimal() or len(length) > 12 or int(length) > limit:
            return _refuse(request, 413, _too_large(limit))
        return None

    async def _check_keys(self, request: Request) -> Response | None:
        request.state.holder = None
        if request in access.OPEN_TO_ANYBODY:
            request.state.is_a_guest = bool(self._key and self._check_browser(request, self._key))
            return None
        if (bearer := access.bearer(request)) is not None:
            return None if self._is_the_gms(bearer) else await self._check_seat(request, bearer)
        return self._check_browser(request, self._key) if self._key else None

    async def _check_seat(self, request: Request, key: str) -> Response | None:
        try:
            holder = await run_in_threadpool(holder_of, self._store, key)
        except StorageError:
            return _refuse(request, 503, UNREADABLE)
        if holder is None:
            return _refuse(request, 401, "This key is not known, or has ended. Ask for a new link.")
        if access.is_about_another_game(request, holder):
            return _refuse(request, 404, "There is no such game.")
        if request not in access.OPEN_TO_SEATS:
            return _refuse(request, 403, "Only the GM may do that.")
        request.state.holder = holder
        return None

    def _is_the_gms(self, given: str | None) -> bool:
        typed = (given or "").encode(errors="replace")
        return self._key is not None and secrets.compare_digest(typed, self._key.encode())

    def _check_browser(self, request: Request, key: str) -> Response | None:
        # Cookies ignore ports, so two apps on one computer need different names.
        cookie = f"dustup-{(request.scope.get('server') or ('', 0))[1]}"
        in_link = self._is_the_gms(request.query_params.get("key"))
        if in_link and request.scope["path"] == "/":
            welcome = RedirectResponse("/", 303)  # takes the key out of the address bar
            # Whoever forges this header only makes their own cookie stricter.
            by_tls = request.headers.get("x-forwarded-proto") == "https"
            welcome.set_cookie(cookie, key, httponly=True, samesite="lax", secure=by_tls)
            return welcome
        given = request.cookies.get(cookie), request.headers.get("authorization")
        if in_link or any(map(self._is_the_gms, given)):
            return None
        return _refuse(request, 401, "This needs Dustup's key. Open the link that it printed.")


def _most_bytes(request: Request) -> int:
    if request.state.holder:
        return limits.SEAT_BYTES
    return limits.IMPORT_BYTES if request.scope["path"] in _IMPORTS else _REQUEST_BYTES


def _too_large(limit: int) -> str:
    return f"The limit is {limit // 1_000_000} MB in this request, and it is larger."


def _refuse(request: Request, status: int, message: str) -> Response:
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return PlainTextResponse(message, status)
