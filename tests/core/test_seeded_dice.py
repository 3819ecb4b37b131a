from collections import Counter
from dataclasses import replace

import pytest

from dustup.core.dice import FACES, Pool, Reading
from dustup.core.seeded import SeededDice, new_seed

POOL = Pool(0, "Ann", "Us", "attack", 20, Reading.TOTAL)


def faces(pool=POOL, seed=7, fight=1, round=1):
    return SeededDice(seed, fight=fight, round=round).roll(pool).shown


def test_the_same_roll_has_the_same_faces_under_any_name_or_number_of_dice():
    assert faces(replace(POOL, name="Anne", cliche="Cook", dice=25))[:20] == faces()


def test_any_other_roll_has_other_faces():
    others = [replace(POOL, roller=1), replace(POOL, purpose="check"), replace(POOL, against=0)]
    rolled = [faces(), faces(seed=8), faces(fight=2), faces(round=2), *map(faces, others)]
    assert len(set(rolled)) == len(rolled)


def test_somebody_elses_roll_in_between_changes_nothing():
    dice = SeededDice(7, fight=1, round=1)
    dice.roll(replace(POOL, roller=1))
    assert dice.roll(POOL).shown == faces()


def test_a_second_roll_of_a_kind_is_new_and_follows_from_the_saved_tally():
    dice = SeededDice(7, fight=1, round=1)
    first = dice.roll(POOL)
    reopened = SeededDice(7, fight=1, round=1, tally=dice.tally)
    assert reopened.roll(POOL) == dice.roll(POOL) != first


@pytest.mark.parametrize("sides", FACES)
def test_every_face_comes_up_about_as_often(sides):
    counts = Counter(faces(replace(POOL, dice=1000 * sides, faces=sides)))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())  # four standard deviations


def test_a_game_with_no_seed_gets_one_of_its_own():
    assert new_seed() != new_seed()
