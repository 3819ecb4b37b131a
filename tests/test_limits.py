import sys

import pytest

from dustup import LimitError
from tests.over_the_limits import CASES, MORE_CASES, command_for, scenario, within_2_gb
from tests.running import run, small_fight


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("case", CASES)
def test_input_past_a_limit_is_refused_by_name_within_2_gb(case, tmp_path, home):
    ran = run(*command_for(case, tmp_path), preexec_fn=within_2_gb)
    assert ran.returncode == 1 and "Traceback" not in ran.stderr
    assert CASES[case][2] in ran.stderr
    assert not home.exists()


@pytest.mark.parametrize("case", MORE_CASES)
def test_other_input_past_a_limit_is_refused_by_name(case, cli, tmp_path):
    assert MORE_CASES[case][2] in cli(*command_for(case, tmp_path), refused=True).err


def test_a_rollers_line_has_an_orders_limit():
    with pytest.raises(LimitError, match="200,000"):
        small_fight(f'attack Ann Ogre dice="{"4d6 " * 50_000}"')


def test_a_battle_at_the_limits_is_made_and_played(cli, tmp_path):
    (tmp_path / "big.toml").write_text(scenario(units=2000, ce=1000, pieces=500))
    cli("new", "battle", "g", "big.toml", "--rule", "activation=free")
    assert "U1980 shoots at U1981" in cli("do", "g", "shoot U1980 U1981").out


def test_a_fight_at_the_limits_is_made_and_played_and_takes_nobody_more(cli, tmp_path):
    for side in "AB":
        (tmp_path / side).write_text("".join(f"{side}{n}: Poet (1000)\n" for n in range(1000)))
    cli("new", "fight", "g", "--side", "A=A", "--side", "B=B")
    assert "A1 attacked B1" in cli("do", "g", f"attack A1 B1 say={'x' * 20_000}").out
    assert "2,000" in cli("do", "g", "add Rats (2) side=B", refused=True).err
