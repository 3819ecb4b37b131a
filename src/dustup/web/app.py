"""The app: its routes, and how a refusal is answered."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from dustup.core import errors
from dustup.core.text import printable
from dustup.play.timekeeper import Timekeeper
from dustup.storage.store import Store
from dustup.web import messages
from dustup.web.errands import Errands
from dustup.web.guard import UNREADABLE, Guard
from dustup.web.lookout import Lookout
from dustup.web.open_games import OpenGames
from dustup.web.routes import (
    battles,
    campaigns,
    changes,
    drafts,
    fights,
    games,
    generator,
    keeping,
    lab,
    labels,
    odds,
    pages,
    play,
    posts,
    scenarios,
    seats,
    sheets,
    teaching,
    threads,
)

_API = (
    games,
    keeping,
    play,
    seats,
    posts,
    changes,
    teaching,
    sheets,
    fights,
    threads,
    battles,
    campaigns,
    labels,
    scenarios,
    drafts,
    lab,
    generator,
    odds,
)
_STATUSES = {
    errors.ForbiddenError: 403,
    errors.NoSuchGameError: 404,
    errors.NoSuchDraftError: 404,
    errors.StaleOrderError: 409,
    errors.LimitError: 413,
    errors.StorageError: 503,
}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    keeping_time = asyncio.create_task(Timekeeper(app.state.games.store).run())
    yield
    keeping_time.cancel()
    await asyncio.to_thread(app.state.errands.stop)


def create_app(
    store: Store,
    *,
    key: str | None = None,
    public: str | None = None,
    is_stopping: Callable[[], bool] = lambda: False,
) -> FastAPI:
    """Once it `is_stopping`, it lets go of open pages, which would otherwise hold it up."""
    # FastAPI's own documentation pages load from a CDN, so `/api` is a page of ours.
    app = FastAPI(
        title="Dustup", version=version("dustup"), docs_url=None, redoc_url=None, lifespan=_lifespan
    )
    app.state.games = OpenGames(store)
    app.state.is_stopping = is_stopping
    app.state.lookout = Lookout(store)
    app.state.errands = Errands()
    # Windows may say text/plain, which no module runs as.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for module in (*_API, pages):
        app.routes.extend(module.router.routes)  # `include_router` would build each one again
    for kind in (errors.DustupError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(Guard, key=key, store=store, public=public)
    return app


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        where = ".".join(str(part)[:40] for part in fault["loc"])
        status, message = 422, f"The request's {where} is wrong: {fault['msg']}."
        if fault["loc"] == ("body",) and isinstance(error.body, bytes):
            message = "Send the body as JSON, with the header Content-Type: application/json."
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    else:
        assert isinstance(error, errors.DustupError)
        found = (code for kind, code in _STATUSES.items() if isinstance(error, kind))
        status, message = next(found, 422), error.message
        if isinstance(error, errors.StorageError) and request.state.holder:
            message = UNREADABLE
    if request.url.path.startswith("/api/"):
        return JSONResponse(messages.error(message), status)
    return pages.page(request, "refusal.html", status=status, message=printable(message))
