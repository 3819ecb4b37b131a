from dustup.fight.events import Contested
from tests.builders import fight


def misfits():
    game = fight("Ann: Poet (3/4), Cook (2), Spy (0/1); Bo: Bard (4)", "Ogre: Brute (4)")
    return game.do("rule Ann Cook inappropriate").do("rule Bo Bard inappropriate")


def granted():
    return misfits().do("brevet Pie Eater")


def test_f18_every_appropriate_cliche_above_zero_gets_two_dice():
    assert granted().dice("Ann", "Ogre") == [5, 2, 0, 6]


def test_f18_everybody_else_gets_a_two_die_loan_listed_among_their_cliches():
    assert [(c.name, c.left) for c in granted()["Bo"].cliches] == [("Bard", 4), ("Pie Eater", 2)]


def test_f18_a_loan_becomes_the_default_and_is_appropriate():
    game = misfits().do("attack Ogre Bo", "=9 / =9").do("brevet Pie Eater")
    game.do("attack Bo Ogre", "=12 / =6")
    assert (game.rolled, game.dice("Ogre")) == ([2, 6], [5])
    game.refuses("rule Bo Pie inappropriate", "always appropriate")


def test_f18_a_loan_worn_to_zero_is_defeat_and_then_vanishes():
    game = granted().do("attack Bo Ogre", "=2 / =9").do("attack Ogre Bo", "=9 / =1")
    assert game.defeated == ["Bo"]
    assert game.do("stop").dice("Bo") == [4]


def after_losses(count):
    game = granted()
    for _ in range(count):
        game.do("attack Ogre Ann", "=30 / =5").do("next")
    return game


def test_f18_afterwards_a_cliche_has_the_lesser_of_what_it_had_and_what_is_left():
    assert [after_losses(n).do("stop").dice("Ann")[0] for n in range(5)] == [3, 3, 3, 2, 1]


def test_f18_that_is_also_what_it_rolls_against_a_target_number():
    rolled = [after_losses(n).do("check Ann Poet 5", "=5").rolled for n in (0, 2, 3)]
    assert rolled == [[3], [3], [2]]


def test_f18_a_loan_never_rolls_against_a_target_number():
    granted().refuses("check Bo Pie 5", "on loan", "=5")


def test_f18_there_is_one_grant_a_fight():
    game = granted()
    game.refuses("brevet Juggler", "one grant")
    assert game.do("stop").do("fight").do("brevet Juggler").dice("Ogre") == [6]


def test_f18_a_newcomer_gets_the_grant_too():
    assert granted().do('add "Imp: Pest (1)" side=Them').dice("Imp") == [3]


def test_f18_a_grant_for_one_contest_lasts_only_for_it():
    game = misfits().do("contest Ann Bo brevet=Juggler", "=5 / =12")
    assert (game.rolled, game.told(Contested)[0].leaders[0].name) == ([5, 2], "Bo")
    assert game.dice("Ann", "Bo") == [3, 2, 0, 4]


def test_f18_the_gm_may_say_who_borrows_for_a_contest():
    game = misfits().do("contest Ann Ogre brevet=Juggler loan=Ogre", "=5 / =12")
    assert game.rolled == [5, 2]


def test_f18_o3_a_pump_in_such_a_contest_takes_the_free_dice_first():
    game = misfits().do("boost Ann pump=3").do("contest Ann Bo brevet=Juggler", "=8 / =2")
    assert (game.rolled, game.dice("Ann")) == ([8, 2], [2, 2, 0])
