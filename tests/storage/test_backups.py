"""Backing up, importing a backup, and deleting for good."""

import random
import threading
from contextlib import suppress

import pytest

import dustup
from dustup.storage.store import Store
from tests.running import export_text, run, small_fight
from tests.storage.disks import is_a_refusal, posix, sql, with_room_for


@pytest.fixture
def backup(tmp_path):
    small_fight("attack Ann Ogre", "undo", name="one").posts(new=True)
    small_fight("narrate Second.", name="two", seed=2)
    small_fight(name="old", seed=3)
    dustup.delete_game("old")
    dustup.backup(tmp_path / "backup.sqlite3")
    return tmp_path / "backup.sqlite3"


def names(home=None, **which):
    return sorted(game.name for game in Store.at(home).listings(**which))


def test_a_backup_brings_every_game_to_another_home(backup, tmp_path):
    account = dustup.import_backup(backup, home=(new := tmp_path / "new"))
    assert (account.games, account.deleted, account.left_out) == (["one", "two"], ["old"], [])
    for name in account.games:
        assert export_text(Store.at(new).open(name)) == export_text(Store.at().open(name))


def test_a_taken_name_is_left_alone_and_the_rest_are_added(backup, cli):
    dustup.open_game("one").do("narrate Later.")
    dustup.delete_game("two", forever=True)
    ran = cli("import", backup, refused=True)
    assert "Imported two" in ran.out and "one was left out" in ran.err
    assert "Later." in dustup.open_game("one").log()
    assert (names(), names(deleted=True)) == (["one", "two"], ["old"])


def test_a_game_that_a_backup_replaces_can_be_restored(backup, cli):
    dustup.open_game("one").do("narrate Later.")
    cli("import", backup, "--replace")
    assert "Later." not in dustup.open_game("one").log()
    cli("restore", "one")
    assert "Later." in dustup.open_game("one 2").log()


def test_a_new_name_serves_only_a_backup_of_one_game(backup, cli):
    assert "2 games" in cli("import", backup, "--as", "copy", refused=True).err
    dustup.delete_game("two")
    cli("backup", backup)
    cli("import", backup, "--as", "copy")
    assert names() == ["copy", "one"]


def test_a_backup_made_during_play_is_whole(tmp_path):
    game, enough = small_fight(name="g"), threading.Event()
    for _ in range(220):  # more than is copied at one go
        game.do(f"narrate {'x' * 19_000}")

    def play():
        while not enough.is_set():
            game.do("narrate More.")

    (player := threading.Thread(target=play)).start()
    try:
        dustup.backup(tmp_path / "b")
    finally:
        enough.set()
        player.join()
    assert dustup.import_backup(tmp_path / "b", home=tmp_path / "new").games == ["g"]


def test_an_empty_home_or_the_games_own_file_is_never_backed_up_over(backup, home, tmp_path):
    before = backup.read_bytes()
    with pytest.raises(dustup.DustupError, match="no games"):
        dustup.backup(backup, home=tmp_path / "mistyped")
    for own in ("dustup.sqlite3", "dustup.sqlite3-journal"):
        with pytest.raises(dustup.StorageError, match="keeps saved games"):
            dustup.backup(home / own)
    assert backup.read_bytes() == before and names() == ["one", "two"]


@posix
def test_a_backup_that_does_not_fit_leaves_the_good_one(backup):
    before = backup.read_bytes(), set(backup.parent.iterdir())
    assert is_a_refusal(run("backup", backup, preexec_fn=with_room_for(9000)), "Cannot write")
    assert (backup.read_bytes(), set(backup.parent.iterdir())) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-1],
        lambda data: data[:-4096],
        lambda data: data.replace(b"narrate Second", b"narrate Secant"),
        lambda data: data.replace(b'"lines_written":1', b'"lines_written":2'),
    ],
    ids=["a byte short", "a page short", "a step", "a state"],
)
def test_damage_never_replaces_a_good_export_or_backup(backup, home, cli, tmp_path, damage):
    cli("export", "two", export := tmp_path / "two.json")
    before, file = (export.read_bytes(), backup.read_bytes()), home / "dustup.sqlite3"
    file.write_bytes(damage(file.read_bytes()))
    assert "damaged" in cli("export", "two", export, refused=True).err
    assert "damaged" in cli("backup", backup, refused=True).err
    assert (export.read_bytes(), backup.read_bytes()) == before


def test_one_damaged_game_costs_the_others_no_backup(backup, home, cli, tmp_path):
    file, rest = home / "dustup.sqlite3", tmp_path / "rest"
    file.write_bytes(file.read_bytes().replace(b"narrate Second", b"narrate Secant"))
    assert "choose a new file" in cli("backup", backup, refused=True).err
    told = cli("backup", rest, refused=True)
    assert "Backed up 2 games" in told.out and "two is damaged" in told.err
    account = dustup.import_backup(rest, home=tmp_path / "new")
    assert account.games == ["one"] and "two was left out" in account.left_out[0]


def test_whatever_byte_is_flipped_an_export_is_refused_or_has_the_same_steps(backup, home):
    def seed_and_steps():
        head, steps = export_text(Store.at().open("one")).split("\n", 1)
        return head.partition('"seed"')[2][:10], steps

    file, good, chance, refused = home / "dustup.sqlite3", seed_and_steps(), random.Random(1), 0
    data = file.read_bytes()
    for at in chance.sample([at for at, byte in enumerate(data) if byte], 150):
        file.write_bytes(data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :])
        try:
            assert seed_and_steps() == good
        except dustup.DustupError:
            refused += 1
        with suppress(dustup.DustupError):
            dustup.import_backup(file, home=home.with_name(f"new {at}"))
    assert refused > 25


def test_a_file_cut_short_gives_up_the_games_that_are_whole(backup, tmp_path):
    dustup.open_game("two").do(f"narrate {'x' * 19_000}")
    dustup.backup(backup)
    backup.write_bytes(backup.read_bytes()[:-5000])
    account = dustup.import_backup(backup, home=tmp_path / "new")
    assert account.games == ["one"] and "two was left out. It is damaged" in account.left_out[0]


@pytest.mark.parametrize(
    "change", ["played_at = 'Monday'", "played_at = '9999-12-31 23:59:59'", "lost_until = -1"]
)
def test_nonsense_that_no_checksum_covers_costs_a_game_nothing(tmp_path, change):
    game = small_fight(name="g")
    game.seat("ann", "Ann")
    game.seats(wait="2 days")
    dustup.backup(file := tmp_path / "backup")
    sql(file, f"UPDATE games SET {change}")
    assert dustup.import_backup(file, replace=True).games == ["g"]
    (game := dustup.open_game("g")).export(tmp_path / "g.json")
    assert "Ann" in game.log() and game.show(seat="ann")["revision"] == 1


ENDLESS = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n) SELECT * FROM n"


@pytest.mark.parametrize(
    ("statements", "why"),
    [
        (["PRAGMA application_id = 7"], "not a Dustup backup"),
        (["DROP TABLE games", f"CREATE VIEW games AS {ENDLESS}"], "not a Dustup backup"),
        (["ALTER TABLE games ADD slow AS (zeroblob(1e9))"], "not a Dustup backup"),
        (["DROP TABLE games"], "damaged"),
        (["DROP TABLE games", "CREATE TABLE games AS SELECT 1 id, 2 played_at"], "damaged"),
        (
            [
                "CREATE TABLE g AS SELECT * FROM games",
                "DROP TABLE games",
                "CREATE TABLE games AS SELECT * FROM g UNION ALL SELECT * FROM g",
            ],
            "damaged",
        ),
        (["PRAGMA user_version = 99"], "format 99"),
    ],
)
def test_a_database_that_is_not_a_backup_is_told_so(backup, cli, statements, why):
    for statement in statements:
        sql(backup, statement)
    assert why in cli("import", backup, "--replace", refused=True).err
    assert names(deleted=True) == ["old"]


@pytest.mark.parametrize("deleted_first", [False, True])
def test_a_game_deleted_for_good_leaves_no_trace(home, cli, deleted_first):
    seed, kept = 918273645546372819, small_fight(name="kept")
    game = small_fight(name="Murder", seed=seed, foes="Butler: Poisoner (6)")
    for n in range(60):
        game.do(f"narrate Arsenic. {'x' * 90 * n}")
        kept.do("next")
    if deleted_first:
        cli("delete", "Murder")
    cli("delete", "murder", "--forever")
    left = b"".join(file.read_bytes() for file in home.iterdir())
    assert not [w for w in ("Murder", "Butler", "Arsenic", str(seed)) if w.encode() in left]
    assert (names(), names(deleted=True), kept.show()["revision"]) == (["kept"], [], 61)
    small_fight(name="next")
    with pytest.raises(dustup.UnknownNameError, match="for good"):
        game.do("next")


def test_a_name_both_in_play_and_deleted_is_not_guessed_at(backup, cli):
    small_fight(name="old")
    assert "both" in cli("delete", "old", "--forever", refused=True).err
    assert "old" in names() and "old" in names(deleted=True)
