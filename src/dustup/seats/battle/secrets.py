"""Which of the enemy's units were blinds at each step of a game."""

from bisect import bisect_right
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import cast

from dustup.battle.events import BattleBegan, Readied, Revealed
from dustup.battle.state import Battle
from dustup.core.events import Event
from dustup.seats.battle.masks import marker_names, masked_event
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.steps import Step


class Secrets:
    """Of one battle, given how it last stood and the steps in force that revealed anything."""

    def __init__(self, battle: Battle, enemies: Collection[str], reveals: Iterable[Step]) -> None:
        self.scenario_name, self.markers = battle.scenario.name, marker_names(battle, enemies)
        self._still_hidden = {unit.name for unit in battle.units if unit.hidden}
        self._revealed_in = {
            event.unit: step.number
            for step in (reveals if self.markers else ())
            for event in step.events_of(Revealed)
        }

    def hidden_at(self, step: int) -> dict[str, str]:
        """The markers as it began."""
        return {
            name: marker
            for name, marker in self.markers.items()
            if name in self._still_hidden or self._revealed_in.get(name, 0) >= step
        }

    def events(self, events: tuple[Event, ...], step: int) -> Iterator[Event]:
        markers = self.hidden_at(step)
        for event in events:
            if isinstance(event, Revealed) and self._revealed_in.get(event.unit) == step:
                markers.pop(event.unit, None)
            if told := masked_event(event, markers) if markers else event:
                yield told


class CampaignSecrets:
    """Each battle has its own, since a unit may be a blind in one and in plain view in the next."""

    def __init__(self, game: SavedGame, position: Position, enemies: Collection[str]) -> None:
        self._game, self._position, self._enemies = game, position, enemies
        self._battles: dict[int, Secrets] = {}
        self._undone_from = lru_cache(2)(self._as_they_were)

    def at(self, step: int) -> Secrets:
        if step not in self._undone:
            return self._of(bisect_right(self._openings, step))
        # A past state is slow to find, so one serves all the steps that had the same blinds.
        return self._undone_from(self._shifts[bisect_right(self._shifts, step) - 1])

    def _as_they_were(self, step: int) -> Secrets:
        then = self._battle_after(step)
        assert then.campaign
        number = then.campaign.number
        if number <= len(self._openings) and self._of(number).scenario_name == then.scenario.name:
            in_force = self._of(number)
            if in_force.markers.keys() == marker_names(then, self._enemies).keys():
                return in_force
        # The whole battle was undone, and with it all that it revealed.
        blinds = (replace(unit, hidden=True) for unit in then.units if unit.blind)
        return Secrets(then.with_units(*blinds), self._enemies, ())

    def _of(self, number: int) -> Secrets:
        if number not in self._battles:
            first, *later = self._openings[number - 1 :]
            last = later[0] - 1 if later else self._position.revision
            reveals = self._in_force(Revealed, first - 1, last)
            self._battles[number] = Secrets(self._battle_after(last), self._enemies, reveals)
        return self._battles[number]

    @cached_property
    def _undone(self) -> Container[int]:
        return self._game.undone(self._position)

    @cached_property
    def _openings(self) -> list[int]:
        return [step.number for step in self._in_force(BattleBegan, 0, self._position.revision)]

    @cached_property
    def _shifts(self) -> list[int]:
        """The steps that could change which units were blinds, or their numbers."""
        numbers = range(1, self._position.revision + 1)
        kinds = BattleBegan.__name__, Readied.__name__, "undo", "redo"
        return [1, *(step.number for step in self._game.history.steps(numbers, kinds))]

    def _in_force(self, kind: type[Event], after: int, until: int) -> Iterator[Step]:
        for step in self._game.steps(self._position, after=after, until=until, holding=[kind]):
            if step.number not in self._undone and step.events_of(kind):
                yield step

    def _battle_after(self, step: int) -> Battle:
        return cast(Battle, self._game.state_at(self._position, step))
