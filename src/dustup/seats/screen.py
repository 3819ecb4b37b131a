"""The GM's screen, which stands between a game and one seat."""

from collections.abc import Container, Mapping
from functools import cached_property
from typing import TypeVar

from dustup.core.errors import DustupError, LimitError
from dustup.core.events import Event
from dustup.core.rulebook import Action
from dustup.core.seats import Seat
from dustup.core.typed import Whose
from dustup.rulebooks import Order, State
from dustup.seats.fight.player import Player
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal, Seating, seating_of
from dustup.storage.steps import Step

Told = TypeVar("Told", bound=State | tuple[Event, ...])


class Screen:
    """For the steps after a given one. By itself it hides nothing."""

    shows_reasons = True  # that the computer gives for its orders
    has_secrets = False  # from some seat, if not from this one
    words_refusals = False  # again, from what the seat knows, as the referee's own might tell more
    harmless: type[DustupError] = LimitError  # a kind of refusal that tells nothing even so

    def __init__(self, game: SavedGame, position: Position, seat: Seat, after: int) -> None:
        self.undone: Container[int] = game.undone(position, after=after)
        self._game = game

    @cached_property
    def seating(self) -> Seating:
        return seating_of(self._game)

    def known(self, told: Told, step: int, *, until: int | None = None) -> Told:
        """What the seat may know of a step's events, or of the state after it.

        `until` is the undo or redo that brings the step up again.
        """
        return told

    def withholds_words(self, step: Step) -> bool:
        """Whether the order as typed, and the reason for it, might tell a secret."""
        return False

    def player(self, known: State) -> Player | None:
        """The place in a fight of a seat that has a key."""
        return None

    def players(self, known: State) -> Mapping[str, Player]:
        """Every seat's place in a fight, by its name, as far as this one may know it."""
        return {}

    def names(self, known: State) -> Mapping[int, str]:
        """What the seat calls each character that it knows, by the referee's id."""
        return {}

    def offered(self, action: Action, known: State) -> Action | None:
        """Ruled out or left out, if it is not this seat's to give."""
        return action

    def meant(self, order: Order, known: State) -> Order:
        """The order for the referee, who knows names that the seat must not stumble on."""
        return order

    def rehearsal(self, order: Order, known: State) -> tuple[Order, State]:
        """The order, and a state with no secrets in it, on which to try it for its refusal."""
        return self.meant(order, known), known

    def proposal(self, order: object, known: State) -> Proposal | None:
        """What the order proposes, if it is one that needs somebody's consent."""
        return None

    def own_rolls(self, known: State | None = None) -> Whose | None:
        """Which it may type, if not all: in the game itself, or in a rehearsal on what is known."""
        return None

    def check_no_secrets_in_play(self) -> None:
        """Refuse to give odds or advice, if they would depend on what the seat may not know."""
