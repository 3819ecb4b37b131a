import pytest

from tests.builders import battle, face_off, ours, piece, theirs

RIVER = piece("water", 12, 0, 14, 20, name="River")


def test_b14_positions_are_hundredths_of_an_inch_with_no_grid():
    assert face_off().do("move A 12.34,7.89")["A"].at == (1234, 789)


def test_b14_a_move_is_six_inches_exactly():
    assert face_off().do("move A 13.6,14.8").at("A") == (13.6, 14.8)
    face_off().refuses("move A 16,10.01", "6.01 inches; it can move 6")


def test_b14_the_legs_of_a_move_are_added():
    assert face_off().do("move A 13,10 13,13").at("A") == (13, 13)
    face_off().refuses("move A 14,10 14,13.2", "7.2 inches; it can move 6")


def test_b14_the_move_is_a_setting_and_a_unit_may_have_its_own():
    face_off(move=4).refuses("move A 15,10", "it can move 4")
    assert face_off(move=4, a={"move": 8}).do("move A 18,10").at("A") == (18, 10)


def test_b14_a_base_stays_wholly_on_the_table():
    assert face_off().do("move Y 39.5,0.5").at("Y") == (39.5, 0.5)
    face_off().refuses("move Y 39.51,1", "off the table")
    face_off().refuses("move Y 39,0.49 38,1", "off the table")


@pytest.mark.parametrize("to", ["12,10", "13,10", "15,10"])
def test_b14_a_centre_cannot_enter_impassable_terrain(to):
    face_off(RIVER).refuses(f"move A {to}", "the River is impassable")


def test_b14_a_base_may_overhang_it():
    assert face_off(RIVER).do("move A 11.99,10").at("A") == (11.99, 10)


def test_b3_a_bridge_makes_the_water_under_it_passable_and_no_other():
    game = face_off(RIVER, piece("bridge", 12, 9, 14, 11)).do("move A 13,10")
    game.refuses("move A 13,11.01", "impassable")
    game.refuses("move A 15,13", "impassable")
    assert game.do("move A 15,10").at("A") == (15, 10)


def test_b3_a_road_is_no_bridge_and_a_bridge_with_a_gap_is_no_crossing():
    face_off(RIVER, piece("road", 11, 9, 15, 11)).refuses("move A 15,10", "impassable")
    halves = piece("bridge", 11, 9, 13, 11), piece("bridge", 13.01, 9, 15, 11)
    face_off(RIVER, *halves).refuses("move A 15,10", "impassable")


def test_b14_a_unit_passes_through_friends_and_never_ends_on_one():
    game = face_off(ours("B", 12, 10))
    game.refuses("move A 12.99,10", "overlap B")
    assert game.do("move A 13,10").at("A") == (13, 10)


def test_b14_a_gap_of_two_hundredths_is_contact_which_only_a_charge_makes():
    face_off(gap=4).refuses("move A 12.98,10", "only a charge makes contact")
    assert face_off(gap=4).do("move A 12.97,10").at("A") == (12.97, 10)


def test_b14_a_unit_cannot_pass_through_or_brush_an_enemy():
    face_off(gap=3).refuses("move A 16,10", "touch Z")
    face_off(theirs("X", 13, 11.02)).refuses("move A 16,10", "touch X")


def test_b14_a_unit_set_up_in_contact_can_draw_away():
    assert face_off(gap=1).do("move A 8,10").at("A") == (8, 10)


def forced_back(*more, **rules):
    return face_off(*more, **rules).do("shoot A Z", "=0 / =0 / =0").at("Z")


def test_b14_a_retreat_is_one_move_straight_away_from_the_attacker():
    game = battle(ours("A", 10, 15), theirs("Z", 7, 11)).do("shoot A Z", "=0 / =0 / =0")
    assert game.at("Z") == (3.4, 6.2)
    assert forced_back(z={"move": 2}) == (22, 10)


@pytest.mark.parametrize(
    ("obstacle", "x"),
    [
        (piece("water", 23, 0, 24, 20), 22.99),
        (piece("woods", 23, 0, 24, 20), 26),
        (theirs("Friend", 26, 10), 25),
        (theirs("Friend", 23, 10), 26),
        (ours("Enemy", 23, 10), 21.97),
    ],
    ids=["water", "woods", "a friend at the end", "a friend on the way", "an enemy"],
)
def test_b14_a_retreat_stops_at_the_last_legal_spot(obstacle, x):
    assert forced_back(obstacle) == (x, 10)


def test_b14_a_retreat_stops_at_the_tables_edge():
    assert forced_back(gap=27) == (39.5, 10)


def test_b14_a_unit_with_nowhere_to_go_stays_where_it_stands_and_is_still_pinned():
    game = face_off(theirs("Friend", 39.5, 10), gap=28.5).do("shoot A Z", "=0 / =0 / =0")
    assert (game.at("Z"), game["Z"].status) == ((38.5, 10), "pinned")
