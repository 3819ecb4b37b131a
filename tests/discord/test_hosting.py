"""Which game a channel can reach, and what becomes of that when games are copied or deleted."""

import sqlite3

import pytest
from fastapi.testclient import TestClient

import dustup
from dustup.core import limits
from dustup.storage.sqlite import CHANNEL_TABLES
from dustup.web.app import create_app
from tests.discord.users import NotAllowedError

SIDES = {"Heroes": "Ann: Poet (4)", "Foes": "Dragon: Wyrm (6)"}


def test_a_channel_or_thread_holds_one_game_and_reaches_no_other(table):
    dustup.new_fight(SIDES, name="tavern")
    said = table.do("gm", "game start", foes="Ogre: Brute (5)")
    said += table.do("ann#thread", "game start", foes="Rats (3)")
    assert "has a game already" in table.do("bo", "game start")
    assert "has a game already" in table.do("bo", "game start", foes="Imp (1)")
    assert "no game here" in table.do("gm#other", "status")
    assert "no seat" in table.do("gm#thread", "narrate", text="Mine too")
    assert table.do("ann", "game seats") == "Only the GM may do that."
    assert "code is wrong" in table.do("bo#other", "game take", code="tavern")
    assert table.complete("ann#thread", "heal", "group") == ["Rats", "Foes"]
    assert sorted(it.name for it in table.bot.store.listings()) == ["tavern", "tavern 2", "thread"]
    assert "tavern" not in said
    with pytest.raises(NotAllowedError):
        table.do("gm#dm", "game start")


def test_a_code_is_good_once_and_for_a_week(table, cli, home):
    game = dustup.new_fight(SIDES, name="lair")
    game.do("narrate Long ago.")
    stale = cli("discord", "hand", "lair", "--json").json["code"]
    command = cli("discord", "hand", "lair").out.splitlines()[-1]
    assert "code is wrong" in table.do("gm", "game take", code=stale)
    assert "You are the GM" in table.do("gm", "game take", code=command)
    assert "code is wrong" in table.do("bo#other", "game take", code=command)
    assert "Long ago" not in "".join(table.posts())
    code = game.hand_to_discord()["code"]
    assert code.encode() not in (home / "dustup.sqlite3").read_bytes()
    now = table.bot.store.database.clock()
    table.bot.store.database.clock = lambda: now + limits.HANDOVER_DAYS * 24 * 3600 + 1
    assert "code is wrong" in table.do("bo#other", "game take", code=code)


def test_a_battle_cannot_be_handed_over(cli):
    dustup.new_battle("bridge", name="war")
    assert "only fights" in cli("discord", "hand", "war", refused=True).err
    assert "in no channel" in cli("discord", "recall", "war", refused=True).err


def test_a_recalled_game_is_out_of_reach_and_tells_no_more(table):
    game = table.fight()
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    (ask,) = table.asks()
    app = TestClient(create_app(table.bot.store), base_url="http://localhost")
    assert app.get("/api/games/1/discord").json() == {"in_a_channel": True}
    assert app.delete("/api/games/1/discord").json() == {"in_a_channel": False}
    game.do("narrate Not for them.")
    table.settle()
    assert table.shown()[-1].content.startswith("The game has left")
    assert not any(it.components or "Not for" in it.content for it in table.shown())
    assert "no game here" in table.press("ann", "Poet (4)", ask)
    table.do("gm", "game take", code=app.post("/api/games/1/discord").json()["code"])
    assert "earlier game" in table.press("ann", "Poet (4)", ask)
    assert "Ann, Poet" in table.press("ann", "Poet (4)")


def test_the_gm_moves_a_game_and_a_moderator_only_frees_the_channel(table):
    table.fight()
    assert "Only the GM" in table.do("ann", "game close")
    code = table.do("gm", "game close").split("code:")[1].split("`")[0]
    table.do("gm#thread", "game take", code=code)
    assert "passed" in table.do("ann#thread", "pass")
    table.do("gm#thread", "game gm", player="bo")
    assert "no seat" in table.do("gm#thread", "undo")
    assert "Undone" in table.do("bo#thread", "undo")
    assert "code" not in table.do("mod#thread", "game close")
    assert "no game here" in table.do("bo#thread", "status")


def test_a_seat_that_is_ended_and_made_again_is_not_its_old_users(table):
    game = table.fight()
    game.end_seat("ann")
    game.seat("ann", "Bo")
    assert "no seat" in table.do("ann", "pass")
    assert "ann 2 plays Ann." in table.do("gm", "game seat", player="ann", plays="Ann")
    assert "gm 2 plays Bo." in table.do("gm", "game seat", player="Gm", plays="Bo").replace(
        "Gm", "gm"
    )


def test_renaming_deleting_and_restoring(table, cli):
    table.fight()
    cli("rename", "ford", "bridge")
    assert "passed" in table.do("ann", "pass")
    cli("delete", "bridge")
    assert "has been deleted" in table.do("bo", "pass")
    cli("restore", "bridge")
    assert "passed" in table.do("bo", "pass")
    cli("delete", "bridge")
    assert "You are the GM" in table.do("bo", "game start", foes="Imp (1)")


def test_a_copy_never_speaks_in_the_channel_and_a_backup_keeps_the_players(table, cli, home):
    table.fight()
    cli("export", "ford", "ford.json")
    cli("import", "ford.json", "--as", "copy")
    cli("do", "copy", "narrate From the copy.")
    cli("backup", "all.dustup")
    cli("delete", "ford", "--forever")
    with sqlite3.connect(home / "dustup.sqlite3") as file:
        assert not any(
            file.execute(f"SELECT * FROM {it}").fetchall() for it in (*CHANNEL_TABLES, "members")
        )
    cli("delete", "copy", "--forever")
    cli("import", "all.dustup")
    assert "no game here" in table.do("ann", "pass")
    table.take(dustup.open_game("ford"), players=())
    assert "passed" in table.do("ann", "pass")
    assert "From the copy." not in table.posts()


def test_only_so_many_channels_hold_a_game(table, monkeypatch):
    monkeypatch.setattr(limits, "CHANNELS", 1)
    table.do("gm", "game start", foes="Imp (1)")
    assert "The limit is 1 channels" in table.do("gm#other", "game start", foes="Imp (1)")
    assert len(table.bot.store.listings()) == 1
