"""A short, seeded run of each proof, and a planted fault that it must catch."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

from dustup.seats.battle import screen
from dustup.storage.receipts import Receipt
from tests.proofs import interrupts, kills, orders
from tests.storage.disks import posix


@posix
def test_kills_lose_and_double_nothing():
    """In a process of its own, since one with threads is not safe to fork."""
    command = [sys.executable, "-c", "from tests.proofs.kills import prove; prove(14, seed=1)"]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=600)


def test_the_kills_notice_an_order_that_is_doubled(tmp_path, monkeypatch):
    monkeypatch.setattr(Receipt, "save", lambda *_: None)
    trial = kills.Trial(kills.JOBS["seats' orders, sent again"], tmp_path, random.Random(1))
    trial.acts[0].do(trial.afresh())  # and the kill comes before it is acknowledged
    with pytest.raises(AssertionError, match="went on differently"):
        trial.check(0)


def test_random_orders_from_random_seats_do_no_harm():
    games, _, reached = orders.prove(800, seed=1)
    assert games >= len(orders.TABLES) and len(reached) > len(orders.everything()) / 2


def test_the_random_orders_notice_a_blind_that_is_named(monkeypatch):
    monkeypatch.setattr(screen, "masked", lambda battle, _: battle)
    with pytest.raises(AssertionError, match="was told"):
        for number in range(1, 40, 4):
            orders.Sitting(number, seed=1).play()


@posix
def test_ctrl_c_prints_no_traceback():
    names = "start-up", "start-up", "serve, with a playtest"
    assert interrupts.prove(len(names), seed=1, names=names).total() >= 2
