import pytest

from tests.builders import face_off, ours


def shaken(**rules):
    """Z is pinned, with Morale 2 of 3 and Leader 4."""
    return face_off(gap=2, z={"leader": 4}, **rules).do("shoot A Z", "=1 / =0 / =0")


@pytest.mark.parametrize(("successes", "morale"), [(0, 2), (1, 3), (4, 3)])
def test_b12_a_simple_rally_regains_one_die_on_any_success(successes, morale):
    game = shaken().do("rally Z", f"={successes}")
    assert (game.rolled, game["Z"].morale) == ([4], morale)


@pytest.mark.parametrize("rally", ["opposed", "inspiring"])
@pytest.mark.parametrize(("dice", "morale"), [("=1 / =0", 3), ("=1 / =1", 2), ("=1 / =2", 2)])
def test_b12_when_opposed_the_leader_needs_more_successes_than_morale(rally, dice, morale):
    game = shaken(rally=rally).do("rally Z", dice)
    assert (game.rolled, game["Z"].morale) == ([4, 2], morale)


@pytest.mark.parametrize("rally", ["simple", "opposed"])
def test_b12_a_rally_at_the_starting_morale_is_refused(rally):
    face_off(rally=rally).refuses("rally A", "cannot pass 3", "=1")


def test_b12_an_inspiring_leader_has_no_cap():
    game = face_off(rally="inspiring").do("rally A", "=1 / =0").do("rally A", "=1 / =0")
    assert game["A"].morale == 5


@pytest.mark.parametrize("order", ["move Z 19,10", "shoot Z A", "charge Z A"])
def test_b15_a_pinned_unit_cannot_move_shoot_or_charge(order):
    shaken().refuses(order, "pinned")


def test_b15_a_pin_outlasts_a_rally_and_the_turn():
    assert shaken().do("rally Z", "=1").do("next").condition("Z") == (2, 3, "pinned")


def test_b15_a_pinned_unit_defends_itself_and_can_be_forced_back_again():
    game = shaken().do("shoot A Z", "=0 / =0 / =0")
    assert (game.rolled, game.at("Z")) == ([3, 2, 2], (24, 10))


def test_b15_a_pinned_unit_fights_a_melee():
    game = face_off(ours("B", 22, 10, ce=1), gap=2, move=4).do("shoot A Z", "=0 / =0 / =0")
    game.do("move B 20,10").do("charge B Z", "=1 / =1 / =0 / =1")
    assert (game["B"].status, game["Z"].status) == ("destroyed", "pinned")


def test_b15_regrouping_needs_no_roll_and_lifts_the_pin():
    game = shaken().do("regroup Z")
    assert game.condition("Z") == (2, 2, "steady")
    game.refuses("regroup Z", "not pinned")


@pytest.mark.parametrize("activation", ["alternate", "leader"])
def test_b15_regrouping_takes_the_whole_activation(activation):
    def pinned():
        game = face_off(activation=activation).do("initiative", "=1 / =0")
        return game.do("shoot A Z", "=1 / =0 / =0")

    pinned().do("regroup Z").refuses("move Z 25,10", "has had its activation")
    game = pinned().do("activate Z", "=2" if activation == "leader" else "")
    game.do("rally Z", "=0").refuses("regroup Z", "whole activation")
