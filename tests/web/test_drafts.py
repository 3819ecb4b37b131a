import pytest

import dustup
from dustup.core import limits
from dustup.storage.drafts import Drafts
from dustup.storage.store import Store
from tests.readers.test_scenario_editing import FILE
from tests.storage.disks import sql


def texts(home=None):
    drafts = Drafts(Store.at(home).database)
    return {each["name"]: drafts.open(each["id"])["text"] for each in drafts.listings()}


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        "",
        "Not TOML at all",
        "turns = nan\ntable = 1979-05-27\nunit = [3, {at = [[[inf]]], side = 2}]\nrules = []",
        f"turns = 0x{'f' * 9000}\nname = {{ a = 1 }}\n[unit]\n[weapons]\nx = 1",
        f"[rules]\nmove = 0x{'f' * 9000}\nbase = [1]",
    ],
    ids=range(7),
)
def test_any_file_opens_and_is_kept_byte_for_byte(app, text):
    id = app.post("/api/drafts/open?name=Ford", content=text.encode()).json()["id"]
    kept = app.get(f"/api/drafts/{id}").json()["text"]
    read = app.post("/api/drafts/edit", json={"text": kept}).json()
    assert (read["text"], bool(read["mistakes"])) == (text, "Saturday" not in text)


def test_a_retyped_text_keeps_the_files_line_ends(app):
    asked = {"text": "a = 1\r\n", "retyped": "a = 1\nb = 2\n"}
    assert app.post("/api/drafts/edit", json=asked).json()["text"] == "a = 1\r\nb = 2\r\n"


def test_a_save_over_somebody_elses_is_refused(app):
    app.post("/api/drafts", json={})
    for text, status in (("# one", 200), ("# one", 200), ("# two", 409)):
        assert app.put("/api/drafts/1", json={"text": text, "revision": 1}).status_code == status
    assert texts() == {"My scenario": "# one"}


def test_drafts_are_named_apart_renamed_and_deleted(app):
    names = [app.post("/api/drafts", json={"text": text}).json()["name"] for text in "ab"]
    assert names == ["My scenario", "My scenario 2"]
    assert app.patch("/api/drafts/2", json={"name": "my SCENARIO"}).status_code == 422
    app.patch("/api/drafts/2", json={"name": "Ford"})
    app.delete("/api/drafts/1")
    assert (texts(), app.get("/api/drafts/1").status_code) == ({"Ford": "b"}, 404)


def test_drafts_have_limits_and_are_the_gms(app, monkeypatch):
    monkeypatch.setattr(limits, "DRAFTS", 1)
    assert "1 MB" in app.post("/api/drafts", json={"text": "é" * 500_001}).json()["error"]
    app.post("/api/drafts", json={})
    assert "The limit is 1 draft" in app.post("/api/drafts", json={}).json()["error"]
    assert app.get("/api/drafts?seat=public").status_code == 403


def test_a_backup_carries_drafts_and_its_import_replaces_none(app, tmp_path):
    for name in ("Ford", "Mill"):
        app.post("/api/drafts", json={"name": name, "text": f"# {name}\r\n"})
    dustup.backup(backup := tmp_path / "backup")
    dustup.import_backup(backup, home=tmp_path / "new")
    assert texts(tmp_path / "new") == texts()
    app.put("/api/drafts/1", json={"text": "# Later", "revision": 1})
    assert dustup.import_backup(backup, replace=True).drafts == ["Ford 2"]
    assert texts() == {"Ford": "# Later", "Ford 2": "# Ford\r\n", "Mill": "# Mill\r\n"}


def test_a_damaged_draft_is_named_by_a_backup_and_left_out_of_an_import(app, home, tmp_path):
    for name in ("Ford", "Mill"):
        app.post("/api/drafts", json={"name": name, "text": name})
    dustup.backup(backup := tmp_path / "backup")
    for file in (backup, home / "dustup.sqlite3"):
        sql(file, "UPDATE drafts SET text = 'Fnord' WHERE id = 1")
    with pytest.warns(UserWarning, match="Ford is damaged"):
        dustup.backup(tmp_path / "another")
    assert app.post("/api/backup").headers["Dustup-Damaged"] == '["The draft Ford is damaged."]'
    account = dustup.import_backup(backup, home=tmp_path / "new")
    assert account.drafts == ["Mill"]
    assert account.left_out == ["The draft Ford was left out. It is damaged."]
