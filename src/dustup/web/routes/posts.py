"""A game's posts: writing one, marking it posted, and the GM's wording."""

from typing import Annotated

from fastapi import Query, Response
from typing_extensions import TypedDict

from dustup.narration.wording import PhraseView
from dustup.play.posting import set_wording, wording_of, write_post
from dustup.web.messages import Body, streamed
from dustup.web.open_games import Game, Seen, SharedGame
from dustup.web.routes import api_router
from dustup.web.routes.play import StepNumber

router = api_router("/games/{id}", tag="Play")


class Posted(Body):
    after: StepNumber
    revision: StepNumber


class Rewording(Body):
    changes: dict[str, str | None]


class PostWritten(TypedDict):
    parts: list[str]
    after: int
    revision: int


class PostedUpTo(TypedDict):
    posted: int


class Phrases(TypedDict):
    phrases: list[PhraseView]


@router.get("/post", response_model=PostWritten)
def post(
    game: SharedGame,
    _: Seen,
    format: str = "text",
    style: str = "full",
    limit: int | None = None,
    new: bool = False,
    again: bool = False,
    since: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
    fight: int | None = None,
    round: int | None = None,
) -> Response:
    """The story as the public may know it, in parts that fit the site. It marks nothing posted.

    It starts after the last post if `new`, where that began if `again`, or after the step `since`.
    """
    written = write_post(
        game,
        format,
        style=style,
        limit=limit,
        new=new,
        again=again,
        since=since,
        fight=fight,
        round=round,
    )
    return streamed(written.as_json())


@router.post("/posted")
def mark_posted(posted: Posted, game: Game) -> PostedUpTo:
    """Say that a post has been handed over, with the `after` and `revision` that came with it."""
    game.mark_posted(posted.after, posted.revision)
    return {"posted": game.listing().posted}


@router.get("/wording")
def wording(game: Game) -> Phrases:
    """Each phrase of a fight's posts, with its blanks."""
    return {"phrases": wording_of(game)}


@router.post("/wording")
def reword(rewording: Rewording, game: Game) -> Phrases:
    """Change phrases by their names. Null restores Dustup's words, and "" leaves one out."""
    set_wording(game, rewording.changes)
    return wording(game)
