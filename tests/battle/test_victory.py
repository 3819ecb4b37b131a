import pytest

from tests.builders import battle, face_off, ours, theirs


def well(x=10, y=15, **more):
    return {"name": f"Well {x}", "at": (x, y), "radius": 3, **more}


def result(game):
    return game.state.over, game.state.winner


def test_b16_a_side_with_no_units_left_loses_at_once_whatever_it_holds():
    game = battle(ours("A", 1, 1), theirs("Z", 9, 1, morale=1), well(held_by="Them"))
    assert result(game.do("shoot A Z", "=2 / =0")) == (True, "Us")
    game.refuses("move A 2,2", "battle is over")


@pytest.mark.parametrize(("y", "holder"), [(12, "Us"), (11.99, None)])
def test_b16_an_objective_passes_at_the_turns_end_to_a_centre_within_its_radius(y, holder):
    game = face_off(well()).do(f"move A 10,{y}")
    assert game.state.holders == (None,)
    assert game.do("next").state.holders == (holder,)


def test_b16_a_contested_or_deserted_objective_stays_with_its_holder():
    game = face_off(well(12, 10, held_by="Them"), gap=4).do("next")
    assert game.state.holders == ("Them",)
    assert game.do("move A 5,10").do("move Z 19,10").do("next").state.holders == ("Them",)


def test_b16_a_pinned_unit_neither_takes_nor_contests():
    game = face_off(well(12, 10, held_by="Them"), gap=4, z={"move": 0})
    assert game.do("shoot A Z", "=0 / =0 / =0").do("next").state.holders == ("Us",)


def test_b16_taking_one_from_the_other_side_in_the_last_turn_earns_one_more_turn_once():
    game = face_off(well(held_by="Them"), gap=4, turns=1).do("move A 10,13").do("next")
    assert (result(game), game.state.turn) == ((False, None), 2)
    game.do("move A 8,8").do("move Z 12,14").do("next")
    assert result(game) == (True, "Them")


def test_b16_taking_one_from_nobody_or_in_an_earlier_turn_earns_none():
    assert result(face_off(well(), turns=1).do("move A 10,13").do("next")) == (True, "Us")
    game = face_off(well(held_by="Them"), turns=2).do("move A 10,13").do("next").do("next")
    assert result(game) == (True, "Us")


def test_b16_the_extra_turn_is_a_setting():
    game = face_off(well(held_by="Them"), turns=1, extra_turns=0)
    assert result(game.do("move A 10,13").do("next")) == (True, "Us")


def test_b16_more_objectives_win_over_more_strength():
    game = face_off(well(held_by="Them"), turns=1).do("shoot A Z", "=2 / =0 / =2")
    assert result(game.do("next")) == (True, "Them")


def test_b16_if_level_the_greater_share_of_starting_ce_wins():
    game = face_off(turns=1).do("shoot Z A", "=1 / =0 / =2").do("shoot A Z", "=1 / =0 / =2")
    assert result(game.do("next")) == (True, "Them")  # 5/6 against 2/3
    game = face_off(turns=1).do("shoot A Z", "=1 / =0 / =2")
    assert result(game.do("next")) == (True, "Us")  # though 3 dice face 5


def test_b16_a_routed_unit_counts_as_no_ce():
    game = face_off(turns=1, z={"morale": 1}).do("shoot A Z", "=1 / =0 / =0")
    assert result(game.do("shoot Y A", "=1 / =0 / =2").do("next")) == (True, "Us")


def test_b16_the_die_of_b11_comes_back_before_strength_is_compared():
    game = face_off(gap=4, turns=1, a={"ce": 2}, z={"ce": 1})
    game.do("charge A Z", "=1 / =1 / =0 / =1 / =1 / =0")
    assert result(game.do("next")) == (True, "Us")


def test_b16_if_still_level_it_is_a_draw():
    game = face_off(well(2, 2, held_by="Us"), well(30, 18, held_by="Them"), turns=1)
    assert result(game.do("next")) == (True, None)
