from dustup.fight.characters import Stock
from tests.builders import duel, fight


def hurt():
    return fight("Ann: Poet (1/4), Cook (1/3); Van: Old Van (1/3)", "Ogre: Brute (4)")


def test_f7_lost_dice_stay_lost_into_the_next_fight():
    game = duel().do("attack Ann Ogre", "=4 / =9").do("stop").do("fight")
    assert game.dice("Ann") == [3, 2]


def test_f7_by_default_healing_restores_all_dice_of_each_cliche():
    assert hurt().do("heal Ann").dice("Ann", "Van") == [4, 3, 1]


def test_f7_the_gm_heals_any_number_at_a_time():
    assert hurt().do("heal Ann 1").dice("Ann") == [2, 2]
    assert hurt().do("heal Ann 2 cliche=Poet").dice("Ann") == [3, 1]


def test_f7_healing_never_passes_the_full_rating():
    assert hurt().do("heal Ann 9").do("heal Ann 9").dice("Ann") == [4, 3]


def test_f7_a_condition_must_be_met_first_and_is_then_gone():
    game = hurt().do("condition Ann A night in a real bed")
    game.refuses("heal Ann", "A night in a real bed")
    assert game.do("heal Ann 1 met=yes").do("heal Ann 1").dice("Ann") == [3, 3]


def test_f7_a_vehicle_is_a_cliche_or_character_whose_condition_is_its_repair():
    game = hurt().do("condition Van New axle").do("condition Ann New stove cliche=Cook")
    assert game.do("heal Us").dice("Ann", "Van") == [4, 1, 1]
    assert game.do("heal Van met=yes").dice("Ann", "Van") == [4, 1, 3]


def test_f7_healing_never_undoes_a_defeat_in_the_current_fight():
    game = hurt().do("attack Ann Ogre", "=1 / =9").do("heal Ann").do("next")
    assert (game.dice("Ann"), game.defeated) == ([4, 3], ["Ann"])
    game.refuses("join Ann", "defeated")
    assert "Ann" in game.do("stop").do("fight").yet_to_act


def test_o4_stocks_come_back_only_when_the_gm_restocks():
    game = fight("Ann: Poet (4)\nLucky shots: 1/3", "Ogre: Brute (4)").do("heal Ann")
    assert game["Ann"].lucky == Stock(1, 3)
    assert game.do("restock Ann")["Ann"].lucky == Stock(3, 3)


def test_o9_all_even_gains_a_die_for_good():
    game = duel().do("stop").do("advance Ann Cook", "2 6").do("fight")
    assert game.do("attack Ann Ogre with=Cook", "=3 / =9").do("heal Ann").dice("Ann") == [4, 3]


def test_o9_one_odd_die_gains_nothing():
    assert duel().do("stop").do("advance Ann Poet", "2 4 6 5").dice("Ann") == [4, 2]


def test_o9_a_wounded_cliche_is_rolled_at_full_strength():
    game = hurt().do("stop").do("advance Ann Cook", "2 2 2")
    assert game["Ann"].cliches[1].full == 4


def test_o9_six_dice_is_the_most():
    game = fight("Ann: Poet (5)", "Ogre: Brute (4)").do("stop").do("advance Ann Poet", "2 2 2 2 2")
    game.refuses("advance Ann Poet", "rated 6", "2 2 2 2 2 2")


def test_o9_advancement_comes_after_the_adventure_and_needs_the_faces():
    duel().refuses("advance Ann Cook", "Finish the fight", "2 2")
    duel().do("stop").refuses("advance Ann Cook", "needs each face", "=4")
