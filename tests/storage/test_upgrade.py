"""From format 1 to the present one, whatever goes wrong on the way."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import pytest

import dustup
from dustup.storage.store import Store
from tests.running import COMMAND, run, warm_processes
from tests.storage import writers
from tests.storage.disks import FORMAT_1, is_a_refusal, obey_permissions, posix, sql, with_room_for

BACKUP = "dustup.format-1.sqlite3"


@pytest.fixture
def file(home):
    home.mkdir()
    return shutil.copyfile(FORMAT_1, home / "dustup.sqlite3")


@pytest.fixture
def processes():
    return warm_processes()


def format_of(file):
    assert sql(file, "PRAGMA integrity_check") == [("ok",)]
    return sql(file, "PRAGMA user_version")[0][0]


def contents(file):
    return [sql(file, f"SELECT * FROM {table}") for table in ("games", "parts", "steps")]


def beside(file):
    return {other.name for other in file.parent.iterdir()} - {file.name, f"{file.name}-journal"}


def test_the_first_look_upgrades_the_file_and_leaves_the_old_one_beside_it(file):
    games = {game.name: (game.id, game.played_at) for game in Store.at().listings()}
    old = sql(FORMAT_1, "SELECT name, id, played_at FROM games WHERE NOT deleted")
    assert games == {name: (id, played_at) for name, id, played_at in old}
    assert (format_of(file), beside(file)) == (2, {BACKUP})
    assert contents(file.with_name(BACKUP)) == contents(FORMAT_1)
    assert dustup.new_battle("lesson", name="new")._saved.id == 4


def test_an_earlier_backup_is_kept_unless_it_is_the_same(file):
    for _ in range(2):
        Store.at().listings()
        shutil.copyfile(FORMAT_1, file)
    assert beside(file) == {BACKUP}
    sql(file, "UPDATE games SET name = 'Later' WHERE id = 1")
    Store.at().listings()
    assert beside(file) == {BACKUP, "dustup.format-1-2.sqlite3"}
    assert contents(file.with_name(BACKUP)) == contents(FORMAT_1)


def test_four_processes_that_upgrade_at_once_all_give_their_orders(file):
    orders = [[*COMMAND, "do", "Cast", f"narrate Voice {n}."] for n in range(4)]
    started = [subprocess.Popen(order, stdout=subprocess.DEVNULL) for order in orders]
    assert [process.wait() for process in started] == [0] * 4
    assert dustup.open_game("Cast").log().count("Voice") == 4
    assert beside(file) == {BACKUP}


def test_nobody_can_write_between_reading_the_old_file_and_replacing_it(file, monkeypatch):
    tried = []

    class Watched(sqlite3.Connection):
        def backup(self, target, **options):
            with closing(connect(file, timeout=0)) as other:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    other.execute("BEGIN IMMEDIATE")
                tried.append(options)
            super().backup(target, **options)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Watched))
    Store.at().listings()
    assert len(tried) == 2  # at the backup, and at the last moment


def check_one_format_or_the_other(file):
    if (format := format_of(file)) == 1:
        assert contents(file) == contents(FORMAT_1)
    assert "2 4 6 4 = 16" in dustup.open_game("Cast", home=file.parent).do("attack Ann Ogre")
    assert beside(file) == {BACKUP} and contents(file.with_name(BACKUP)) == contents(FORMAT_1)
    return format


@posix
def test_a_kill_with_the_file_half_overwritten_leaves_format_1(file, processes):
    upgrader = processes.Process(
        target=writers.upgrade_and_die_among_the_pages, args=(file.parent, 12)
    )
    upgrader.start()
    upgrader.join()
    assert upgrader.exitcode < 0 and file.read_bytes() != FORMAT_1.read_bytes()
    assert check_one_format_or_the_other(file) == 1


@posix
@pytest.mark.parametrize("locked", ["", "dustup.sqlite3"])
def test_a_file_that_cannot_be_written_is_read_as_it_is(file, locked, tmp_path):
    (file.parent / locked).chmod(0o555)
    try:
        assert "Ambush" in run("log", "Cast", preexec_fn=obey_permissions).stdout
        assert run("backup", tmp_path / "b", preexec_fn=obey_permissions).returncode == 0
        assert is_a_refusal(run("do", "Cast", "next", preexec_fn=obey_permissions), "read-only")
    finally:
        (file.parent / locked).chmod(0o755)
    assert file.read_bytes() == FORMAT_1.read_bytes() and not beside(file)


@posix
def test_with_no_room_for_a_backup_nothing_is_upgraded(file):
    assert is_a_refusal(run("do", "Cast", "next", preexec_fn=with_room_for(50_000)), "full")
    assert file.read_bytes() == FORMAT_1.read_bytes() and not beside(file)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET changes = '{\"rest\":7}' WHERE game = 2 AND number = 3",
        "UPDATE steps SET events = CAST(x'5bff5d' AS TEXT) WHERE game = 2 AND number = 3",
        "UPDATE steps SET events = '[7]' WHERE game = 2 AND number = 3",
        "DELETE FROM steps WHERE game = 2 AND number = 4",
        "UPDATE parts SET value = replace(value, '\"turn\":1', '\"turn\":2') WHERE game = 2",
        "UPDATE games SET seed = CAST(x'ff' AS TEXT) WHERE id = 2",
    ],
)
def test_one_damaged_game_keeps_nobody_from_the_others(file, damage):
    sql(file, damage)
    assert "2 4 6 4 = 16" in dustup.open_game("Cast").do("attack Ann Ogre")
    with pytest.raises(dustup.StorageError, match=f"damaged.*{BACKUP} has it as it was"):
        dustup.open_game("Solo").show()


def test_a_page_that_is_wiped_costs_only_its_game(file):
    data = bytearray(file.read_bytes())
    page = data.rindex(b"ContactAsked") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    file.write_bytes(data)
    assert "Ambush" in dustup.open_game("Cast").log()
    assert Store.at().listing("Binned", deleted=True).damage


def test_deleting_for_good_says_that_the_backup_still_has_the_game(file, cli):
    assert BACKUP in cli("delete", "Cast", "--forever").err
    assert b"Lurker" not in file.read_bytes()
    dustup.new_battle("lesson", name="new")
    assert dustup.delete_game("new", forever=True) == []
