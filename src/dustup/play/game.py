"""The library's view of a game."""

import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from dustup.battle.state import Battle
from dustup.fight.characters import Character
from dustup.play import handing_over, starting
from dustup.play.computer import replies
from dustup.play.ordering import carry_out
from dustup.play.posting import set_wording, wording_of, write_post
from dustup.play.seating import invite, seat_list
from dustup.readers.sheets.reading import load_sheet, read_sheet
from dustup.render.markup import plain
from dustup.seats.permissions import seat_named
from dustup.seats.seating import choose, end_seat, read_choices
from dustup.seats.seen_game import SeenGame
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Store
from dustup.views.game import show

_UNSAVED = "unsaved"


class Game:
    """Fights, a battle or a campaign, from a `new_` function, `open_game` or `import_game`."""

    def __init__(self, _saved: SavedGame, /) -> None:
        self._saved = _saved

    def __repr__(self) -> str:
        return f"<Game {self.name!r}: a {self._saved.kind}>"

    @property
    def name(self) -> str:
        return self._saved.listing().name

    @property
    def over(self) -> bool:
        """Whether the battle, or the latest fight, has ended."""
        return self._seen().result.over

    @property
    def winner(self) -> str | None:
        return self._seen().result.winner

    def do(self, order: str, *, seat: str | None = None, id: str | None = None) -> str:
        """Carry out one order, save it, and tell what happened. A refusal changes nothing.

        Of a seat's orders with the same `id`, only the first is carried out.
        """
        return plain(carry_out(self._saved, order, seat=seat_named(seat, self._saved), id=id))

    def seat(self, name: str, plays: str | Sequence[str] = ()) -> dict[str, Any]:
        """Make a seat for characters or a side, or a spectator's. Its `key` is given only now."""
        return dict(invite(self._saved, name, [plays] if isinstance(plays, str) else plays))

    def seats(
        self,
        *,
        typed_dice: bool | None = None,
        answer_attacks: bool | None = None,
        wait: str | None = None,
        auto_defaults: bool | None = None,
        time_zone: str | None = None,
    ) -> dict[str, Any]:
        """The seats and what the GM allows them, after any changes to that.

        `wait` is how long a player has to answer, such as "2 days", or "off".
        """
        chosen = read_choices(
            typed_dice=typed_dice,
            answer_attacks=answer_attacks,
            wait=wait,
            auto_defaults=auto_defaults,
            time_zone=time_zone,
        )
        choose(self._saved, chosen)
        return dict(seat_list(self._saved))

    def end_seat(self, name: str) -> None:
        """Its key stops working at once."""
        end_seat(self._saved, name)

    def hand_to_discord(self) -> dict[str, Any]:
        """Make the `command` that brings a fight to a channel. Whoever gives it is the GM there."""
        return dict(handing_over.hand_over(self._saved))

    def recall_from_discord(self) -> None:
        """Take the game back from its channel, and cancel any code."""
        handing_over.recall(self._saved)

    def thread(
        self,
        text: str,
        *,
        apply: bool = False,
        foes: bool = False,
        answers: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """Draft orders from pasted posts, as `dustup thread --json` does, with its options."""
        from dustup.play.threads import Paste

        paste = Paste(self._saved, text)
        list(paste.take(answers or {}, apply=apply, foes=foes))
        return dict(paste.view())

    def show(self, *, seat: str | None = None) -> dict[str, Any]:
        """The state of play, as `dustup show --json` gives it."""
        return dict(show(self._seen(seat)))

    def options(self, unit: str, *, seat: str | None = None) -> dict[str, Any]:
        """In a battle, the orders that a unit may be given now, and why not the rest."""
        from dustup.advice.battle.programs import options

        seen = self._seen(seat)
        battle = seen.state_of(Battle)
        return dict(options(battle, unit, partial(seen.offered, state=battle)))

    def sees(
        self, a: str | Sequence[float], b: str | Sequence[float], *, seat: str | None = None
    ) -> bool:
        """Whether there is a line of sight. Each end is a unit's name, or (x, y) in inches."""
        from dustup.advice.battle.programs import sees

        return sees(self._seen(seat).state_of(Battle), a, b)

    def route(
        self, unit: str, point: Sequence[float], *, seat: str | None = None
    ) -> list[tuple[float, float]] | None:
        """The end of each leg of one move to the point, or None if no route is found."""
        from dustup.advice.battle.programs import route

        return route(self._seen(seat).state_of(Battle), unit, point)

    def debrief(self, side: str | None = None) -> dict[str, Any]:
        """Look back on a finished battle, as `dustup debrief --json` does."""
        from dustup.play.debriefing import debrief

        return dict(debrief(self._seen(), side))

    def posts(
        self,
        *,
        format: str = "text",
        style: str = "full",
        limit: int | None = None,
        fight: int | None = None,
        round: int | None = None,
        new: bool = False,
        again: bool = False,
    ) -> list[str]:
        """The story, in parts that fit the site or the `limit`.

        `new` is all since it was last asked for, and `again` starts where that last post did.
        """
        post = write_post(
            self._saved,
            format,
            style=style,
            limit=limit,
            fight=fight,
            round=round,
            new=new,
            again=again,
        )
        parts = post.parts()
        if new or again:
            self._saved.mark_posted(post.after, post.revision)
        return parts

    def log(
        self,
        *,
        format: str = "text",
        style: str = "full",
        limit: int | None = None,
        fight: int | None = None,
        round: int | None = None,
    ) -> str:
        """The story as one text."""
        post = write_post(self._saved, format, style=style, limit=limit, fight=fight, round=round)
        return "".join(post.text())

    def wording(self, changes: Mapping[str, str | None] | None = None) -> dict[str, str]:
        """Each phrase of a fight's posts, after any changes. None restores Dustup's words."""
        if changes:
            set_wording(self._saved, changes)
        return {phrase["name"]: phrase["words"] for phrase in wording_of(self._saved)}

    def export(
        self,
        path: str | Path,
        *,
        public: bool = False,
        players: bool = False,
        seal: int | None = None,
    ) -> None:
        """Write the whole game as JSON. Unless `public`, that includes the seed.

        With `players` it is only their record of the dice: under every seal, or the one numbered.
        """
        from dustup.play.exporting import export_game

        export_game(self._saved, Path(path), public=public, players=players, seal=seal)

    def _seen(self, seat: str | None = None) -> SeenGame:
        return SeenGame(self._saved, seat_named(seat, self._saved))


def new_fight(
    sides: Mapping[str, str | Path],
    *,
    name: str | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    title: str = "",
    kind: str = "",
    later: bool = False,
    home: str | Path | None = None,
) -> Game:
    """Each side is a sheet's text, or the `Path` of one. Only a game with a `name` is saved.

    With `later` no fight begins until `fight` is ordered, and one side is enough.
    """
    cast = [(side, _characters(sheet)) for side, sheet in sides.items()]
    first = starting.scene(title, kind)
    return Game(
        starting.start_fight(
            *place_for(name, home), cast, seed=seed, rules=rules, first=first, later=later
        )
    )


def new_battle(
    scenario: str | Path,
    *,
    name: str | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    computer: Mapping[str, str] | None = None,
    home: str | Path | None = None,
) -> Game:
    """`scenario` is a file or a built-in name, and `computer` maps sides to levels."""
    from dustup.readers.scenarios.files import load_scenario

    loaded = load_scenario(scenario, rules)
    game = starting.start_battle(*place_for(name, home), loaded, seed=seed, computer=computer)
    list(replies(game))
    return Game(game)


def open_game(name: str, *, home: str | Path | None = None) -> Game:
    """A saved game: the same one that the app and the command line know by this name."""
    return Game(Store.at(home).open(name))


def import_game(
    path: str | Path, *, name: str | None = None, home: str | Path | None = None
) -> Game:
    """Save an exported game, under its own name unless another is given."""
    from dustup.storage.imports import import_export, opened

    store = Store.at(home)
    with opened(store, Path(path)) as file:
        return Game(import_export(store, file, name=name))


def place_for(name: str | None, home: str | Path | None) -> tuple[Store, str]:
    return (Store.in_memory(), _UNSAVED) if name is None else (Store.at(home), name)


def _characters(source: str | Path) -> tuple[Character, ...]:
    sheet = load_sheet(source) if isinstance(source, Path) else read_sheet(source)
    for warning in sheet.warnings:
        warnings.warn(warning, stacklevel=3)
    return sheet.characters
