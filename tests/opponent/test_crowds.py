import numpy as np

from benchmarks.opponent_speed import ten_times
from dustup.battle.turns import who_may_act
from dustup.lab.battles import Series
from dustup.opponent.arrays import picked
from dustup.opponent.knowledge import knowledge_of
from dustup.opponent.levels import regular
from dustup.opponent.search.crowds import strike_out_the_spoilt
from dustup.opponent.search.plans import Plans
from dustup.opponent.search.scores import Scores
from dustup.readers.scenarios.files import load_scenario


def test_only_plans_that_the_referee_would_refuse_are_struck_out():
    scenario = ten_times(load_scenario("patrol"))
    seen = (steps[-1].battle for _, steps in Series(scenario, ("regular",) * 2, 1).together([1]))
    battles = [
        battle
        for battle in seen
        if battle.to_act == scenario.sides[0] and not any(u.pinned for u in who_may_act(battle)[:1])
    ][::3]
    evaluation = regular.evaluate(knowledge_of(scenario), battles)
    waiting, _ = regular.units_waiting(evaluation, [*map(who_may_act, battles)])
    actors = picked(waiting, np.zeros((len(battles), 1), dtype=int))
    scores = Scores(evaluation, battles, actors, [0] * len(battles))
    before = scores.all.copy()

    strike_out_the_spoilt(scores)

    plans, struck = Plans(scores), np.argwhere(scores.all != before).tolist()
    assert len(struck) > 100
    assert [each for each in struck if plans.plan(each[0], battles[each[0]], *each[1:])] == []
