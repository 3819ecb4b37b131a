import random
from collections import Counter

import pytest
from shapely import Polygon

from dustup.table.geometry import holds
from dustup.table.ground import Ground, Terrain
from dustup.table.sight import screen_between
from tests.table import slow

U_SHAPE = ((2, 2), (4, 2), (4, 6), (6, 6), (6, 2), (8, 2), (8, 8), (2, 8))


def box(left, top, right, bottom):
    return (left, top), (right, top), (right, bottom), (left, bottom)


def woods(*outlines):
    return Ground((99, 99), tuple(Terrain("Wood", "woods", o, 1, True, True) for o in outlines))


def sees(start, end, *outlines):
    there, back = (screen_between(woods(*outlines), *line) for line in ((start, end), (end, start)))
    assert (there is None) == (back is None), "sight is always mutual"
    return there is None


def test_b2_a_unit_sees_into_and_out_of_a_wood_but_not_across_it():
    wood = box(4, 3, 6, 7)
    assert sees((1, 5), (5, 5), wood) and sees((5, 5), (9, 5), wood)
    assert not sees((1, 5), (9, 5), wood)


def test_b2_sight_reaches_the_far_side_as_a_piece_includes_its_edge():
    assert sees((1, 5), (6, 5), box(4, 3, 6, 7))
    assert not sees((1, 5), (7, 5), box(4, 3, 6, 7))


def test_b2_a_unit_sees_from_one_wood_into_another_but_not_through_one_that_adjoins():
    assert sees((2, 5), (8, 5), box(1, 3, 3, 7), box(7, 3, 9, 7))
    assert not sees((2, 5), (8, 5), box(1, 3, 3, 7), box(3, 3, 5, 7))


def test_b2_a_line_along_an_edge_is_blocked_from_outside_only():
    assert not sees((1, 3), (9, 3), box(4, 3, 6, 7))
    assert sees((5, 3), (9, 3), box(4, 3, 6, 7))


def test_b2_a_unit_sees_into_the_other_arm_of_its_own_wood_but_not_through_it():
    assert sees((3, 4), (7, 4), U_SHAPE)
    assert not sees((3, 4), (9, 4), U_SHAPE)


def test_b2_touching_a_corner_does_not_block():
    assert sees((1, 1), (7, 7), box(4, 2, 6, 4))


def test_b2_two_corners_that_meet_from_either_side_of_the_line_block():
    assert not sees((1, 1), (7, 7), box(4, 2, 6, 4), box(2, 4, 4, 6))


def test_b2_corners_at_different_points_or_on_the_same_side_do_not():
    assert sees((1, 1), (7, 7), box(4, 2, 6, 4), box(3, 5, 5, 7))
    assert sees((1, 1), (7, 7), box(4, 2, 6, 4), box(4, 3, 5, 4))


def test_b2_a_unit_on_the_seam_itself_can_be_seen():
    assert sees((1, 1), (4, 4), box(4, 2, 6, 4), box(2, 4, 4, 6))


def test_b14_sight_is_exact_at_the_far_corner_of_the_largest_table():
    line = (0, 0), (99_999, 100_000)
    assert sees(*line, ((99_998, 99_998), (99_990, 99_980), (99_999, 99_980)))
    assert not sees(*line, ((99_998, 99_999), (99_990, 99_980), (99_999, 99_980)))


def any_point(chance):
    return chance.randint(0, 6), chance.randint(0, 6)


def any_outline(chance, corner=None):
    """Often concave, and on so coarse a grid that corners and edges fall on lines."""
    size = chance.randint(3, 7)
    while True:
        outline = (corner or any_point(chance), *(any_point(chance) for _ in range(size - 1)))
        if len(set(outline)) == size and Polygon(outline).is_valid:
            return outline


@pytest.mark.parametrize("seed", range(4))
def test_b2_sight_agrees_with_a_slow_exact_version(seed):
    chance, verdicts = random.Random(seed), Counter()
    for _ in range(60):
        x, y = shared = any_point(chance)
        outlines = [any_outline(chance, shared) for _ in range(chance.randint(1, 3))]
        for _ in range(12):
            start, end = any_point(chance), any_point(chance)
            if chance.random() < 0.5:  # through the shared corner
                end = 2 * x - start[0], 2 * y - start[1]
            if start != end:
                why = slow.why_blocked(outlines, start, end)
                assert sees(start, end, *outlines) == (why is None), (outlines, start, end)
                verdicts[why] += 1
    assert verdicts.keys() == {None, "piece", "seam"}


def test_b3_a_piece_holds_the_same_points_as_in_the_slow_version():
    chance = random.Random(0)
    for outline in (any_outline(chance) for _ in range(100)):
        for point in ((x, y) for x in range(7) for y in range(7)):
            assert holds(outline, point) == slow.contains(outline, point), (outline, point)


def test_b14_water_and_bridges_agree_with_the_slow_version():
    chance, verdicts = random.Random(0), set()
    for _ in range(80):
        waters, bridges = (
            [any_outline(chance) for _ in range(chance.randint(n, 2))] for n in (1, 0)
        )
        terrain = [Terrain("Pond", "water", outline, 0, False, False) for outline in waters]
        terrain += [Terrain("Deck", "bridge", outline, 0, False, True, True) for outline in bridges]
        ground = Ground((9, 9), tuple(terrain))
        for _ in range(10):
            line = any_point(chance), any_point(chance)
            wet = slow.gets_wet(waters, bridges, *line)
            assert bool(ground.barrier_between(*line)) == wet, (waters, bridges, line)
            verdicts.add(wet)
    assert verdicts == {True, False}
