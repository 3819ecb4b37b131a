"""Making, naming and deleting games."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from dustup.core import limits
from dustup.play import samples, starting
from dustup.readers.scenarios.building import build_scenario
from dustup.readers.scenarios.files import built_in_path, load_scenario
from dustup.readers.sheets.reading import read_sheet
from dustup.storage.erasing import erase
from dustup.storage.rows import Listed
from dustup.storage.saved_game import SavedGame
from dustup.web.messages import Body, Settings
from dustup.web.open_games import Games, GamesInSight, KeyHolder
from dustup.web.routes import api_router

router = api_router(tag="Games")


class Side(Body):
    name: str
    sheet: str
    hidden: bool = False


class NewFight(Body):
    name: str = ""
    sides: Annotated[list[Side], Field(max_length=limits.PIECES)]
    seed: int | None = None
    rules: Settings = Field(default_factory=dict)
    title: str = ""
    kind: str = ""
    round: str = ""
    precarious: bool = False
    later: bool = False


class NewBattle(Body):
    name: str = ""
    scenario: str | dict[str, Any]
    seed: int | None = None
    rules: Settings = Field(default_factory=dict)
    computer: dict[str, str] = Field(default_factory=dict)


class NewName(Body):
    name: str


class GameList(TypedDict):
    games: list[Listed]
    deleted: list[Listed]


class MadeFight(Listed):
    warnings: list[str]


class Deleted(Listed):
    still_in: list[str]


@router.get("/games")
def list_games(games: GamesInSight, holder: KeyHolder) -> GameList:
    """The saved games, the last played first, and those that can be restored. A seat's is one."""
    if holder:
        own = (listing for listing in games.store.listings() if listing.id == holder.game)
        return {"games": [listing.as_json() for listing in own], "deleted": []}
    return {
        "games": [listing.as_json() for listing in games.store.listings()],
        "deleted": [listing.as_json() for listing in games.store.listings(deleted=True)],
    }


@router.post("/games/fight")
def new_fight(new: NewFight, games: Games) -> MadeFight:
    """Make a game from each side's sheet, and start its first fight unless that is `later`."""
    sheets = [read_sheet(side.sheet) for side in new.sides]
    sides = [
        (side.name, [replace(character, hidden=side.hidden) for character in sheet.characters])
        for side, sheet in zip(new.sides, sheets, strict=True)
    ]
    first = starting.scene(new.title, new.kind, new.round, new.precarious)
    name = new.name.strip() or games.store.free_name(first.title or "A fight")
    game = starting.start_fight(
        games.store, name, sides, seed=new.seed, rules=new.rules, first=first, later=new.later
    )
    return {**_made(game), "warnings": [warning for sheet in sheets for warning in sheet.warnings]}


@router.post("/games/battle")
def new_battle(new: NewBattle, games: Games) -> Listed:
    """Make a game from a built-in scenario's name, or from a scenario file's keys and values."""
    if isinstance(new.scenario, str):
        scenario = load_scenario(built_in_path(new.scenario), new.rules)
    else:
        scenario = build_scenario(new.scenario, new.rules)
    name = new.name.strip() or games.store.free_name(scenario.name)
    return _made(
        starting.start_battle(games.store, name, scenario, seed=new.seed, computer=new.computer)
    )


@router.post("/games/sample/{kind}")
def new_sample(kind: Literal["fight", "battle"], games: Games, seed: int | None = None) -> Listed:
    """Make the sample fight, or the sample battle against the computer."""
    make = samples.sample_fight if kind == "fight" else samples.sample_battle
    return _made(make(games.store, seed))


@router.patch("/games/{id}")
def rename_game(id: int, new: NewName, games: Games) -> Listed:
    """Give a game a new name."""
    games.store.rename(games.listing(id), new.name)
    return games.listing(id).as_json()


@router.delete("/games/{id}")
def delete_game(id: int, games: Games, forever: bool = False) -> Deleted:
    """Take a game off the list, from where it can be restored.

    With `forever`, remove it from the file, even if it is off the list already. `still_in` then
    names any backup, made by an upgrade, that still holds it.
    """
    if not forever:
        games.store.delete(listing := games.listing(id))
        return {**listing.as_json(), "still_in": []}
    is_deleted = any(listing.id == id for listing in games.store.listings(deleted=True))
    listing = games.listing(id, deleted=is_deleted)
    return {**listing.as_json(), "still_in": [file.name for file in erase(games.store, [listing])]}


@router.post("/games/{id}/restore")
def restore_game(id: int, games: Games) -> Listed:
    """Bring back a deleted game."""
    games.store.restore(games.listing(id, deleted=True))
    return games.listing(id).as_json()


def _made(game: SavedGame) -> Listed:
    return game.listing().as_json()
