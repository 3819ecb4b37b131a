from itertools import product
from random import Random

from dustup.table.geometry import clearance, length
from tests.builders import battle, ours, theirs


def test_one_leg_is_rounded_up_just_as_a_longer_route_is():
    for end in product(range(-13, 14), repeat=2):
        assert length([(0, 0), end]) == length([(0, 0), end, end])
    assert [length([(0, 0), end]) for end in [(0, 0), (3, 4), (3, 5)]] == [0, 5, 6]


def test_the_quick_cut_keeps_every_unit_within_reach_of_a_line_and_few_others():
    places = product(range(2, 30, 3), range(2, 18, 3))
    units = [(ours if x < 15 else theirs)(f"U {x} {y}", x, y) for x, y in places]
    state, luck, kept, due = battle(*units).state, Random(1), 0, 0
    for _ in range(300):
        start, end = ((luck.randrange(3000), luck.randrange(1800)) for _ in range(2))
        end, reach = luck.choice([end, end, start, (start[0], end[1])]), luck.randrange(300)
        near = state.near(start, end, reach)
        within = [unit for unit in state.units if clearance(start, end, unit.at, 2 * reach) <= 0]
        assert set(within) <= set(near)
        kept, due = kept + len(near), due + len(within)
    assert 500 < due <= kept < 1.5 * due
