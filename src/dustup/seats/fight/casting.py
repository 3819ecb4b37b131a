"""Which characters each seat plays, as the game now stands."""

from functools import cache

from dustup.core.seats import Role, Seat
from dustup.fight.events import CastChanged
from dustup.fight.state import Adventure
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame


class Casting:
    def __init__(self, game: SavedGame, position: Position) -> None:
        assert isinstance(position.state, Adventure)
        self._game, self._position, self._now = game, position, position.state
        self._added_after = cache(self._added_after_uncached)

    def played_by(self, seat: Seat) -> frozenset[int]:
        """A side's seat has no part in that side's ambush until it is sprung (F21)."""
        sides = seat.whole_sides
        of_sides = (c.id for c in self._now.characters if c.side in sides and not c.unheard_of)
        return frozenset((*of_sides, *(id for role in seat.roles for id in self._filling(role))))

    def _filling(self, role: Role) -> list[int]:
        """One who was taken back is played again if it is added again, under the same name."""
        everybody = self._now.characters
        if role.id < len(everybody) and role.id not in self._added_after(role.since):
            return [role.id]
        return [c.id for c in everybody if c.name == role.name and not c.hidden]

    def _added_after_uncached(self, revision: int) -> set[int]:
        steps = self._game.steps(self._position, after=revision, holding=[CastChanged])
        return {id for step in steps for cast in step.events_of(CastChanged) for id in cast.added}
