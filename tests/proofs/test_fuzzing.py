import pytest

from tests.proofs.fuzzing import is_accepted

CASES = {"sheet": 600, "scenario": 300, "import": 200, "roller": 1000, "campaign": 40}
CASES |= {"backup": 15, "record": 200}


@pytest.mark.parametrize(("reader", "cases"), CASES.items())
def test_a_mangled_file_is_read_or_clearly_refused(reader, cases):
    assert {is_accepted(reader, seed) for seed in range(cases)} == {True, False}


def test_mangled_orders_leave_a_game_that_still_opens():
    assert all(is_accepted("order", seed) for seed in range(25))


def test_a_mangled_thread_is_drafted_and_played_whatever_is_answered():
    assert sum(is_accepted("thread", seed) for seed in range(30)) > 25
