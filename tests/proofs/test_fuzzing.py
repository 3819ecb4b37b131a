import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from dustup.core.errors import DustupError
from tests.proofs.fuzzing import backups, is_accepted, use_backup

CASES = {"sheet": 600, "scenario": 300, "import": 200, "roller": 1000, "campaign": 40}
CASES |= {"backup": 15, "record": 200}


@pytest.mark.parametrize(("reader", "cases"), CASES.items())
def test_a_mangled_file_is_read_or_clearly_refused(reader, cases):
    assert {is_accepted(reader, seed) for seed in range(cases)} == {True, False}


def test_mangled_orders_leave_a_game_that_still_opens():
    assert all(is_accepted("order", seed) for seed in range(25))


def test_a_mangled_thread_is_drafted_and_played_whatever_is_answered():
    assert sum(is_accepted("thread", seed) for seed in range(30)) > 25


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *((it, 2**62) for it in ("revision", "posted", "last_post_after", "bytes", "lost_until")),
        ("seed", "9" * 1000),
        ("wording", json.dumps({"k" * 1000: "v" * 1000})),
        ("computer", json.dumps({"levels": {}, "seed": "9" * 1000})),
    ],
    ids=lambda it: str(it)[:16],
)
def test_a_game_whose_listing_is_out_of_all_bounds_is_left_out_or_exports(column, value):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
        file.deserialize(backups()[-1])
        assert file.execute(f"UPDATE games SET {column} = ?", (value,)).rowcount
        with suppress(DustupError):
            use_backup(file.serialize(), random.Random(0))
