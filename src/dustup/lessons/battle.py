"""Learning a battle. Each idea speaks of what is on the table, and is offered while it matters."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from dustup.battle import events, turns
from dustup.battle.charging import why_not_charge
from dustup.battle.legal import why_unable
from dustup.battle.rules import HOLDS_ON
from dustup.battle.shooting import why_not_shoot
from dustup.battle.sight import called
from dustup.battle.state import Battle
from dustup.battle.units import Unit
from dustup.core.events import Event
from dustup.core.text import counted
from dustup.lessons.ideas import Idea
from dustup.narration.battle.mission import goal
from dustup.seats.seen_game import SeenGame
from dustup.table.geometry import box_around, squared_distance, within

E = TypeVar("E", bound=Event)

_REMEMBERED = 200  # steps
_WEIGHED = 12  # units of each side, so that a huge battle is taught as quickly


@dataclass(frozen=True, slots=True)
class _Pupil:
    battle: Battle
    side: str
    ready: list[Unit]  # those that may be given an order now
    done: list[Event]  # by the player's own orders
    news: list[Event]  # the last of those orders, and all since

    def has(self, kind: type[Event]) -> bool:
        return any(isinstance(event, kind) for event in self.done)

    def saw(self, kind: type[E]) -> E | None:
        return next((event for event in reversed(self.news) if isinstance(event, kind)), None)

    def able(self, verb: str) -> list[Unit]:
        return [unit for unit in self.ready if not why_unable(self.battle, unit, verb)]


def ideas(seen: SeenGame) -> list[Idea]:
    if seen.result.over:
        text = "That is the whole game. Step through it to see why, or try a larger scenario."
        return [_idea("The end", "B16", "replay", text)]
    pupil = _pupil(seen)
    return [
        *_first_steps(pupil),
        *_results(pupil),
        *_recovering(pupil),
        *(_on_the_table(pupil) if pupil.battle.has_table else ()),
    ]


def _pupil(seen: SeenGame) -> _Pupil:
    battle = seen.state_of(Battle)
    players = [side for side in battle.scenario.sides if side not in seen.computer.levels]
    side = players[0] if len(players) == 1 else battle.to_act or battle.scenario.sides[0]
    done: list[Event] = []
    news: list[Event] = []
    for step in seen.steps(after=max(0, seen.revision - _REMEMBERED)):
        if step.does != "order" or step.undone:
            continue
        if step.by != "computer":
            done += step.events
            news = []
        news += step.events
    ready = [unit for unit in turns.who_may_act(battle) if unit.side == side]
    return _Pupil(battle, side, ready[:_WEIGHED], done, news)


def _idea(title: str, rule: str, points_at: str, text: str, *, when: str = "") -> Idea:
    """One that stays until the player has done what it says."""
    idea: Idea = {"name": title, "title": title, "text": text, "rule": rule, "points_at": points_at}
    return {**idea, "when": when} if when else idea


def _remark(title: str, rule: str, points_at: str, text: str, *, when: str = "") -> Idea:
    return {**_idea(title, rule, points_at, text, when=when), "once": True}


def _first_steps(pupil: _Pupil) -> Iterator[Idea]:
    if not pupil.done:
        text = f"You play {pupil.side}. To win, {goal(pupil.battle)}. Pick a unit to begin."
        yield _idea("The goal", "B16", "ready", text)
    text = (
        "Both units roll CE dice, plus any for weapon or cover. Each 5 or 6 is a success, and the "
        "shooter needs more of them to hit. Press Shoot."
    )
    yield _remark("A shot", "B3", "shoot", text, when="target")


def _results(pupil: _Pupil) -> Iterator[Idea]:
    if shot := pupil.saw(events.Shot):
        attack, defence = shot.shot, shot.defence
        verdict = "More is a hit, which costs CE" if shot.margin > 0 else "A hit needs more"
        text = (
            f"Each 5 or 6 is a success. {attack.pool.name} rolled {attack.score} against "
            f"{defence.score} for {defence.pool.name}. {verdict}. At CE 0 a unit is destroyed."
        )
        yield _remark("Successes", "B3", "result", text)
    if nerve := pupil.saw(events.MoraleRolled):
        text = (
            f"Under fire a unit rolls Morale, and needs {HOLDS_ON['B4']} success to hold, or "
            f"{HOLDS_ON['B5']} if it was hit. {nerve.roll.pool.name} rolled {nerve.roll.score}, "
            f"and {'held' if nerve.holds else 'gave ground'}."
        )
        yield _remark("Morale", "B4", "result", text)


def _recovering(pupil: _Pupil) -> Iterator[Idea]:
    if pinned := next((unit for unit in pupil.battle.standing() if unit.pinned), None):
        text = (
            f"{pinned.name} is pinned, and marked P. It cannot move, shoot, charge or take an "
            "objective until it spends a go to regroup."
        )
        yield _remark("Pins", "B15", f"unit-{pinned.id}", text)
    if not pupil.has(events.Regrouped):
        text = "Regroup lifts the pin. It needs no roll, but takes the unit's whole go."
        yield _idea("Regrouping", "B15", "regroup", text, when="pinned")
    if shaken := next((unit for unit in pupil.able("rally") if not unit.pinned), None):
        text = (
            f"{shaken.name} is down to Morale {shaken.morale}, and at 0 it is routed. It can spend "
            "an action to rally, and roll Leader to win a die back."
        )
        yield _remark("Rallying", "B12", f"unit-{shaken.id}", text)


def _on_the_table(pupil: _Pupil) -> Iterator[Idea]:
    yield from _ground(pupil)
    yield from _attacks(pupil)
    battle = pupil.battle
    for index, objective in enumerate(battle.scenario.objectives[:_WEIGHED]):
        if (
            objective.at
            and pupil.done
            and any(
                within(unit.centre, objective.at, objective.radius + battle.scenario.move_of(unit))
                for unit in pupil.able("move")
            )
        ):
            text = (
                f"{objective.name} is within reach. It is yours if, as a turn ends, you have an "
                "unpinned unit in its circle and the enemy has none."
            )
            yield _remark("Objectives", "B16", f"objective-{index}", text)
            break
    if pupil.done and not battle.active and not turns.is_free(battle):
        text = (
            "The sides take turns, a unit at a time, until all have had a go. Then a new turn "
            "begins with a roll for initiative. Pick your next unit."
        )
        yield _remark("Taking turns", "B13", "ready", text)


def _ground(pupil: _Pupil) -> Iterator[Idea]:
    battle = pupil.battle
    if not pupil.has(events.Moved):
        actions = turns.actions_left(battle)
        has = f"It has {counted(actions, 'action')}, and each can be a move. " if actions else ""
        text = f"{has}Pick a spot in the yellow area, or drag the counter there."
        yield _idea("Moving", "B14", "reach", text, when="unit")
    shelters = [(at, piece) for at, piece in enumerate(battle.scenario.terrain) if piece.cover]
    if shelters and pupil.ready:
        here = pupil.ready[0].centre
        index, piece = min(
            shelters, key=lambda each: squared_distance(here, box_around(each[1].outline)[:2])
        )
        text = (
            f"A unit in {called(piece)} defends with {counted(piece.cover, 'die', 'dice')} more. "
            "Red lines show who could shoot at this spot. Try others, then press Move here."
        )
        yield _remark("Cover", "B3", f"terrain-{index}", text, when="move")
    text = (
        "The shaded ground is out of this unit's sight. It sees into and out of woods and "
        "buildings, but not through them, and shoots only what it sees."
    )
    yield _remark("Sight", "B2", "dead-ground", text, when="unit")


def _attacks(pupil: _Pupil) -> Iterator[Idea]:
    battle = pupil.battle
    pairs = [(u, enemy) for u in pupil.able("shoot") for enemy in battle.enemies(u)[:_WEIGHED]]

    def first(why_not: Callable[[Battle, Unit, Unit], str | None]) -> tuple[Unit, Unit] | None:
        return next((pair for pair in pairs if not why_not(battle, *pair)), None)

    if pair := first(why_not_charge):
        unit, enemy = pair
        text = (
            f"{unit.name} could charge {enemy.name}. It needs a success on Morale to go, and a "
            "melee lasts until one of them is destroyed. Pick both to see the odds."
        )
        yield _remark("Charging", "B9", f"unit-{enemy.id}", text)
    if not pupil.has(events.Shot) and (pair := first(why_not_shoot)):
        unit, enemy = pair
        text = (
            f"{unit.name} can see {enemy.name}. Pick your unit and then the enemy, to see the "
            "odds. A shot ends a unit's go, so make any move first."
        )
        yield _idea("Shooting", "B3", f"unit-{enemy.id}", text)
