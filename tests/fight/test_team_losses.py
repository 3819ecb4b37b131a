import pytest

from dustup.fight.events import Exchanged
from tests.builders import beaten_party, fight, party

BLOW = "attack Ogre Party", "=30 / =4 / =3 / =2"
ALL = "Ann", "Bo", "Cy"


def scores(game):
    return [(exchange.attack.score, exchange.defence.score) for exchange in game.told(Exchanged)]


def test_f9_the_team_waits_for_its_choice():
    game = beaten_party()
    assert game.dice(*ALL) == [4, 2, 3, 2]
    game.refuses("attack Party Ogre", "yet to take its loss", "=4 / =3 / =2 / =9")


def test_f9_the_choice_holds_up_only_that_team():
    game = beaten_party().do('add "Di: Spy (2)" side=Us').do('add "Imp: Pest (2)" side=Them')
    game.refuses("attack Imp Party", "yet to take its loss", "=2 / =4 / =3 / =2")
    assert game.do("attack Di Ogre", "=12 / =6").dice("Ogre") == [5]


def test_f9_a_volunteer_loses_double_and_earns_vengeance():
    game = beaten_party().do("volunteer Bo")
    assert (game.dice(*ALL), game["Party"].vengeance) == ([4, 2, 1, 2], True)


def test_f9_the_leader_may_volunteer():
    assert beaten_party().do("volunteer Ann").dice("Ann") == [2, 2]


def test_f9_a_volunteer_loses_six_dice_to_an_inappropriate_cliche():
    game = fight("Ann: Poet (7); Bo: Bard (1)", "Ogre: Brute (6)").do("team Pair Ann Bo")
    game.do("rule Ogre Brute inappropriate").do("attack Ogre Pair", "=30 / =7 / =1")
    assert game.do("volunteer Ann").dice("Ann") == [1]


def test_f9_an_assigned_loss_is_plain_and_earns_no_vengeance():
    game = beaten_party().do("assign Bo")
    assert (game.dice(*ALL), game["Party"].vengeance) == ([4, 2, 2, 2], False)


def test_f9_a_member_may_volunteer_with_fewer_dice_than_the_loss():
    game = beaten_party().do("assign Cy").do("attack Party Ogre", "=4 / =3 / =1 / =30")
    game.do("volunteer Cy")
    assert (game.dice("Cy"), game.defeated, game["Party"].vengeance) == ([0], ["Cy"], True)


def test_f9_a_loss_is_taken_once_and_by_a_standing_member():
    beaten_party().refuses("volunteer Ogre", "not in a team")
    beaten_party().do("assign Bo").refuses("volunteer Ann", "loss to take")
    game = party().do("leave Cy").do("attack Ogre Party", "=30 / =4 / =3")
    game.refuses("assign Cy", "defeated")


def test_f9_the_last_member_standing_takes_plain_losses_with_no_choice():
    game = party().do("leave Bo").do("leave Cy").do("standing Ann volunteer=always")
    game.do("attack Ogre Party", "=30 / =4")
    assert (game.dice("Ann"), game["Party"].vengeance, game.fight.losses) == ([3, 2], False, ())


@pytest.mark.parametrize(
    ("orders", "left"),
    [
        (["Cy volunteer=always"], [4, 2, 3, 0]),
        (["Bo volunteer=safe"], [4, 2, 1, 2]),
        (["Party volunteer=always"], [2, 2, 3, 2]),
        (["Party volunteer=never assign=Cy"], [4, 2, 3, 1]),
        (["Party volunteer=never", "Ann assign=strongest"], [3, 2, 3, 2]),
        (["Party volunteer=never assign=weakest", "Cy volunteer=safe"], [4, 2, 3, 1]),
    ],
)
def test_f9_standing_orders_that_settle_the_choice_make_it_at_once(orders, left):
    game = party()
    for order in orders:
        game.do(f"standing {order}")
    assert (game.do(*BLOW).dice(*ALL), game.fight.losses) == (left, ())


@pytest.mark.parametrize(
    "order", ["Cy volunteer=safe", "Party volunteer=never", "Party assign=Cy", "Bo assign=Cy"]
)
def test_f9_standing_orders_that_leave_a_choice_wait_for_it(order):
    game = party().do(f"standing {order}").do(*BLOW)
    assert (game.dice(*ALL), len(game.fight.losses)) == ([4, 2, 3, 2], 1)


def test_f9_a_standing_order_settles_a_loss_that_is_already_waiting():
    assert beaten_party().do("standing Bo volunteer=always").dice("Bo") == [1]


def avenging(**rules):
    """Ann, Bo and Cy have 2, 3 and 2 dice."""
    return beaten_party(**rules).do("volunteer Ann")


def test_f10_the_highest_members_total_counts_twice():
    game = avenging().do("attack Party Ogre", "=12 / =5 / =2 / =30")
    assert (scores(game), game.dice("Ogre")) == ([(31, 30)], [5])


def test_f10_only_one_of_two_equal_totals_counts_twice():
    assert scores(avenging().do("attack Party Ogre", "=5 / =5 / =2 / =6")) == [(17, 6)]


def test_f10_with_vengeance_die_only_the_highest_die_counts_twice():
    game = avenging(vengeance="die")
    game.refuses("attack Party Ogre", "needs each face", "=12 / =5 / =2 / =30")
    assert scores(game.do("attack Party Ogre", "4 4 / 3 3 3 / 5 1 / =6")) == [(28, 6)]


def test_f10_the_very_next_roll_has_it_even_in_defence():
    game = avenging().do("next").do("attack Ogre Party", "=6 / =2 / =9 / =2")
    assert scores(game) == [(6, 22)]
    assert scores(game.do("attack Party Ogre", "=2 / =9 / =2 / =6")) == [(13, 6)]


def test_f10_vengeance_is_spent_even_on_a_tie():
    game = avenging().do("attack Party Ogre", "=2 / =9 / =2 / =22")
    assert (game.dice("Ogre"), game["Party"].vengeance) == ([6], False)


def test_f10_a_tie_that_is_rolled_again_has_spent_it():
    game = avenging(ties="reroll").do("attack Party Ogre", "=2/=9/=2/=22 / =2/=9/=2/=6")
    assert scores(game) == [(22, 22), (13, 6)]


def test_f10_vengeance_does_not_stack():
    game = avenging().do("attack Party Ogre", "=2 / =3 / =2 / =30").do("volunteer Bo")
    assert scores(game.do("attack Party Ogre", "=9 / =1 / =2 / =6")) == [(21, 6)]


def test_f10_vengeance_ends_with_the_team():
    game = avenging().do("disband Party").do("team Party Ann Bo Cy")
    assert scores(game.do("attack Party Ogre", "=1 / =9 / =1 / =6")) == [(11, 6)]
