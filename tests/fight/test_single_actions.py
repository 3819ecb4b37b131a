import pytest

from dustup.fight.events import Checked, Contested
from tests.builders import beaten_party, duel, fight, party


def winner(game):
    (who,) = game.told(Contested)[-1].leaders
    return who.name


def test_f16_one_roll_each_the_highest_wins_and_no_dice_are_lost():
    game = duel().do("contest Ann Ogre", "=9 / =10")
    assert (winner(game), game.dice("Ann", "Ogre")) == ("Ogre", [4, 2, 4])


def test_f16_an_inappropriate_cliche_may_be_used():
    game = duel().do("rule Ann Cook inappropriate").do("contest Ann Ogre with=Cook", "=12 / =4")
    assert (winner(game), game.rolled, game.dice("Ogre")) == ("Ann", [2, 4], [4])


def test_f16_only_those_tied_for_highest_roll_again():
    game = fight("Ann: Poet (4); Bo: Bard (3)", "Ogre: Brute (2)")
    game.do("contest Ann Bo Ogre", "=9 / =8 / =9 / =5 / =5 / =4 / =6")
    assert (winner(game), game.rolled) == ("Ogre", [4, 3, 2, 4, 2, 4, 2])


def test_f16_a_team_takes_part_as_one():
    assert winner(party().do("contest Party Ogre", "=4 / =3 / =2 / =8")) == "Party"


@pytest.mark.parametrize("entrants", ["Ann", "Ann Ann", "Party Ann"])
def test_f16_it_takes_two_and_nobody_twice(entrants):
    party().refuses(f"contest {entrants}", "two or more", "=9 / =8")


def test_f16_f17_they_can_happen_out_of_a_fight():
    game = duel().do("stop")
    assert winner(game.do("contest Ann Ogre", "=9 / =8")) == "Ann"
    assert game.do("check Ann Cook 5", "=5").told(Checked)[0].succeeds


@pytest.mark.parametrize(
    ("order", "dice"), [("contest Ann Ogre with=Cook", "=9 / =8"), ("check Ann Cook 5", "=9")]
)
def test_f16_f17_they_use_no_attack_and_leave_the_cliche_last_used(order, dice):
    game = duel().do("attack Ogre Ann", "=9 / =9").do(order, dice)
    assert game.do("attack Ann Ogre", "=9 / =9").rolled == [4, 4]


def test_f16_f17_they_neither_use_nor_spend_vengeance():
    game = beaten_party().do("volunteer Ann").do("contest Party Ogre", "=9 / =3 / =2 / =15")
    assert winner(game) == "Ogre"
    assert not game.do("check Ann Poet 10", "=9").told(Checked)[0].succeeds
    assert game["Party"].vengeance


@pytest.mark.parametrize(("total", "succeeds"), [(9, False), (10, True), (11, True)])
def test_f17_a_roll_succeeds_if_it_equals_or_beats_the_number(total, succeeds):
    game = duel().do("check Ann Poet 10", f"={total}")
    assert (game.told(Checked)[0].succeeds, game.dice("Ann")) == (succeeds, [4, 2])


def test_f17_a_check_rolls_the_current_dice_and_is_a_total_under_any_scoring():
    game = fight("Ann: Poet (2/4)", "Ogre: Brute (4)", scoring="highest")
    assert game.do("check Ann Poet 10", "5 5").told(Checked)[0].succeeds


def test_f17_a_check_waits_for_an_open_attack_on_its_roller():
    duel().do("declare Ogre Ann").refuses("check Ann Poet 5", "still open", "=9")
