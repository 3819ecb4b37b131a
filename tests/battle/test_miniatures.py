import pytest

from dustup.battle.events import ContactAsked, FellShort, Moved
from tests.builders import battle, face_off, ours, theirs

FALLS_BACK = "=1 / =0"


def real_table(**rules):
    units = ours("A", weapon="flamethrower"), theirs("Z", ce=1), theirs("Y")
    return battle(*units, {"name": "Well", "held_by": "Them"}, table=None, **rules)


def to_move(game):
    return [(event.unit, event.why) for event in game.told(Moved)]


def test_b17_the_player_vouches_for_sight_and_range_and_gives_the_cover():
    assert real_table().do("shoot A Y cover=2", "=0 / =0 / =1").rolled == [5, 5, 3]
    assert real_table().do("shoot A Y", "=0 / =0 / =1").rolled == [5, 3, 3]


def test_b17_the_player_is_told_which_figures_to_move():
    game = real_table().do("shoot A Y", "=0 / =0 / =0")
    assert (to_move(game), game["Y"].status) == ([("Y", "forced back")], "pinned")


def test_b17_a_move_takes_no_position_and_still_costs_an_action():
    game = real_table(activation="alternate").do("initiative", "=1 / =0")
    game.refuses("move A 3,4", "no position")
    assert game.do("move A").do("move A").state.to_act == "Them"


def test_b17_a_target_that_stands_is_reached():
    assert real_table().do("charge A Z", "=1 / =1 / =1 / =0")["Z"].status == "destroyed"


def test_b17_after_a_fall_back_the_player_is_asked_about_contact_and_nothing_else_goes_on():
    game = real_table().do("charge A Z", FALLS_BACK)
    assert (to_move(game), len(game.told(ContactAsked))) == ([("Z", "fall back")], 1)
    game.refuses("move Y", "still make contact")
    assert game.do("contact yes", "=1 / =0")["Z"].status == "destroyed"


def test_b17_without_contact_there_is_no_melee_and_the_activation_is_over():
    game = real_table(activation="alternate").do("initiative", "=1 / =0")
    game.do("charge A Z", FALLS_BACK).do("contact no")
    assert (len(game.told(FellShort)), game.state.to_act) == (1, "Them")
    game.refuses("contact yes", "No charge is waiting")


def test_b17_the_answer_may_come_with_the_charge():
    assert real_table().do("charge A Z contact=no", FALLS_BACK).told(FellShort)
    assert not real_table().do("charge A Z contact=yes", f"{FALLS_BACK} / =1 / =0")["Z"].standing


def test_b17_the_player_says_who_holds_each_objective():
    game = real_table(turns=2).do("claim Well Us").do("next").do("next")
    assert (game.state.over, game.state.winner) == (True, "Us")
    assert real_table().do("claim Well nobody").state.holders == (None,)


def test_b17_b16_a_claim_in_the_last_turn_or_just_after_it_earns_the_extra_turn():
    early = real_table(turns=1).do("claim Well Us").do("next")
    late = real_table(turns=1).do("next").do("claim Well Us")
    assert (early.state, early.state.turn, early.state.over) == (late.state, 2, False)


@pytest.mark.parametrize("order", ["claim Well Us", "charge A Z contact=yes", "move A"])
def test_b17_on_dustups_own_table_nothing_is_vouched_for(order):
    face_off({"name": "Well", "at": (1, 1)}, gap=4).refuses(order, "Dustup's table|Say where")
