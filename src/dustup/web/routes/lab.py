"""Playtests of a scenario, run in the background."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from dustup.battle.scenario import Scenario
from dustup.lab.documents import Findings
from dustup.opponent.commander import check_level, check_playable
from dustup.readers.scenarios.building import build_scenario
from dustup.web.errands import Errand, ErrandState, Lab
from dustup.web.messages import Body, download
from dustup.web.routes import api_router

if TYPE_CHECKING:
    from dustup.lab.summary import Summary


router = api_router("/playtests", tag="The lab")


class NewPlaytest(Body):
    scenario: dict[str, Any]
    games: Annotated[int, Field(ge=1, le=1_000_000)] = 200
    players: tuple[str, str] = ("regular", "regular")
    seed: int | None = None


class Progress(ErrandState):
    summary: Findings | None


@dataclass(kw_only=True)
class Playtest(Errand):
    scenario: Scenario
    asked: NewPlaytest
    summary: "Summary | None" = None

    def work(self) -> None:
        from dustup.lab.simulation import simulate

        self.summary = simulate(
            self.scenario,
            self.games,
            players=self.asked.players,
            seed=self.asked.seed,
            progress=self.note,
            cancel=self.cancel,
        )

    def progress(self) -> Progress:
        return {**self.state(), "summary": self.summary.as_json() if self.summary else None}


@router.post("")
def start(new: NewPlaytest, lab: Lab) -> Progress:
    """Start playing a scenario, computer against computer."""
    scenario = build_scenario(new.scenario)
    check_playable(scenario)
    for level in new.players:
        check_level(level)
    return lab.start(Playtest(games=new.games, scenario=scenario, asked=new)).progress()


@router.get("/{id}")
def progress(id: int, lab: Lab) -> Progress:
    """How far it has got and, at its end, what `dustup simulate --json` gives as `summary`."""
    return lab.get(id, Playtest).progress()


@router.delete("/{id}")
def cancel(id: int, lab: Lab) -> Progress:
    """Stop early. The summary then covers the battles that finished."""
    lab.get(id, Playtest).cancel.set()
    return lab.get(id, Playtest).progress()


@router.get("/{id}/report", response_class=HTMLResponse)
def full_report(id: int, lab: Lab) -> Response:
    """The lab's report, as one HTML file."""
    from dustup.lab.report import report

    if (summary := lab.get(id, Playtest).summary) is None:
        raise HTTPException(409, "That playtest has not finished.")
    return download(report(summary), f"{summary.scenario.name} playtest", ".html", "text/html")
