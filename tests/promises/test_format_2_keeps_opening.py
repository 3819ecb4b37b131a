"""The files in fixtures/format-2 are what users have stored. They are never regenerated."""

import shutil
from pathlib import Path

import pytest

import dustup
from dustup.storage import channels, keys
from dustup.storage.drafts import Drafts
from dustup.storage.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-2"
DATABASE = FIXTURES / "dustup.sqlite3"
ANNS_KEY = "aLmUNzFxjo_Ga8Tk1muY5bRdd-5uvkv_Qqbh0eh5OU8"


def put_in_place(home):
    home.mkdir()
    shutil.copyfile(DATABASE, home / "dustup.sqlite3")
    return Store.at()


@pytest.fixture(params=["database", "backup"])
def store(request, home):
    if request.param == "database":
        return put_in_place(home)
    dustup.import_backup(DATABASE)
    return Store.at()


@pytest.fixture(params=["database", "export"])
def old_game(request, home):
    if request.param == "export":
        return lambda name: dustup.import_game(FIXTURES / f"{name}.json")
    put_in_place(home)
    return dustup.open_game


def test_a_fight_opens_whole_and_plays_on_with_the_same_dice(old_game):
    game = old_game("fight")
    ogre, story = game.show()["characters"]["Ogre"], game.log()
    assert (ogre["alias"], ogre["notes"][0]["text"]) == ("A shadow", "Fears goats.")
    for words in ("A shadow bested Bo!", "is now 6 5 4 2 = 17", "Salt: f63009c9646580370fffd9"):
        assert words in story
    (post,) = game.posts(new=True)
    assert "Once more!" in post and "sonnet" not in post and "Ogre" not in post
    assert game.thread("tomcat: I sing the rats to sleep. 3d6 14")["orders"] == []

    game.do("redo")
    assert "It rains." in game.log(round=2)
    told = game.do("attack Ann Ogre")
    assert "4 5 5 2 = 16" in told and "3 3 3 4 4 6 = 23" in told


def test_a_campaign_keeps_its_records_and_undoes_into_its_first_battle(old_game):
    game = old_game("campaign")
    campaign = game.show()["campaign"]
    assert campaign["battle"] == 2 and campaign["units"]["PIAT team"]["struck_off"]
    assert campaign["units"]["Maquis"]["record"][0]["gained"] == "ce"

    game.do("move Able 8.76,6.67")
    game.do("correct Able morale=1")
    assert "Leader (3): 5 1 2 = 1 success" in game.do("rally Able")
    game.do("undo 40")
    while game._saved.position().can_undo:
        game.do("undo")
    assert (game.show()["campaign"]["battle"], game.show()["turn"]) == (1, 1)


def test_seats_keep_their_keys_choices_proposals_and_receipts(store):
    game = dustup.open_game("fight")
    with store.database.transaction() as connection:
        assert keys.holder(connection, ANNS_KEY) == (store.listing("fight").id, "ann")
    choices = {"typed_dice": True, "wait": "2 days", "time_zone": "Europe/Paris"}
    assert game.seats()["choices"].items() >= choices.items()
    assert "already" in game.do("say Ann Once more!", seat="ann", id="7")
    game.do("accept", seat="bo")
    assert list(game.show()["teams"]) == ["Duo"]


def test_the_computer_keeps_its_blinds_and_its_question(store):
    assert "Blind 7" in dustup.open_game("blinds").show()["units"]
    figures = dustup.open_game("figures")
    assert figures.show()["asks"] == {"unit": "Reserve"}
    assert "CE (3): 5 3 1 = 1 success" in figures.do("sees Reserve Mortar")


def test_drafts_and_deleted_games_are_kept(store):
    drafts = Drafts(store.database)
    (draft,) = drafts.listings()
    assert drafts.open(draft["id"])["text"] == 'name = "Half done"\n# to finish\n'
    store.restore(store.listing("binned", deleted=True))
    assert list(dustup.open_game("binned").show()["characters"]) == ["Cy", "Rats"]


def test_a_channel_keeps_its_game_and_what_it_is_owed(home):
    with put_in_place(home).database.transaction() as connection:
        channel, letter = channels.by_id(connection, 1001), channels.next_letter(connection, 1)
    assert (channel.game, channel.gm, channel.party) == (1, 2002, "Heroes")
    assert channel.asks == (channels.Ask("answer", "1", 1),)
    assert (letter.text, letter.mentions) == ("Bo, will you join Duo?", (4004,))
    assert letter.buttons == ((channels.Button("Accept", "a"),),)


def test_a_players_record_still_verifies():
    found = dustup.verify(FIXTURES / "record.json")
    assert found.items() >= {"ok": True, "checked": 3, "typed": 5, "sealed": 0}.items()


def test_a_mission_and_a_campaign_file_read_as_they_did(home):
    played = put_in_place(home).open("campaign").position().state.campaign
    anew = dustup.new_campaign(FIXTURES / "campaign.toml")._saved.position().state.campaign
    assert anew.engagements[0] == played.engagements[0]
    assert anew.engagements[1].scenario.head_start == (0, 1)
