"""A game's history as a story: all of it, a fight, a round, or what is new."""

from collections.abc import Iterator
from dataclasses import dataclass

from dustup.core.errors import UnknownNameError
from dustup.core.events import rolls_in
from dustup.core.hints import Hinted
from dustup.core.rulebook import Chapter
from dustup.core.seals import Unsealed
from dustup.fight.events import SceneSet
from dustup.narration.prose import Paragraph, Role, Sentence, spans
from dustup.narration.seals import seal_line
from dustup.narration.telling import NARRATORS, tell, without_repeats
from dustup.narration.waits import deadlines
from dustup.narration.wording import Wording
from dustup.seats.seen_game import SeenGame, SeenStep


@dataclass(frozen=True, slots=True)
class Selection:
    fight: int | None = None
    round: int | None = None
    posted: int | None = None  # for a new post: the last step that players have seen


def story(seen: SeenGame, selection: Selection, wording: Wording) -> Iterator[Paragraph]:
    """A paragraph at a time. It ends with how things stood at that point, and who was awaited."""
    return filter(None, map(wording.put, _paragraphs(seen, selection, wording.compact)))


def instalments(seen: SeenGame, posted: int, wording: Wording) -> Iterator[list[Paragraph]]:
    """Each step since a post that has anything to tell, as a post of its own."""
    titles = NARRATORS[seen.kind].titles(seen, posted)
    for step in without_repeats(seen.steps(after=posted)):
        post = [wording.put(_told(seen, step, posted))]
        for event in () if step.target or step.undone else step.events:
            if isinstance(event, SceneSet) and event.begins:
                post.insert(0, _title(seen, titles, event.number))
            elif isinstance(event, Unsealed):
                post.append([seal_line(event.next_seal)])
        if any(post):
            yield post


def goes_on_after(seen: SeenGame, posted: int) -> bool:
    """Whether more has happened since a post than corrections and bookkeeping."""
    told = (said for step in seen.steps(after=posted) for said in _told(seen, step, posted))
    return any(said.role != "aside" for said in told)


def _paragraphs(seen: SeenGame, selection: Selection, compact: bool) -> Iterator[Paragraph]:
    narrator, posted = NARRATORS[seen.kind], selection.posted
    titles = narrator.titles(seen, posted or 0)
    chapter, last = Chapter(0, 0), None
    elsewhere: dict[str, None] = {}
    for step in without_repeats(_selected(seen, selection)):
        if last is None and 0 in titles:
            yield _heading(titles[0], "title")
        last = step.number
        if not (told := _told(seen, step, posted)):
            continue
        if step.chapter != chapter and not (step.target and chapter.round):
            yield narrator.rolled_elsewhere(elsewhere)
            if step.chapter.fight != chapter.fight:
                yield _title(seen, titles, step.chapter.fight)
            yield _heading(f"{narrator.ROUND} {step.chapter.round}", "heading")
            chapter, elsewhere = step.chapter, {}
        elsewhere |= {roll.pool.name: None for roll in rolls_in(step.events) if roll.typed}
        yield told
    yield narrator.rolled_elsewhere(elsewhere)
    state = seen.state_at(last or seen.revision)
    yield narrator.brief_roster(state) if compact else narrator.roster(state)
    yield narrator.awaited(state)
    if last in (None, seen.revision) or state == seen.state:
        yield deadlines(seen)
    yield [seal_line(seen.seal_at(last or seen.revision))]


def _told(seen: SeenGame, step: SeenStep, posted: int | None) -> Paragraph:
    if step.undone or (step.target and not _is_news(step.target, posted)):
        return []
    told = tell(seen.kind, step)
    news = [] if posted is None else [s for s in told if s.is_news and s.corrects <= posted]
    return [said for said in told if said.role != "aside"] + news


def _title(seen: SeenGame, titles: dict[int, str], fight: int) -> Paragraph:
    return _heading(titles.get(fight, f"{seen.kind.title()} {fight}"), "title")


def _heading(words: str, role: Role) -> Paragraph:
    return [Sentence(spans(words), role, leads_on=True)]


def _selected(seen: SeenGame, selection: Selection) -> Iterator[SeenStep]:
    fight, round, latest = selection.fight, selection.round, seen.chapter
    if fight is not None and seen.kind == "battle" and not latest.fight:
        raise UnknownNameError(
            Hinted("A battle has no fights.", "Choose a turn with --round.", "Choose a turn.")
        )
    if fight is not None and not 1 <= fight <= latest.fight:
        so_far = f"the latest is {latest.fight}" if latest.fight else "none has begun"
        raise UnknownNameError(f"There is no {seen.kind} {fight}: {so_far}.")
    if fight is None and round is not None:
        fight = latest.fight
    found = round is None or (fight, round) == latest
    for step in seen.steps(after=selection.posted or 0, fight=fight, round=round):
        found = True
        yield step
    if not found:
        raise UnknownNameError(
            Hinted(
                f"Nothing happened in round {round}.",
                "Leave out --round to see them all.",
                "Leave it blank to see them all.",
            )
        )


def _is_news(undone: SeenStep, posted: int | None) -> bool:
    """A post leaves out a slip that nobody saw, unless it rolled dice. The full log never does."""
    return posted is None or undone.number <= posted or any(rolls_in(undone.events))
