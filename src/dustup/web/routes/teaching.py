"""What the pages teach with."""

from typing_extensions import TypedDict

from dustup.lessons import battle, fight
from dustup.lessons.ideas import Idea
from dustup.seats.permissions import check_may_play_a_side
from dustup.web.open_games import Seen
from dustup.web.routes import api_router
from dustup.web.vocabulary import Vocabulary, vocabulary

router = api_router(tag="Teaching")

_TEACHERS = {"fight": fight.ideas, "battle": battle.ideas}


class Lesson(TypedDict):
    ideas: list[Idea]


@router.get("/vocabulary")
def words() -> Vocabulary:
    """Every order, setting and term, and the title of each rule."""
    return vocabulary()


@router.get("/games/{id}/lesson")
def lesson(seen: Seen) -> Lesson:
    """What a newcomer needs to know at this point, the most pressing first."""
    check_may_play_a_side(seen.seat)
    return {"ideas": _TEACHERS[seen.kind](seen)}
