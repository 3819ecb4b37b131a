"""New scenarios, balanced in the background."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from dustup.lab.generator.balancing import BATTLES
from dustup.lab.generator.drafting import MISSIONS, SIZES, check_size, mission_for
from dustup.web.errands import Errand, ErrandState, Lab
from dustup.web.messages import Body
from dustup.web.routes import api_router

router = api_router("/generations", tag="The lab")


class NewGeneration(Body):
    mission: str | None = None
    size: int = 5
    seed: int | None = None


class GeneratedFile(TypedDict):
    name: str
    text: str


class GenerationProgress(ErrandState):
    file: GeneratedFile | None


class MissionListed(TypedDict):
    name: str
    summary: str


class GeneratorChoices(TypedDict):
    missions: list[MissionListed]
    sizes: list[int]


@dataclass(kw_only=True)
class Generation(Errand):
    asked: NewGeneration
    file: GeneratedFile | None = None

    def work(self) -> None:
        from dustup.lab.generator.generating import generate

        asked = self.asked
        made = generate(
            asked.mission, asked.size, seed=asked.seed, progress=self.note, cancel=self.cancel
        )
        self.file = {"name": made.scenario.name, "text": made.text}

    def progress(self) -> GenerationProgress:
        return {**self.state(), "file": self.file}


@router.get("/choices")
def choices() -> GeneratorChoices:
    """The missions and sizes that can be asked for."""
    return {
        "missions": [{"name": name, "summary": each.summary} for name, each in MISSIONS.items()],
        "sizes": list(SIZES),
    }


@router.post("")
def start_generating(new: NewGeneration, lab: Lab) -> GenerationProgress:
    """Start making a scenario with about `size` units a side, as `dustup generate` does."""
    check_size(new.size)
    mission_for(0, new.mission)
    return lab.start(Generation(games=BATTLES, asked=new)).progress()


@router.get("/{id}")
def generation(id: int, lab: Lab) -> GenerationProgress:
    """How many battles of its playtest have been played and, at its end, the `file`."""
    return lab.get(id, Generation).progress()


@router.delete("/{id}")
def stop_generating(id: int, lab: Lab) -> GenerationProgress:
    """Stop early, with no file."""
    lab.get(id, Generation).cancel.set()
    return lab.get(id, Generation).progress()
