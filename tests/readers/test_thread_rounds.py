"""Pastes that overlap, and the rest of a round."""

import pytest

import dustup
from tests.pasting import HANDLES, LOSS, at_the_ford, bare, rpol

MARTA = rpol("Marta Quill", "Marta hits the ogre.\n19:01, Today: Marta Quill rolled 14 using 4d6.")
FIG = rpol("Fig", "Fig hits the rats.", "20:00")


def doubts(view):
    return " ".join(doubt["text"] for doubt in view["doubts"])


def test_overlapping_pages_play_nothing_twice_though_the_forum_rewords_its_own_lines():
    game = at_the_ford()
    assert len(game.thread(MARTA + MARTA, apply=True)["orders"]) == 1
    game.do("next")
    next_day = MARTA.replace("Today", "Tue 03 Mar").replace("14 posts", "15 posts")
    view = game.thread(next_day + FIG, apply=True)
    assert (bare(view), view["doubts"]) == (["attack Fig Rats"], [])
    assert game.thread(next_day + FIG, apply=True)["orders"] == []


def test_today_becomes_yesterday_and_then_a_date():
    game = at_the_ford()
    game.thread("Fig — Today at 7:02 PM\nI pass.", apply=True)
    game.do("next")
    for when in ("Yesterday at 7:02 PM", "03/03/2026 19:02"):
        assert game.thread(f"Fig — {when}\nI pass.")["drafts"] == []
    assert bare(game.thread("Fig — Today at 9:15 PM\nI pass.")) == ["pass Fig"]


def test_the_same_short_line_in_a_later_round_is_asked_about():
    game = at_the_ford()
    game.thread("Fig: pass", apply=True)
    assert game.thread("Fig: pass")["drafts"] == []
    game.do("next")
    (doubt,) = game.thread("Fig: pass")["doubts"]
    view = game.thread("Fig: pass", answers={doubt["id"]: "new"}, apply=True)
    assert (bare(view), view["drafts"]) == (["pass Fig"], [])


def test_a_post_edited_after_it_was_played_is_asked_about():
    game = at_the_ford()
    game.thread(MARTA, apply=True)
    game.do("next")
    assert "has been changed" in doubts(game.thread(MARTA.replace("rolled 14", "rolled 24")))


def test_undo_frees_a_post_and_skip_retires_it():
    game = at_the_ford()
    game.thread(MARTA, apply=True)
    game.do("undo")
    (draft,) = game.thread(MARTA)["drafts"]
    game.do(f"skip {draft['marks'][0]}")
    assert game.thread(MARTA)["drafts"] == []


def test_a_second_turn_waits_for_the_next_round():
    game = at_the_ford("pass Fig")
    assert "has acted" in doubts(game.thread(FIG, apply=True))
    game.do("next")
    assert bare(game.thread(FIG)) == ["attack Fig Rats"]


def test_a_foe_that_falls_is_not_silently_swapped_for_the_other():
    game = at_the_ford("correct Rats Rats 1")
    view = game.thread("Marta: The rats! 4d6 24\nFig: The rats! 3d6 9\nOsk: Ha! 4d6 9", apply=True)
    assert bare(view) == ['attack Marta Rats dice="=24 / ?"']
    assert "Wharf Rats is out of the fight" in doubts(view)


def test_a_post_may_take_the_loss_and_then_join_the_attack():
    game = at_the_ford(*LOSS, "next")
    paste = "Osk: I volunteer. Brewer 2d6 7\nFig: The rats! 3d6 9\nMarta: Yes. 4d6 14"
    view = game.thread(paste.replace("2d6 7", "2d6: 3 4"), apply=True)
    assert bare(view) == [
        "volunteer Osk",
        'attack Company Rats with="Osk: Brewer" dice="=14 / =9 / 3 4 / ?"',
    ]
    assert view["drafts"] == []


def test_two_rolls_in_a_post_may_be_a_defence_and_then_an_attack():
    game, paste = at_the_ford("declare Ogre Marta"), "Marta: I duck (4d6 24), hit a rat (4d6 12)"
    (doubt,) = game.thread(paste)["doubts"]
    view = game.thread(paste, answers={doubt["id"]: "both"}, apply=True)
    assert bare(view) == ['defend Marta dice="? / =24"', 'attack Marta Rats dice="=12 / ?"']
    assert game.thread(paste)["drafts"] == []


def test_words_that_are_kept_with_no_roll_reach_the_next_post():
    game, paste = at_the_ford(), "Fig: I eye the ogre."
    game.thread(paste, answers={game.thread(paste)["doubts"][0]["id"]: "words"}, apply=True)
    assert "Fig: I eye the ogre." in game.log()


def test_a_tie_that_is_rolled_again_is_left_to_dustup():
    assert bare(at_the_ford(rules={"ties": "reroll"}).thread(MARTA)) == [
        'attack Marta Ogre dice="=14 / ..."'
    ]


def test_the_foes_take_their_turns_and_no_players():
    game = at_the_ford()
    assert game.thread(MARTA)["foes"] == ["Bridge Ogre", "Wharf Rats"]
    assert game.thread(MARTA, apply=True, foes=True)["foes"] == []
    assert "Fig and Brother Osk" in game.show()["awaited"][0]


def test_the_foes_stop_at_the_end_of_the_round():
    game = at_the_ford()
    view = game.thread("Marta: pass\nFig: pass\nOsk: pass", apply=True, foes=True)
    assert view["foes"] == []
    assert (game.show()["round"], game.log().count(" attack")) == (2, 2)


def test_a_wrong_answer_is_refused_before_anything_is_played():
    game = at_the_ford()
    with pytest.raises(dustup.DustupError, match="no question"):
        game.thread(MARTA, apply=True, answers={"0-target": "Rats"})
    assert game.show()["revision"] == 1


def test_a_post_of_one_word_is_said_once():
    game, paste = at_the_ford(*HANDLES), rpol("tomcat", "Hmph.")
    (doubt,) = game.thread(paste)["doubts"]
    game.thread(paste, answers={doubt["id"]: "words"}, apply=True)
    assert game.log().count("Hmph.") == 1 and "post=" not in game.log()
    assert not game.thread(paste)["drafts"]
