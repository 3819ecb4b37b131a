import json
import pickle
from collections import Counter
from dataclasses import replace
from statistics import fmean, stdev
from threading import Event

import pytest

from dustup.battle import events
from dustup.core.errors import DustupError
from dustup.lab.batches import batch_size, play_batch
from dustup.lab.battles import Series
from dustup.lab.changes import changed
from dustup.lab.keeping import save_battle
from dustup.lab.outcome import Measure
from dustup.lab.simulation import compare, simulate
from dustup.lab.tally import Tally
from dustup.readers.scenarios.files import built_in_names, load_scenario
from dustup.storage.store import Store

LESSON, FACTORY = load_scenario("lesson"), load_scenario("factory")
REGULARS = ("regular", "regular")


def figure(figures, label):
    return next(estimate for each, estimate in figures.items() if each.label == label)


def test_the_summary_is_what_happened_in_the_battles():
    summary = simulate(FACTORY, 8, seed=4, workers=1)
    battles = [list(Series(FACTORY, REGULARS, 4).steps(number)) for number in range(1, 9)]
    ends = [steps[-1].battle for steps in battles]
    told = [event for steps in battles for step in steps for event in step.events]
    removed = [event for event in told if isinstance(event, events.Removed)]
    winners = Counter(end.winner for end in ends)

    assert summary.wins == {side: winners[side] for side in FACTORY.sides}
    assert summary.draws == winners[None]
    assert summary.lengths == Counter(end.turn for end in ends)
    assert sum(square.fallen for square in summary.squares) == len(removed)
    for unit in summary.units:
        assert sum(unit.out.values()) == sum(event.unit == unit.name for event in removed)
        assert unit.kills == sum(event.by == unit.name for event in removed)
    for label, count in {
        "units killed in melee": sum(event.rule == "B10" for event in removed),
        "units routed": sum(event.how == "routed" for event in removed),
        "pins": sum(isinstance(event, events.Pinned) for event in told),
        "Germans units lost": sum(5 - len(end.standing("Germans")) for end in ends),
    }.items():
        assert figure(summary.figures, label).value == pytest.approx(count / 8)
    assert json.loads(json.dumps(summary.as_json()))["wins"] == summary.wins


def test_the_first_player_commands_the_side_named_first():
    assert simulate(LESSON, 6, players=("regular", "random"), seed=1).wins["Allies"] == 6
    assert simulate(LESSON, 6, players=("random", "regular"), seed=1).wins["Axis"] == 6


def test_a_run_with_no_seed_names_one_that_repeats_it():
    first = simulate(LESSON, 3)
    again = simulate(LESSON, 3, seed=first.seed)
    assert replace(again, seconds=first.seconds) == first


@pytest.mark.parametrize("stop_at", [0, 4])
def test_a_cancelled_run_is_the_same_as_a_shorter_one(stop_at):
    cancel, seen = Event(), []

    def progress(finished):
        seen.append(finished)
        if finished == stop_at:
            cancel.set()

    progress(0)
    summary = simulate(LESSON, 1000, seed=2, workers=1, progress=progress, cancel=cancel)
    assert (summary.games, summary.cancelled, seen) == (stop_at, True, [*range(stop_at + 1)])
    if stop_at:
        assert summary.figures == simulate(LESSON, stop_at, seed=2).figures


def test_a_comparison_pairs_battles_by_seed():
    gentle, rounds = changed(LESSON, "heavy_hits=false"), []
    variants = {"same": LESSON, "gentle": gentle}
    found = compare(LESSON, variants, 20, seed=3, workers=1, watch=rounds.append)
    same, other = found.variants
    assert all((gap.low, gap.high) == (0, 0) for gap in same.differences.values())
    assert other.summary.figures == simulate(gentle, 20, seed=3, workers=1).figures

    pins = Measure("pins")
    gaps = [last.counts[pins] - first.counts[pins] for first, _, last in rounds]
    gap = figure(other.differences, "pins")
    assert gap.value == pytest.approx(fmean(gaps))
    assert gap.high - gap.value == pytest.approx(2.093 * stdev(gaps) / 20**0.5, rel=1e-3)


def test_the_tally_does_not_grow_with_the_number_of_battles():
    series, tally = Series(LESSON, REGULARS, 1), Tally(LESSON)
    outcomes = [outcome for (outcome,) in play_batch([series], range(1, 6))]
    sizes = []
    for _ in range(2):
        for outcome in outcomes * 400:
            tally.record(outcome)
        sizes.append(len(pickle.dumps(tally)))
    assert sizes[1] < 1.02 * sizes[0]


@pytest.mark.parametrize("scenario", [LESSON, FACTORY], ids=["alternate", "leader"])
def test_a_saved_battle_is_the_one_that_was_played(scenario):
    series = Series(scenario, ("regular", "random"), 9)
    *_, last = series.steps(2)
    assert save_battle(Store.in_memory(), "kept", series, 2).position().state == last.battle


@pytest.mark.parametrize("name", sorted(set(built_in_names()) - {"miniatures"}))
def test_either_side_can_win_a_built_in_scenario(name):
    assert all(simulate(load_scenario(name), 12, seed=1, workers=1).wins.values())


@pytest.mark.parametrize(
    ("scenario", "games", "options", "why"),
    [
        (load_scenario("miniatures"), 1, {}, "no table"),
        (changed(LESSON, "activation=free"), 1, {}, "free activation"),
        (LESSON, 0, {}, "at least one game"),
        (LESSON, 10**10, {}, "limit"),
        (LESSON, 1, {"workers": 0}, "at least one worker"),
        (LESSON, 1, {"workers": 999}, "limit"),
        (LESSON, 1, {"players": ("regular",)}, "two players"),
        (LESSON, 1, {"players": ("regular", "ace")}, "no level"),
    ],
)
def test_it_refuses_before_it_plays(scenario, games, options, why):
    with pytest.raises(DustupError, match=why):
        simulate(scenario, games, **options)


@pytest.mark.parametrize(
    ("games", "workers", "size"),
    [(100, 4, 100), (500, 1, 500), (500, 2, 250), (1000, 2, 500), (1000, 8, 250), (1100, 1, 367)],
)
def test_batches_are_as_large_as_they_can_be_with_no_worker_idle(games, workers, size):
    series = [Series(load_scenario("patrol"), REGULARS, 1)]
    assert batch_size(series, range(games), workers) == size
