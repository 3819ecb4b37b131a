"""Writing a game's posts."""

from dataclasses import dataclass, replace

from dustup.core.errors import UnreadableError
from dustup.games.saved import SavedGame
from dustup.posts.formats import find_format, posts
from dustup.posts.prose import Paragraph, Span
from dustup.posts.story import Selection, story


@dataclass(frozen=True, slots=True)
class Post:
    parts: list[str]  # each within the site's length
    after: int
    revision: int  # the last step that it covers


def write_post(
    game: SavedGame,
    format: str = "text",
    *,
    fight: int | None = None,
    round: int | None = None,
    new: bool = False,
    since: int = 0,
    gm: bool = False,
) -> Post:
    """This marks nothing as posted: the caller does, once the post has been handed over."""
    if new and (fight is not None or round is not None or since):
        raise UnreadableError("A new post holds all since the last. Leave out its other bounds.")
    markup, position = find_format(format), game.position()
    after = position.card.posted if new else max(0, min(since, position.revision))
    paragraphs = story(game, position, Selection(fight, round, after), secrets=gm)
    return Post(posts(numbered(paragraphs) if gm else paragraphs, markup), after, position.revision)


def numbered(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Each text with the number that `reword` knows it by."""
    return [
        [
            replace(said, spans=(*said.spans, Span(f" (text {said.text_number})")))
            if said.text_number
            else said
            for said in paragraph
        ]
        for paragraph in paragraphs
    ]
