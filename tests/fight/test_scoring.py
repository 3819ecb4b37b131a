import pytest

from dustup.core.errors import UnreadableError
from dustup.fight.events import Exchanged
from tests.builders import duel, fight, party


def attack_score(game):
    return game.told(Exchanged)[-1].attack.score


def pair(ann, ogre, **rules):
    return fight(f"Ann: Poet ({ann})", f"Ogre: Brute ({ogre})", **rules)


def test_o5_a_team_scores_the_leaders_total_and_the_others_sixes():
    game = party(teams="sixes").do("attack Party Ogre", "=10 / 6 6 5 / 5 5 / =6")
    assert attack_score(game) == 22


def test_o5_a_helpers_roll_needs_its_faces():
    party(teams="sixes").refuses("attack Party Ogre", "needs each face", "=10 / =12 / 5 5 / =6")


def test_o5_vengeance_doubles_the_number_of_dice_that_the_leader_rolls():
    game = party(teams="sixes").do("attack Ogre Party", "=30 / =4 / 1 1 1 / 1 1")
    game.do("volunteer Bo").do("attack Party Ogre", "=20 / 1 / 6 1 / =6")
    assert (game.rolled, attack_score(game)) == ([8, 1, 2, 6], 26)


def test_o5_losing_the_leader_disbands_the_team():
    game = party(teams="sixes").do("leave Ann")
    assert (game.yet_to_act, game.dice("Bo", "Cy")) == (["Bo", "Cy", "Ogre"], [2, 1])


def test_o5_a_leader_who_falls_to_a_blow_disbands_it_too():
    game = fight("Ann: Poet (1); Bo: Bard (3)", "Ogre: Brute (6)", teams="sixes")
    game.do("team Pair Ann Bo leader=Ann").do("attack Ogre Pair", "=30 / =1 / 1 1 1")
    assert (game.do("assign Ann").yet_to_act, game.dice("Bo")) == (["Bo"], [2])


def test_o6_highest_compares_the_single_best_die():
    game = duel(scoring="highest").do("attack Ann Ogre", "6 1 1 1 / 5 5 5 5")
    assert game.dice("Ann", "Ogre") == [4, 2, 3]


def test_o6_a_teams_highest_is_the_best_die_of_all_its_members():
    game = party(scoring="highest").do("attack Party Ogre", "1 1 1 4 / 1 5 1 / 2 2 / 1 1 1 1 1 1")
    assert attack_score(game) == 5


def test_o6_after_100_ties_running_the_larger_pool_wins():
    game = pair(1, 2, scoring="highest", ties="reroll")
    assert game.do("attack Ann Ogre", " / ".join(["6 / 6 6"] * 100)).defeated == ["Ann"]


def test_o6_ties_are_counted_from_attack_to_attack():
    game = pair(1, 2, scoring="highest")
    for _ in range(99):
        game.do("attack Ann Ogre", "6 / 6 6").do("next")
    assert game.defeated == []
    assert game.do("attack Ann Ogre", "6 / 6 6").defeated == ["Ann"]


def test_o6_equal_pools_then_roll_one_die_each_until_they_differ():
    game = pair(1, 1, scoring="highest", ties="reroll")
    assert game.do("attack Ann Ogre", "6 / 6 / " * 100 + "3 / 3 / 4 / 2").defeated == ["Ogre"]


def test_o6_a_contest_of_huge_pools_comes_to_an_end():
    game = pair(200, 201, scoring="highest").do("contest Ann Ogre", "...")
    assert game.events[-1].winner.name == "Ogre"


def test_o6_evens_counts_even_dice_and_each_six_rolls_again():
    game = pair(3, 3, scoring="evens").do("attack Ann Ogre", "6 2 1 6 4 / 2 4 4")
    assert (attack_score(game), game.dice("Ogre")) == (4, [2])


@pytest.mark.parametrize("scoring", ["highest", "evens"])
def test_o6_a_total_is_refused_where_the_faces_matter(scoring):
    duel(scoring=scoring).refuses("attack Ann Ogre", "needs each face", "=4 / =4")


def test_o7_reroll_goes_on_until_somebody_loses():
    assert duel(ties="reroll").do("attack Ann Ogre", "=9/=9/=8/=8/=9/=8").dice("Ogre") == [3]


@pytest.mark.parametrize(("ann", "left"), [(2, [2, 2]), (4, [3, 3]), (3, [3, 3])])
def test_o7_goliath_gives_a_tie_to_fewer_dice_and_leaves_equal_pools_tied(ann, left):
    game = pair(ann, 3, ties="goliath").do("attack Ann Ogre", "=9 / =9")
    assert game.dice("Ann", "Ogre") == left


def test_o7_goliath_counts_all_the_dice_that_were_rolled():
    game = pair(2, 3, ties="goliath").do("attack Ann Ogre gear=2", "=9 / =9")
    assert game.dice("Ann", "Ogre") == [1, 3]


def test_o8_all_sixes_are_rolled_again_and_added_as_often_as_it_happens():
    game = pair(2, 3, breakthroughs=True).do("attack Ann Ogre", "6 6 6 6 6 1 / 6 6 5")
    assert attack_score(game) == 31


def test_o8_is_off_unless_chosen():
    assert attack_score(pair(2, 3).do("attack Ann Ogre", "6 6 / =3")) == 12


def test_o8_a_total_that_a_breakthrough_would_have_passed_is_refused():
    game = pair(2, 3, breakthroughs=True)
    game.refuses("attack Ann Ogre", "impossible", "=12 / =3")
    game.refuses("attack Ann Ogre", "impossible", "=13 / =3")
    assert attack_score(game.do("attack Ann Ogre", "=14 / =3")) == 14


@pytest.mark.parametrize(
    "rules",
    [
        {"teams": "sixes", "vengeance": "die"},
        {"teams": "sixes", "scoring": "highest"},
        {"teams": "sixes", "scoring": "evens"},
        {"breakthroughs": "true", "scoring": "highest"},
        {"breakthroughs": "true", "scoring": "evens"},
    ],
)
def test_settings_that_clash_are_refused_naming_the_two(rules):
    with pytest.raises(UnreadableError, match=".*".join(f"{k}={v}" for k, v in rules.items())):
        duel(**rules)
