"""Odds, advice and past rolls of a fight. Asking changes nothing, and uses no dice."""

from typing import Annotated

from fastapi import Depends, Path
from typing_extensions import TypedDict

from dustup.advice.fight.advising import advise
from dustup.advice.fight.chances import WinChances, chances
from dustup.advice.fight.exchange import ExchangeOdds, exchange_odds
from dustup.advice.fight.questions import Topic
from dustup.core.errors import DustupError, IllegalOrderError
from dustup.core.typed import describe
from dustup.fight.orders import Attack, Declare, Defend
from dustup.fight.state import Adventure
from dustup.odds.results import Interval
from dustup.play.advising import chance_words
from dustup.play.mending import rolls_to_mend
from dustup.play.replaying import as_typed
from dustup.readers.orders.reading import read_order, write_order
from dustup.seats.fight.advice import why_not_follow
from dustup.web.messages import Body, Refused, refused
from dustup.web.open_games import Game, Seen
from dustup.web.routes import api_router

router = api_router("/games/{id}", tag="Fights")


def _adventure(seen: Seen) -> Adventure:
    return seen.state_for_odds(Adventure)


TheAdventure = Annotated[Adventure, Depends(_adventure)]


class Imagined(Body):
    order: str


class OptionView(TypedDict):
    label: str
    orders: list[str]
    win: float
    interval: Interval | None
    chance: str  # both, in words
    why_not: str | None  # if it is not the seat's to order


class ChoiceView(TypedDict):
    question: str
    kind: Topic
    combatant: str
    side: str
    options: list[OptionView]


class AdviceView(TypedDict):
    choices: list[ChoiceView]
    assumes: str


class PastRoll(TypedDict):
    whose: str
    reads: str  # as it would be typed
    typed: bool  # else it is Dustup's own, and cannot be mended


class PastRolls(TypedDict):
    rolls: list[PastRoll]


@router.get("/chances")
def win_chances(adventure: TheAdventure) -> WinChances:
    """Each side's chance of winning, and what that assumes."""
    return chances(adventure)


@router.post("/exchange")
def exchange(imagined: Imagined, adventure: TheAdventure) -> ExchangeOdds | Refused:
    """The odds of an `attack`, `declare` or `defend` order; or else its `refusal`."""
    try:
        order = read_order(imagined.order, "fight").order
        if not isinstance(order, Attack | Declare | Defend):
            raise IllegalOrderError("Only an attack, a declaration or a defence has these odds.")
        return exchange_odds(adventure, order)
    except DustupError as refusal:
        return refused(refusal)


@router.get("/advice")
def advice(adventure: TheAdventure, seen: Seen, name: str | None = None) -> AdviceView | Refused:
    """Each open choice, with the chance of winning that each option leaves; or else a `refusal`."""
    try:
        given = advise(adventure, name)
    except DustupError as refusal:
        return refused(refusal)
    player = seen.player
    choices: list[ChoiceView] = [
        {
            "question": choice.question,
            "kind": choice.kind,
            "combatant": choice.combatant,
            "side": choice.side,
            "options": [
                {
                    "label": option.label,
                    "orders": list(map(write_order, option.orders)),
                    "win": option.win,
                    "interval": option.interval,
                    "chance": chance_words(option),
                    "why_not": why_not_follow(player, option.orders) if player else None,
                }
                for option in choice.options
            ],
        }
        for choice in given.choices
    ]
    return {"choices": choices, "assumes": given.assumes}


@router.get("/steps/{step}/rolls")
def past_rolls(step: Annotated[int, Path(ge=1, lt=2**31)], game: Game) -> PastRolls:
    """The rolls of a step that can be mended, in the order that `mend` takes them."""
    rolls = rolls_to_mend(game, step)
    return {
        "rolls": [
            {"whose": describe(r.pool), "reads": as_typed(r), "typed": r.typed} for r in rolls
        ]
    }
