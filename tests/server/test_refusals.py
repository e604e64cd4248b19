import json

import pytest

from tests.server.harness import in_room, synced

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
