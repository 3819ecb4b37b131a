import gc
import io
import json
import sys
from dataclasses import dataclass

import pytest

from dustup.cli.main import main
from dustup.storage import sqlite


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every library and every test


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test ever touches a real player's games."""
    monkeypatch.setenv("DUSTUP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch, connect=sqlite.connect):
    """Except where the tests are about what lasts."""

    def connect_in_haste(location):
        connection = connect(location)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    if request.path.parent.name not in ("storage", "proofs"):
        monkeypatch.setattr(sqlite, "connect", connect_in_haste)


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the `dustup` command in this process, in a folder of its own."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b"", refused=False):
        monkeypatch.setattr(sys, "argv", ["dustup", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        ran = Ran(stop.value.code, *capsys.readouterr())
        assert bool(ran.code) == refused, ran
        return ran

    return run
