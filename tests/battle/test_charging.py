import pytest

from dustup.battle.events import FellShort, MeleeRolled
from tests.builders import face_off, ours, piece, theirs

BOTH_HOLD = "=1 / =1"
WIN, LOSE, TIE = "=1 / =0", "=0 / =1", "=1 / =1"


def rolls(*parts):
    return " / ".join(parts)


def test_b9_with_no_success_the_charger_stays_and_does_nothing_more_this_turn():
    game = face_off(gap=4).do("charge A Z", "=0")
    assert (game.at("A"), game.condition("A")) == ((10, 10), (3, 3, "steady"))
    for order in ("move A 11,10", "shoot A Z", "charge A Z", "rally A"):
        game.refuses(order, "nothing more this turn")
    assert game.do("next").do("move A 11,10").at("A") == (11, 10)


def test_b9_both_roll_morale_and_bases_in_contact_fight():
    game = face_off(gap=4, a={"morale": 4}, z={"ce": 1, "morale": 2})
    game.do("charge A Z", rolls(BOTH_HOLD, WIN))
    assert (game.rolled, game.at("A"), game["Z"].status) == ([4, 2, 3, 1], (13, 10), "destroyed")


def test_b9_a_target_with_no_success_falls_back_unpinned_and_the_charger_follows():
    game = face_off(gap=4).do("charge A Z", "=1 / =0")
    assert (game.at("A"), game.at("Z"), game["Z"].status) == ((16, 10), (20, 10), "steady")
    assert game.told(FellShort)


def test_b9_there_is_a_melee_if_the_charger_still_makes_contact():
    game = face_off(piece("water", 16, 0, 18, 20), gap=4, z={"ce": 1})
    game.do("charge A Z", rolls("=1 / =0", WIN))
    assert (game.at("A"), game["Z"].status) == ((14.99, 10), "destroyed")


def test_b9_a_charge_must_reach_base_contact_within_one_move():
    assert face_off(gap=7.02).do("charge A Z", "=0")["A"].balked
    face_off(gap=7.03).refuses("charge A Z", "6.01 inches away; it can move 6", "=0")


def test_b9_a_charge_needs_sight():
    face_off(piece("woods", 11, 8, 12, 12), gap=4).refuses("charge A Z", "blocks the line", "=0")


def test_b9_a_charge_needs_a_clear_straight_path():
    face_off(piece("water", 11, 9, 12, 11), gap=4).refuses("charge A Z", "impassable", "=0")
    face_off(theirs("X", 12, 10.9), gap=5).refuses("charge A Z", "X is in the way", "=0")


def test_b9_a_charge_may_brush_past_a_friend_but_not_end_on_one():
    assert face_off(ours("B", 12, 10.6), gap=5).do("charge A Z", "=0")["A"].balked
    face_off(ours("B", 14, 10.6), gap=5).refuses("charge A Z", "no room", "=0")


@pytest.mark.parametrize("at", [(13, 14), (7.77, 6.01), (14.9, 5.1)])
def test_b9_a_slanting_charge_ends_in_contact(at):
    game = face_off(theirs("X", *at, ce=1)).do("charge A X", rolls(BOTH_HOLD, WIN))
    (ax, ay), (x, y) = game["A"].at, game["X"].at
    assert 100**2 <= (ax - x) ** 2 + (ay - y) ** 2 <= 102**2


def test_b10_a_melee_goes_on_until_one_is_at_zero_and_ties_roll_again():
    game = face_off(gap=4, z={"ce": 2}).do("charge A Z", rolls(BOTH_HOLD, TIE, WIN, LOSE, WIN))
    assert [event.loser for event in game.told(MeleeRolled)] == [None, "Z", "A", "Z"]
    assert game.rolled[2:] == [3, 2, 3, 2, 3, 1, 2, 1]
    assert (game.condition("A"), game.condition("Z")) == ((2, 3, "steady"), (0, 3, "destroyed"))


def test_b10_the_charger_can_lose_and_a_wide_margin_still_costs_one_die():
    game = face_off(gap=4, a={"ce": 2}).do("charge A Z", rolls(BOTH_HOLD, "=0 / =3", "=0 / =3"))
    assert game["A"].status == "destroyed"


def test_b10_there_is_no_cover_weapon_or_armor():
    kit = {"weapon": "hmg", "armor": 2, "ce": 1}
    game = face_off(piece("ruins", 9, 8, 16, 12), gap=4, a=kit, z=kit)
    assert game.do("charge A Z", rolls(BOTH_HOLD, WIN)).rolled[2:] == [1, 1]


@pytest.mark.parametrize(("melee", "loser"), [("successes", "A"), ("sums", "Z")])
def test_b10_a_melee_compares_successes_or_sums(melee, loser):
    game = face_off(gap=4, a={"ce": 2}, z={"ce": 1}, melee=melee)
    rest = "4 / 5" if loser == "A" else "..."
    game.do("charge A Z", rolls(BOTH_HOLD, "4 4 / 5", rest))
    assert game[loser].status == "destroyed"


def bloodied(*more):
    """A wins a melee at the cost of two CE dice."""
    game = face_off(*more, gap=4, a={"ce": 4}, z={"ce": 1})
    return game.do("charge A Z", rolls(BOTH_HOLD, LOSE, LOSE, WIN))


def test_b11_a_melees_winner_gets_one_die_back_when_the_turn_ends_and_no_more():
    game = bloodied()
    assert [game["A"].ce, game.do("next")["A"].ce, game.do("next")["A"].ce] == [2, 3, 3]


def test_b11_a_defender_that_wins_gets_it_too():
    game = face_off(ours("B", 1, 1), gap=4, a={"ce": 1})
    assert game.do("charge A Z", rolls(BOTH_HOLD, WIN, LOSE)).do("next")["Z"].ce == 3


def test_b11_ce_lost_to_a_shot_never_comes_back():
    game = face_off(gap=4, z={"ce": 1}).do("shoot Z A", "=1 / =0 / =2")
    assert game.do("charge A Z", rolls(BOTH_HOLD, WIN)).do("next")["A"].ce == 2


def test_b11_two_melees_in_a_turn_give_back_one_die():
    game = bloodied(theirs("X", 13, 14, ce=1)).do("charge A X", rolls(BOTH_HOLD, LOSE, WIN))
    assert game.do("next")["A"].ce == 2


def test_b11_only_a_unit_still_on_the_table_gets_it():
    game = bloodied(ours("B", 1, 1)).do("shoot Y A", "=2 / =0").do("next")
    assert (game["A"].ce, game["Z"].ce) == (0, 0)
