"""Keys: who gets in, to what, and for how long."""

import json
import re

import httpx
import pytest

import dustup
from tests.running import serving
from tests.seats.tables import Player, app_at, fight, seated

OF_ITS_GAME = (
    *("", "/revision", "/changes", "/orders", "/log", "/post", "/dice", "/lesson", "/chances"),
    *("/exchange", "/advice", "/reply", "/units/{unit}", "/units/{unit}/route", "/steps/{step}"),
    *("/report", "/debrief", "/record", "/verify"),
)
OPEN = {"/api/games", "/api/vocabulary", "/api/labels", "/api/sheets/offer"} | {
    "/api/games/{id}" + end for end in OF_ITS_GAME
}


def every_route(app):
    paths = app.app.openapi()["paths"]
    pages = ("/", "/new/fight", "/games/{id}", "/games/{id}/cast", "/editor", "/odds", "/api")
    return [
        *((method.upper(), path) for path in paths for method in paths[path]),
        *(("GET", path) for path in (*pages, "/openapi.json")),
    ]


def url(path, game):
    return path.format(id=game, unit=0, step=1, kind="fight", name="ann")


@pytest.mark.parametrize("key", [None, "sesame"], ids=["on this computer", "with a key"])
def test_every_route_is_closed_to_a_seat_until_it_is_opened(key):
    game, other = dustup.new_battle("lesson", name="g"), fight(name="other")
    app = app_at(key=key, is_stopping=lambda: True)
    ann, gone = seated(game, app, ann=game.show()["table"]["sides"][0], gone=())
    game.end_seat("gone")
    before = game.show(), other.show(), game.seats()
    opened = set()
    for method, path in every_route(app):
        if ann.ask(method, url(path, 1)).status_code != 403:
            opened.add((method, path))
        for nobody in (gone, Player(app, "guess"), Player(app, "")):
            assert nobody.ask(method, url(path, 1)).status_code == 401, path
        if key:
            assert app.request(method, url(path, 1)).status_code == 401, path
        if "/games/{id}" in path:
            there, absent = (ann.ask(method, url(path, id)) for id in (2, 99))
            assert (there.status_code, there.text) == (404, absent.text), path
    assert {path for _, path in opened} == OPEN and len(opened) == len(OPEN)
    assert (game.show(), other.show(), game.seats()) == before


def test_a_seat_lists_only_its_game_and_cannot_ask_as_another():
    game, _, app = fight("hide Ogre"), fight(name="other"), app_at()
    ann, _ = seated(game, app, ann="Ann", foes="Foes")
    assert [each["name"] for each in ann.ask("GET", "/api/games").json()["games"]] == ["g"]
    for seat in ("gm", "foes", "nobody"):
        assert ann.ask("GET", ann.path, params={"seat": seat}).status_code == 403


def test_a_seats_key_outranks_the_gms_cookie():
    game, app = fight(), app_at(key="sesame")
    app.get("/?key=sesame")
    (ann,) = seated(game, app, ann="Ann")
    assert ann.send("heal Ann").status_code == 403


def test_a_key_is_in_no_file_and_no_listing(home, tmp_path):
    game = fight()
    made = game.seat("ann", "Ann")
    Player(app_at(), made["key"]).do("say Ann Hello.", id="1")
    game.export(tmp_path / "export.json")
    dustup.backup(tmp_path / "backup")
    kept = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert len(made["key"]) >= 43 and made["link"].endswith(f"/seat#{made['key']}")
    assert made["key"].encode() not in kept + f"{game.seats()}{game.log()}".encode()
    assert not re.search("[0-9a-f]{64}", json.dumps(game.seats()))
    assert dustup.import_game(tmp_path / "export.json", name="copy").seats()["seats"] == []


def test_a_backup_brings_seats_back_but_not_one_that_was_ended_since(tmp_path):
    game, app = fight(), app_at()
    ann, bo = seated(game, app, ann="Ann", bo="Bo")
    dustup.backup(tmp_path / "backup")
    game.end_seat("bo")
    dustup.import_backup(tmp_path / "backup", replace=True)
    assert [each["id"] for each in ann.ask("GET", "/api/games").json()["games"]] == [2]
    assert bo.ask("GET", "/api/games").status_code == 401
    assert dustup.open_game("g").seats()["seats"] == [{"name": "ann", "plays": ["Ann"]}]


def test_a_new_seat_of_the_same_name_has_a_new_key_and_no_past():
    game, app = fight(), app_at()
    (old,) = seated(game, app, ann="Ann")
    old.do("say Ann One.", id=1)
    game.end_seat("ANN")
    (new,) = seated(game, app, ann="Ann")
    assert old.send("help").status_code == 401
    assert not new.do("say Ann Two.", id=1)["repeated"]


def test_deleting_a_game_shuts_its_seats_out():
    game, app = fight(), app_at()
    (ann,) = seated(game, app, ann="Ann")
    dustup.delete_game("g")
    assert ann.ask("GET", ann.path).status_code == 404
    dustup.delete_game("g", forever=True)
    assert ann.ask("GET", ann.path).status_code == 401


def test_a_seat_is_not_told_where_the_games_are_kept(home, monkeypatch):
    def fail(*_):
        raise dustup.StorageError(f"The disk that holds {home} is full.")

    game, app = fight(), app_at()
    (ann,) = seated(game, app, ann="Ann")
    monkeypatch.setattr("dustup.storage.ledger.Ledger.append", fail)
    answer = ann.send("pass Ann", id=1)
    assert answer.status_code == 503 and str(home) not in answer.text
    monkeypatch.undo()
    assert not ann.do("pass Ann", id=1)["repeated"]


def test_the_gm_makes_lists_and_ends_seats_in_the_api():
    fight()
    app, path = app_at(), "/api/games/1/seats"
    made = app.post(path, json={"name": "a/b", "plays": ["Ann", "Foes"]}).json()
    assert "only on this computer" in made["warning"]
    assert app.patch(path, json={"typed_dice": True}).json() == {
        "seats": [{"name": "a/b", "plays": ["Foes", "Ann"]}],
        "choices": {
            "typed_dice": True,
            "answer_attacks": False,
            "wait": None,
            "auto_defaults": False,
            "time_zone": "UTC",
        },
    }
    assert app.delete(f"{path}/a%2Fb").json()["seats"] == []
    assert Player(app, made["key"]).send("help").status_code == 401


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["GM"], "Every game has a seat called gm"),
        (["ANN"], "already exists"),
        (["bo", "--for", "Boo"], 'Did you mean "Bo"'),
        (["bo", "Bo"], "--for"),
        (["--for", "Bo"], "Name the seat first"),
        (["anne", "--revoke"], 'Did you mean "ann"'),
        ([" "], "cannot be empty"),
    ],
)
def test_a_seat_that_cannot_be_made_changes_nothing(cli, arguments, cause):
    fight()
    made = cli("seat", "g", "ann", "--for", "Ann", "Cy", "--json")
    assert {"key", "link"} <= made.json.keys() and "only on this computer" in made.err
    before = cli("seat", "g", "--json").json
    assert cause in cli("seat", "g", *arguments, "--typed-dice", refused=True).err
    assert cli("seat", "g", "--json").json == before
    assert before["seats"] == [{"name": "ann", "plays": ["Ann", "Cy"]}]


def test_a_link_leads_to_the_running_app_whose_changes_end_with_the_seat(home):
    game = fight()
    with serving(home) as address:
        made = game.seat("ann", "Ann")
        assert made["link"] == f"{address}seat#{made['key']}"
        headers = {"Authorization": f"Bearer {made['key']}"}
        with httpx.stream("GET", f"{address}api/games/1/changes", headers=headers) as stream:
            news = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data"))
            first = next(news)
            game.seats(typed_dice=True)
            assert next(news)["seating"] > first["seating"]
            game.do("narrate Rain.")
            assert next(news)["revision"] == first["revision"] + 1
            game.end_seat("ann")
            assert list(news) == []
