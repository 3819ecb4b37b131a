"""Each format's schema, against its definition and against the rule classes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from pydantic.json_schema import GenerateJsonSchema

import dustup
from dustup.core.events import Event
from dustup.core.records import record
from dustup.fight.characters import Who
from dustup.fight.events import Passed
from dustup.storage import changes
from dustup.storage.codec import EVENTS, STATES, adapter, dump_events
from dustup.storage.formats import FORMAT, schema
from dustup.storage.formats.one import fight as one
from dustup.storage.formats.shapes import Schema
from dustup.storage.formats.two import fight as two
from tests.running import export_text, small_fight

FIXTURES = Path(__file__).parent.parent / "fixtures"
RELEASED_STATES = {"fight": "Campaign", "battle": "Battle"}


def spelled_out(value, shapes, without=()):
    """A JSON Schema with no references, and one spelling for a pair."""
    if isinstance(value, list):
        return [spelled_out(item, shapes, without) for item in value]
    if not isinstance(value, dict):
        return value
    value = dict(value)
    if "$ref" in value:
        value |= shapes[value.pop("$ref").rpartition("/")[2]]
    if "prefixItems" in value:
        value["items"] = value.pop("prefixItems")[0]
    fields = {k: spelled_out(v, shapes, without) for k, v in value.pop("properties", {}).items()}
    unsaid = ("$defs", "title", "description", "additionalProperties", *without)
    return {"properties": fields} | {
        key: inner if key == "default" else spelled_out(inner, shapes, without)
        for key, inner in value.items()
        if key not in unsaid
    }


def definition(format):
    return json.loads((FIXTURES / f"format-{format}/shapes.json").read_text())


def declared(format, name, without=()):
    described = GenerateJsonSchema().generate(format.describe(format.shapes[name]))
    return spelled_out(described, {}, without)


@pytest.mark.parametrize("kind", STATES)
def test_format_1_is_as_it_was_released(kind):
    released = {
        name.partition(".")[2]: shape
        for name, shape in definition(1).items()
        if name.startswith(kind)
    }
    released["State"] = released.pop(RELEASED_STATES[kind])
    format = schema(kind, 1)
    assert format.shapes.keys() == released.keys() - {"Reading", "Pool", "Modifier"}
    for name in format.shapes:
        assert declared(format, name) == spelled_out(released[name], released), name


def test_format_2_is_as_it_was_released():
    formats = {kind: schema(kind, 2) for kind in ("fight", "battle", "export")}
    shapes = {f"{k}.{name}": declared(it, name) for k, it in formats.items() for name in it.shapes}
    assert json.loads(json.dumps(shapes)) == definition(2)


def test_a_new_file_has_the_tables_that_its_format_was_released_with(home):
    def tables(file):
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
            return sorted(connection.execute("SELECT name, sql FROM sqlite_master"))

    small_fight(name="g")
    assert tables(home / "dustup.sqlite3") == tables(FIXTURES / f"format-{FORMAT}/dustup.sqlite3")


@pytest.mark.parametrize("kind", STATES)
def test_the_present_format_has_just_the_fields_and_events_that_the_rules_have(kind):
    """If this fails, declare what is new as the next format, in `storage/formats`."""
    format, defaults = schema(kind), ("default", "required", "pattern")
    assert format.events == EVENTS[kind].keys()
    for name, rule_class in (EVENTS[kind] | {"State": STATES[kind]}).items():
        played, stored = adapter(rule_class).json_schema(), declared(format, name, defaults)
        if name == "State":
            del stored["properties"]["rolls"]
        assert stored == spelled_out(played, played.get("$defs"), defaults), name


def test_an_event_or_a_field_that_the_format_lacks_is_never_dropped():
    @record
    class Exploded(Event):
        pass

    wordier = record(type("Passed", (Passed,), {"__annotations__": {"why": str}}))
    with pytest.raises(ValueError, match="no event called Exploded"):
        dump_events("fight", [Exploded("")])
    with pytest.raises(ValueError, match="why"):
        dump_events("fight", [wordier("F2", Who(0, "Ann"), "tired")])


def test_every_value_is_written_out():
    step = json.loads(export_text(small_fight("attack Ann Ogre")._saved))["steps"][1]
    roll = step["events"][0]["attack"]["rolls"][0]
    assert (roll["typed"], roll["pool"]["faces"], roll["pool"]["modifiers"]) == (False, 6, [])


def test_a_step_holds_only_the_fields_that_it_changed():
    step = json.loads(export_text(small_fight("correct Ann Cook 1")._saved))["steps"][1]
    assert step["changes"] == [[["characters", 0, "cliches", 1, "dice"], 2, 1]]


def test_a_field_added_later_reaches_both_halves_of_older_changes(monkeypatch):
    class Cliche(one.Cliche):
        forgotten: bool = False

    game = small_fight("add Rats (3) side=Foes", name="g")
    start, added = json.loads(export_text(game._saved))["steps"]
    grown = Schema([one, two, SimpleNamespace(Cliche=Cliche)])
    monkeypatch.setattr(changes, "schema", lambda kind: grown)
    document = grown.checked("State", dustup.open_game("g")._saved.position().document)
    assert document["characters"][4]["cliches"][0]["forgotten"] is False
    changes.apply("fight", document, changes.inverse(changes.checked("fight", added["changes"])))
    assert document == grown.checked("State", start["changes"][0][2])
