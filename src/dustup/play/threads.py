"""A round from a pasted thread: the players' posts, and then the foes' turns."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from dustup.core.errors import DustupError, StaleOrderError, UnknownNameError, UnreadableError
from dustup.core.names import find_name
from dustup.core.seats import GM
from dustup.core.text import excerpt, quoted
from dustup.fight import legal
from dustup.fight.events import PostsRead
from dustup.fight.state import Adventure
from dustup.play.ordering import give
from dustup.readers.threads.drafting import Thread, read_thread
from dustup.readers.threads.drafts import Doubt, Draft
from dustup.readers.threads.marks import DealtWith, Mark, Record
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame
from dustup.storage.steps import Step
from dustup.views.thread import ThreadView, thread_view


@dataclass(slots=True)
class Paste:
    """Reading it changes nothing, and it is read afresh whenever the game moves on."""

    game: SavedGame
    text: str
    answers: Mapping[str, str] = field(default_factory=dict)  # by the id of the question
    since: int | None = None  # the revision at which it was pasted, if not the present one
    played: list[Draft] = field(default_factory=list)
    _is_played: bool = False
    _to_remember: list[str] = field(default_factory=list)
    _refusals: dict[str, str] = field(default_factory=dict)

    def read(self, revision: int | None = None) -> tuple[Thread, SeenGame]:
        seen = SeenGame(self.game, GM, revision=revision)
        if self.since is None:
            self.since = seen.revision
        dealt_with = DealtWith(_records(seen, self.since))
        thread = read_thread(self.text, seen.state_of(Adventure), dealt_with, self.answers)
        thread.drafts = [
            replace(draft, orders=(), summary="", doubt=Doubt(self._refusals[draft.key]))
            if draft.orders and draft.key in self._refusals
            else draft
            for draft in thread.drafts
        ]
        return thread, seen

    def view(self, *, for_a_page: bool = False) -> ThreadView:
        """Once it has been played, its `orders` are those that were carried out."""
        thread, seen = self.read()
        foes = foes_due(seen.state_of(Adventure), thread)
        view = thread_view(thread, foes, seen.revision, for_a_page=for_a_page)
        if self._is_played:
            view["orders"] = [order for draft in self.played for order in draft.orders]
        return view

    def take(self, answers: Mapping[str, str], *, apply: bool, foes: bool) -> Iterator[Step]:
        """All that the command and the library do, but for telling."""
        if foes and not apply:
            raise UnreadableError("The foes' turns follow the players'. Apply the posts too.")
        self._answer(answers)
        return chain(self.play() if apply else (), self.play_foes() if foes else ())

    def _answer(self, typed: Mapping[str, str]) -> None:
        """Take answers as a person types them, each of which may bring up the next question."""
        waiting = dict(typed)
        while waiting:
            drafts = self.read()[0].drafts
            asked = {q.id: q for draft in drafts for q in draft.all_questions}
            worded = {words.id for draft in drafts for words in draft.words}
            if not (due := [id for id in waiting if id in asked or id in worded]):
                raise UnknownNameError(
                    f"These posts raise no question {excerpt(next(iter(waiting)))}. "
                    "Read them with no answers, to see those that they do."
                )
            for id in due:
                value = waiting.pop(id)
                if id in asked:
                    by_value = {answer.value: answer for answer in asked[id].answers}
                    value = find_name(value, list(by_value), f"answer to {id}")
                    self._to_remember += filter(None, [by_value[value].order])
                self.answers = {**self.answers, id: value}

    def play(
        self, only: Container[str] | None = None, revision: int | None = None
    ) -> Iterator[Step]:
        """The drafts that have no doubt, or `only` those with these keys.

        One that was in doubt is never played just because the dice have since settled the doubt.
        """
        self._is_played = True
        while self._to_remember:
            yield from give(self.game, GM, self._to_remember.pop(0)).steps
        thread, seen = self.read(revision)
        revision = seen.revision
        if only is None:
            only = {draft.key for draft in thread.drafts if not draft.doubt or draft.doubt.waits}
        while due := [d for d in thread.drafts if d.key in only and self._is_to_play(d)]:
            for draft in due:
                try:
                    for order in draft.orders:
                        for step in give(self.game, GM, order, revision=revision).steps:
                            revision = step.number
                            yield step
                    self.played.append(draft)
                except StaleOrderError:
                    raise
                except DustupError as refusal:  # an earlier exchange has changed things
                    self._refusals[draft.key] = refusal.message
            thread, _ = self.read(revision)

    def _is_to_play(self, draft: Draft) -> bool:
        """Were a post ever drafted again after it was played, it would be played without end."""
        return bool(draft.orders) and all(draft.orders != old.orders for old in self.played)

    def play_foes(self, revision: int | None = None) -> Iterator[Step]:
        """As advised, until the round ends or a player must answer."""
        thread, seen = self.read(revision)
        chapter = seen.chapter
        while seen.chapter == chapter and (due := foes_due(seen.state_of(Adventure), thread)):
            steps = list(
                give(self.game, GM, f"auto {quoted(due[0])}", revision=seen.revision).steps
            )
            yield from steps
            seen = SeenGame(self.game, GM, revision=steps[-1].number)


def foes_due(adventure: Adventure, thread: Thread) -> list[str]:
    """Those who can be played now, of the sides for which nobody posts."""
    posting = thread.posting | {player.character for player in adventure.players}
    players = {c.side for c in adventure.characters if c.id in posting}
    # Once the posts are played and their round is over, the next is not theirs to begin.
    is_under_way = bool(thread.drafts) or any(c.acted for c in adventure.characters)
    return [
        combatant.name
        for combatant, owes in (legal.awaited(adventure) if players else ())
        if owes != "fate" and combatant.side not in players
        if owes != "turn" or (is_under_way and legal.has_a_target(adventure, combatant))
    ]


def _records(seen: SeenGame, since: int) -> Iterator[Record]:
    for step in seen.steps(holding=[PostsRead]):
        for event in step.events if not step.undone else ():
            for mark in event.marks if isinstance(event, PostsRead) else ():
                yield Record(Mark.read(mark), step.chapter == seen.chapter, step.number > since)
