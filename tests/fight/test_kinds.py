from dustup.fight.events import Exchanged
from tests.builders import duel, fight, party


def cost_of_anns_win(game):
    before = game.dice("Ogre")[0]
    game.do("attack Ann Ogre with=Poet", "=24 / =4")
    cost = before - game.dice("Ogre")[0]
    game.do("heal Ogre").do("next")
    return cost


def test_f1_a_fight_has_a_kind_and_a_length_of_round_in_free_text():
    game = duel().do("stop").do('fight Trial of Eels kind=courtroom round="an afternoon"')
    assert (game.fight.title, game.fight.kinds) == ("Trial of Eels", ("courtroom",))
    assert game.do('scene round="a week"').fight.round_length == "a week"
    assert game.fight.kinds == ("courtroom",)


def test_f1_a_cliche_is_appropriate_until_ruled_otherwise():
    game = duel(kind="physical")
    assert cost_of_anns_win(game) == 1
    assert cost_of_anns_win(game.do("rule Ann Poet inappropriate")) == 3
    assert cost_of_anns_win(game.do("rule Ann Poet appropriate")) == 1


def test_f1_a_ruling_is_remembered_for_later_fights_of_its_kind_only():
    game = duel(kind="physical").do("rule Ann Poet inappropriate")
    assert cost_of_anns_win(game.do("stop").do("fight kind=courtroom")) == 1
    assert cost_of_anns_win(game.do("stop").do("fight kind=Physical")) == 3


def test_f1_in_a_fight_of_several_kinds_a_cliche_need_only_suit_one():
    game = duel(kind="physical").do("rule Ann Poet inappropriate")
    assert cost_of_anns_win(game.do("scene kind=physical,magical")) == 1
    assert cost_of_anns_win(game.do("rule Ann Poet inappropriate kind=magical")) == 3


def test_f5_an_inappropriate_cliche_takes_three_dice_when_it_attacks():
    game = duel().do("rule Ann Poet inappropriate").do("attack Ann Ogre with=Poet", "=9 / =8")
    assert game.dice("Ogre") == [1]


def test_f5_an_inappropriate_cliche_takes_three_dice_when_it_defends():
    game = duel().do("rule Ann Poet inappropriate").do("attack Ogre Ann against=Poet", "=8 / =9")
    assert game.dice("Ogre") == [1]


def test_f5_an_inappropriate_loser_loses_one_die():
    game = duel().do("rule Ogre Brute inappropriate").do("attack Ann Ogre", "=9 / =8")
    assert game.dice("Ogre") == [3]


def test_f5_between_two_inappropriate_cliches_the_loss_is_one_die():
    game = duel().do("rule Ogre Brute inappropriate").do("rule Ann Poet inappropriate")
    assert cost_of_anns_win(game) == 1


def test_f5_three_dice_take_a_cliche_to_zero_and_no_lower():
    game = duel().do("rule Ogre Brute inappropriate")
    game.do("attack Ogre Ann against=Cook", "=20 / =2")
    assert (game.dice("Ann"), game.defeated) == ([4, 0], ["Ann"])


def test_f5_a_missing_description_is_marked_for_a_reminder_and_never_refused():
    game = duel().do("rule Ann Poet inappropriate").do("attack Ann Ogre with=Poet", "=9 / =9")
    (exchange,) = game.told(Exchanged)
    assert (exchange.attack.inappropriate, exchange.defence.inappropriate) == (True, False)


def unfit_pair(*names):
    game = fight("Ann: Poet (4); Bo: Bard (1)", "Ogre: Brute (6)").do("team Pair Ann Bo")
    for name in names:
        game.do(f"rule {name} inappropriate")
    return game


def test_f11_a_wholly_inappropriate_team_deals_three_dice():
    game = unfit_pair("Ann Poet", "Bo Bard").do("attack Pair Ogre", "=20 / =1 / =6")
    assert game.dice("Ogre") == [3]


def test_f11_a_mixed_team_deals_one_die():
    assert unfit_pair("Ann Poet").do("attack Pair Ogre", "=20 / =1 / =6").dice("Ogre") == [5]


def test_f11_only_standing_members_count():
    game = unfit_pair("Ann Poet").do("attack Ogre Pair", "=30 / =4 / =1").do("assign Bo")
    assert game.do("attack Pair Ogre", "=20 / =6").dice("Ogre") == [3]


def test_f11_a_mixed_team_counts_as_appropriate_and_so_can_suffer_three_dice():
    game = unfit_pair("Ann Poet", "Ogre Brute").do("attack Ogre Pair", "=30 / =4 / =1")
    assert game.do("assign Ann").dice("Ann") == [1]


def test_f11_a_wholly_inappropriate_team_suffers_only_one():
    game = unfit_pair("Ann Poet", "Bo Bard", "Ogre Brute")
    assert game.do("attack Ogre Pair", "=30 / =4 / =1").do("assign Ann").dice("Ann") == [3]


def test_f11_it_is_the_cliche_rolled_that_counts_and_not_the_spare_ones():
    game = party().do("rule Ann Cook inappropriate").do("rule Bo Bard inappropriate")
    game.do("rule Cy Thief inappropriate").do("attack Party Ogre with=Cook", "=9 / =9 / =9 / =6")
    assert game.dice("Ogre") == [3]
