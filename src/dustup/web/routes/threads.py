"""Orders from pasted posts. The page keeps the paste and its answers, and sends both each time."""

from dustup.play.threads import Paste
from dustup.views.thread import ThreadView
from dustup.web.messages import Body
from dustup.web.open_games import Game
from dustup.web.routes import api_router
from dustup.web.routes.play import StepNumber

router = api_router("/games/{id}/thread", tag="Fights")


class Pasted(Body):
    text: str
    answers: dict[str, str] | None = None  # by the id of the question
    since: StepNumber | None = None  # the revision at which it was pasted


class Accepted(Pasted):
    revision: StepNumber
    only: list[str] | None = None  # the keys of drafts


def _paste(game: Game, pasted: Pasted) -> Paste:
    return Paste(game, pasted.text, pasted.answers or {}, pasted.since)


@router.post("")
def read_thread(pasted: Pasted, game: Game) -> ThreadView:
    """Draft orders from posts, as `dustup thread --json` does. Nothing changes."""
    return _paste(game, pasted).view(for_a_page=True)


@router.post("/play")
def play_thread(accepted: Accepted, game: Game) -> ThreadView:
    """Carry out the drafts that have no doubt, unless the game has moved on from `revision`."""
    paste = _paste(game, accepted)
    list(paste.play(accepted.only, accepted.revision))
    return paste.view(for_a_page=True)


@router.post("/foes")
def play_foes(accepted: Accepted, game: Game) -> ThreadView:
    """Play the sides that nobody posts for, until the round ends or a player must answer."""
    paste = _paste(game, accepted)
    list(paste.play_foes(accepted.revision))
    return paste.view(for_a_page=True)
