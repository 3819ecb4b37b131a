"""The screen in a fight: every seat reads it as corrected, and the players read no secret."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from dustup.core.errors import ForbiddenError, MissingRollError
from dustup.core.events import Event, rewritten
from dustup.core.rulebook import Action
from dustup.core.seats import GM, Seat
from dustup.core.typed import Whose
from dustup.fight import events as e
from dustup.fight.characters import Who
from dustup.fight.orders import FightOrder
from dustup.fight.state import Adventure
from dustup.rulebooks import Order, State
from dustup.seats.fight import acquaintance, corrections, namesakes
from dustup.seats.fight.casting import Casting
from dustup.seats.fight.masks import masked_events, masked_state, named_in
from dustup.seats.fight.orders import Interpreter, with_stand_ins
from dustup.seats.fight.player import Player
from dustup.seats.fight.proposals import proposal_in
from dustup.seats.screen import Screen, Told
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame
from dustup.storage.seating import Proposal

Events = tuple[Event, ...]

_FATES = (e.FateDue, e.FateSettled)  # which may be settled after the next fight has begun
# Taken back unposted, they may be still to come.
_SURPRISES = (e.Joined, e.Spoken, e.FateSettled, e.Departed, e.NoteAdded, e.Learned, e.Resheeted)


class FightScreen(Screen):
    harmless = MissingRollError  # a seat is only ever asked for its own

    def __init__(self, game: SavedGame, position: Position, seat: Seat, after: int) -> None:
        assert isinstance(position.state, Adventure)
        self._now, self._listing = position.state, position.listing
        self.shows_reasons = is_gm = seat == GM
        self._seat, self.words_refusals = seat, seat.has_key
        self._casting, self._player = Casting(game, position), cast(Player | None, None)
        self._own = self._casting.played_by(seat) if seat.has_key else frozenset()
        everybody = self._now.characters
        self.has_secrets = any(c.hidden or any(note.secret for note in c.notes) for c in everybody)
        self._aliased = {character.id for character in everybody if character.alias}
        kinds = corrections.KINDS + (() if is_gm else acquaintance.KINDS)
        super().__init__(game, position, seat, after)
        steps = game.steps(position, after=after, holding=kinds)
        history = [(step.number, event) for step in steps for event in step.events_of(*kinds)]
        in_force = (pair for pair in history if pair[0] not in self.undone)
        self._corrections = corrections.Corrections(self._now, in_force)
        self._players = (
            None
            if is_gm
            else acquaintance.Acquaintance(game, position, self.undone, history, self._own)
        )

    def known(self, told: Told, step: int, *, until: int | None = None) -> Told:
        if self._players is None:
            as_it_was = not self._corrections or step in self.undone or until
            return told if as_it_was else self._corrected(told, step, self._corrections.called)
        if isinstance(told, tuple):
            told = cast(Told, self._players_events(self._players, told, step, until))
        else:
            told = cast(Told, self._players_state(self._players, cast(Adventure, told), step))
        return cast(Told, rewritten(told, self._unmarked)) if self._unmarked else told

    def player(self, known: State) -> Player | None:
        if self._seat.has_key and self._player is None:
            others = (seat for seat in self.seating.seats if seat.name != self._seat.name)
            theirs = frozenset().union(*map(self._casting.played_by, others))
            own, played = (
                frozenset(at for at, id in enumerate(self._cast) if id in ids)
                for ids in (self._own, theirs)
            )
            self._player = Player(cast(Adventure, known), own, played, self.seating.choices)
        return self._player

    def players(self, known: State) -> Mapping[str, Player]:
        """Only the GM is told who is behind an alias."""
        unsaid = self._aliased if self._players else set()
        ids = {id: at for at, id in enumerate(self._cast) if id not in unsaid}
        parts = {
            seat.name: frozenset(ids[id] for id in self._casting.played_by(seat) if id in ids)
            for seat in self.seating.seats
        }
        played = frozenset().union(*parts.values())
        return {
            name: Player(cast(Adventure, known), own, played - own, self.seating.choices)
            for name, own in parts.items()
            if own
        }

    def names(self, known: State) -> Mapping[int, str]:
        return {self._cast[c.id]: c.name for c in cast(Adventure, known).characters}

    def offered(self, action: Action, known: State) -> Action | None:
        player = self.player(known)
        return action if player is None or player.may_give(action) else None

    def meant(self, order: Order, known: State) -> Order:
        if (player := self.player(known)) is None:
            return order

        def true_name(id: int) -> str:
            if id >= 0:
                return self._now.characters[self._cast[id]].name
            return self._now.team(self._cast[player.known.team(id).members[0]]).name

        return Interpreter(player, true_name, self._now.used_names()).meant(cast(FightOrder, order))

    def rehearsal(self, order: Order, known: State) -> tuple[Order, State]:
        player = self.player(known)
        assert player is not None
        as_known = Interpreter(player, lambda id: player.known.who(id).name, set())
        return as_known.meant(cast(FightOrder, order)), with_stand_ins(player.known)

    def proposal(self, order: object, known: State) -> Proposal | None:
        player = self.player(known)
        if not (made := player and proposal_in(player, order)):
            return None
        leader = None if made.leader is None else self._cast[made.leader]
        return replace(made, about=tuple(self._cast[id] for id in made.about), leader=leader)

    def own_rolls(self, known: State | None = None) -> Whose | None:
        player = known and self.player(known)
        own = player.own if player else self._own
        return (lambda pool: pool.roller in own) if self._seat.has_key else None

    def check_no_secrets_in_play(self) -> None:
        fighting = () if self._now.fight.over else self._now.characters
        if self._players and any(
            c.hidden and c.standing and c.id not in self._own for c in fighting
        ):
            raise ForbiddenError("With a hidden character in the fight, only the GM has the odds.")

    @cached_property
    def _cast(self) -> list[int]:
        """The referee's id for each character that the seat now knows, in the seat's order."""
        if self._players is None:
            return [character.id for character in self._now.characters]
        return _there(self._players, self._now, self._listing.revision)

    @cached_property
    def _unmarked(self) -> Callable[[object], object] | None:
        players, now = self._players, self._listing.revision
        if not players or all(namesakes.plain(name) == name for name in players.team_names()):
            return None
        called = partial(players.called, step=now, renamed=self._corrections.names)
        met = {called(self._now.who(id)) for id in self._cast}
        return partial(namesakes.as_they_named_it, met=met)

    def _corrected(self, told: Told, step: int, called: Callable[[Who], str]) -> Told:
        undone = step in self.undone and isinstance(told, tuple)
        correct = partial(self._corrections.applied, step=step, called=called, undone=undone)
        return cast(Told, rewritten(told, correct))

    def _players_state(
        self, players: acquaintance.Acquaintance, state: Adventure, step: int
    ) -> Adventure:
        hidden = {c.id for c in state.characters if players.is_hidden(c.id, step)}
        there = set(_there(players, state, step))
        called = partial(players.called, step=step, renamed=self._corrections.names)
        return masked_state(self._corrected(state, step, called), there, hidden)

    def _players_events(
        self, players: acquaintance.Acquaintance, events: Events, step: int, until: int | None
    ) -> Events:
        if (step in self.undone or until) and not self._was_posted(players, step, until):
            events = tuple(event for event in events if not isinstance(event, _SURPRISES))
        told, hidden = [], set()
        for event in events:
            named = named_in(event)
            knows = players.has_met if isinstance(event, _FATES) else players.is_there
            if _concerns_all(event, named) or any(knows(who, step) for who in named):
                told += (
                    self._new_name(players, event, step)
                    if isinstance(event, e.Renamed | e.AliasChanged)
                    else [event]
                )
                hidden |= {who.id for who in named if players.is_hidden(who.id, step)}
        events = tuple(told)
        if hidden or self._aliased or self._corrections or step in self.undone:
            called = partial(players.called, step=step, renamed=self._corrections.names)
            events = self._corrected(events, step, called)
        return masked_events(events, hidden)

    def _was_posted(self, players: acquaintance.Acquaintance, step: int, until: int | None) -> bool:
        post = players.next_post(step)
        return post is not None and (step not in self.undone or post < (until or 0))

    def _new_name(
        self, players: acquaintance.Acquaintance, event: e.Renamed | e.AliasChanged, step: int
    ) -> list[Event]:
        """News only for those who have just read the old name. History has the present one."""
        posts = self._listing.posted, self._listing.last_post_after
        post = next((post for post in posts if 0 < post < step), None)
        post = players.last_post(step) if self._seat.has_key else post
        if step in self.undone or post is None:
            return []
        # A mask that slips is news however long ago they read of it. A new disguise is not.
        slips = False
        if isinstance(event, e.AliasChanged):
            slips = not event.new and players.last_posted_as(event.who.id, step) == event.old
            event = e.Renamed(event.rule, Who(event.who.id, event.old), event.old, event.new)
        elif event.of_cliche:
            return [event] if players.is_there(event.who, post) else []
        elif event.who.id in self._aliased:  # which must not be tied to a name of its own
            return []
        present = players.called(event.who, step, self._corrections.names)
        is_news = present != event.old and (slips or players.was_posted(event.who, post))
        return [replace(event, new=present)] if is_news else []


def _there(players: acquaintance.Acquaintance, state: Adventure, step: int) -> list[int]:
    return [
        c.id
        for c in state.characters
        if players.is_there(c.who, step) and not (c.part == "out" and players.is_hidden(c.id, step))
    ]


def _concerns_all(event: Event, named: set[Who]) -> bool:
    return not named or isinstance(event, e.BrevetGranted)
