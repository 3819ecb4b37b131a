from dustup.fight.events import FateDue
from tests.builders import fight


def won():
    game = fight("Ann: Poet (4)", "Ogre: Brute (1), Cook (2)")
    return game.do("attack Ann Ogre against=Brute", "=9 / =1")


def due(game):
    return {event.who.name: event.decider for event in game.told(FateDue)}


def test_f6_the_fight_ends_when_one_side_is_left_and_the_winners_decide():
    game = won()
    assert (game.fight.over, game.fight.winner, due(game)) == (True, "Us", {"Ogre": "Us"})
    game.refuses("pass Ann", "fight is over")


def test_f6_a_fate_is_recorded_and_a_rejected_one_is_replaced():
    game = won().do("fate Ogre Boiled.").do("fate Ogre Sent home.")
    assert game["Ogre"].fate.text == "Sent home."


def test_f6_only_a_loser_has_a_fate():
    won().refuses("fate Ann Crowned.", "only a loser")


def test_f6_the_gm_may_stop_a_fight_with_no_winner():
    game = fight("Ann: Poet (4)", "Ogre: Brute (4)").do("declare Ann Ogre").do("stop")
    assert (game.fight.over, game.fight.winner, game.fight.open_attacks) == (True, None, ())


def test_f6_if_the_last_sides_fall_together_nobody_wins():
    game = fight("Ann: Poet (1)", "Ogre: Brute (1)").do("attack Ann Ogre pump=1", "=9 / =1")
    assert (game.fight.over, game.fight.winner, game.defeated) == (True, None, ["Ann", "Ogre"])


def test_f6_an_unrecorded_fate_holds_up_nothing_and_can_be_recorded_later():
    game = won().do("fight").do("attack Ogre Ann", "=9 / =9").do("fate Ogre Shamed.")
    assert (game.fight.number, game["Ogre"].fate.text) == (2, "Shamed.")


def bo_fallen(scene="scene precarious=no"):
    game = fight("Ann: Poet (2); Bo: Bard (1)", "Ogre: Brute (1)").do("team Pair Ann Bo").do(scene)
    return game.do("attack Ogre Pair", "=6 / =2 / =1").do("assign Bo")


def test_f12_a_fallen_members_fate_waits_for_the_teams_end():
    game = bo_fallen()
    assert due(game) == {}
    game.refuses("fate Bo Eaten.", "waits")


def test_f12_a_winning_team_decides_the_fate_of_its_own_fallen():
    assert due(bo_fallen().do("attack Pair Ogre", "=9 / =1")) == {"Bo": "Pair", "Ogre": "Us"}


def test_f12_if_the_team_loses_the_winners_decide():
    game = bo_fallen().do("attack Pair Ogre", "=2 / =6").do("attack Pair Ogre", "=1 / =6")
    assert due(game) == {"Ann": "Them", "Bo": "Them"}


def test_f12_in_a_precarious_fight_whoever_dealt_the_blow_decides_at_once():
    game = bo_fallen("scene precarious=yes")
    assert due(game) == {"Bo": "Ogre"}
    assert due(game.do("fate Bo Dropped.").do("attack Pair Ogre", "=9 / =1")).keys() == {"Ogre"}


def test_f12_if_the_team_disbands_first_the_fights_winners_decide():
    game = bo_fallen().do("disband Pair").do("attack Ann Ogre", "=6 / =1")
    assert due(game) == {"Bo": "Us", "Ogre": "Us"}


def test_f14_a_leavers_fate_belongs_to_the_winners_and_not_to_its_team():
    game = fight("Ann: Poet (2); Bo: Bard (1)", "Ogre: Brute (1)").do("team Pair Ann Bo")
    game.do("scene precarious=yes").do("leave Bo").do("attack Pair Ogre", "=9 / =1")
    assert game["Bo"].fate_by == "Us"
