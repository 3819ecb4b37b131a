"""Real processes, crowded and starved of disk. `tests/proofs/kills.py` kills them."""

import sqlite3
import subprocess
import time
from contextlib import closing

import httpx
import pytest

import dustup
from tests.running import COMMAND, run, serving, small_fight
from tests.storage.disks import is_a_refusal, obey_permissions, posix, with_room_for


def test_eight_writers_at_once_with_the_app_running_all_succeed(home):
    small_fight(name="g")
    lines = [[f"narrate Writer {w} line {n}." for n in range(15)] for w in range(8)]
    with serving(home) as link, httpx.Client(base_url=link, trust_env=False, timeout=60) as app:
        writers = [
            subprocess.Popen([*COMMAND, "do", "g", *own], stdout=subprocess.DEVNULL)
            for own in lines
        ]
        from_the_app = 0
        while any(writer.poll() is None for writer in writers):
            order = {
                "order": "narrate The app.",
                "revision": app.get("/api/games/1").json()["revision"],
            }
            answer = app.post("/api/games/1/orders", json=order)
            assert answer.status_code in (200, 409)
            from_the_app += answer.status_code == 200
            time.sleep(0.05)
    assert [writer.returncode for writer in writers] == [0] * 8
    log = dustup.open_game("g").log()
    assert all(log.count(line.removeprefix("narrate ")) == 1 for own in lines for line in own)
    assert log.count("The app.") == from_the_app


def test_eight_first_games_at_once_share_one_new_database(tmp_path, cli):
    makers = [
        subprocess.Popen([*COMMAND, "new", "battle", f"g{n}", "lesson"], stdout=subprocess.DEVNULL)
        for n in range(8)
    ]
    assert [maker.wait() for maker in makers] == [0] * 8
    assert len(cli("list", "--json").json["games"]) == 8


@posix
@pytest.mark.parametrize("room", [0, 20_000, "the database as it is"])
def test_a_full_disk_refuses_the_order_and_harms_nothing(home, room):
    before = small_fight("attack Ann Ogre", name="g").log()
    size = room if isinstance(room, int) else (home / "dustup.sqlite3").stat().st_size
    ran = run("do", "g", f"narrate {'x' * 19_000}", preexec_fn=with_room_for(size))
    assert is_a_refusal(ran, "is full") and not ran.stdout
    assert dustup.open_game("g").log() == before
    assert run("do", "g", "pass Bo").returncode == 0


@posix
def test_a_failed_export_leaves_the_good_file_and_no_scraps(tmp_path):
    small_fight(name="g")
    folder = tmp_path / "backups"
    folder.mkdir()
    (folder / "g.json").write_text("the good one")
    ran = run("export", "g", folder / "g.json", preexec_fn=with_room_for(500))
    assert is_a_refusal(ran, "Cannot write")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"g.json": "the good one"}


@posix
@pytest.mark.parametrize("locked", ["", "dustup.sqlite3"])
def test_a_read_only_folder_or_file_can_be_read_and_refuses_orders(home, locked):
    before = small_fight(name="g").log()
    run("log", "g", "--new")
    assert [file.name for file in home.iterdir()] == ["dustup.sqlite3"]
    (home / locked).chmod(0o555)
    try:
        assert is_a_refusal(run("do", "g", "pass Ann", preexec_fn=obey_permissions), "read-only")
        assert run("log", "g", preexec_fn=obey_permissions).stdout.strip() == before
    finally:
        (home / locked).chmod(0o755)


def test_a_home_that_cannot_be_made_is_named(home, cli):
    home.write_text("a file is in the way")
    assert "DUSTUP_HOME" in cli("new", "battle", "g", "lesson", refused=True).err


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database at all" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b'"cliches"', b'"cl\xff\xffhes"'),
        lambda data: data.replace(b'"using":null', b'"using":9999'),
    ],
    ids=["overwritten", "cut short", "zeroed", "bad bytes", "bad value"],
)
def test_a_damaged_database_is_named_and_left_as_it_is(home, cli, damage):
    small_fight("attack Ann Ogre", name="g")
    file = home / "dustup.sqlite3"
    file.write_bytes(damaged := damage(file.read_bytes()))
    for command in (["do", "g", "pass Bo"], ["show", "g"], ["log", "g", "--new"]):
        assert "damaged" in cli(*command, refused=True).err
    assert file.read_bytes() == damaged


def test_another_programs_database_is_left_alone(home, cli):
    home.mkdir()
    with closing(sqlite3.connect(home / "dustup.sqlite3")) as database:
        database.execute("CREATE TABLE recipes (name)")
    assert "not Dustup's" in cli("new", "battle", "g", "lesson", refused=True).err
