"""What Dustup relies on in any game. Both rulebooks pass the same tests."""

import random
from contextlib import suppress
from copy import deepcopy
from typing import get_args

import pytest

from dustup.battle.referee import begin
from dustup.core.errors import DustupError
from dustup.core.events import Event, rolls_in
from dustup.core.rulebook import Kind
from dustup.core.seats import GM, PUBLIC
from dustup.core.seeded import SeededDice
from dustup.narration.telling import NARRATORS
from dustup.play.ordering import give
from dustup.play.posting import write_post
from dustup.readers.orders.reading import read_order
from dustup.readers.orders.verbs import VERBS
from dustup.readers.scenarios.building import build_scenario
from dustup.rulebooks import RULEBOOKS
from dustup.seats.seen_game import SeenGame
from dustup.storage.position import first_step
from dustup.storage.rows import Computer
from dustup.storage.store import Store
from dustup.views.dice_record import dice_record
from dustup.views.game import view
from tests.battle import random_play as battles
from tests.builders import fight
from tests.fight import random_play as fights

PLAYERS = {"fight": fights, "battle": battles}


def any_start(kind, chance):
    rules = chance.choice(PLAYERS[kind].SETTINGS)
    if kind == "fight":
        return fight(*fights.any_sides(chance, ";").values(), **rules).state
    document = battles.any_document(chance, rules, table=chance.random() < 0.7)
    return begin(build_scenario(document))


def any_orders(kind, state, chance):
    if chance.random() < 0.3 and not RULEBOOKS[kind].result(state).over:
        return PLAYERS[kind].way_forward(state, chance)
    return [PLAYERS[kind].any_order(state, chance)]


@pytest.fixture(params=[(kind, seed) for kind in get_args(Kind) for seed in range(4)], ids=str)
def start(request):
    kind, seed = request.param
    chance = random.Random(seed)
    return kind, any_start(kind, chance), chance


@pytest.fixture
def played(start):
    """The rulebook, and each accepted order between its two states, with its events."""
    kind, state, chance = start
    rulebook, steps = RULEBOOKS[kind], []
    for number in range(150):
        for text in any_orders(kind, state, chance):
            with suppress(DustupError):
                order = read_order(text, kind).order
                after, events = rulebook.apply(state, order, SeededDice(1, round=number))
                steps.append((number, state, order, after, events))
                state = after
    assert steps
    return rulebook, steps


def test_an_order_is_a_pure_function_of_the_state_and_the_dice(played):
    rulebook, steps = played
    for number, before, order, after, events in steps:
        copy = deepcopy(before)
        assert rulebook.apply(copy, order, SeededDice(1, round=number)) == (after, events)
        assert copy == before and hash(after)


def test_every_roll_is_told_in_an_event(played):
    class Noted(SeededDice):
        def roll(self, pool):
            rolls.append(super().roll(pool))
            return rolls[-1]

    rulebook, steps = played
    for number, before, order, _, events in steps:
        rolls = []
        rulebook.apply(before, order, Noted(1, round=number))
        assert list(rolls_in(events)) == rolls


def test_play_stays_sound_and_only_goes_forward(played):
    rulebook, steps = played
    for _, before, _, after, _ in steps:
        assert rulebook.is_sound(after)
        assert rulebook.chapter(after) >= rulebook.chapter(before)
        over, winner = rulebook.result(after)
        assert over or winner is None


def test_until_it_is_over_somebody_may_give_an_order_that_can_be_typed(played):
    rulebook, steps = played
    for *_, after, _ in steps:
        actions = rulebook.actions(after)
        assert {action.verb for action in actions} <= set(VERBS[after.kind])
        assert rulebook.result(after).over or any(not action.why_not for action in actions)


def test_every_event_has_words(played):
    for *_, after, events in played[1]:
        for event in events:
            assert isinstance(event, Event)
            assert all(said.text for said in NARRATORS[after.kind].narrate(event))


def test_every_seat_can_be_shown_every_step(start):
    kind, state, chance = start
    game = Store.in_memory().add("g", [first_step(state, ())], 1, Computer())
    for _ in range(60):
        orders = any_orders(kind, game.position().state, chance)
        for text in ["undo"] if chance.random() < 0.1 else orders:
            with suppress(DustupError):
                give(game, GM, text)
        post = write_post(game, new=True)
        if chance.random() < 0.2:
            game.mark_posted(post.after, post.revision)
        shown = [view(SeenGame(game, seat)) for seat in (GM, PUBLIC)]
        assert shown[0]["revision"] == shown[1]["revision"] == post.revision
    assert write_post(game).parts() and dice_record(SeenGame(game, PUBLIC))
