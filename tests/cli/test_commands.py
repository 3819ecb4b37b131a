import json
import os
import subprocess
import sys

import pytest

from tests.running import FOES, HEROES, run, skirmish, small_fight


@pytest.fixture
def sheets(tmp_path):
    (tmp_path / "heroes.txt").write_text(HEROES)
    (tmp_path / "foes.txt").write_text(FOES)
    return ["--side", "Heroes=heroes.txt", "--side", "Foes=foes.txt"]


def test_a_fight_from_sheets_to_its_end(cli, sheets):
    cli("new", "fight", "g", *sheets, "--seed", 1, "--rule", "ties=goliath")
    cli("do", "g", *['attack Ann Ogre dice="=24 / =6"', "next"] * 5)
    cli("do", "g", 'attack Ann Ogre dice="=24 / =1"')
    shown = cli("show", "g", "--json").json
    assert (shown["over"], shown["winner"], shown["round"]) == (True, "Heroes", 6)
    assert (
        shown["characters"]["Ogre"].items()
        >= {"side": "Foes", "defeated": True, "cliches": {"Brute": 0}}.items()
    )


def test_a_side_can_come_in_several_files_and_be_hidden(cli, sheets, tmp_path):
    (tmp_path / "late.txt").write_text("Di: Sailor (3)")
    cli("new", "fight", "g", *sheets, "--side", "Heroes=late.txt", "--hide", "foes")
    characters = cli("show", "g", "--json").json["characters"]
    assert (characters["Di"]["side"], characters["Ogre"]["hidden"]) == ("Heroes", True)


@pytest.mark.parametrize(
    ("more", "why"),
    [
        (["--rule", "teams=sixes", "--rule", "vengeance=die"], "teams=sixes cannot be played with"),
        (["--rule", "tise=goliath"], 'Did you mean "ties"'),
        (["--side", "missing.txt"], "Write a side as"),
        (["--side", "More=missing.txt"], "Cannot read missing.txt"),
        (["--side", "More=foes.txt"], "Ogre is already used"),
    ],
)
def test_a_refused_game_is_not_made(cli, sheets, more, why):
    assert why in cli("new", "fight", "g", *sheets, *more, refused=True).err
    assert cli("list", "--json").json == {"games": []}


def test_do_stops_at_the_first_refusal_and_keeps_what_came_before(cli):
    small_fight(name="g")
    ran = cli("do", "g", "pass Ann", "pass Ann", "pass Bo", refused=True)
    assert "Order 2" in ran.err and "Yet to act: Bo, Cy and Ogre" in ran.err
    assert cli("show", "g", "--json").json["yet_to_act"] == ["Bo", "Cy", "Ogre"]


def test_piped_play_reads_an_order_a_line_as_windows_saves_it(cli):
    small_fight(name="g")
    ran = cli(
        "play", "g", stdin="\ufeffpass Ann\r\n\r\n# a remark\r\nsay Bo Olé\r\nshow\r\n".encode()
    )
    assert "Ann passed." in ran.out and "has acted" in ran.out
    assert "Line 2" in cli("play", "g", stdin=b"pass Bo\npass Nobody\npass Cy", refused=True).err
    assert cli("show", "g", "--json").json["yet_to_act"] == ["Cy", "Ogre"]


def test_log_new_says_how_to_write_the_post_again(cli, tmp_path):
    small_fight("narrate One.", name="g")
    cli("log", "g", "--new")
    cli("do", "g", "narrate Two.")
    ran = cli("log", "g", "--new", "--format", "bbcode")
    assert "Two." in ran.out and "One." not in ran.out and "--again" in ran.err
    cli("do", "g", "reword 2 Deux.")
    cli("log", "g", "--again", "--format", "bbcode", "--output", "post.txt")
    assert (tmp_path / "post.txt").read_text() == ran.out.replace("Two", "Deux")
    cli("do", "g", "narrate Three.")
    assert "Three." in cli("log", "g", "--new", "--gm").out
    assert "Three." in cli("log", "g", "--new").out


def test_a_battle_shows_its_map_and_its_units(cli, tmp_path):
    opening = cli("new", "battle", "g", skirmish(tmp_path), "--rule", "activation=free").out
    cli("do", "g", "move A 7.5,6")
    shown = cli("show", "g", "--json").json
    assert shown["mission"] in opening and "A-Z Us  a-z Them" in opening
    assert (shown["over"], shown["winner"], shown["turn"]) == (False, None, 1)
    expected = {"side": "Us", "ce": 4, "morale": 4, "leader": 2, "at": [7.5, 6], "status": "steady"}
    assert shown["units"]["A"].items() >= expected.items()
    assert "   6 ...............A." in cli("show", "g").out
    assert "7.2 inches; it can move 6" in cli("do", "g", "move B 12.2,15", refused=True).err


def test_the_computer_answers_by_itself_and_says_why(cli, tmp_path):
    cli("new", "battle", "g", skirmish(tmp_path), "--computer", "them=random", "--seed", 2)
    assert "Why: " in cli("do", "g", "done A", "done B").out
    shown = cli("show", "g", "--json").json
    assert (shown["to_act"], shown["turn"], shown["computer"]) == ("Us", 2, {"Them": "random"})


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["lesson", "--computer", "Axis", "--rule", "activation=free"], "free activation"),
        (["lesson", "--computer", "Axis=genius"], "no level"),
        (["lesson", "--computer", "Martians"], "No side"),
        (["brigde"], 'Did you mean "bridge"'),
    ],
)
def test_a_battle_that_cannot_be_made_says_why(cli, arguments, why):
    assert why in cli("new", "battle", "g", *arguments, refused=True).err


def test_advice_in_a_battle_lists_targets_and_what_the_computer_would_do(cli, tmp_path):
    cli("new", "battle", "g", skirmish(tmp_path))
    out = cli("do", "g", 'initiative dice="=2 / =0"', "advise B").out
    assert "Shoot Z, 4 against 4: hit" in out and "the Orchard blocks the line" in out
    assert "The computer would play: " in out


def test_advice_in_a_battle_can_be_that_of_any_level(cli):
    picks = {}
    for level in ("regular", "elite"):
        cli("new", "battle", level, "patrol", "--seed", "7")
        advice = cli("do", level, "initiative", f"advise level={level}").out
        picks[level] = advice.partition("The computer would play: ")[2].splitlines()[0]
        assert picks[level].split()[-1] in cli("do", level, f"auto level={level}").out
    assert picks["regular"] != picks["elite"]
    assert "veteran or elite" in cli("do", "elite", "advise level=ace", refused=True).err


def test_advice_says_once_that_a_unit_is_pinned(cli):
    cli("new", "battle", "g", "patrol")
    assert cli("do", "g", "correct Able pinned=yes", "advise Able").out.count("cannot move") == 1


def test_sight_names_what_blocks(cli, tmp_path):
    path = skirmish(tmp_path)
    assert cli("sight", path, "B", "Y", "--json").json == {
        "visible": False,
        "blocked_by": "Orchard",
    }
    assert cli("sight", path, "A", "Z", "--json").json == {"visible": True, "blocked_by": None}


def test_a_built_in_scenario_can_be_copied_and_played(cli, tmp_path):
    assert len(cli("scenarios", "--json").json["scenarios"]) >= 5
    (tmp_path / "mine.toml").write_text(cli("scenarios", "bridge").out)
    cli("new", "battle", "g", "mine.toml")
    assert len(cli("show", "g", "--json").json["units"]) == 20


def test_sheet_json_keeps_warnings_off_standard_output(cli, tmp_path):
    (tmp_path / "s.txt").write_text("Ann\nPoet (3)\nCook (3d7)")
    ran = cli("sheet", "s.txt", "--json")
    assert "Line 3" in ran.json["warnings"][0] and "Line 3" in ran.err


def test_games_are_renamed_deleted_and_restored(cli):
    small_fight(name="g")
    cli("rename", "g", "The ford")
    cli("delete", "the ford")
    assert "The ford" in cli("list", "--deleted").out
    assert "No saved game" in cli("show", "The ford", refused=True).err
    cli("restore", "The ford")
    assert "The ford" in cli("list").out


def test_the_report_has_a_map_for_each_turn_and_keeps_text_as_text(cli, tmp_path):
    path = skirmish(tmp_path)
    path.write_text(path.read_text().replace('"Z"', '"<script>"').replace("Orchard", "<b>"))
    cli("new", "battle", "g", path, "--computer", "Us", "--computer", "Them", "--seed", 1)
    cli("report", "g", "report.html")
    page = (tmp_path / "report.html").read_text()
    assert page.count("<svg") == 1 + cli("show", "g", "--json").json["turn"]
    assert "<script>" not in page and "<b>" not in page and "&lt;script&gt;" in page


def test_the_demo_plays_both_games_to_the_end_by_its_seed_and_saves_nothing(cli, home):
    out = cli("demo", "--seed", 1).out
    assert "The fight is over" in out and "The battle is over" in out
    assert "Company 44 (18, 15, 11) beat" in out and len(out.splitlines()) < 100
    assert cli("demo", "--seed", 1).out == out != cli("demo", "--seed", 2).out
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_output_survives_a_console_that_is_not_utf_8(encoding):
    small_fight("attack 李 Ogre", name="g", heroes="李: 詩人 (3)")
    options = {"env": os.environ | {"PYTHONIOENCODING": encoding}, "encoding": encoding}
    for command in ("show g", "log g --format discord", "dice g", "odds fight 4 3", "--help"):
        ran = run(*command.split(), **options)
        assert ran.returncode == 0
        assert "shown as ?" in ran.stderr if command.startswith("log") else not ran.stderr
    assert "李" in json.loads(run("show", "g", "--json", **options).stdout)["characters"]


def test_an_order_in_a_fight_loads_none_of_the_heavy_libraries():
    small_fight(name="g")
    command = [sys.executable, "-X", "importtime", "-m", "dustup", "do", "g", "attack Ann Ogre"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    for heavy in ("numpy", "shapely", "prompt_toolkit", "fastapi", "joblib", "jinja2"):
        assert heavy not in imports


def test_a_built_in_scenario_is_written_as_utf_8_whatever_the_shell(cli, tmp_path):
    assert cli("scenarios", "bridge", "--output", "mine.toml").out == ""
    assert (tmp_path / "mine.toml").read_bytes().decode() == cli("scenarios", "bridge").out
    assert "Name the scenario" in cli("scenarios", "--output", "x.toml", refused=True).err


def test_writing_a_scenario_keeps_each_different_file_that_was_there(cli, tmp_path):
    for edition in ("first", "second"):
        (tmp_path / "mine.toml").write_text(edition)
        told = cli("scenarios", "bridge", "--output", "mine.toml").err
    assert "is now mine.toml.2.bak" in told
    assert "bak" not in cli("scenarios", "bridge", "--output", "mine.toml").err
    kept = {path.name: path.read_text() for path in tmp_path.glob("*.bak")}
    assert kept == {"mine.toml.bak": "first", "mine.toml.2.bak": "second"}


def test_a_scenario_saved_by_powershell_is_refused_with_the_real_cause(cli, tmp_path):
    (tmp_path / "mine.toml").write_text(cli("scenarios", "bridge").out, "utf-16")
    why = cli("new", "battle", "g", "mine.toml", refused=True).err
    assert "UTF-16" in why and "PowerShell" in why and "--output" in why and "Excel" not in why


def test_a_long_log_is_the_same_as_text_and_as_json(cli):
    small_fight(*[f'narrate "Ça" {"word " * 3000}'] * 8, name="g")
    parts = cli("log", "g", "--format", "discord", "--json").json["parts"]
    labelled = (f"--- part {n} of {len(parts)} ---\n\n{part}" for n, part in enumerate(parts, 1))
    assert cli("log", "g", "--format", "discord").out == "\n\n".join(labelled) + "\n"
    assert len(parts) > 60 and sum(part.count('"Ça"') for part in parts) == 8
