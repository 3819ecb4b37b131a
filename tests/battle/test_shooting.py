import pytest

from dustup.battle.events import Shot
from tests.builders import face_off, ours, piece, theirs

MISS = "=0 / =0 / =1"


def after(dice, z=None, **rules):
    return face_off(z=z, **rules).do("shoot A Z", dice).condition("Z")


def test_b1_dice_are_not_added_and_each_five_or_six_is_a_success():
    (shot,) = face_off().do("shoot A Z", "5 6 1 / 4 4 4 / =2").told(Shot)
    assert (shot.shot.score, shot.defence.score) == (2, 0)


def test_b3_the_margin_is_the_shooters_successes_less_the_targets():
    assert face_off().do("shoot A Z", "=1 / =3 / =1").told(Shot)[0].margin == -2


@pytest.mark.parametrize(
    ("weapon", "bonus"),
    [
        *[("rifle", 0), ("mmg", 1), ("light-mortar", 1), ("hmg", 2), ("artillery", 2)],
        *[("flamethrower", 2), ("anti-tank", 2)],
    ],
)
def test_b3_the_shooter_rolls_ce_plus_weapon_dice(weapon, bonus):
    game = face_off(gap=6, a={"weapon": weapon}, z={"weapon": "hmg"}).do("shoot A Z", MISS)
    assert game.rolled == [3 + bonus, 3, 3]


@pytest.mark.parametrize(("weapon", "reach"), [("flamethrower", 6), ("anti-tank", 12)])
def test_b3_range_is_measured_between_centres(weapon, reach):
    assert face_off(gap=reach, a={"weapon": weapon}).do("shoot A Z", MISS).told(Shot)
    game = face_off(gap=reach + 0.01, a={"weapon": weapon})
    game.refuses("shoot A Z", f"{reach}.01 inches away.*reaches {reach}", MISS)


@pytest.mark.parametrize("weapon", ["rifle", "mmg", "light-mortar", "hmg", "artillery"])
def test_b3_other_weapons_reach_any_distance(weapon):
    game = face_off(gap=900, a={"weapon": weapon}, table=(1000, 20))
    assert game.do("shoot A Z", MISS).told(Shot)


@pytest.mark.parametrize(
    ("kind", "cover"),
    [
        *[("woods", 1), ("rough", 1), ("building", 2), ("ruins", 2), ("thick-woods", 2)],
        *[("road", 0), ("bridge", 0)],
    ],
)
def test_b3_the_target_rolls_ce_plus_cover_and_armor(kind, cover):
    game = face_off(piece(kind, 18, 8, 22, 12), a={"armor": 1}, z={"armor": 3})
    assert game.do("shoot A Z", MISS).rolled == [3, 6 + cover, 3]


def test_b3_cover_is_the_best_of_the_pieces_that_hold_the_targets_centre():
    pieces = piece("woods", 18, 8, 22, 12), piece("ruins", 19, 9, 21, 11)
    assert face_off(*pieces).do("shoot A Z", MISS).rolled[1] == 5


@pytest.mark.parametrize(("left", "dice"), [(20, 5), (20.01, 3)])
def test_b3_a_centre_on_the_edge_has_cover_and_a_base_that_only_overlaps_has_none(left, dice):
    assert face_off(piece("ruins", left, 8, 24, 12)).do("shoot A Z", MISS).rolled[1] == dice


def test_b3_both_roll_their_current_ce():
    game = face_off().do("shoot A Z", "=1 / =0 / =2")
    assert game.do("shoot Z A", MISS).rolled == [2, 3, 3]
    assert game.do("shoot A Z", MISS).rolled == [3, 2, 3]


def test_b3_a_shot_is_at_an_enemy_and_the_table_gives_the_cover():
    face_off(ours("B", 10, 15)).refuses("shoot A B", "own side", MISS)
    face_off().refuses("shoot A Z cover=1", "terrain gives the cover", MISS)


def test_b2_a_shot_needs_sight_and_the_refusal_names_what_blocks():
    game = face_off(piece("woods", 14, 8, 16, 12, name="Orchard"))
    game.refuses("shoot A Z", "the Orchard blocks the line", MISS)


@pytest.mark.parametrize("kind", ["woods", "rough", "building", "ruins", "thick-woods"])
def test_b3_these_kinds_block_sight_and_can_be_crossed(kind):
    game = face_off(piece(kind, 12, 8, 14, 12))
    game.refuses("shoot A Z", "blocks the line", MISS)
    assert game.do("move A 15,10").at("A") == (15, 10)


@pytest.mark.parametrize("kind", ["water", "road", "bridge"])
def test_b3_these_kinds_do_not_block_sight(kind):
    assert face_off(piece(kind, 14, 8, 16, 12)).do("shoot A Z", MISS).told(Shot)


@pytest.mark.parametrize("unit", [ours, theirs])
def test_b2_any_other_unit_blocks_when_the_line_passes_strictly_inside_its_base(unit):
    face_off(unit("Cook", 15, 10.49)).refuses("shoot A Z", "Cook blocks the line", MISS)
    assert face_off(unit("Cook", 15, 10.5)).do("shoot A Z", MISS).told(Shot)


def test_b2_a_unit_behind_the_target_or_removed_from_the_table_does_not_block():
    game = face_off(theirs("X", 15, 10, ce=1)).do("shoot A X", "=1 / =0")
    assert game.do("shoot A Z", MISS).told(Shot)


@pytest.mark.parametrize("margin", ["=0 / =0", "=2 / =2", "=0 / =3"])
def test_b4_with_no_hit_one_success_on_morale_holds(margin):
    game = face_off().do("shoot A Z", f"{margin} / =1")
    assert (game.condition("Z"), game.at("Z")) == ((3, 3, "steady"), (20, 10))
    assert game.condition("A") == (3, 3, "steady")


def test_b4_with_no_success_the_target_is_forced_back_and_pinned_and_loses_nothing():
    game = face_off().do("shoot A Z", "=0 / =3 / =0")
    assert (game.condition("Z"), game.at("Z")) == ((3, 3, "pinned"), (26, 10))


@pytest.mark.parametrize(
    ("morale", "condition", "x"),
    [
        (0, (2, 2, "pinned"), 26),
        (1, (2, 3, "pinned"), 26),
        (2, (2, 3, "steady"), 20),
        (3, (2, 3, "steady"), 20),
    ],
)
def test_b5_a_hit_costs_a_ce_die_and_then_morale_decides(morale, condition, x):
    game = face_off().do("shoot A Z", f"=1 / =0 / ={morale}")
    assert (game.condition("Z"), game.at("Z")) == (condition, (x, 10))


@pytest.mark.parametrize("margin", [2, 3])
def test_b6_a_margin_of_two_or_more_costs_two_ce_dice(margin):
    assert after(f"={margin} / =0 / =2", shock=False) == (1, 3, "steady")


def test_b6_b7_without_them_any_hit_costs_one_die():
    assert after("=3 / =0 / =2", heavy_hits=False, shock=False) == (2, 3, "steady")


def test_b6_b7_both_are_on_by_default():
    assert after("=2 / =0 / =2") == (1, 2, "steady")


def test_b7_shock_costs_a_morale_die_at_once_and_the_roll_uses_what_is_left():
    game = face_off(heavy_hits=False).do("shoot A Z", "=2 / =0 / 5 6")
    assert (game.rolled, game.condition("Z")) == ([3, 3, 2], (2, 2, "steady"))


def test_b7_the_morale_roll_can_then_take_a_second_die():
    assert after("=2 / =0 / =0") == (1, 1, "pinned")


def test_b7_it_is_the_margin_that_counts_and_not_the_shooters_successes_alone():
    assert after("=3 / =2 / =2") == (2, 3, "steady")


def test_b8_at_ce_zero_a_unit_is_destroyed_at_once_with_no_further_roll():
    assert after("=2 / =0", z={"ce": 1, "morale": 1}) == (0, 1, "destroyed")


def test_b8_at_morale_zero_a_unit_is_routed_at_once():
    assert after("=2 / =0", z={"morale": 1}) == (1, 0, "routed")
    assert after("=1 / =0 / =0", z={"morale": 1}) == (2, 0, "routed")


def test_b8_a_removed_unit_neither_acts_nor_can_be_shot():
    game = face_off(z={"ce": 1}).do("shoot A Z", "=1 / =0")
    game.refuses("shoot A Z", "out of the battle", MISS)
    game.refuses("move Z 21,10", "out of the battle")
