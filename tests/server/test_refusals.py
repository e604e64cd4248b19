import json

import pytest
import websockets

from tests.server.harness import in_room, synced
from tworooms.server.registry import Registry

pytestmark = pytest.mark.anyio


def act(**action):
    return json.dumps({"t": "act", "id": "x", "action": action})


MALFORMED = [
    ("", "not JSON"),
    ("{", "not JSON"),
    (b"\xff\xfe", "not JSON"),
    ("[]", "Expected `object`"),
    ('{"t": "shout"}', "'shout'"),
    ('{"action": ' + "[" * 10_000, "not JSON"),
    (act(do="explode"), "'explode'"),
    (act(do="vote"), "missing required field `player`"),
    (act(do="vote", player="Ann"), "$.action.player"),
    (act(do="vote", player=1, by=2), "unknown field `by`"),
    (act(do="choose", choice={"settings": {"jokers": 1}}), "unknown field `jokers`"),
    (act(do="choose", choice={"rounds": 5}), "unknown field `rounds`"),
    (act(do="ask", player=1, what="soul"), "$.action.what"),
    (act(do="join", name="\ud800"), "not JSON"),
    (json.dumps({"t": "hello", "code": "BDFGH", "token": "x" * 32}), "one hello"),
]


async def test_a_malformed_message_is_refused_with_its_cause_and_changes_nothing(server):
    clients = await server.game()
    host = clients[0]
    log, views = await server.store.read(host.code), [client.view for client in clients]
    for message, cause in MALFORMED:
        await host.socket.send(message)
        reply = await host.reply()
        assert (reply["t"], reply["code"]) == ("refused", "malformed")
        assert cause in reply["reason"]
    assert await server.store.read(host.code) == log
    assert [client.view for client in await synced(clients)] == views


async def test_a_refusal_names_the_action_that_it_answers(server):
    host = await server.host()
    assert (await host.act("explode", id="mine"))["id"] == "mine"


async def test_a_forbidden_action_is_refused_and_changes_nothing(server):
    clients = await server.game()
    guest = clients[1]
    other = in_room(clients, "B" if guest.view["room"]["name"] == "A" else "A")[0]
    log = await server.store.read(guest.code)
    assert (await guest.act("bell"))["code"] == "host_only"
    assert (await guest.act("ask", player=other.id, what="card"))["code"] == "other_room"
    assert (await guest.act("vote", player=10**30))["t"] == "refused"
    assert await server.store.read(guest.code) == log


async def test_an_action_needs_a_hello_first(server):
    assert (await (await server.socket()).act("deal"))["code"] == "malformed"


async def test_an_unknown_code_is_told_so(server):
    assert (await server.connect("ZZZZZ")).greeting["t"] == "bye"
    response = await server.http.get("/api/parties/nonsense")
    assert (response.status_code, response.json()["code"]) == (404, "no_such_game")


async def test_http_needs_a_token_and_a_body_that_makes_sense(server):
    host = await server.host()
    path = f"/api/parties/{host.code}"
    assert (await server.http.get(f"{path}/view")).status_code == 401
    assert (
        await server.http.post(f"{path}/act", content="{", headers=host.bearer)
    ).status_code == 400
    response = await server.http.post("/api/parties", json={"token": "short"})
    assert (response.status_code, response.json()["code"]) == (400, "malformed")


READS = {"allow": "GET, HEAD"}
FAILURES = [
    ("GET", "/api/parties", 405, "wrong_method", {"allow": "POST"}),
    ("GET", "/api/parties/BDFGH/act", 405, "wrong_method", {"allow": "POST"}),
    ("PUT", "/api/print", 405, "wrong_method", {"allow": "POST"}),
    ("DELETE", "/api/parties/BDFGH", 405, "wrong_method", READS),
    ("OPTIONS", "/api/time", 405, "wrong_method", READS),
    ("POST", "/healthz", 405, "wrong_method", READS),
    ("POST", "/", 405, "wrong_method", READS),
    ("POST", "/licenses.txt", 405, "wrong_method", READS),
    ("POST", "/api/nothing", 404, "not_found", {}),
    ("GET", "/api/two%0Alines", 404, "not_found", {}),
    ("GET", "/favicon.ico", 404, "not_found", {}),
    ("GET", "/api/parties/BDFGH/view", 401, "no_token", {"www-authenticate": "Bearer"}),
    ("GET", "/api/socket", 426, "no_upgrade", {"upgrade": "websocket"}),
    ("GET", f"/api/parties/BDFGH/games/{'9' * 5000}/recap", 414, "too_long", {}),
]


def assert_refused(response, status, code, headers):
    assert response.status_code == status
    message = json.loads(response.body if hasattr(response, "body") else response.content)
    assert (message["t"], message["code"]) == ("refused", code)
    usual = {"content-type": "application/json", "cache-control": "no-store"}
    for name, value in (usual | {"x-content-type-options": "nosniff"} | headers).items():
        assert response.headers[name] == value


async def test_every_failure_of_a_route_is_a_refused_message(server):
    for method, path, *expected in FAILURES:
        assert_refused(await server.http.request(method, path), *expected)


async def test_a_route_that_breaks_is_a_refused_message(server, monkeypatch):
    monkeypatch.delattr(Registry, "newest_lobby")
    assert_refused(await server.http.get(server.site.shortcut), 500, "server_error", {})


@pytest.mark.parametrize(
    ("path", "origin", "status", "code"),
    [
        ("/api/sockets", None, 404, "not_found"),
        ("/", None, 404, "not_found"),
        ("/api/socket", "http://elsewhere.example", 403, "foreign_origin"),
    ],
)
async def test_a_socket_that_cannot_open_is_told_why(server, caplog, path, origin, status, code):
    with pytest.raises(websockets.InvalidStatus) as denial:
        await websockets.connect(f"ws://127.0.0.1:{server.port}{path}", origin=origin, proxy=None)
    assert_refused(denial.value.response, status, code, {})
    assert not caplog.records
