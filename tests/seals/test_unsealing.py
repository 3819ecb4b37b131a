"""Whatever is done after an unsealing, the published secret rolls no more dice."""

import json
import shutil

import pytest

import dustup
from dustup.play.starting import play_again
from dustup.render.markup import FORMATS
from dustup.storage import ledger
from dustup.storage.store import Store
from tests.promises.test_format_1_keeps_opening import FIXTURES
from tests.running import skirmish, small_fight
from tests.seals.records import checked, record_of
from tests.seats.tables import app_at, seated

ROLL = "roll 20d20"


@pytest.fixture
def foretold():
    """What the first secret would roll."""
    return small_fight().do(ROLL)


def test_every_post_has_the_seal_that_was_on_its_dice():
    game = small_fight("attack Ann Ogre", "stop")
    first = game.show()["seal"]
    assert all(first in game.log(format=format) for format in FORMATS)
    for order in ("fight", "unseal"):
        game.do(order)
    second = game.show(seat="public")["seal"]
    assert game.log(fight=1).endswith(first) and game.log(fight=2).endswith(second)
    assert first != second


def test_the_next_secret_does_not_follow_from_a_small_seed(foretold, cli):
    one, other = small_fight(name="g"), small_fight()
    assert one.show()["seal"] == other.show()["seal"]
    assert "small enough to guess" in cli("show", "g").out
    assert "guess" not in cli("show", "g", "--seat", "public").out
    one.do("unseal"), other.do("unseal")
    assert len({one.do(ROLL), other.do(ROLL), foretold}) == 3
    assert "guess" not in cli("show", "g").out


def test_the_seed_is_never_published(tmp_path):
    seed = 918273645546372819918273645546372819
    game = small_fight("attack Ann Ogre", "unseal", seed=seed)
    game.export(tmp_path / "public.json", public=True)
    told = game.log(), record_of(game, tmp_path), (tmp_path / "public.json").read_text("utf-8")
    assert str(seed) not in str(told) and f"{seed:x}" not in str(told)


def test_no_undo_redo_or_mend_reaches_past_it():
    game = small_fight('attack Ann Ogre dice="=9 / =8"', "pass Bo", "undo", "unseal", name="g")
    for twin in (game, dustup.open_game("g")):
        before = twin.show()
        assert not twin._saved.position().can_undo
        for order, why in (
            ("undo", "have been unsealed"),
            ("redo", "nothing to redo"),
            ('mend 2 dice="=10"', "have been unsealed"),
        ):
            with pytest.raises(dustup.IllegalOrderError, match=why):
                twin.do(order)
        assert twin.show() == before
    rolled = game.do(ROLL)
    with pytest.raises(dustup.IllegalOrderError, match="The most is `undo 1`"):
        game.do("undo 2")
    game.do("undo")
    assert game.do(ROLL) == rolled


def test_only_the_gm_may(tmp_path):
    game = dustup.new_battle(skirmish(tmp_path), seed=3)
    for seat in ("Us", "public"):
        with pytest.raises(dustup.IllegalOrderError, match="Only the GM"):
            game.do("unseal", seat=seat)
    assert "Secret: " in game.do("unseal")


def test_a_seat_checks_the_dice_and_can_neither_unseal_nor_agree_to_undo_it(tmp_path):
    game = dustup.new_battle(skirmish(tmp_path), name="g", seed=1)
    game.do('initiative dice="=2 / =0"')
    us, them, watcher = seated(game, app_at(), us="Us", them="Them", watcher=())
    us.do("shoot A Z"), us.do("undo")
    assert [seat.send("unseal").status_code for seat in (us, watcher)] == [403, 403]
    game.do("unseal")
    unsealed = game.show()["revision"]
    them.send("accept")
    assert "unsealed" in them.send("undo").text and game.show()["revision"] == unsealed
    assert watcher.ask("GET", f"{watcher.path}/record").json() == record_of(game, tmp_path)
    assert us.ask("GET", f"{us.path}/verify").json()["checked"] >= 2
    assert us.view()["seal"] == game.show()["seal"] and not us.view()["can_unseal"]


@pytest.mark.parametrize("way", ["export", "backup"])
@pytest.mark.parametrize("erased", [False, True], ids=["kept", "erased"])
def test_an_older_copy_is_unsealed_as_it_is_imported(way, erased, foretold, cli, tmp_path):
    game = small_fight("attack Ann Ogre", name="g")
    cli(*(["export", "g"] if way == "export" else ["backup"]), "old")
    game.do("unseal")
    if erased:
        dustup.delete_game("g", forever=True)
    cli("import", "old", "--replace")
    again = dustup.open_game("g")
    assert again.do(ROLL) != foretold and "had published that secret" in again.log()
    assert checked(again, tmp_path)["checked"] == 2


def test_copies_in_play_and_deleted_follow_suit(foretold, cli):
    game, other = small_fight(name="g"), small_fight(name="other", seed=77)
    cli("export", "g", "g.json")
    copy = dustup.import_game("g.json", name="copy")
    dustup.import_game("g.json", name="binned")
    dustup.delete_game("binned")
    game.do("unseal")
    cli("restore", "binned")
    assert foretold not in (copy.do(ROLL), dustup.open_game("binned").do(ROLL))
    assert other.show()["revision"] == 1


@pytest.mark.parametrize("way", ["export", "backup"])
def test_what_was_published_travels_to_another_computer(way, foretold, tmp_path):
    game, there = small_fight(name="g"), tmp_path / "there"
    game.export(tmp_path / "old.json")
    old = dustup.import_game(tmp_path / "old.json", name="old", home=there)
    game.do("unseal")
    if way == "export":
        game.export(tmp_path / "new")
        dustup.import_game(tmp_path / "new", home=there)
    else:
        small_fight(name="other", seed=77)
        dustup.delete_game("g", forever=True)
        dustup.backup(tmp_path / "new")
        dustup.import_backup(tmp_path / "new", home=there)
    assert old.do(ROLL) != foretold


def test_an_export_keeps_the_seals_the_dice_and_the_bar_to_undo(tmp_path):
    game = small_fight("attack Ann Ogre", "unseal")
    game.export(tmp_path / "g.json")
    copy = dustup.import_game(tmp_path / "g.json")
    assert record_of(copy, tmp_path) == record_of(game, tmp_path)
    with pytest.raises(dustup.IllegalOrderError, match="unsealed"):
        copy.do("undo")
    assert copy.do(ROLL) == game.do(ROLL)


def test_an_export_cannot_make_an_unsealing_an_order_to_undo(tmp_path):
    small_fight("unseal").export(path := tmp_path / "g.json")
    path.write_text(path.read_text("utf-8").replace('"does":"unseal"', '"does":"order"'), "utf-8")
    with pytest.raises(dustup.UnreadableError, match="step 2 makes no sense"):
        dustup.import_game(path)


def test_a_public_export_loses_only_the_rolls_that_were_still_sealed(tmp_path):
    game = small_fight(ROLL, "unseal", ROLL, ROLL)
    game.export(path := tmp_path / "g.json", public=True)
    dustup.import_game(path).export(path)
    copy = dustup.import_game(path, name="again")
    for order in ("undo", ROLL, "unseal", ROLL, "unseal"):
        copy.do(order)
    verdict = checked(copy, tmp_path)
    assert (verdict["checked"], verdict["lost"]) == (3, 2)
    assert "in place of one that was lost" in verdict["seals"][1]["in_words"]


def test_a_battle_has_its_debrief_and_is_played_again_under_a_new_seal(tmp_path):
    game = dustup.new_battle("lesson", name="g", seed=3, computer={"Axis": "random"})
    game.do("auto"), game.do("concede Allies")
    first, debrief = game.show()["seal"], game.debrief()
    game.do("unseal")
    assert game.debrief() == debrief and checked(game, tmp_path)["checked"]
    again = play_again(Store.at(), Store.at().open("g"), 2).listing().name
    assert dustup.open_game(again).show()["seal"] not in (first, game.show()["seal"])


def test_the_states_kept_on_the_way_still_open(monkeypatch, tmp_path):
    monkeypatch.setattr(ledger, "MILESTONE", 2)
    game = small_fight("pass Ann", "pass Bo", "next", "pass Cy", name="g")
    first_round = game.log(round=1)
    game.do("unseal")
    assert dustup.open_game("g").log(round=1) == first_round


@pytest.mark.parametrize("name", ["fight", "battle"])
def test_a_game_from_format_1_is_checked_from_its_first_roll(name, home, tmp_path):
    home.mkdir()
    shutil.copyfile(FIXTURES / "dustup.sqlite3", home / "dustup.sqlite3")
    game = dustup.open_game(name)
    sealed = checked(game, tmp_path)["sealed"]
    game.do("unseal")
    assert checked(game, tmp_path)["checked"] == sealed > 0
    assert [file.name for file in dustup.delete_game(name, forever=True)] == [
        "dustup.format-1.sqlite3"
    ]


def hidden_ogre(*orders):
    return small_fight("hide Ogre as=Shadow", *orders, foes="Ogre: Brute (6d8)\nImp: Pest (2)")


def test_unsealing_shows_a_hidden_foes_dice_and_no_more(tmp_path):
    game = hidden_ogre("attack Ann Ogre", 'attack Bo Ogre dice="? / 1 2 3 4 5 6"')

    def shadows():
        record = record_of(game, tmp_path)
        assert "Ogre" not in json.dumps(record) and "Brute" not in json.dumps(record)
        rolls = (roll for roll in record["seals"][0]["rolls"] if roll["who"] == "Shadow")
        return [(roll["dice"], roll["sides"], len(roll["faces"])) for roll in rolls]

    assert shadows() == [(None, None, 0)] * 2
    game.do("unseal")
    assert shadows() == [(6, 8, 6), (None, None, 0)]
    assert checked(game, tmp_path)["checked"] == 3


def test_later_secrets_and_names_leave_the_posted_fingerprint_good(tmp_path):
    game = hidden_ogre("bench Ogre", "bench Cy", "check Ogre Brute 9", "check Cy Thief 9", "unseal")
    for order in ("reveal Ogre", "rename Cy Zed", "hide Zed"):
        game.do(order)
        assert checked(game, tmp_path)["checked"] == 1
    assert record_of(game, tmp_path)["seals"][0]["rolls"][0]["who"] == "Somebody"


def test_an_unseen_roll_is_listed_only_where_it_would_leave_a_gap(tmp_path):
    check = "check Ogre Brute 9"
    game = hidden_ogre("bench Ogre", check, "join Ogre", check, "bench Ogre", check, "unseal")
    rolls = record_of(game, tmp_path)["seals"][0]["rolls"]
    assert [roll["who"] for roll in rolls] == ["Somebody", "Shadow"]
    assert checked(game, tmp_path)["checked"] == 2
