"""A whole game as one JSON file: a head, and then a step to a line."""

from collections.abc import Iterator

from dustup.storage.codec import to_json
from dustup.storage.formats import FORMAT, schema
from dustup.storage.position import Position
from dustup.storage.saved_game import SavedGame

SEED_WARNING = "This file holds the game's seed: whoever reads it can foretell the dice."
STEPS_BEGIN, STEPS_END = ',"steps":[', "]}"


def exported(game: SavedGame, *, public: bool = False) -> Iterator[str]:
    """The text, in pieces. A damaged game is refused here, before the first is asked for.

    A public export has no seed, and gets a new one when imported.
    """
    position = game.position()
    game.history.check(position.revision)
    return _pieces(game, position, _head(game, position, public))


def _head(game: SavedGame, position: Position, public: bool) -> str:
    listing = position.listing
    head = {
        "dustup": "game",
        "format": FORMAT,
        "name": listing.name,
        "kind": listing.kind,
        "warning": SEED_WARNING,
        "seed": str(listing.seed),
        "computer": listing.computer.as_json(),
        "last_post": [listing.last_post_after, listing.posted],
        "posts": game.posts(position),
        "wording": listing.wording,
        "lost_until": listing.lost_until,
    }
    head = schema("export").checked("Head", head)
    if public:
        del head["warning"], head["seed"]
    return to_json(head)


def _pieces(game: SavedGame, position: Position, head: str) -> Iterator[str]:
    before = f"{head[:-1]}{STEPS_BEGIN}\n"
    for page in game.history.pages(range(1, position.revision + 1)):
        yield before + ",\n".join(step.as_json() for step in page)
        before = ",\n"
    yield f"\n{STEPS_END}\n"
