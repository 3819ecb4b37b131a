"""Proposals: which still stand, whose consent each waits for, and who may know of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from dustup.core.seats import GM, Seat
from dustup.fight.state import Adventure
from dustup.rulebooks import State
from dustup.seats.fight.casting import Casting
from dustup.seats.fight.proposals import OVERTAKEN_BY, overtakes, why_not_yet
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal, Seating


@dataclass(frozen=True, slots=True)
class SeenProposal:
    proposal: Proposal
    names: Mapping[int, str]  # of its characters, as the seat knows them
    awaits: tuple[str, ...]  # seats
    may_accept: bool  # whoever sees it may decline it
    why_not_yet: str | None


def ended(
    proposals: Iterable[Proposal], seat: Seat, names: Mapping[int, str]
) -> list[SeenProposal]:
    """A seat's own, of those that wait no longer, in the names that it knows."""
    return [
        SeenProposal(each, {id: names[id] for id in each.about}, (), False, None)
        for each in proposals
        if each.seat == seat.name and all(id in names for id in each.about)
    ]


class Proposals:
    def __init__(self, game: SavedGame, position: Position, seating: Seating) -> None:
        self._game, self._position, self._seating = game, position, seating

    @cached_property
    def standing(self) -> list[Proposal]:
        return [each for each in self._seating.proposals if self._stands(each)]

    @property
    def lapsed(self) -> list[Proposal]:
        """Play has overtaken these. Each is kept until its seat next proposes something."""
        return [each for each in self._seating.proposals if each not in self.standing]

    def seen_by(self, seat: Seat, known: State, names: Mapping[int, str]) -> list[SeenProposal]:
        """The GM sees them all, and has the last word. A seat sees those that it has a part in."""
        seen = []
        for each in self.standing:
            awaits = self.awaited(each)
            has_a_part = seat.has_key and seat.name in (each.seat, *each.agreed, *awaits)
            if (seat == GM or has_a_part) and all(id in names for id in each.about):
                about = {id: names[id] for id in each.about}
                why = None
                if isinstance(known, Adventure):
                    why = why_not_yet(known, each, about.values())
                may_accept = seat == GM or seat.name in awaits
                seen.append(SeenProposal(each, about, awaits, may_accept, why))
        return seen

    def awaited(self, proposal: Proposal) -> tuple[str, ...]:
        """Any one seat speaks for a character or a side, and the GM for those that have none."""
        seats, agreed = self._seating.seats, {proposal.seat, *proposal.agreed}
        if proposal.verb == "team":
            cast = {seat.name: self._casting.played_by(seat) for seat in seats}
            voices = [[name for name in cast if id in cast[name]] for id in proposal.about]
        elif self._position.state.kind == "battle":
            own = next(seat.side for seat in seats if seat.name == proposal.seat)
            voices = [[seat.name for seat in seats if seat.side not in (None, own)]]
        else:
            voices = [[]]
        silent = (names or [GM.name] for names in voices if agreed.isdisjoint(names))
        return tuple(dict.fromkeys(name for names in silent for name in names))

    @cached_property
    def _casting(self) -> Casting:
        return Casting(self._game, self._position)

    def _stands(self, proposal: Proposal) -> bool:
        """In a battle it is about the game as it was, so any step ends it."""
        now = self._position.state
        if not isinstance(now, Adventure):
            return proposal.since == self._position.revision
        if any(id >= len(now.characters) for id in proposal.about):
            return False
        if proposal.verb == "fate" and not now.characters[proposal.about[0]].awaits_fate:
            return False
        if not (kinds := OVERTAKEN_BY.get(proposal.verb)):
            return True
        later = self._game.steps(self._position, after=proposal.since, holding=kinds)
        return not any(overtakes(it, proposal) for step in later for it in step.events_of(*kinds))
