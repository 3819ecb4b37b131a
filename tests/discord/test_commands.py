"""The slash commands come from the table of verbs, and say the same as typed orders."""

import random

import pytest

from dustup.discord import desk
from dustup.discord.options import as_typed, parts_of
from dustup.discord.widgets import registration
from dustup.readers.orders.reading import read_order
from dustup.readers.orders.verbs import VERBS
from tests.discord import published

AWKWARD = ['a "b" c', "say=x", "“odd", "dice=6 6", "x” y=z", "two  words", '"', "post=1"]
FITTING = {"N": "2", "NdN": "2d6 + 1", "MARK": "m.1", "SHEET": "Cy: Spy (3)", "CLICHES": "Spy (3)"}


def test_every_verb_is_a_command_within_the_limits():
    commands = registration(desk.COMMANDS.values(), desk.GROUPS)
    published.check_commands(commands)
    assert VERBS["fight"].keys() <= {command["name"] for command in commands}


@pytest.mark.parametrize("verb", VERBS["fight"].values(), ids=lambda verb: verb.name)
def test_each_option_reaches_its_own_part_of_the_order_whatever_it_holds(verb):
    chance, parts = random.Random(verb.name), list(parts_of(verb))
    assert {part.slot for part in parts} == set(verb.slots)
    for _ in range(10):
        values, expected = {}, {}
        for option, slot in parts:
            typed = FITTING.get(slot.kind.label) or chance.choice(slot.kind.words or AWKWARD)
            values[option.name], read = typed, slot.kind.read(typed)
            expected[slot.field] = (*expected.get(slot.field, ()), read) if slot.repeats else read
        order = read_order(as_typed(verb, values), "fight").order
        for field, value in expected.items():
            holder = order.boost if field.startswith("boost.") else order
            assert getattr(holder, field.removeprefix("boost.")) == value


@pytest.mark.parametrize(
    "body",
    [
        {"content": "x" * 2001},
        {"content": "😀" * 1001},
        {"content": " "},
        {"content": "x", "nonce": "n" * 26},
        {"content": "x", "components": [{"type": 1, "components": []}] * 6},
        {
            "content": "x",
            "components": [{"type": 1, "components": [{"label": "a", "custom_id": "i" * 101}]}],
        },
    ],
)
def test_the_stand_in_is_strict(body):
    with pytest.raises(published.BrokenLimitError):
        published.check_message(body)
