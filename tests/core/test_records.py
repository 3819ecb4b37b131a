import dataclasses
import pickle

import pytest

from dustup.battle.units import Unit
from dustup.core.records import replace

# No field has its default, so one that is not copied shows.
UNIT = Unit(*(f"its {field.name}" for field in dataclasses.fields(Unit)))


@pytest.mark.parametrize("field", dataclasses.fields(Unit), ids=lambda field: field.name)
def test_a_copy_differs_only_where_asked_and_leaves_the_original(field):
    change = {field.name: "changed"}
    assert replace(UNIT, **change) == dataclasses.replace(UNIT, **change) != UNIT


def test_a_misspelt_field_is_refused():
    with pytest.raises(AttributeError):
        replace(UNIT, moral=2)


def test_equal_records_are_one_key_in_this_process_and_the_next():
    assert len({UNIT, replace(UNIT), pickle.loads(pickle.dumps(UNIT))}) == 1
