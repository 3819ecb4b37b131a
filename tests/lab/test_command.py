"""`dustup simulate`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys

import pytest

DUSTUP = [sys.executable, "-c", "from dustup.cli.main import main; main()"]


@pytest.fixture
def dustup(tmp_path, monkeypatch):
    monkeypatch.setenv("DUSTUP_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: subprocess.run([*DUSTUP, *words], capture_output=True, encoding="utf-8")


def test_json_files_and_a_saved_battle_agree(dustup, tmp_path):
    options = "--games 6 --seed 1 --csv a.csv --report a.html --save 4=kept --json"
    found = json.loads(dustup("simulate", "lesson", *options.split()).stdout)
    assert sum(found["wins"].values()) + found["draws"] == found["games"] == 6
    assert found["seconds"] > 0
    assert "6 battles, from seed 1" in (tmp_path / "a.html").read_text(encoding="utf-8")
    fourth = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()[4].split(",")
    kept = json.loads(dustup("show", "kept", "--json").stdout)
    assert (kept["over"], kept["winner"] or "", str(kept["turn"])) == (True, fourth[2], fourth[4])
    assert "already exists" in dustup("simulate", "lesson", "--save", "1=kept").stderr


def test_a_comparison_is_printed_with_its_intervals(dustup):
    options = "--games 4 --players Random,regular --set Axis.ce=4 --compare shock=false"
    printed = dustup("simulate", "lesson", *options.split()).stdout
    assert "4 battles between Allies (random) and Axis (regular)" in printed
    assert "With shock=false, on the same seeds" in printed
    assert printed.count("95% interval") == 2


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--players regular", "regular,veteran"),
        ("--games 5 --save 6=late", "from 1 to 5"),
        ("--csv nowhere/a.csv", "folder that exists"),
    ],
)
def test_a_refusal_comes_before_the_run(dustup, options, why):
    refused = dustup("simulate", "lesson", *options.split())
    assert (refused.returncode, refused.stdout) == (1, "")
    assert why in refused.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_reports_what_has_finished(dustup, workers):
    command = [*DUSTUP, "simulate", "lesson", "--games", "999999", "--workers", workers, "--json"]
    shows_its_bar = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=shows_its_bar, start_new_session=True, **pipes) as run:
        bar = b""
        while b"/999999" not in bar or b" 0/999999" in bar:
            bar = run.stderr.read1()
            assert bar, "it ended by itself"
        os.killpg(run.pid, signal.SIGINT)
        printed, warned = run.communicate(timeout=60)
    found = json.loads(printed)
    assert found["cancelled"]
    assert sum(found["wins"].values()) + found["draws"] == found["games"] > 0
    assert b"Stopped after" in warned
    assert b"Traceback" not in warned
