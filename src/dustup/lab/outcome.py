"""What the lab keeps of one battle, read off its events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from dustup.battle import events
from dustup.battle.orders import Done, Regroup, Shoot
from dustup.battle.points import points
from dustup.battle.referee import begin
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.battle.victory import leading
from dustup.lab.battles import Step
from dustup.table.geometry import Point


class Measure(NamedTuple):
    """Something that is counted in each battle, such as ("kills", "hmg")."""

    name: str
    of: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    winner: str | None
    ending: str
    counts: Counter[Measure]
    fallen: tuple[tuple[str, Point], ...]  # side, and where


_SIMPLY_COUNTED: dict[type, Measure] = {
    events.Pinned: Measure("pins"),
    events.Regrouped: Measure("regroups"),
    events.ChargeRolled: Measure("charges"),
    events.RallyRolled: Measure("rallies tried"),
    events.Extended: Measure("extensions"),
    events.SpotRolled: Measure("spotting rolls"),
    events.FireCalled: Measure("indirect shots"),
    events.Exited: Measure("exits"),
}


class Scorer:
    """Follows one battle."""

    def __init__(self, scenario: Scenario, number: int) -> None:
        self._number, self._battle = number, begin(scenario)
        self._counts: Counter[Measure] = Counter()
        self._activations = self._idle = 0
        self._shots: list[str] = []  # by weapon
        self._ending, self._leader = "", None if self._battle.over else leading(self._battle)[0]

    def follow(self, steps: Iterable[Step]) -> None:
        for order, _, told, after in steps:
            before, self._battle = self._battle, after
            if not after.active and before.to_act and before.stage == "playing":
                self._activations += 1
                self._idle += not before.active and type(order) in (Done, Regroup)
            if type(order) is Shoot:
                self._shots.append(before.named(order.unit).weapon.name)
            for event in told:
                if (kind := type(event)) in _SIMPLY_COUNTED:
                    self._counts[_SIMPLY_COUNTED[kind]] += 1
                if kind in _TELLING:
                    self._count(before, event, by_fire=type(order) is Shoot)

    def _count(self, before: Battle, event: object, *, by_fire: bool) -> None:
        match event:
            case events.RallyRolled():
                self._counts[Measure("rallies")] += event.rallies
            case events.Removed():
                self._count_removal(before, event, by_fire=by_fire)
            case events.TurnBegan():
                self._note_lead(leading(self._battle)[0])
            case events.BattleEnded():
                self._ending = event.why
                self._note_lead(event.winner)

    def _count_removal(self, before: Battle, event: events.Removed, *, by_fire: bool) -> None:
        victor, counts = before.unit(event.by), self._counts
        how = event.how if by_fire else "melee"
        counts.update(
            [Measure("out", how), Measure(how, event.unit), Measure("removed by", event.by)]
        )
        if by_fire:
            counts[Measure("kills", victor.weapon.name)] += 1
        elif victor.side == before.to_act:
            counts[Measure("melees won by the charger")] += 1

    def _note_lead(self, leader: str | None) -> None:
        self._counts[Measure("lead changes")] += bool(
            self._leader and leader not in (None, self._leader)
        )
        self._leader = leader or self._leader

    def outcome(self) -> Outcome:
        battle, counts = self._battle, self._counts
        scenario, winner = battle.scenario, battle.winner
        counts[Measure("turns")] = battle.turn
        counts[Measure("activations")] = self._activations
        counts[Measure("idle activations")] = self._idle
        for weapon in dict.fromkeys(self._shots):
            counts[Measure("shots", weapon)] = self._shots.count(weapon)
        counts[Measure("ending", self._ending)] = 1
        counts[Measure("wins", winner) if winner else Measure("draws")] = 1
        counts[Measure("half points")] = {scenario.sides[0]: 2, None: 1}.get(winner, 0)
        for side in scenario.sides:
            counts[Measure("points", side)] = points(battle, side)
        for began, unit in zip(scenario.units, battle.units, strict=True):
            counts[Measure("CE lost", unit.side)] += began.ce - (0 if unit.lost else unit.ce)
            counts[Measure("units lost", unit.side)] += unit.lost
        fallen = tuple((unit.side, unit.centre) for unit in battle.units if unit.lost)
        return Outcome(self._number, winner, self._ending, counts, fallen)


_TELLING = {events.RallyRolled, events.Removed, events.TurnBegan, events.BattleEnded}
