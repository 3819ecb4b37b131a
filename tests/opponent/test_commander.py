import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from benchmarks.maps import fair_map, wild_map
from dustup.battle.orders import Charge, Done, Initiative, Move, Rally, Regroup, Shoot
from dustup.battle.referee import apply, begin
from dustup.core.errors import IllegalOrderError, UnknownNameError
from dustup.core.seats import GM
from dustup.core.seeded import SeededDice
from dustup.lab.battles import Series
from dustup.lab.simulation import simulate
from dustup.opponent.commander import LEVELS, check_playable, choose
from dustup.opponent.knowledge import Knowledge, knowledge_of
from dustup.play.computer import play_activation, replies, reply_once
from dustup.play.starting import start_battle
from dustup.readers.orders.reading import write_order
from dustup.readers.scenarios.files import load_scenario
from dustup.seats.seen_game import SeenGame
from dustup.storage.store import Store
from tests.builders import ours, piece, theirs
from tests.opponent.games import THINKERS, activation, position, with_unit


def positions(scenario, level="regular"):
    steps = Series(scenario, (level, level), 1).steps(1)
    return [step.battle for step in steps if step.battle.to_act]


def test_it_refuses_what_it_cannot_play():
    with pytest.raises(IllegalOrderError, match="no table"):
        check_playable(load_scenario("miniatures"))
    with pytest.raises(IllegalOrderError, match="free activation"):
        check_playable(load_scenario("lesson", {"activation": "free"}))
    start = begin(load_scenario("lesson"))
    with pytest.raises(UnknownNameError, match='Did you mean "veteran"'):
        choose(start, "vetran", 0)
    with pytest.raises(IllegalOrderError, match="over"):
        choose(replace(start, over=True), "regular", 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_begins_with_the_initiative(level):
    assert choose(begin(load_scenario("lesson")), level, 0).order == Initiative()


@pytest.mark.parametrize("level", LEVELS)
def test_the_games_seed_never_changes_its_choice(level):
    def first_order(seed):
        game = start_battle(Store.in_memory(), "g", load_scenario("lesson"), seed=seed)
        game.carry_out(Initiative(), "initiative", dice="=1 / =0")
        return next(play_activation(game, SeenGame(game, GM), level)).typed

    assert len({first_order(seed) for seed in range(4)}) == 1


def test_its_own_seed_varies_its_play():
    start = replace(begin(load_scenario("patrol")), to_act="Allies")
    assert len({choose(start, "random", seed).order for seed in range(9)}) > 4
    later = positions(load_scenario("patrol"))[:12]
    assert len({tuple(choose(b, "regular", seed).order for b in later) for seed in range(9)}) > 1


@pytest.mark.parametrize(("level", "every"), [("regular", 2), ("veteran", 17)])
def test_what_it_remembers_never_changes_its_choice(level, every):
    for battle in positions(load_scenario("lesson"))[::every]:
        forgetful = Knowledge(battle.scenario)
        assert choose(battle, level, 3, knowledge=forgetful) == choose(battle, level, 3)


def test_it_chooses_the_same_in_a_new_process_and_loads_numpy_only_to_think():
    battle = positions(load_scenario("patrol"))[13]
    script = (
        "import pickle, sys; from dustup.opponent.commander import choose;"
        "battle = pickle.load(sys.stdin.buffer); choose(battle, 'random', 5);"
        "assert 'numpy' not in sys.modules;"
        f"pickle.dump([choose(battle, level, 5) for level in {LEVELS}], sys.stdout.buffer)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(battle), capture_output=True, check=True
    )
    assert pickle.loads(run.stdout) == [choose(battle, level, 5) for level in LEVELS]


def test_threads_may_share_what_it_is_still_working_out():
    battles = positions(fair_map(3))
    knowledge = Knowledge(battles[0].scenario)
    with ThreadPoolExecutor(4) as threads:
        together = list(
            threads.map(lambda b: choose(b, "regular", 0, knowledge=knowledge), battles)
        )
    assert together == [choose(battle, "regular", 0) for battle in battles]


@pytest.mark.parametrize(
    ("players", "seeds"),
    [
        (("regular", "regular"), range(50)),
        (("random", "regular"), range(50, 100)),
        (("veteran", "random"), range(100, 103)),
    ],
)
def test_battles_on_wild_maps_end_with_no_order_refused_and_a_reason_for_each(players, seeds):
    for seed in seeds:
        steps = list(Series(wild_map(seed), players, seed).steps(1))
        assert steps[-1].battle.over
        assert all(step.reason.endswith(".") and "\n" not in step.reason for step in steps)


@pytest.mark.parametrize("activation_rule", ["alternate", "leader"])
def test_it_can_finish_an_activation_that_somebody_else_began(activation_rule):
    scenario = load_scenario("factory", {"activation": activation_rule})
    begun = [battle for battle in positions(scenario, "random") if battle.active]
    assert begun
    for battle in begun:
        orders, _ = activation(battle, "regular")
        assert {order.unit for order in orders} == {battle.units[battle.active.unit].name}


@pytest.mark.parametrize("level", LEVELS)
def test_a_pinned_unit_that_has_rallied_does_not_try_to_regroup(level):
    start = with_unit(position(ours("A", 5, 5), theirs("Z", 30, 5)), "A", pinned=True, morale=1)
    begun, _ = apply(start, Rally("A"), SeededDice(1, round=1))
    assert {choose(begun, level, seed).order for seed in range(8)} <= {Rally("A"), Done("A")}


def test_the_veteran_does_not_follow_every_branch_of_twenty_rallies():
    start = position(ours("A", 5, 5), theirs("Z", 30, 5), actions=20, rally="inspiring")
    assert choose(start, "veteran", 0).order.unit == "A"


def test_random_gives_every_kind_of_order():
    start = with_unit(position(ours("A", 5, 5), ours("B", 5, 9), theirs("Z", 9, 5)), "A", morale=1)
    start = with_unit(start, "B", pinned=True)
    kinds = {type(choose(start, "random", seed).order) for seed in range(80)}
    assert kinds == {Move, Shoot, Charge, Rally, Regroup, Done}


def test_regular_beats_random_from_either_side():
    for seed in (1, 2):
        red = simulate(fair_map(seed), 10, players=("regular", "random"), seed=1, workers=1)
        blue = simulate(fair_map(seed), 10, players=("random", "regular"), seed=1, workers=1)
        assert red.wins["Red"] + blue.wins["Blue"] >= 18


@pytest.mark.parametrize("level", THINKERS)
def test_it_plays_units_of_a_thousand_dice(level):
    huge = {"ce": 1000, "morale": 1000, "leader": 1000}
    start = position(ours("A", 5, 5, **huge), theirs("Z", 9, 5, **huge), theirs("Y", 30, 9))
    orders, _ = activation(with_unit(start, "A", morale=900), level)
    assert isinstance(orders[-1], Shoot | Charge)


@pytest.mark.parametrize("level", THINKERS)
def test_its_tables_stay_small_on_the_largest_table_with_hundreds_of_units(level):
    start = position(
        *(ours(f"A{i}", 480, 3 * i + 2) for i in range(200)),
        *(theirs(f"Z{i}", 520, 3 * i + 2) for i in range(200)),
        *(piece("woods", 24 * i, 700, 24 * i + 20, 720) for i in range(40)),
        table=(1000, 1000),
    )
    knowledge = Knowledge(start.scenario)
    apply(start, choose(start, level, 0, knowledge=knowledge).order, SeededDice(1, round=1))
    assert len(knowledge.table.points) < 800


def test_asked_for_one_order_at_a_time_it_does_what_it_said_it_would():
    scenario = load_scenario("patrol")
    game = start_battle(
        Store.in_memory(), "g", scenario, computer={"Axis": "veteran"}, first="Axis"
    )
    promised = choose(game.position().state, "veteran", 0)
    given = [reply_once(game) for _ in promised.orders]
    assert len(given) > 1
    assert [(step.typed, step.reason.partition(" By tape")[0]) for step in given] == list(
        zip(map(write_order, promised.orders), promised.reasons, strict=True)
    )


def test_it_sets_out_its_blinds_differently_from_game_to_game():
    def set_out(seed):
        scenario = load_scenario("guns")
        hider = next(unit.side for unit in scenario.units if unit.hidden)
        game = start_battle(
            Store.in_memory(), "g", scenario, seed=seed, computer={hider: "regular"}
        )
        return tuple(step.typed for step in replies(game) if step.typed.startswith("deploy"))

    assert set_out(1) == set_out(1) and len({set_out(seed) for seed in range(4)}) > 1


def test_a_regular_in_the_open_fires_before_one_in_cover():
    wood = piece("woods", 8, 2, 12, 6)
    start = position(ours("Snug", 10, 4), ours("Bare", 10, 14), theirs("Z", 18, 9), wood)
    assert choose(start, "regular", 0).orders[0].unit == "Bare"


@pytest.mark.parametrize(("turn", "first"), [(1, "Posted"), (3, "Spare")])
def test_in_the_last_turn_a_regular_on_an_objective_waits_for_intruders(turn, first):
    flag = {"name": "Flag", "at": (10, 4), "radius": 2, "held_by": "Us"}
    units = ours("Posted", 10, 4, weapon="hmg"), ours("Spare", 10, 14), theirs("Z", 18, 9)
    assert choose(position(*units, flag, turn=turn, turns=3), "regular", 0).orders[0].unit == first


def test_a_unit_is_judged_from_just_where_it_starts_unless_it_is_hidden():
    start = position(ours("A", 3.3, 7.7), theirs("Y", 21.1, 9.9, hidden=True), theirs("Z", 20, 3))
    points = knowledge_of(start.scenario).table.points
    assert start.unit("A").at in points and start.unit("Y").at not in points
