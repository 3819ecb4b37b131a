"""The debrief of a finished battle."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING, cast

from typing_extensions import TypedDict

from dustup.battle.events import AdvanceRolled, Replaced
from dustup.battle.orders import BattleOrder, Charge, Move, Shoot
from dustup.battle.players import suits_the_computer
from dustup.battle.state import Battle
from dustup.core import limits
from dustup.core.errors import DustupError, IllegalOrderError, LimitError
from dustup.narration.battle.plans import plan_in_words
from dustup.narration.prose import Paragraph, detail, name, sentence
from dustup.opponent.decision import Decision
from dustup.opponent.effort import can_look_ahead, is_too_much
from dustup.readers.orders.reading import read_order, write_order
from dustup.seats.battle.masks import known_to
from dustup.seats.seen_game import SeenGame, SeenStep

if TYPE_CHECKING:
    from dustup.opponent.review import Given

_BARS = "▁▂▃▄▅▆▇█"
_WIDEST = 72  # of the graph, in characters


class Swing(TypedDict):
    step: int
    turn: int
    chance: float


class CostlyOrder(TypedDict):
    step: int
    turn: int
    played: list[str]
    played_in_words: str
    instead: list[str]
    instead_in_words: str
    why: str
    cost: float


class Debrief(TypedDict):
    """Chances are the side's, as the computer judges them, with a draw counting half."""

    side: str
    chances: list[Swing]
    luck: float
    play: float  # the rest of the change from first to last
    verdict: str
    costly: list[CostlyOrder]


def debrief(seen: SeenGame, side: str | None = None) -> Debrief:
    """By default for the computer's opponent, or else the loser."""
    from dustup.opponent.review import review

    battle = seen.state_of(Battle)
    _check(battle, steps := _fought(seen))
    scenario = battle.scenario
    humans = [each for each in scenario.sides if each not in seen.computer.levels]
    usual = humans[0] if len(humans) == 1 else scenario.other(battle.winner or scenario.sides[1])
    side = scenario.side(side) if side else seen.seat.side or usual
    found = review(list(_story(seen, steps, side)), side)
    swings = [Swing(step=step, turn=b.turn, chance=chance) for step, b, chance in found.chances]
    play = swings[-1]["chance"] - swings[0]["chance"] - found.luck
    costly = [
        CostlyOrder(
            step=slip.step,
            turn=slip.before.turn,
            played=[*map(write_order, slip.played)],
            played_in_words=plan_in_words(slip.before, slip.played),
            instead=[*map(write_order, slip.instead.orders)],
            instead_in_words=plan_in_words(slip.before, slip.instead.orders),
            why=_why(slip.instead),
            cost=slip.cost,
        )
        for slip in found.slips
    ]
    verdict = (
        f"The chance that {side} win went from about {swings[0]['chance']:.0%} to "
        f"{swings[-1]['chance']:.0%}. The dice {_shift(found.luck)}, and the play of both sides "
        f"{_shift(play)}."
    )
    return Debrief(
        side=side, chances=swings, luck=found.luck, play=play, verdict=verdict, costly=costly
    )


def _shift(change: float) -> str:
    """As a percentage, since a mission's points are another thing."""
    if not round(100 * change):
        return "made no difference"
    return f"{'added' if change > 0 else 'took away'} {abs(change):.0%}"


def _why(decision: Decision) -> str:
    """An attack's reason has its odds. Otherwise a move's says what the rest is for."""
    reasons = dict(zip(map(type, decision.orders), decision.reasons, strict=True))
    telling = (reasons[kind] for kind in (Shoot, Charge, Move) if kind in reasons)
    return next(telling, decision.reasons[-1])


def _check(battle: Battle, steps: list[SeenStep]) -> None:
    if not battle.over or len(steps) == 1:
        raise IllegalOrderError("There is a debrief only once the battle has been fought.")
    if not suits_the_computer(battle.scenario):
        raise IllegalOrderError(
            "A debrief needs a battle that the computer could play: on Dustup's table, and not "
            "under free activation."
        )
    if is_too_much(battle.scenario) or not can_look_ahead(battle):
        raise LimitError("This battle is too large for the computer to look ahead in.")
    limits.at_most(len(steps), limits.DEBRIEFED_STEPS, "steps in a battle with a debrief")


def _fought(seen: SeenGame) -> list[SeenStep]:
    """The latest battle's steps in force, without a campaign's refit after it."""
    every = seen.steps(fight=seen.chapter.fight)
    steps = (s for s in every if s.does in ("start", "order") and not s.undone)
    return [s for s in steps if not any(isinstance(e, Replaced | AdvanceRolled) for e in s.events)]


def _story(seen: SeenGame, steps: list[SeenStep], side: str) -> Iterator["Given"]:
    from dustup.opponent.review import Given

    states = (cast(Battle, state) for state in seen.states([step.number for step in steps]))
    known = (b if any(unit.unknown for unit in b.units) else known_to(b, side) for b in states)
    for step, (before, after) in zip(steps[1:], pairwise(known), strict=True):
        order = None
        with suppress(DustupError):  # an order that would give a blind away is withheld
            order = cast(BattleOrder, read_order(step.typed, "battle").order)
        yield Given(step.number, before, order, after)


def debrief_story(told: Debrief) -> list[Paragraph]:
    swings = told["chances"]
    shown = [*swings[: -1 : -(-len(swings) // _WIDEST)], swings[-1]]
    graph = "".join(_BARS[min(int(each["chance"] * len(_BARS)), len(_BARS) - 1)] for each in shown)
    costly: list[Paragraph] = [
        [
            sentence(
                name(f"Step {each['step']}, turn {each['turn']}: "),
                f"cost about {each['cost']:.0%}.",
            ),
            detail(f"Played: {each['played_in_words']}"),
            detail(f"Better: {each['instead_in_words']}"),
            detail(f"Why:    {each['why']}"),
            detail(f"Orders: {'; '.join(each['instead'])}"),
        ]
        for each in told["costly"]
    ]
    head = [sentence(name(f"The chance that {told['side']} win")), detail(graph)]
    none = [sentence("The computer finds no order that it could clearly have bettered.")]
    return [head, [sentence(told["verdict"])], *(costly or [none])]
