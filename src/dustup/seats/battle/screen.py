"""The screen in a battle: no seat learns what is under another side's blinds."""

from collections.abc import Callable
from typing import cast

from dustup.battle.events import Replaced, Revealed
from dustup.battle.orders import BattleOrder, LullOrder, Pass
from dustup.battle.state import Battle
from dustup.core.rulebook import Action
from dustup.core.seats import GM, Seat
from dustup.core.typed import Whose
from dustup.rulebooks import Order, State
from dustup.seats.battle import campaigns, player
from dustup.seats.battle.masks import masked
from dustup.seats.battle.orders import as_meant, check_is_for, for_the_computer, why_not_for
from dustup.seats.battle.secrets import CampaignSecrets, Secrets
from dustup.seats.screen import Screen, Told
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal
from dustup.storage.steps import Step


class BattleScreen(Screen):
    """Against the computer, the GM is the other side's player. Otherwise the GM sees all."""

    def __init__(self, game: SavedGame, position: Position, seat: Seat, after: int) -> None:
        battle = position.state
        assert isinstance(battle, Battle)
        scenario, computers = battle.scenario, list(position.listing.computer.levels)
        self._seat, self._side, self._computers = seat, seat.side, computers
        if seat == GM and len(computers) == 1:
            self._side = scenario.other(computers[0])
        sees_all = seat == GM and self._side is None
        self._enemies = [side for side in scenario.sides if side != self._side and not sees_all]
        self.has_secrets = any(unit.hidden for unit in battle.units)
        super().__init__(game, position, seat, after)
        self._secrets_at: Callable[[int], Secrets]
        if battle.campaign and battle.campaign.has_blinds and self._enemies:
            self._hides = True
            self._secrets_at = CampaignSecrets(game, position, self._enemies).at
        else:
            reveals = game.steps(position, after=after, holding=[Revealed])
            in_force = (step for step in reveals if step.number not in self.undone)
            secrets = Secrets(battle, self._enemies, in_force)
            self._hides, self._secrets_at = bool(secrets.markers), lambda _: secrets
        self.words_refusals = self._hides

    def known(self, told: Told, step: int, *, until: int | None = None) -> Told:
        if not self._hides:
            return told
        if isinstance(told, tuple):
            return cast(Told, tuple(self._secrets_at(step).events(told, step)))
        return cast(Told, masked(cast(Battle, told), self._enemies))

    def withholds_words(self, step: Step) -> bool:
        """An enemy's order or reason may name a blind, or tell what it is for."""
        if step.events_of(Replaced):  # it names a unit from the roll, wherever that was
            return False
        return bool(hidden := self._secrets_at(step.number).hidden_at(step.number)) and (
            self.known(step.events, step.number) != step.events
            or (step.seat in self._enemies and any(n in step.typed + step.reason for n in hidden))
        )

    def offered(self, action: Action, known: State) -> Action:
        why_not = why_not_for(cast(Battle, known), action, self._seat.side)
        return action._replace(why_not=why_not) if why_not else action

    def proposal(self, order: object, known: State) -> Proposal | None:
        return player.proposal_in(order) if self._seat.has_key else None

    def own_rolls(self, known: State | None = None) -> Whose | None:
        return (lambda pool: pool.side == self._side) if self._seat.has_key else None

    def meant(self, order: Order, known: State) -> Order:
        if self._seat.has_key:
            player.check_makes_no_ruling(cast(Battle, known), order, self._side)
        if isinstance(order, LullOrder):
            return campaigns.as_meant(cast(Battle, known), order, self._side)
        battle, order = cast(Battle, known), cast(BattleOrder, order)
        if said := for_the_computer(battle, order, self._computers):
            return said
        if self._side and (self._seat.side or isinstance(order, Pass)):
            check_is_for(battle, order, self._side)
        return as_meant(battle, order, self._side) if self._hides or self._seat.side else order
