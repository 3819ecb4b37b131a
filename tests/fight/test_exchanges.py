from tests.builders import duel, fight


def test_f3_the_faces_are_added_and_the_lower_total_loses_a_die():
    game = duel().do("attack Ann Ogre", "3 3 3 3 / 6 3 1 1")
    assert game.dice("Ann", "Ogre") == [4, 2, 3]


def test_f3_the_attacker_can_be_the_one_to_lose():
    assert duel().do("attack Ann Ogre", "=9 / =10").dice("Ann", "Ogre") == [3, 2, 4]


def test_f3_the_die_comes_from_the_cliche_that_was_rolled():
    assert duel().do("attack Ogre Ann against=Cook", "=10 / =9").dice("Ann") == [4, 1]


def test_f3_a_cliche_rolls_its_current_dice():
    game = duel().do("attack Ann Ogre", "=9 / =10").do("attack Ogre Ann", "=9 / =9")
    assert game.rolled == [4, 3]


def test_f3_on_a_tie_nobody_loses_and_the_attack_is_spent():
    game = duel().do("attack Ann Ogre", "=9 / =9")
    assert (game.dice("Ann", "Ogre"), game.yet_to_act) == ([4, 2, 4], ["Ogre"])


def test_f3_the_default_is_the_cliche_last_used_in_this_fight():
    game = duel().do("attack Ann Ogre with=Cook", "=9 / =9")
    assert game.do("attack Ogre Ann", "=9 / =9").rolled == [4, 2]
    assert game.do("stop").do("fight").do("attack Ogre Ann", "=9 / =9").rolled == [4, 4]


def test_f3_the_default_stays_put_when_it_is_worn_below_another():
    game = fight("Ann: Poet (3), Cook (3)", "Ogre: Brute (4)").do("attack Ann Ogre", "=3 / =9")
    assert game.do("attack Ogre Ann", "=9 / =3").dice("Ann") == [1, 3]


def test_f3_else_the_default_is_the_appropriate_cliche_with_most_dice():
    game = fight("Ann: Spy (1), Poet (4), Cook (2)", "Ogre: Brute (4)")
    assert game.do("rule Ann Poet inappropriate").do("attack Ann Ogre", "=9 / =9").rolled == [2, 4]


def test_f3_else_the_default_is_the_first_cliche_with_most_dice():
    game = fight("Ann: Spy (1), Poet (3), Cook (3)", "Ogre: Brute (4)")
    for cliche in ("Spy", "Poet", "Cook"):
        game.do(f"rule Ann {cliche} inappropriate")
    assert game.do("attack Ann Ogre", "=3 / =9").dice("Ann") == [1, 2, 3]


def test_f3_a_cliche_can_be_chosen_ahead_of_the_roll():
    assert duel().do("use Ann Cook").do("attack Ogre Ann", "=9 / =9").rolled == [4, 2]


def test_f3_a_declared_attack_rolls_nothing_until_the_defender_picks_a_cliche():
    game = duel().do("declare Ogre Ann")
    assert game.rolled == []
    assert game.do("defend Ann Cook", "=10 / =9").dice("Ann") == [4, 1]


def test_f3_the_gm_may_settle_an_open_attack_with_the_default():
    game = duel().do("declare Ann Ogre with=Cook").do("defend Ogre", "=10 / =9")
    assert (game.rolled, game.dice("Ogre")) == ([2, 4], [3])


def test_f3_an_open_attack_holds_up_only_those_in_it():
    game = fight("Ann: Poet (3); Bo: Bard (3)", "Ogre: Brute (3); Imp: Pest (3)")
    game.do("declare Ann Ogre")
    for order in ("attack Ogre Bo", "attack Bo Ogre", "attack Imp Ann", "team Pair Ann Bo"):
        game.refuses(order, "still open", "=9 / =9")
    assert game.do("attack Bo Imp", "=9 / =3").dice("Imp") == [2]


def test_f3_there_is_no_defence_without_an_open_attack():
    duel().do("declare Ann Ogre").refuses("defend Ann", "No attack on Ann is open", "=9 / =9")


def test_f4_a_character_may_change_cliche_at_every_exchange():
    game = duel().do("attack Ann Ogre with=Cook", "=2 / =9")
    game.do("attack Ogre Ann against=Poet", "=9 / =4")
    assert (game.dice("Ann"), game.defeated) == ([3, 1], [])


def ann_worn_out():
    game = fight("Ann: Poet (4), Cook (1); Bo: Bard (1)", "Ogre: Brute (4)")
    return game.do("attack Ann Ogre with=Cook", "=1 / =9")


def test_f4_any_one_cliche_at_zero_is_defeat():
    game = ann_worn_out().do("next")
    assert (game.dice("Ann"), game.defeated) == ([4, 0], ["Ann"])
    game.refuses("attack Ann Ogre with=Poet", "defeated", "=9 / =9")
    game.refuses("attack Ogre Ann", "defeated", "=9 / =9")


def test_f4_a_cliche_at_zero_from_an_earlier_fight_is_unusable_and_keeps_nobody_out():
    game = ann_worn_out().do("stop").do("fight")
    game.refuses("attack Ann Ogre with=Cook", "no dice left", "=1 / =9")
    game.do("attack Ann Ogre", "=4 / =9")
    assert (game.dice("Ann"), game.defeated) == ([3, 0], [])


def test_f4_a_character_with_no_dice_sits_out():
    game = ann_worn_out().do("attack Bo Ogre", "=1 / =9").do("fight")
    assert (game.yet_to_act, game.defeated) == (["Ann", "Ogre"], [])
    game.refuses("attack Ogre Bo", "sitting this fight out", "=9 / =1")


def test_f4_a_fight_needs_two_sides_that_can_roll():
    game = fight("Ann: Poet (1)", "Ogre: Brute (4)").do("attack Ann Ogre", "=1 / =9")
    game.refuses("fight", "two sides that can roll")


def test_f15_a_squad_is_one_foe_with_as_many_dice_as_the_gm_likes():
    game = duel().do('add "Rats (40)" side=Them heads=700').do("attack Rats Ann", "=40 / =24")
    assert (game["Rats"].squad, game.rolled) == (True, [40, 4])


def test_f15_a_squads_head_count_is_only_colour():
    game = duel().do('add "Rats (2)" side=Them heads=700').do("attack Ann Rats", "=9 / =2")
    assert (game.dice("Rats"), game["Rats"].heads) == ([1], 700)


def test_f15_a_squad_never_disbands_or_sheds_members():
    game = fight("Ann: Poet (4)", "Rats (5)")
    game.refuses("disband Rats", "not a team")
    game.refuses("leave Rats", "not in a team")


def test_f15_a_defeated_squad_leaves_somebody_to_meet_its_fate():
    game = fight("Ann: Poet (4)", "Rats (1)").do("attack Ann Rats", "=9 / =1")
    assert "F15" in [event.rule for event in game.events]
    assert game.do("fate Rats One is kept as a pet.")["Rats"].fate.text == "One is kept as a pet."


def test_f15_a_huge_pool_is_refused_naming_the_limit():
    duel().refuses('add "Horde (9999999)" side=Them', "limit is 1,000 dice")


def test_f19_the_first_number_of_a_pair_is_rolled_and_the_larger_is_healed_to():
    game = fight("Ann: Poet (2/4)", "Ogre: Brute (4/2)").do("attack Ann Ogre", "=9 / =4")
    assert game.rolled == [2, 4]
    assert game.do("heal Ann").do("heal Ogre").dice("Ann", "Ogre") == [4, 4]
