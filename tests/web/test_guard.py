import socket

import pytest
from fastapi.testclient import TestClient

from dustup.storage.store import Store
from dustup.web import server
from dustup.web.app import create_app
from tests.running import run


@pytest.mark.parametrize("host", ["localhost:8642", "127.0.0.1", "[::1]:8642"])
def test_this_computers_own_names_are_served(app, host):
    assert app.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example", "x@localhost", "[", ""])
def test_a_foreign_host_is_refused(app, host):
    assert app.get("/api/games", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_foreign_page_cannot_act(app, headers):
    assert app.post("/api/games/sample/fight", headers=headers).status_code == 403
    assert app.get("/api/games").json()["games"] == []


def test_with_a_key_only_its_holders_get_in():
    phone = TestClient(create_app(Store.at(), key="sesame"), base_url="http://desk.example:8642")
    for path in ("/", "/?key=wrong", "/?key=é", "/api/games", "/odds", "/openapi.json"):
        assert phone.get(path).status_code == 401
    assert phone.get("/api/games", headers={"Authorization": "Bearer sesame"}).status_code == 200
    assert phone.get("/?key=sesame").url == "http://desk.example:8642/"
    assert phone.get("/api/games").status_code == 200
    assert (
        phone.post("/api/games/sample/fight", headers={"Origin": "http://evil.example"}).status_code
        == 403
    )


@pytest.mark.parametrize(("address", "keyed"), [("127.0.0.1", False), ("0.0.0.0", True)])
def test_any_host_but_loopback_gets_a_key_in_its_links(monkeypatch, address, keyed):
    class Listener(socket.socket):  # never bound, so the test opens nothing to a network
        def getsockname(self):
            return address, 8642

    keys, lines = [], []
    monkeypatch.setattr(server, "_listen", lambda host, port: Listener())
    monkeypatch.setattr(server, "create_app", lambda store, key, **_: keys.append(key))
    monkeypatch.setattr(server.uvicorn.Server, "run", lambda self, sockets: None)
    server.run(address, None, open_browser=False, announce=lines.append)
    assert bool(keys[0]) == keyed
    assert lines[0].endswith(f"/?key={keys[0]}" if keyed else ":8642/")


def test_pages_come_under_a_strict_content_security_policy(app):
    policy = app.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize(
    "body", [b"x" * 4_000_001, iter([b"x" * 1_000_000] * 5)], ids=["declared", "chunked"]
)
def test_an_oversized_request_is_refused(app, body):
    answer = app.post(
        "/api/sheets/read", content=body, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 413 and "4 MB" in answer.json()["error"]


@pytest.mark.parametrize(
    "body",
    [b"[" * 100_000, b'{"scenario": {"turns": NaN}}', b'{"scenario": "\\ud800"}', b"\xff", b"{}"],
    ids=["nested", "nan", "surrogate", "not text", "empty"],
)
def test_a_malformed_request_gets_a_plain_refusal(app, body):
    answer = app.post(
        "/api/games/battle", content=body, headers={"Content-Type": "application/json"}
    )
    assert 400 <= answer.status_code < 500 and answer.json()["error"]


def test_a_busy_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert ran.returncode == 1 and "is busy" in ran.stderr and "Traceback" not in ran.stderr


def test_json_that_is_sent_as_a_form_is_told_which_header_it_lacks(app):
    as_curl_does = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = app.post("/api/sheets/read", content='{"text": "Rats (3)"}', headers=as_curl_does)
    assert answer.status_code == 422 and "Content-Type: application/json" in answer.json()["error"]
