import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from dustup.battle.orders import Done, Exit, Move, Ready, Regroup, Shoot, Spot
from dustup.battle.referee import begin
from dustup.lab.battles import Series
from dustup.lab.generator.drafting import draft
from dustup.opponent.arrays import FAR
from dustup.opponent.commander import LEVELS, choose
from dustup.opponent.knowledge import knowledge_of
from dustup.opponent.levels.regular import evaluate
from dustup.opponent.reasons import reasons_for
from dustup.opponent.search.plans import Plan
from dustup.opponent.search.tasks import Task, tasks_for
from dustup.readers.scenarios.building import build_scenario
from dustup.seats.battle.masks import known_to
from dustup.table.geometry import within
from dustup.table.sight import screen_between
from tests.battle.random_play import any_mission
from tests.builders import ours, piece, theirs
from tests.opponent.games import THINKERS, activation, against_a_dummy, with_unit


def mission(seed):
    chance = Random(seed)
    activation = chance.choice(("alternate", "leader", "command"))
    return build_scenario(any_mission(chance, table=True, activation=activation))


@pytest.mark.parametrize("level", LEVELS)
def test_any_mission_is_played_to_its_end_with_no_order_refused(level):
    for seed in range(40 if level in ("random", "regular") else 4):
        steps = list(Series(mission(seed), (level, level), seed).steps(1))
        assert not steps or steps[-1].battle.over


def area(side, left, right, **more):
    return {"side": side, "outline": [[left, 0], [right, 0], [right, 20], [left, 20]], **more}


def staged(*units, go="Us", terrain=(), turns=5, **keys):
    document = {"table": [40, 20], "turns": turns, "unit": units, "terrain": terrain, **keys}
    battle = begin(build_scenario(json.loads(json.dumps(document))))
    return battle if battle.stage == "deploying" else replace(battle, to_act=go)


def flag(x, y, **more):
    return {"name": "Flag", "at": [x, y], "radius": 2, **more}


OUT_OF_SIGHT = {"terrain": [piece("woods", 35, 0, 36, 20)]}
thinkers = pytest.mark.parametrize("level", THINKERS)


@thinkers
def test_it_deploys_in_the_cover_on_its_objective(level):
    house = piece("building", 8, 14, 11, 17)
    start = staged(
        ours("HMG", 2, 2, weapon="hmg"),
        theirs("Z", 38, 10),
        terrain=[house],
        zone=[area("Us", 0, 14)],
        objective=[flag(9.5, 15.5, held_by="Us")],
    )
    deploy, ready = choose(start, level, 0).orders
    assert start.scenario.ground.cover(deploy.at) == 2 and ready == Ready("Us")


@thinkers
def test_it_leaves_by_an_exit_in_time(level):
    start = staged(
        ours("Truck", 30, 10, ce=1, vehicle=True),
        theirs("Z", 39, 10),
        exit=[area("Us", 0, 2, worth=2)],
        points={"Them": 1},
        turns=4,
        **OUT_OF_SIGHT,
    )
    *_, (order, end) = against_a_dummy(start, level)
    assert (order, end.winner) == (Exit("Truck"), "Us")


@thinkers
def test_it_gives_up_a_shot_when_only_running_gets_it_out_in_time(level):
    start = staged(
        ours("A", 24, 10),
        theirs("Z", 39, 10, move=0, ce=6, morale=6),
        exit=[area("Us", 0, 2, worth=2)],
        points={"Them": 1},
        turns=2,
    )
    *_, (order, end) = against_a_dummy(start, level)
    assert (order, end.winner) == (Exit("A"), "Us")


def test_a_unit_that_regroups_and_stays_is_not_said_to_be_pinned():
    house = piece("building", 8, 8, 12, 12)
    start = staged(
        ours("A", 10, 10, leader=1),
        theirs("Z", 38, 10),
        terrain=[house],
        objective=[flag(10, 10, held_by="Us")],
        rules={"regroup": "action"},
    )
    decision = choose(with_unit(start, "A", pinned=True), "regular", 0)
    assert decision.orders == (Regroup("A"), Done("A"))
    assert decision.reasons[1] == "A stays on Flag."


@thinkers
def test_it_stays_in_cover_and_waits_for_relief(level):
    start = staged(
        ours("A", 10, 10),
        ours("Relief", 1, 1, arrives=3),
        *(theirs(name, 38, y) for name, y in (("Z", 5), ("Y", 15))),
        terrain=[piece("ruins", 8, 8, 12, 12), *OUT_OF_SIGHT["terrain"]],
        objective=[flag(10, 10, held_by="Us")],
    )
    _, after = activation(start, level)
    assert start.scenario.ground.cover(after.units[0].at) == 2


@thinkers
def test_it_climbs_a_hill_to_shoot_over_a_wood(level):
    start = staged(
        ours("HMG", 3, 10, weapon="hmg"),
        theirs("Z", 35, 10, move=0),
        terrain=[piece("hill", 6, 7, 11, 13), piece("woods", 20, 0, 22, 20)],
    )
    (move, shot), _ = activation(start, level)
    assert start.scenario.ground.is_high(move.route[-1]) and shot == Shoot("HMG", "Z")


@thinkers
def test_its_mortar_fires_at_what_only_a_friend_can_see(level):
    start = staged(
        ours("Mortar", 3, 10, weapon="light-mortar", move=0),
        ours("A", 25, 2),
        theirs("Z", 35, 10),
        terrain=[piece("woods", 10, 0, 12, 20)],
        rules={"indirect_fire": True},
    )
    decision = choose(with_unit(start, "A", activated=True), level, 0)
    assert decision.orders == (Shoot("Mortar", "Z"),) and "A can call the fire" in decision.reason


@thinkers
def test_its_tank_shoots_at_a_gun_from_beyond_the_guns_reach(level):
    start = staged(
        ours("Tank", 20, 10, weapon="artillery", armor=2, vehicle=True),
        theirs("Gun", 30, 10, weapon="anti-tank", ce=4, morale=5, move=0),
    )
    orders, after = activation(start, level)
    assert orders[-1] == Shoot("Tank", "Gun") and not within(after.units[0].at, (3000, 1000), 1200)


@thinkers
def test_a_hidden_gun_lies_in_wait_for_a_tank_to_come_in_range(level):
    start = staged(
        ours("Gun", 10, 10, weapon="anti-tank", hidden=True),
        theirs("Tank", 38, 10, weapon="artillery", armor=2, vehicle=True),
        terrain=[piece("woods", 8, 8, 12, 12)],
        objective=[flag(10, 10, held_by="Us")],
    )
    assert activation(start, level)[1].units[0].hidden
    assert activation(with_unit(start, "Tank", at=(2000, 1000)), level)[0][-1] == Shoot(
        "Gun", "Tank"
    )


@thinkers
def test_it_spots_a_blind_and_shows_itself_to_take_an_objective(level):
    wood = {"terrain": [piece("woods", 28, 8, 32, 12)]}
    start = staged(ours("A", 5, 10, move=0), theirs("Z", 30, 10, hidden=True), **wood)
    assert activation(start, level)[0][0] == Spot("A", "Blind 1")
    last = staged(
        ours("A", 30, 10, hidden=True), theirs("Z", 2, 2), objective=[flag(30, 10)], turns=1, **wood
    )
    assert not activation(last, level)[1].units[0].hidden


def test_a_platoon_hq_is_activated_first_for_the_commands_that_it_brings():
    start = staged(
        ours("Captain", 3, 10, hq="company"),
        ours("Lieutenant", 8, 10, hq="platoon"),
        ours("A", 12, 8, under="Lieutenant", weapon="hmg"),
        theirs("Z", 38, 10),
        rules={"activation": "command"},
    )
    assert choose(with_unit(start, "Captain", commands=1), "regular", 0).order.unit == "Lieutenant"


@pytest.mark.parametrize("level", LEVELS)
def test_what_is_under_the_enemys_blinds_never_changes_its_orders(level):
    def orders(gun_at, dummy_at):
        start = staged(
            ours("A", 5, 10),
            ours("B", 5, 15, weapon="hmg"),
            theirs("Gun", *gun_at, weapon="anti-tank", ce=5, hidden=True, worth=3),
            theirs("Decoy", *dummy_at, dummy=True),
            terrain=[piece("woods", 28, 2, 32, 18)],
            objective=[flag(30, 5)],
        )
        return choose(known_to(start, "Us"), level, 1)

    assert orders((30, 5), (30, 15)) == orders((30, 15), (30, 5))


def test_each_unit_is_sent_for_the_objective_where_it_adds_most():
    north, south = flag(20, 2) | {"name": "North"}, flag(20, 18) | {"name": "South"}
    start = staged(
        ours("A", 3, 3),
        ours("B", 10, 17),
        ours("HMG", 2, 10, weapon="hmg", move=0),
        theirs("Z", 38, 10),
        objective=[north, south],
    )
    tasks = tasks_for(evaluate(knowledge_of(start.scenario), [start]))
    assert tasks == {0: Task(0, by_turn=2, covered_by=2), 1: Task(1, by_turn=1, covered_by=2)}


@pytest.mark.parametrize("kind", ["convoy", "company", "relief"])
def test_battles_played_side_by_side_are_those_played_alone(kind):
    series, together = Series(draft(1, kind, 4), ("regular", "regular"), 1), {1: [], 2: [], 3: []}
    for number, steps in series.together(list(together)):
        together[number] += [step.order for step in steps]
    assert together[2] == [step.order for step in series.steps(2)]


def test_the_tables_see_what_the_referee_sees():
    table = knowledge_of(draft(1, "relief", 4)).table
    pairs = list(combinations(range(0, len(table), 3), 2))
    clear = [not screen_between(table.ground, table.points[a], table.points[b]) for a, b in pairs]
    wrong = sum((table.sight[pair] < FAR) != seen for pair, seen in zip(pairs, clear, strict=True))
    assert table.high.any() and wrong <= len(pairs) // 500  # lines exactly through a corner


def test_no_reason_looks_forward_to_a_turn_after_the_last():
    """With nothing in reach, it walks up all the same."""
    units = ours("A", 2, 10), theirs("Z", 38, 10, ce=1, move=0)
    start = staged(*units, terrain=[piece("woods", 30, 0, 31, 20)], turns=5)
    assert "next turn" in choose(start, "regular", 0).reason
    assert "the last turn" in choose(replace(start, turn=5), "regular", 0).reason


def reasons(battle, *orders, to):
    knowledge = knowledge_of(battle.scenario)
    spot = knowledge.table.spot_of(to)
    move = Move(orders[0].unit, (knowledge.table.points[spot],))
    return reasons_for(knowledge, battle, Plan((move, *orders), spot), 0)


def test_a_unit_that_has_a_shot_does_not_say_that_it_moves_to_get_one():
    units, shot = (ours("A", 5, 10), theirs("Z", 30, 10)), Shoot("A", "Z")
    screened = staged(*units, terrain=[piece("woods", 7, 9, 8, 11)])
    assert "moves to get a shot at Z" in reasons(screened, shot, to=(500, 1500))[0]
    assert "better place to shoot at Z" in reasons(staged(*units), shot, to=(500, 1500))[0]


def test_a_unit_that_stops_short_does_not_say_that_it_has_nowhere_to_go():
    start = staged(ours("A", 5, 10), theirs("Z", 30, 10))
    assert reasons(start, Done("A"), to=(900, 1000))[1] == "A has gone far enough for this turn."


def test_a_dummy_does_not_say_that_it_looks_for_a_shot():
    units = ours("A", 2, 3), ours("D", 5, 10, dummy=True, hidden=True), theirs("Z", 38, 10, move=0)
    start = staged(*units, terrain=[piece("woods", 30, 0, 31, 20)])
    assert "keep up the bluff" in reasons(start, Done("D"), to=(900, 1000))[0]
