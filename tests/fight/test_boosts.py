import pytest

from dustup.core.dice import FACES
from tests.builders import duel, fight, party


@pytest.mark.parametrize("faces", FACES)
def test_o1_funky_dice_show_more_and_are_lost_whole(faces):
    game = fight(f"Ann: Titan (2d{faces})", "Ogre: Brute (4)")
    game.refuses("attack Ann Ogre", f"No die shows {faces + 1}", f"{faces + 1} 1 / =4")
    game.do("attack Ann Ogre", f"{faces} {faces} / =4").do("attack Ogre Ann", "=9 / 1 1")
    assert (game.dice("Ann", "Ogre"), game["Ann"].cliches[0].faces) == ([1, 3], faces)


def test_o2_gear_adds_dice_to_one_roll():
    game = duel().do("attack Ann Ogre gear=2", "=9 / =9")
    assert game.rolled == [6, 4]
    assert game.do("attack Ogre Ann", "=9 / =9").rolled == [4, 4]


@pytest.mark.parametrize(("dice", "halved"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_o2_without_tools_half_the_dice_are_rolled_rounded_up(dice, halved):
    game = fight(f"Ann: Poet ({dice})", "Ogre: Brute (4)").do("attack Ann Ogre tools=no", "=5 / =5")
    assert (game.rolled, game.dice("Ann")) == ([halved, 4], [dice])


@pytest.mark.parametrize(("ogre", "left"), [(4, 2), (9, 2), (20, 1)])
def test_o3_a_pump_adds_dice_once_and_costs_them_on_top_of_any_loss(ogre, left):
    game = duel().do("attack Ann Ogre pump=2", f"=9 / ={ogre}")
    assert (game.rolled, game.dice("Ann")) == ([6, 4], [left, 2])


def test_o3_a_pump_is_at_most_the_current_dice():
    duel().refuses("attack Ann Ogre with=Cook pump=3", "2 dice to pump", "=9 / =9")


def test_o3_a_pump_can_defeat_the_pumper():
    assert duel().do("attack Ann Ogre pump=4", "=40 / =4").fight.winner == "Them"


def test_o3_a_pump_is_lost_in_a_contest_or_a_check_too():
    assert duel().do("boost Ann pump=1").do("contest Ann Ogre", "=9 / =4").dice("Ann") == [3, 2]
    assert duel().do("check Ann Cook 5 pump=2", "=9").defeated == ["Ann"]


def test_o3_a_double_pump_gets_two_dice_for_each_one_lost():
    game = fight("Ann: Witch [3]", "Ogre: Brute (4)").do("attack Ann Ogre pump=2", "=9 / =4")
    assert (game.rolled, game.dice("Ann")) == ([7, 4], [1])


def test_o3_a_defender_can_pump():
    game = duel().do("declare Ann Ogre").do("defend Ogre pump=1", "=9 / =10")
    assert (game.rolled, game.dice("Ann", "Ogre")) == ([4, 5], [3, 2, 3])


def test_o3_in_a_team_a_member_pumps_for_itself():
    party().refuses("attack Party Ogre pump=1", "Which member", "=4 / =4 / =2 / =6")
    game = party().do("boost Bo pump=1").do("attack Party Ogre", "=4 / =4 / =2 / =6")
    assert (game.rolled, game.dice("Ann", "Bo")) == ([4, 4, 2, 6], [4, 2, 2])


def test_o3_a_tie_that_is_rolled_again_costs_the_pump_once():
    game = duel(ties="reroll").do("attack Ann Ogre pump=1", "=9 / =9 / =9 / =4")
    assert (game.rolled, game.dice("Ann")) == ([5, 4, 5, 4], [3, 2])


@pytest.mark.parametrize(
    ("stock", "key"), [("Lucky shots", "lucky"), ("Questing dice", "questing")]
)
def test_o4_each_of_a_stock_adds_one_die_to_one_roll(stock, key):
    game = fight(f"Ann: Poet (4)\n{stock}: 3", "Ogre: Brute (4)")
    game.do(f"attack Ann Ogre {key}=2", "=9 / =9")
    assert (game.rolled, game.dice("Ann")) == ([6, 4], [4])
    game.refuses(f"check Ann Poet 5 {key}=2", f"has 1 {key}", "=9")
