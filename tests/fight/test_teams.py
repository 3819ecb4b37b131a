from dustup.fight.events import Exchanged
from tests.builders import beaten_party, fight, party

TIE = "=4 / =3 / =2 / =9"


def loose():
    us = "Ann: Poet (2); Bo: Bard (3); Cy: Thief (3), Cook (2); Di: Spy (1)"
    return fight(us, "Ogre: Brute (6)")


def test_f8_all_the_members_dice_are_added():
    game = party().do("attack Party Ogre", "1 1 1 1 / 1 1 1 / 1 1 / =8")
    assert (game.told(Exchanged)[0].attack.score, game.dice("Ogre")) == (9, [5])


def test_f8_members_roll_in_the_order_they_were_named():
    game = loose().do("team Trio Di Bo Ann").do("attack Trio Ogre", "=1 / =3 / =2 / =6")
    assert game.rolled == [1, 3, 2, 6]


def test_f8_each_member_rolls_a_cliche_of_its_own_choice():
    assert party().do('attack Party Ogre with="Ann: Cook"', TIE).rolled == [2, 3, 2, 6]
    assert party().do("use Ann Cook").do("attack Party Ogre", TIE).rolled == [2, 3, 2, 6]


def test_f8_a_team_is_two_or_more_standing_characters_of_one_side():
    game = loose().do("attack Di Ogre", "=1 / =6")
    game.refuses("team Solo Ann", "two or more")
    game.refuses("team Twins Ann Ann", "two or more")
    game.refuses("team Odd Ann Ogre", "side")
    game.refuses("team Late Ann Di", "defeated")
    game.do("team Pair Ann Bo").refuses("team Other Bo Cy", "already in Pair")


def test_f8_a_team_attacks_and_is_attacked_only_as_one():
    party().refuses("attack Ann Ogre", "part of Party", "=9 / =9")
    party().refuses("attack Ogre Ann", "part of Party", "=9 / =9")
    party().do("attack Party Ogre", TIE).refuses("attack Party Ogre", "has acted", TIE)


def test_f8_the_leader_is_the_one_named_and_must_be_a_member():
    assert loose().do("team Pair Ann Bo leader=Ann").leader_of("Pair") == "Ann"
    loose().refuses("team Pair Ann Bo leader=Cy", "without being in it")


def test_f8_else_the_leader_is_the_member_contributing_most_dice():
    assert loose().do("use Cy Cook").do("team Trio Ann Cy Bo").leader_of("Trio") == "Bo"


def test_f8_a_leader_who_falls_or_leaves_is_replaced_the_same_way():
    game = loose().do("team All Di Ann Bo Cy leader=Di").do("use Cy Cook")
    game.do("attack Ogre All", "=30 / =1 / =2 / =3 / =2").do("assign Di")
    assert game.leader_of("All") == "Bo"
    assert game.do("leave Bo").leader_of("All") == "Ann"


def test_f8_a_new_team_has_acted_if_any_member_has():
    assert loose().do("pass Ann").do("team Pair Ann Bo").yet_to_act == ["Cy", "Di", "Ogre"]


def test_f8_a_team_has_still_acted_once_the_member_who_had_is_gone():
    game = loose().do("pass Ann").do("team Trio Ann Bo Cy").do("leave Ann")
    assert game.yet_to_act == ["Di", "Ogre"]


def test_f8_former_members_have_acted_if_their_team_had():
    assert party().do("pass Party").do("disband Party").yet_to_act == ["Ogre"]
    assert party().do("disband Party").yet_to_act == ["Ann", "Bo", "Cy", "Ogre"]


def test_f8_a_change_of_cliche_counts_from_the_next_roll_so_damage_cannot_be_moved():
    game = beaten_party().do("use Ann Cook").do("assign Ann")
    assert game.dice("Ann") == [3, 2]
    assert game.do("attack Party Ogre", TIE).rolled == [2, 3, 2, 6]


def test_f8_a_fallen_member_rolls_no_more():
    game = beaten_party().do("volunteer Cy").do("attack Party Ogre", "=4 / =3 / =11")
    assert game.rolled == [4, 3, 6]


def test_f13_disbanding_costs_each_member_a_die_of_the_cliche_it_contributed():
    game = party().do("attack Party Ogre with=Cook", TIE).do("use Ann Poet").do("disband Party")
    assert game.dice("Ann", "Bo", "Cy") == [4, 1, 2, 1]


def test_f13_before_any_roll_the_contributed_cliche_is_the_default():
    assert party().do("disband Party").dice("Ann") == [3, 2]


def test_f13_disbanding_can_defeat_a_member_and_lose_the_fight():
    game = fight("Ann: Poet (1); Bo: Bard (1)", "Ogre: Brute (6)").do("team Pair Ann Bo")
    assert (game.do("disband Pair").defeated, game.fight.winner) == (["Ann", "Bo"], "Them")


def test_f13_a_fallen_member_loses_nothing_more():
    game = beaten_party().do("volunteer Cy").do("heal Cy").do("disband Party")
    assert game.dice("Cy") == [2]


def test_f13_those_left_may_form_new_teams():
    assert party().do("disband Party").do("team Party Bo Cy").yet_to_act == ["Ann", "Party", "Ogre"]


def test_f13_f14_a_team_cannot_come_apart_in_the_middle_of_an_exchange():
    for game in (beaten_party(), party().do("declare Ogre Party")):
        game.refuses("disband Party", "Settle it")
        game.refuses("leave Cy", "Settle it")


def test_f13_disbanding_after_the_fight_is_free():
    assert party().do("stop").do("disband Party").dice("Ann", "Bo", "Cy") == [4, 2, 3, 2]


def test_f14_a_member_who_drops_out_is_defeated_and_only_its_contributed_cliche_is_zero():
    game = party().do("attack Party Ogre", TIE).do("use Ann Cook").do("leave Ann")
    assert (game.dice("Ann", "Bo", "Cy"), game.defeated) == ([0, 2, 3, 2], ["Ann"])
    assert game.do("attack Ogre Party", "=9 / =5 / =4").rolled == [6, 3, 2]


def test_f14_when_the_last_member_drops_out_the_fight_is_lost():
    assert party().do("leave Ann").do("leave Bo").do("leave Cy").fight.winner == "Them"
