"""The odds calculator. Each answer is what the library's function of that name gives."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from dustup.fight.rules import FightRules
from dustup.odds import questions
from dustup.odds.battle.results import ChargeOdds, MeleeOdds, RallyOdds, ShotOdds
from dustup.odds.fight.notation import as_a_team, described, read_side
from dustup.odds.results import ContestOdds, FairFoe, FightOdds, TargetOdds
from dustup.web.messages import Body, Settings
from dustup.web.routes import api_router

router = api_router("/odds", tag="Odds")

DiceOrName = Annotated[int | str, Field(union_mode="left_to_right")]  # so "2" is dice


class Question(Body):
    rules: Settings = Field(default_factory=dict)


class Contest(Question):
    first: str | int
    second: str | int


class Fight(Contest):
    inappropriate: Literal["first", "second"] | None = None
    volunteers: bool = True


class Target(Question):
    dice: str | int
    target: int


class Foe(Question):
    party: str | int
    win: float = 0.5
    volunteers: bool = True


class Clash(Question):
    ce: int
    target_ce: int
    armor: int = 0


class Melee(Clash):
    target_armor: int = 0


class Shot(Clash):
    morale: int
    weapon: DiceOrName = 0
    cover: DiceOrName = 0
    vehicle: bool = False
    indirect: bool = False


class Charge(Melee):
    morale: int
    target_morale: int
    caught: bool = False


class Rally(Question):
    leader: int
    morale: int


class Side(Body):
    side: str


class SideRead(TypedDict):
    means: str
    as_a_team: str | None  # for allies who fight apart


@router.post("/side")
def side(asked: Side) -> SideRead:
    """How a side such as `4,3,3` is read, in words."""
    lineups = read_side(asked.side, FightRules())
    return {"means": described(lineups), "as_a_team": as_a_team(lineups)}


@router.post("/fight")
def fight(asked: Fight) -> FightOdds:
    """A whole fight. A side is `4`, `3d10`, or a team such as `4+3+2`."""
    return questions.fight_odds(**asked.model_dump())


@router.post("/contest")
def contest(asked: Contest) -> ContestOdds:
    """A single action."""
    return questions.contest_odds(**asked.model_dump())


@router.post("/target")
def target(asked: Target) -> TargetOdds:
    """One roll against a target number."""
    return questions.target_odds(**asked.model_dump())


@router.post("/foe")
def foe(asked: Foe) -> FairFoe:
    """The grunt squad that gives a party the wanted chance."""
    return questions.fair_foe(**asked.model_dump())


@router.post("/shot")
def shot(asked: Shot) -> ShotOdds:
    """One shot, and how many it takes to put the target out."""
    return questions.shot_odds(**asked.model_dump())


@router.post("/charge")
def charge(asked: Charge) -> ChargeOdds:
    """A charge, to the melee's end."""
    return questions.charge_odds(**asked.model_dump())


@router.post("/melee")
def melee(asked: Melee) -> MeleeOdds:
    """A melee."""
    return questions.melee_odds(**asked.model_dump())


@router.post("/rally")
def rally(asked: Rally) -> RallyOdds:
    """One attempt to rally."""
    return questions.rally_odds(**asked.model_dump())
