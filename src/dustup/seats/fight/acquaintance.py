"""F21: whom the players know of, at which steps, and by what name."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache
from typing import NamedTuple

from dustup.core.events import Event, rolls_in
from dustup.fight import events as e
from dustup.fight.characters import Who
from dustup.fight.state import Adventure
from dustup.seats.fight.masks import named_in
from dustup.storage import receipts
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame

KINDS: tuple[type[Event], ...] = (e.CastChanged, e.TeamFormed)
NAMELESS = "Somebody"  # one whom the players have not met, in a roll against one whom they have

# With a roll, these make a hidden character's stay in the fight part of the story.
_TAKING_PART = (e.Declared, e.TeamFormed, e.Defeated)


class _Posted(NamedTuple):
    name: str
    known_as: str


class Acquaintance:
    def __init__(
        self,
        game: SavedGame,
        position: Position,
        undone: Container[int],
        history: Iterable[tuple[int, Event]],
        own: Container[int] = (),
    ) -> None:
        """`history` has every event of KINDS with its step, undone or not.

        A seat's `own` characters have no secrets from it.
        """
        assert isinstance(position.state, Adventure)
        self._game, self._position, self._undone = game, position, undone
        self._now, self._own = position.state, own
        # What a seat has been sent has been seen, just as if it had been posted.
        self._posts = sorted({*game.posts(position), *receipts.sent(game, position.revision)})
        self._births: dict[int, list[int]] = defaultdict(list)  # an undo frees an id for another
        self._teams: dict[int, e.TeamFormed] = {}  # by the step
        self._stays: dict[int, list[range]] = defaultdict(list)  # in the fight, as steps
        for step, event in history:
            self._note(step, event)
        self._posted_at = cache(self._posted_at_uncached)
        self._is_noticed = cache(self._is_noticed_uncached)

    def _note(self, step: int, event: Event) -> None:
        if isinstance(event, e.TeamFormed):
            self._births[event.team.id].append(step)
            self._teams[step] = event
        elif isinstance(event, e.CastChanged):
            for id in event.added:
                self._births[id].append(step)
            if step in self._undone:
                return
            for id in event.entered:
                self._stays[id].append(range(step, self._position.revision + 2))
            for stays in (self._stays[id] for id in event.left if self._stays[id]):
                stays[-1] = range(stays[-1].start, step + 1)

    def is_hidden(self, id: int, step: int) -> bool:
        """Hiding and revealing reach back. Of one who was taken back, there is no telling."""
        return id >= 0 and (self._is_taken_back(id, step) or self._is_a_secret(id))

    def is_there(self, who: Who, step: int) -> bool:
        """Whether it exists for the players at this step."""
        if who.id < 0:
            formed = self._teams.get(self._birth(who.id, step))
            return not formed or any(self.is_there(member, step) for member in formed.members)
        if self._is_taken_back(who.id, step):
            return self._as_posted(who, step) is not None
        if not self._is_a_secret(who.id):
            return True
        return any(step in stay and self._is_noticed(who.id, stay) for stay in self._stays[who.id])

    def has_met(self, who: Who, step: int) -> bool:
        """Whether it exists for the players at any step."""
        if who.id < 0 or self._is_taken_back(who.id, step) or not self.is_hidden(who.id, step):
            return self.is_there(who, step)
        return any(self._is_noticed(who.id, stay) for stay in self._stays[who.id])

    def called(self, who: Who, step: int, renamed: dict[int, str]) -> str:
        """Its present name or alias, unless it was given that while it was not there."""
        if not self.has_met(who, step):
            return NAMELESS
        if self._is_taken_back(who.id, step):
            return self._as_posted(who, step) or who.name
        if who.id < 0:
            formed = self._teams.get(self._birth(who.id, step))
            return renamed.get(who.id, formed.team.name if formed else who.name)
        character = self._now.characters[who.id]
        if character.unheard_of and who.id not in self._own:
            return self.last_posted_as(who.id, self._position.revision + 1) or character.known_as
        return character.known_as

    def last_posted_as(self, id: int, step: int) -> str | None:
        """Its name or alias in the last post before a step that had it in a fight."""
        for stay in reversed(self._stays[id]):
            earlier = range(stay.start, min(stay.stop, step + 1))
            if posted := self._posted_at(self._last_post_in(earlier)).get(id):
                return posted.known_as
        return None

    def was_posted(self, who: Who, post: int | None) -> bool:
        """Whether the post that ended at a revision had it under this name or alias."""
        posted = self._posted_at(post).get(who.id)
        return posted is not None and posted.known_as == who.name

    def _as_posted(self, who: Who, step: int) -> str | None:
        """What the next post called one who has since been taken back."""
        posted = self._posted_at(self.next_post(step)).get(who.id)
        return posted.known_as if posted and posted.name == who.name else None

    def next_post(self, step: int) -> int | None:
        """The revision at which the first post from this step on ended."""
        return next(iter(self._posts[bisect_left(self._posts, step) :][:1]), None)

    def last_post(self, step: int) -> int | None:
        """And the last before it."""
        return next(reversed(self._posts[: bisect_left(self._posts, step)]), None)

    def team_names(self) -> list[str]:
        return [formed.team.name for formed in self._teams.values()]

    def _is_a_secret(self, id: int) -> bool:
        return self._now.characters[id].hidden and id not in self._own

    def _last_post_in(self, stay: range) -> int | None:
        earlier = self._posts[: bisect_left(self._posts, stay.stop - 1)]
        return earlier[-1] if earlier and earlier[-1] in stay else None

    def _birth(self, id: int, step: int) -> int:
        births = self._births[id]
        return births[at - 1] if (at := bisect_right(births, step)) else 0

    def _is_taken_back(self, id: int, step: int) -> bool:
        return self._birth(id, step) in self._undone or id >= len(self._now.characters)

    def _posted_at_uncached(self, post: int | None) -> dict[int, _Posted]:
        if post is None:
            return {}
        then = self._game.state_at(self._position, post)
        assert isinstance(then, Adventure)
        names = {c.id: _Posted(c.name, c.known_as) for c in then.characters if not c.unheard_of}
        teams = (team for team in then.fight.teams if names.keys() & team.members)
        return names | {team.id: _Posted(team.name, team.name) for team in teams}

    def _is_noticed_uncached(self, id: int, stay: range) -> bool:
        """A stay is left out if it came and went, unposted, without taking part."""
        if stay.stop > self._position.revision + 1:
            return True
        steps = self._game.steps(self._position, after=stay.start - 1, until=stay[-1])
        events = (event for s in steps if s.number not in self._undone for event in s.events)
        if any(_takes_part(id, event) for event in events):
            return True
        return id in self._posted_at(self._last_post_in(stay))


def _takes_part(id: int, event: Event) -> bool:
    if isinstance(event, _TAKING_PART):
        return any(who.id == id for who in named_in(event))
    public = not isinstance(event, e.AdvanceRolled)
    return public and any(roll.pool.roller == id for roll in rolls_in(event))
