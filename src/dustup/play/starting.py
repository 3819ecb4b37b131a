"""Making a new game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import filterfalse
from typing import cast

from dustup.battle.campaign import referee as campaigns
from dustup.battle.campaign.state import Campaign
from dustup.battle.players import takes_the_computer
from dustup.battle.referee import begin
from dustup.battle.scenario import Scenario
from dustup.battle.state import Battle
from dustup.core import limits
from dustup.core.errors import IllegalOrderError, LimitError
from dustup.core.events import Event
from dustup.core.names import find_name, fold
from dustup.core.seats import GM
from dustup.core.seeded import new_seed
from dustup.core.settings import with_settings
from dustup.core.text import clean_name
from dustup.fight import scenes
from dustup.fight.characters import Character
from dustup.fight.orders import Scene
from dustup.fight.rules import FightRules
from dustup.readers.orders.values import read_kinds, short_text
from dustup.seats.seen_game import SeenGame
from dustup.storage.position import first_step
from dustup.storage.rows import Computer
from dustup.storage.saved_game import SavedGame
from dustup.storage.store import Companion, Store

_SEED_DIGITS = 100


def scene(
    title: str = "", kind: str = "", round_length: str = "", precarious: bool = False
) -> Scene:
    return Scene(short_text(title), read_kinds(kind), short_text(round_length), precarious)


def start_fight(
    store: Store,
    name: str,
    sides: Sequence[tuple[str, Sequence[Character]]],
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    first: Scene | None = None,
    later: bool = False,
    along_with: Companion | None = None,
) -> SavedGame:
    """A side may be named more than once, as when each player sends a sheet of their own."""
    merged: dict[str, list[Character]] = {}
    for side, characters in sides:
        merged.setdefault(clean_name(side), []).extend(characters)
    events: list[Event] = []
    settings = with_settings(FightRules(), rules or {})
    adventure = scenes.found(merged, settings, first or Scene(), events.append, later=later)
    steps = [first_step(adventure, events)]
    return store.add(name, steps, checked_seed(seed), Computer(), along_with)


def start_battle(
    store: Store,
    name: str,
    scenario: Scenario,
    *,
    seed: int | None = None,
    computer: Mapping[str, str] | None = None,
    computer_seed: int = 0,
    first: str | None = None,
) -> SavedGame:
    """`computer` maps sides to levels. The computer has not yet moved when this returns.

    A side that is given the `first` go needs no roll for it, and the story says so.
    """
    seed = checked_seed(seed)
    mind = _computer([scenario], computer, computer_seed, seed)
    events: list[Event] = []
    battle = begin(scenario, events.append, lot=seed)
    step = first_step(replace(battle, to_act=first) if first else battle, events)
    if first:
        step = replace(step, reason=f"{first} are given the first go, with no roll for it.")
    return store.add(name, [step], seed, mind)


def start_campaign(
    store: Store,
    name: str,
    campaign: Campaign,
    *,
    seed: int | None = None,
    computer: Mapping[str, str] | None = None,
    computer_seed: int = 0,
) -> SavedGame:
    """As `start_battle` does, with the campaign's first."""
    seed = checked_seed(seed)
    mind = _computer(campaign.scenarios, computer, computer_seed, seed)
    events: list[Event] = []
    battle = campaigns.begin(replace(campaign, lot=_drawn(seed, "lot")), events.append)
    return store.add(name, [first_step(battle, events)], seed, mind)


def play_again(store: Store, game: SavedGame, step: int) -> SavedGame:
    """A new game, with new dice, from just before a step. It is that one battle alone."""
    seen, position = SeenGame(game, GM), game.position()
    seen.state_of(Battle)
    if not 2 <= step <= seen.revision:
        raise IllegalOrderError(f"This battle's orders are steps 2 to {seen.revision}.")
    battle = replace(cast(Battle, game.state_at(position, step - 1)), campaign=None)
    start = replace(first_step(battle, ()), reason=f"From before step {step} of {seen.name}.")
    title = store.free_name(f"{seen.name[: limits.NAME - 20]} from turn {battle.turn}")
    return store.add(title, [start], new_seed(), seen.computer)


def _computer(
    scenarios: Sequence[Scenario], chosen: Mapping[str, str] | None, own_seed: int, seed: int
) -> Computer:
    levels = {}
    for side, level in (chosen or {}).items():
        from dustup.opponent.commander import check_level, check_playable

        for scenario in filterfalse(takes_the_computer, scenarios):
            check_playable(scenario)
        check_level(fold(level))
        levels[find_name(side, scenarios[0].sides, "side")] = fold(level)
    is_on_a_real_table = levels and any(scenario.table is None for scenario in scenarios)
    if not own_seed and (is_on_a_real_table or any(_sets_blinds(s, levels) for s in scenarios)):
        own_seed = _drawn(seed, "blinds")
    return Computer(levels, checked_seed(own_seed))


def _drawn(seed: int, purpose: str) -> int:
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=4).digest())


def _sets_blinds(scenario: Scenario, sides: Collection[str]) -> bool:
    """Then it must not put them in the same places in every game."""
    deploying = {zone.side for zone in scenario.zones if zone.side in sides}
    return any(unit.hidden and unit.side in deploying for unit in scenario.units)


def checked_seed(given: int | None) -> int:
    if given is None:
        return new_seed()
    if abs(given) >= 10**_SEED_DIGITS:
        raise LimitError(f"The limit is {_SEED_DIGITS} digits in a seed.")
    return given
