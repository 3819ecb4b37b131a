import pytest

from dustup.battle.rules import BattleRules
from dustup.core.errors import UnreadableError
from dustup.core.settings import read_pairs, with_settings


def chosen(*pairs):
    return with_settings(BattleRules(), read_pairs(pairs))


def test_settings_are_typed_in_any_case():
    rules = chosen("Heavy-Hits=NO", "rally=Opposed", "move=7.5", "actions=3")
    assert rules == BattleRules(heavy_hits=False, rally="opposed", move=7.5, actions=3)


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        ("rally", "NAME=VALUE"),
        ("raly=simple", 'Did you mean "rally"'),
        ("rally=loud", "simple, opposed or inspiring"),
        ("shock=maybe", "true or false"),
        *[(f"actions={n}", "a whole number from 1 to 20") for n in ("0", "1.5", "two", "1e999")],
        *[(f"move={n}", "inches") for n in ("nan", "inf", "-1", "6.001")],
    ],
)
def test_a_wrong_setting_is_refused_with_the_choices(pair, message):
    with pytest.raises(UnreadableError, match=message):
        chosen(pair)
