"""Slow orders, rate limits, dropped connections, missing permissions and bad tokens."""

import asyncio
import signal
import socket
import sqlite3
import sys
import threading

import pytest
from aiohttp import web

from dustup.core.errors import DustupError
from dustup.discord import outbox, running, sitting
from dustup.discord.client import Bot
from dustup.play import timekeeper
from dustup.storage.store import Store
from tests.discord import kills, published
from tests.discord.bots import AsAProcess, InAThread, point_at
from tests.discord.stand_in import TOKEN, RefusedError, too_many_requests
from tests.discord.tables import pings
from tests.discord.users import User, answer_to, id_of, until


def once(discord, when, answer):
    """Meddle with the next post."""

    def meddle(now, request):
        if now == when and request.method == "POST" and "/channels/" in request.path:
            discord.meddle = None
            return answer()
        return None

    discord.meddle = meddle


def test_a_slow_order_is_deferred_holds_nobody_else_up_and_outlasts_its_token(table, monkeypatch):
    table.fight()
    may_finish, give = threading.Event(), sitting.give

    def slowly(game, seat, text, **more):
        if "slow" in text:
            may_finish.wait()
        return give(game, seat, text, **more)

    monkeypatch.setattr(sitting, "give", slowly)
    slow, next = (table.user("ann").begin("say", text=it) for it in ("slow", "next"))
    assert [answer_to(it, table.discord)["type"] for it in (slow, next)] == [5, 5]
    assert table.complete("bo", "attack", "with") == ["Bard", "Thief"]
    status = table.user("bo").begin("status")
    until(lambda: status.replies and status.replies[0].content)
    table.discord.skip(published.TOKEN_SECONDS + 1)
    may_finish.set()
    until(lambda: table.posts()[-2:] == ["**Ann**: slow", "**Ann**: next"])


def test_a_locked_file_still_gets_an_answer_in_time(table, home):
    table.fight()
    with sqlite3.connect(home / "dustup.sqlite3", isolation_level=None) as other:
        other.execute("BEGIN EXCLUSIVE")
        order, box = table.user("ann").begin("pass"), table.user("cy").begin("play")
        assert table.user("bo").complete("attack", "with") == []
        assert "busy" in answer_to(box, table.discord)["data"]["content"]
        assert answer_to(order, table.discord)["type"] == 5
    assert "passed" in table.reply_to(order)


def test_a_429_delays_a_post_and_a_burst_keeps_to_the_limits(table):
    game = table.fight()
    once(table.discord, "before", lambda: too_many_requests(0.2))
    table.do("gm", "game hold")
    for number in range(60):
        game.do(f"narrate Line {number}")
    table.do("gm", "game release")
    assert table.discord.meddle is None
    assert table.posts()[-60:] == [f"Line {n}" for n in range(60)]
    assert table.posts().count("Line 0") == 1


@pytest.mark.parametrize("forget", [False, True], ids=["resumed", "begun anew"])
def test_a_dropped_connection_loses_and_doubles_nothing(table, forget, monkeypatch):
    monkeypatch.setattr(Bot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    game, discord = table.fight(), table.discord
    discord.is_down = True
    discord.drop(forget=forget)
    late = table.user("ann").begin("say", text="Too late")
    discord.skip(published.ANSWER_SECONDS + 1)
    in_time = table.user("ann").begin("say", text="In time")
    game.do("narrate Meanwhile.")
    discord.is_down = False
    until(lambda: (discord.identified, discord.resumed) == ((2, 0) if forget else (1, 1)))
    table.do("bo", "say", text="Back")
    assert (late.callback, bool(in_time.callback)) == (None, not forget)
    story, posts = game.log(), "\n".join(table.posts())
    for words, times in (("Too late", 0), ("In time", not forget), ("Meanwhile", 1), ("Back", 1)):
        assert story.count(words) == posts.count(words) == times


def test_an_interaction_that_is_delivered_twice_is_carried_out_once(table):
    game, discord = table.fight(), table.discord
    table.do("ann", "say", text="Once")
    again = discord.session.events[-1]["d"]
    discord.interactions[int(again["id"])].callback = None  # as if Discord had forgotten, too
    discord.call(discord._dispatch("INTERACTION_CREATE", again))
    table.do("bo", "pass")
    assert game.log().count("Once") == 1


@pytest.mark.parametrize("minutes", [0, 60], ids=["by its nonce", "by the history"])
def test_a_post_whose_answer_was_lost_is_not_sent_again(table, minutes):
    table.fight()
    if not minutes:
        table.discord.denied[id_of("#tavern")].add("Read Message History")

    def lose():
        table.discord.skip(60 * minutes)
        return web.Response(status=503)

    for number in range(120):
        table.user("cy").chat(f"Chatter {number}")
    table.do("cy", "roll", handful="d6")
    once(table.discord, "after", lose)
    table.game().do("narrate Just once.")
    table.settle()
    assert table.posts().count("Just once.") == 1


def test_a_post_that_never_arrived_is_not_mistaken_for_other_messages(table):
    table.fight()
    table.user("cy").chat("Hello")
    table.do("cy", "roll", handful="d6")
    table.bot.stop()
    once(table.discord, "before", lambda: web.Response(status=503))
    table.game().do("narrate While it was off.")
    table.bot.start()
    table.settle()
    assert table.posts().count("While it was off.") == 1


def test_a_post_that_a_filter_blocks_holds_up_no_other(table):
    table.fight()
    once(table.discord, "before", lambda: RefusedError(400, 200000, "Blocked").response)
    table.do("ann", "say", text="Zounds")
    table.do("bo", "pass")
    assert "would not take a post" in table.posts()[-2]
    assert table.posts()[-1] == "Bo passed."


def test_a_status_that_is_deleted_comes_back_and_one_that_is_moved_is_still_one(table):
    table.fight()
    table.status().is_deleted = True
    table.do("ann", "pass")
    table.do("bo", "say", text="Hm.")
    table.do("gm", "game status")
    assert table.shown()[-1] is table.status()


def test_an_archived_thread_is_woken_and_is_left_with_one_status(table):
    game = table.fight(channel="thread")

    def archived(when, request):
        if request.method == "POST":
            table.discord.meddle = None
            return None
        return RefusedError(400, 50083, "Thread is archived").response

    table.discord.meddle = archived
    game.seats(wait="2d")
    table.settle()
    assert "Waiting for" in table.status("thread").content


def test_a_missing_permission_is_named_and_the_posts_wait_for_it(table, caplog):
    denied = table.discord.denied
    denied[id_of("#thread")].add("Send Messages in Threads")
    assert "lacks Send Messages in Threads here" in table.do("gm#thread", "game start")
    table.fight()
    denied[id_of("#tavern")].add("Send Messages")
    table.settles = False
    told = table.do("ann", "say", text="Anybody?")
    assert "lacks Send Messages here" in told and "Anybody?" in told
    until(lambda: "Give its role View Channel" in caplog.text)
    denied.clear()
    table.settles = True
    table.do("bo", "pass")
    assert table.posts()[-2:] == ["**Ann**: Anybody?", "Bo passed."]


def test_a_failing_disk_tells_users_nothing_of_the_computer(table, home, caplog):
    table.fight()
    table.settles = False
    (home / "dustup.sqlite3").write_bytes(b"not a database" * 100)
    told = table.do("ann", "pass")
    assert "whoever runs it" in told and str(home) not in told
    assert str(home) in caplog.text


def test_defaults_answer_for_the_overdue_when_only_the_bot_runs(table, monkeypatch):
    monkeypatch.setattr(timekeeper, "_LOOK_EVERY", 0.05)
    table.fight()
    table.do("gm", "game seats", wait="2m", auto_defaults="yes")
    table.do("gm", "declare", attacker="Ogre", defender="Ann")
    assert "Waiting for **Ann** to defend, until" in table.status().content
    assert pings(table.asks()[0]) == ["ann"]
    table.restart()
    database = table.bot.store.database
    real, looks = database.clock, iter(range(0, 10**6, 10))
    database.clock = lambda: real() + min(next(looks), 280)
    until(lambda: any("Time ran out for Ann" in post for post in table.posts()))
    table.settle()
    assert table.asks() == []


def test_the_status_says_when_a_deadline_passes_and_the_app_times_nobody_for_a_bot_that_is_off(
    table,
):
    game, database = table.fight(), table.bot.store.database
    game.seats(wait="1m", auto_defaults=True)
    table.settle()
    table.bot.stop()
    assert 60 <= outbox.next_errand(table.bot.store, id_of("#tavern")).seconds <= 120
    keeper, now = timekeeper.Timekeeper(table.bot.store), database.clock()
    for later in (0, 200):
        database.clock = lambda later=later: now + later
        keeper.look()
    table.bot.start()
    table.settle()
    assert "Overdue: **Ann** and **Bo** to act" in table.status().content


def test_killing_the_bot_loses_and_doubles_nothing(tmp_path):
    assert kills.run(tmp_path, kills=12, seed=1)["acknowledged"] > 0


def test_the_command_prints_the_invitation_stops_quietly_and_keeps_no_token(
    discord, home, tmp_path
):
    with (tmp_path / "log").open("w") as log, AsAProcess(discord, home, log) as bot:
        bot.start()
        user = User(discord, "gm")
        user.begin("game start", foes="Imp (1)")
        until(lambda: discord.shown(user.channel_id))
        assert bot.stop(signal.SIGINT) == 0
    printed = (tmp_path / "log").read_text()
    assert "https://discord.com/oauth2/authorize?client_id=" in printed
    assert "Traceback" not in printed
    assert not any(TOKEN.encode() in it.read_bytes() for it in tmp_path.rglob("*") if it.is_file())


@pytest.mark.parametrize(
    ("token", "says"),
    [("", "needs a token"), ("two words", "is not a token"), ('"Bot wr0ng"', "does not accept")],
)
def test_a_bad_token_gets_the_way_out_and_is_not_repeated(discord, cli, monkeypatch, token, says):
    point_at(discord.port)
    monkeypatch.setenv(running.TOKEN, token)
    refusal = cli("discord", refused=True).err
    assert says in refusal and "Reset Token" in refusal
    assert "wr0ng" not in refusal and "two words" not in refusal


def test_a_token_that_is_reset_meanwhile_ends_the_bot_in_words(discord, home):
    (bot := InAThread(discord, Store.at(home))).start()
    discord.drop(code=4004)
    with pytest.raises(DustupError, match="does not accept"):
        bot.ended.result(30)


def test_no_connection_and_a_wrong_setting_are_explained(discord, cli, monkeypatch):
    monkeypatch.setenv(running.TOKEN, TOKEN)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        point_at(deaf.getsockname()[1])
        assert "Cannot reach Discord" in cli("discord", refused=True).err
    point_at(discord.port)
    discord.application["interactions_endpoint_url"] = "https://example.com"
    assert "clear the Interactions Endpoint URL" in cli("discord", refused=True).err


def test_without_the_extra_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "discord", None)
    assert '".[discord]"' in cli("discord", refused=True).err
