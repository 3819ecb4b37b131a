"""Scenario files, for the editor. A scenario is sent as its file's keys and values."""

from typing import Any

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from dustup.core.errors import DustupError
from dustup.core.text import printable
from dustup.readers.files import decode
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.files import (
    built_in_names,
    built_in_path,
    load_scenario,
    read_toml,
    write_toml,
)
from dustup.readers.scenarios.mistakes import ScenarioError
from dustup.readers.scenarios.writing import Document, document_of
from dustup.views.scenarios import ScenarioListed, listed
from dustup.web.messages import Body, TomlFile, download
from dustup.web.routes import api_router

router = api_router("/scenarios", tag="Scenarios")


class Draft(Body):
    scenario: dict[str, Any]


class BuiltIn(TypedDict):
    scenarios: list[ScenarioListed]


class Opened(TypedDict):
    scenario: Document


class Checked(TypedDict):
    mistakes: list[str]


@router.get("")
def list_scenarios() -> BuiltIn:
    """The built-in scenarios."""
    names = built_in_names()
    return {"scenarios": [listed(name, load_scenario(built_in_path(name))) for name in names]}


@router.get("/{name}")
def built_in(name: str) -> Opened:
    """One built-in scenario."""
    return {"scenario": document_of(load_scenario(built_in_path(name)))}


@router.post("/read")
async def read(request: Request) -> Opened:
    """The scenario in the TOML file that is the request's body."""
    text = decode(await request.body(), "The file", "a scenario")
    return {
        "scenario": await run_in_threadpool(lambda: document_of(build_scenario(read_toml(text))))
    }


@router.post("/check")
def check(draft: Draft) -> Checked:
    """All of a scenario's mistakes."""
    try:
        build_scenario(draft.scenario)
    except ScenarioError as error:
        return {"mistakes": list(map(printable, error.mistakes))}
    except DustupError as error:
        return {"mistakes": [printable(str(error))]}
    return {"mistakes": []}


@router.post("/write", response_class=TomlFile)
def write(draft: Draft) -> Response:
    """A scenario as a TOML file."""
    scenario = build_scenario(draft.scenario)
    return download(write_toml(document_of(scenario)), scenario.name, ".toml", "application/toml")
