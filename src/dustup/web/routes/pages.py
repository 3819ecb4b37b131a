"""The pages. Each is a shell that its script fills from the API."""

from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.templating import Jinja2Templates
from markupsafe import Markup

from dustup.render import drawing
from dustup.web.manual import rules_html
from dustup.web.open_games import Game
from dustup.web.vocabulary import vocabulary

router = APIRouter(include_in_schema=False)

_WEB = Path(__file__).parent.parent
_templates = Jinja2Templates(_WEB / "templates")
_templates.env.globals |= {"symbols": Markup(drawing.symbols()), "vocabulary": vocabulary()}


def page(request: Request, template: str, *, status: int = 200, **context: object) -> Response:
    return _templates.TemplateResponse(request, template, context, status)


@router.get("/")
def home(request: Request) -> Response:
    return page(request, "home.html")


@router.get("/new/{kind}")
def new_game(request: Request, kind: Literal["fight", "battle", "campaign"]) -> Response:
    return page(request, f"new_{kind}.html")


@router.get("/games/{id}")
def table(request: Request, game: Game) -> Response:
    return page(request, f"{game.kind}.html", listing=game.listing().as_json())


@router.get("/games/{id}/cast")
def cast(request: Request, game: Game) -> Response:
    if game.kind != "fight":
        return RedirectResponse(f"/games/{game.id}")
    return page(request, "cast.html", listing=game.listing().as_json())


@router.get("/seat")
def seat(request: Request) -> Response:
    return page(request, "seat.html")


@router.get("/editor")
def editor(request: Request) -> Response:
    return page(request, "editor.html")


@router.get("/odds")
def odds(request: Request) -> Response:
    return page(request, "odds.html")


@router.get("/rules/{game}")
def rules(request: Request, game: Literal["fights", "battles"]) -> Response:
    games = {each: rules_html(each) for each in ("fights", "battles")}  # a search covers both
    return page(request, "rules.html", game=game, games=games)


@router.get("/api")
def api(request: Request) -> Response:
    return page(request, "api.html", api=request.app.openapi())


@router.get("/table.css")
def table_styles() -> Response:
    return FileResponse(drawing.ART / "table.css", media_type="text/css")
