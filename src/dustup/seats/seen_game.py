"""A saved game as one seat may know it. Posts, pages, routes and the computer get only this."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import TypeVar, cast

from dustup.battle.campaign.refitting import can_refit
from dustup.battle.orders import BattleOrder, LullOrder
from dustup.battle.questions import unanswered
from dustup.battle.state import Battle
from dustup.battle.turns import is_free
from dustup.core.errors import (
    DustupError,
    ForbiddenError,
    IllegalOrderError,
    StaleOrderError,
    StorageError,
)
from dustup.core.events import Event
from dustup.core.rulebook import Action, Chapter, Kind
from dustup.core.seals import Unsealed, is_guessable, seal_of
from dustup.core.seats import GM, Seat
from dustup.core.typed import RanOutError
from dustup.fight.orders import Attack, Declare
from dustup.readers.orders.reading import write_order
from dustup.rulebooks import Order, State
from dustup.seats.battle.screen import BattleScreen
from dustup.seats.fight.player import Player
from dustup.seats.fight.screen import FightScreen
from dustup.seats.permissions import may_order
from dustup.seats.proposals import Proposals, SeenProposal, ended
from dustup.seats.screen import Screen
from dustup.seats.waits import SeenWait, Waits, as_known
from dustup.storage import receipts
from dustup.storage.position import rehearse
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal, Seating
from dustup.storage.steps import By, Does, Step, Way, retraced

S = TypeVar("S", bound=State)

_SCREENS: dict[Kind, type[Screen]] = {"fight": FightScreen, "battle": BattleScreen}
_NOT_THE_REFEREES = (StaleOrderError, StorageError)


@dataclass(frozen=True, slots=True)
class SeenStep:
    number: int
    does: Does
    chapter: Chapter
    seat: str
    by: By
    events: tuple[Event, ...]
    typed: str  # the order, for the GM alone
    reason: str
    undone: bool
    target: "SeenStep | None"  # of an undo or a redo


class SeenGame:
    """It stays as the game was when it was made, and refuses one that is past `revision`."""

    def __init__(self, game: SavedGame, seat: Seat, *, revision: int | None = None) -> None:
        self._game, self._position = game, game.position()
        self._position.check_revision(revision)
        self._screens: Callable[[int], Screen] = cache(
            partial(_SCREENS[game.kind], game, self._position, seat)
        )
        listing = self._position.listing
        self.seat, self.revision = seat, listing.revision
        self.id, self.name, self.kind = listing.id, listing.name, listing.kind
        self.computer = listing.computer
        self.posted, self.last_post_after = listing.posted, listing.last_post_after
        self.can_undo = self._position.can_undo and may_order(seat, "undo")
        self.can_redo = self._position.can_redo and may_order(seat, "redo")
        self.seal, self.unsealed_at = seal_of(listing.seed), self._position.unsealed_at
        self.chapter = self._position.rulebook.chapter(self._position.state)
        self.result = self._position.result

    @property
    def computer_due(self) -> bool:
        """The computer also rolls each turn's initiative, to learn whether it goes first."""
        levels = self.computer.levels
        if not levels:
            return False
        battle = self.state_of(Battle)
        if battle.over:
            return any(battle.campaign and can_refit(battle.campaign, side) for side in levels)
        if battle.chase or unanswered(battle):
            return False
        return bool(battle.question) if is_free(battle) else battle.to_act in (None, *levels)

    @property
    def has_secrets(self) -> bool:
        """Only the GM is told."""
        return self.seat == GM and self._screen(self.revision).has_secrets

    @property
    def has_a_guessable_seed(self) -> bool:
        """Only the GM is told."""
        return self.seat == GM and is_guessable(self._position.listing.seed)

    def seal_at(self, revision: int) -> str:
        """The one that was on the dice just after this step."""
        later = self._game.steps(self._position, after=revision, holding=[Unsealed])
        return next((e.seal for step in later for e in step.events_of(Unsealed)), self.seal)

    @property
    def needs_a_curtain(self) -> bool:
        """Whether two players at one screen have blinds to keep from each other."""
        if self.computer.levels or not isinstance(self.state, Battle):
            return False
        if self.state.over and (not self.state.campaign or self.state.campaign.over):
            return False
        return any(u.hidden and (u.standing or u.away == "waiting") for u in self.state.units)

    @cached_property
    def state(self) -> State:
        return self._screen(self.revision).known(self._position.state, self.revision)

    @property
    def seating(self) -> Seating:
        return self._screen(self.revision).seating

    @property
    def player(self) -> Player | None:
        return self._screen(self.revision).player(self.state)

    @cached_property
    def players(self) -> Mapping[str, Player]:
        """Of the seats that play somebody in a fight, by name."""
        return self._screen(self.revision).players(self.state)

    @cached_property
    def all_proposals(self) -> Proposals:
        return Proposals(self._game, self._position, self.seating)

    @cached_property
    def proposals(self) -> list[SeenProposal]:
        """Those that the seat may know of."""
        if not (self.seat == GM or self.seat.has_key) or not self.seating.proposals:
            return []
        names = self._screen(self.revision).names(self.state)
        return self.all_proposals.seen_by(self.seat, self.state, names)

    @cached_property
    def declined(self) -> list[SeenProposal]:
        """A proposal is no step, so the story never tells of one that was turned down."""
        return self._own(self.seating.declined)

    @cached_property
    def lapsed(self) -> list[SeenProposal]:
        return self._own(self.all_proposals.lapsed)

    def _own(self, proposals: Sequence[Proposal]) -> list[SeenProposal]:
        if not self.seat.has_key or not proposals:
            return []
        return ended(proposals, self.seat, self._screen(self.revision).names(self.state))

    @cached_property
    def all_waits(self) -> Waits:
        return Waits(self._game, self._position, self.seating)

    @cached_property
    def waits(self) -> list[SeenWait]:
        """Those for somebody whom the seat knows."""
        if not self.all_waits.running or self.computer_due:
            return []
        names = self._screen(self.revision).names(self.state)
        known = (
            as_known(wait, self.seat.name, self.state, names) for wait in self.all_waits.running
        )
        return [wait for wait in known if wait]

    def mark_sent(self) -> None:
        """F21: whoever holds the seat's key has now seen what it shows."""
        if self.seat.has_key and self.kind == "fight":
            with suppress(StorageError):  # a full disk stops nobody from reading
                receipts.mark_sent(self._game, self.revision)

    def state_of(self, kind: type[S]) -> S:
        """For what only one of the games has."""
        if not isinstance(self.state, kind):
            raise IllegalOrderError(f"This game is a {self.kind}, and only a {kind.kind} has that.")
        return self.state

    def state_for_odds(self, kind: type[S]) -> S:
        self._screen(self.revision).check_no_secrets_in_play()
        return self.state_of(kind)

    def state_at(self, revision: int) -> State:
        return next(self.states([revision]))

    def states(self, revisions: Sequence[int]) -> Iterator[State]:
        """Just after each of these steps, as corrected since."""
        states = self._game.states(self._position, revisions)
        return map(self._screen(0).known, states, (min(n, self.revision) for n in revisions))

    def actions(self, state: State) -> list[Action]:
        """Those that are this seat's to give, in a state that it has been shown."""
        every = self.offered(self._position.rulebook.actions(state), state)
        return [action for action in every if may_order(self.seat, action.verb)]

    def offered(self, actions: Sequence[Action], state: State) -> list[Action]:
        """With those that are another side's ruled out."""
        screen = self._screen(self.revision)
        return [offered for action in actions if (offered := screen.offered(action, state))]

    def proposal(self, order: object) -> Proposal | None:
        """What an order proposes, if it needs consent. One that cannot be given is refused now."""
        proposal = self._screen(self.revision).proposal(order, self.state)
        if proposal and (does := proposal.verb) in ("undo", "redo"):
            find = partial(self._game.step, self._position)
            retraced(cast(Way, does), int(proposal.text), self.seat.name, self._position.last, find)
        elif proposal and isinstance(order, BattleOrder | LullOrder):
            rehearse(self._position, order, self.state)
        return proposal

    def give(
        self,
        order: Order,
        typed: str,
        *,
        dice: str | None = None,
        every_roll: bool = False,
        by: By = "player",
        reason: str = "",
        revision: int | None = None,
    ) -> Step:
        """Carry out an order from this seat. A refusal tells it nothing new."""
        screen = self._screen(self.revision)
        meant = screen.meant(order, self.state)
        only = screen.own_rolls()
        if self.player:  # a mend reads the order again, as the referee's
            typed = write_order(meant)
        if dice is not None and isinstance(order, Attack) and isinstance(meant, Declare):
            raise IllegalOrderError("That attack waits for its defence, and is rolled with that.")
        how = partial(self._game.carry_out, meant, typed, seat=self.seat, by=by, reason=reason)
        try:
            return how(dice=dice, every_roll=every_roll, only=only, revision=revision)
        except DustupError as refusal:
            if screen.words_refusals and isinstance(refusal, RanOutError):
                refusal.so_far = ()  # as they have passed no screen
            harmless = (*_NOT_THE_REFEREES, screen.harmless)
            if not screen.words_refusals or isinstance(refusal, harmless):
                raise
        tried, known = screen.rehearsal(order, self.state)
        only = screen.own_rolls(known)
        rehearse(self._position, tried, known, dice=dice, every_roll=every_roll, only=only)
        raise IllegalOrderError("That order cannot be carried out just now.")

    def check_may_type_dice(self) -> None:
        if self.seat.has_key and not self.seating.choices.typed_dice:
            raise ForbiddenError("Dustup rolls your dice, unless the GM lets seats type their own.")

    def step(self, saved: Step) -> SeenStep:
        """One that has only just been saved."""
        return self._seen(saved, self._screen(self.revision))

    def steps(
        self,
        *,
        after: int = 0,
        fight: int | None = None,
        round: int | None = None,
        holding: Collection[type[Event]] = (),
    ) -> Iterator[SeenStep]:
        """One at a time, so that a long history is never held whole."""
        screen = self._screen(after)
        for step in self._game.steps(self._position, after=after, holding=holding):
            if fight in (None, step.fight) and round in (None, step.round):
                yield self._seen(step, screen)

    def _screen(self, after: int) -> Screen:
        """What players know depends on all that went before. The GM need not wait for that."""
        return self._screens(after if self.seat == GM else 0)

    def _seen(self, step: Step, screen: Screen, until: int | None = None) -> SeenStep:
        target = None
        if step.does in ("undo", "redo"):
            target = self._seen(self._game.step(self._position, step.target), screen, step.number)
        withheld = screen.withholds_words(step)
        events = tuple(replace(e, withheld=()) for e in step.events_of(Unsealed)) or step.events
        return SeenStep(
            number=step.number,
            does=step.does,
            chapter=Chapter(step.fight, step.round),
            seat=step.seat,
            by=step.by,
            events=screen.known(events, step.number, until=until),
            typed=step.typed if self.seat == GM and not withheld else "",
            reason=step.reason if screen.shows_reasons and not withheld else "",
            undone=step.number in screen.undone,
            target=target,
        )
