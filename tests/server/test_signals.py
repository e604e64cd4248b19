"""What the server passes on so that browsers can call each other, and to whom."""

import base64
import hashlib
import hmac
import json
import logging
import time

import pytest
import websockets

from tests.server.harness import in_room, synced
from tests.server.test_several_servers import everyone, spread_lobby, start
from tworooms.server.limits import RateLimit
from tworooms.server.turn import checked_turn

pytestmark = pytest.mark.anyio

OFFER = "candidate:1 1 udp 1 192.0.2.77 4242 typ host"


async def signal(client, data, **to):
    await client.send({"t": "signal", "data": data, **to})


async def post(server, client, data, **to):
    body = {"t": "signal", "data": data, **to}
    path = f"/api/parties/{client.code}/signal"
    return await server.http.post(path, json=body, headers=client.bearer)


async def plugged_in(clients):
    await clients[0].do("set_remote", remote=True)
    await everyone(clients, lambda view: "voice" in view)
    for client in clients:
        await signal(client, "here", to=client.id)
        await client.reply("signalled")
    return clients


def got(client, data):
    messages = map(json.loads, client.heard)
    return [each for each in messages if each["t"] == "signalled" and each["data"] == data]


async def reached(clients, sender, data, **to):
    await signal(sender, data, **to)
    await synced([sender, *clients])
    return [client for client in clients if got(client, data)]


async def exchange(clients):
    """Returns the hostage who has left room A, and someone who has stayed there."""
    await clients[0].do("bell")
    rooms = [in_room(clients, name) for name in "AB"]
    for leader, backer, hostage in rooms:
        await backer.do("appoint", player=leader.id)
        await leader.do("send", players=[hostage.id])
    await everyone(clients, lambda view: view["game"]["round"] == 2)
    return rooms[0][2], rooms[0][0]


async def test_a_signal_reaches_only_those_who_may_hear_its_sender_now(server):
    clients = await plugged_in(await server.lobby())
    assert await reached(clients, clients[1], "lobby") == clients
    mark = clients[0].view["voice"]["circle"]["2"]
    assert got(clients[0], "lobby") == [{"t": "signalled", "by": 2, "mark": mark, "data": "lobby"}]

    await start(clients)
    (one, two, three), far = in_room(clients, "A"), in_room(clients, "B")
    before = [len(client.heard) for client in await synced(far)]
    assert await reached(clients, one, "room") == [one, two, three]
    assert await reached(clients, one, "named", to=two.id) == [two]
    for nobody in (far[0].id, 99):
        assert await reached(clients, one, "across", to=nobody) == []
        assert json.loads(one.heard[-1])["code"] == "out_of_earshot"
        assert (await post(server, one, "across", to=nobody)).status_code == 409
    await one.do("step_aside", player=two.id)
    await two.do("step_aside", player=one.id)
    assert await reached(clients, one, "aside") == [one, two]
    assert await reached(clients, three, "eavesdrop", to=one.id) == []
    assert [len(client.heard) for client in far] == before

    hostage, stayer = await exchange(clients)
    assert await reached(clients, hostage, "moved") == in_room(clients, "B")
    assert await reached(clients, hostage, "back", to=stayer.id) == []


async def test_without_a_seat_or_remote_play_nothing_passes(server):
    clients = await plugged_in(await server.lobby(2))
    stranger = await server.connect(clients[0].code)
    assert await reached([*clients, stranger], stranger, "hello") == []
    assert json.loads(stranger.heard[-1])["t"] == "refused"
    assert await reached([*clients, stranger], clients[0], "members") == clients
    await clients[0].do("set_remote", remote=False)
    assert await reached(clients, clients[0], "off") == []
    for route in ("voice", "signals"):
        path = f"/api/parties/{stranger.code}/{route}"
        for headers, status in (({}, 401), (stranger.bearer, 409), (clients[0].bearer, 409)):
            assert (await server.http.get(path, headers=headers)).status_code == status


async def test_a_signal_is_bounded_in_size(server):
    one, two = clients = await plugged_in(await server.lobby(2))
    assert await reached(clients, one, "x" * 8000, to=two.id) == [two]
    assert await reached(clients, one, "x" * 8001, to=two.id) == []
    assert json.loads(one.heard[-1])["code"] == "malformed"
    assert (await post(server, one, "x" * 8001)).status_code == 400
    assert (await post(server, one, "x" * 40_000)).status_code == 413
    await signal(one, "x" * 40_000)
    with pytest.raises(websockets.ConnectionClosedError, match="1009"):
        await one.sync()


async def test_signals_are_bounded_in_rate_by_device_and_cost_no_tap_its_turn(idle_server):
    server = await idle_server.start(signals=RateLimit(per_second=1e-6, burst=5))
    one, two = await plugged_in(await server.lobby(2))
    for tab in (one, await server.reconnect(one)):
        for _ in range(3):
            await signal(tab, "again", to=two.id)
        await tab.sync()
    assert json.loads(tab.heard[-1])["code"] == "too_fast"
    assert (await post(server, one, "again")).status_code == 429
    await one.do("say", text="Still here")
    assert await reached([one, two], two, "mine") == [one, two]
    assert len(got(two, "again")) == 4


async def test_signals_pass_without_a_socket(server):
    one, two = await plugged_in(await server.lobby(2))
    path = f"/api/parties/{one.code}/signals"
    async with server.http.stream("GET", path, headers=two.bearer) as stream:
        lines = (line async for line in stream.aiter_lines() if line)
        assert await anext(lines) == ": listening"
        assert (await post(server, one, "a\n\nb", to=two.id)).json()["t"] == "done"
        assert json.loads((await anext(lines)).removeprefix("data: "))["data"] == "a\n\nb"


async def test_a_signal_is_neither_stored_nor_logged_nor_kept_for_later(server, caplog):
    caplog.set_level(logging.DEBUG, "tworooms")
    one, two = clients = await plugged_in(await server.lobby(2))
    stored = await server.store.read(one.code)
    assert await reached(clients, one, OFFER) == clients
    later = await server.reconnect(two)
    assert await reached([later], later, "here again") == [later]
    assert got(later, OFFER) == []
    assert await server.store.read(one.code) == stored
    files = b"".join(file.read_bytes() for file in server.path.parent.glob("games.sqlite*"))
    assert b"P2" in files
    assert OFFER.encode() not in files
    assert not [r for r in caplog.records if "tworooms" in r.name and OFFER in r.getMessage()]


async def test_signals_cross_between_servers_and_redis_keeps_none(doors, tmp_path):
    clients = await plugged_in(await spread_lobby(doors))

    async def spread(sender, data, expected):
        await signal(sender, data)
        for client in expected:
            while not got(client, data):
                await client.receive()
        return [client for client in await synced(clients) if got(client, data)]

    assert await spread(clients[0], OFFER, clients) == clients
    await start(clients)
    hostage, stayer = await exchange(clients)
    await signal(hostage, "back", to=stayer.id)
    assert (await hostage.reply())["code"] == "out_of_earshot"
    for client in clients:
        room = in_room(clients, client.view["room"]["name"])
        assert await spread(client, f"from {client.id}", room) == room
    await clients[0].do("abandon")
    await everyone(clients, lambda view: "game" not in view)
    assert await spread(hostage, "last", clients) == clients
    assert not any(got(client, "back") for client in clients)

    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*.aof"))
    assert b"P2" in written
    assert OFFER.encode() not in written


async def access_of(server, client):
    answer = await server.http.get(f"/api/parties/{client.code}/voice", headers=client.bearer)
    assert answer.headers["cache-control"] == "no-store"
    return answer.json()


async def test_no_relay_is_named_unless_the_operator_names_one(server):
    [host] = await plugged_in(await server.lobby(1))
    assert await access_of(server, host) == {"ice_servers": [], "relay_only": False}


async def test_each_member_gets_credentials_for_an_hour_and_never_the_secret(idle_server):
    turn = checked_turn("stun:boom.example, turn:boom.example:3478", "hush", relay_only=True)
    server = await idle_server.start(turn=turn)
    clients = await plugged_in(await server.lobby(2))
    asked_at = int(time.time())
    answers = [await access_of(server, client) for client in clients]
    users = set()
    for access in answers:
        stun, relay = access["ice_servers"]
        expiry, user = relay["username"].split(":")
        proof = hmac.new(b"hush", relay["username"].encode(), hashlib.sha1).digest()
        assert (stun, access["relay_only"]) == ({"urls": "stun:boom.example"}, True)
        assert base64.b64decode(relay["credential"]) == proof
        assert asked_at <= int(expiry) - 3600 <= time.time()
        users.add(user)
    assert len(users) == 2
    assert "hush" not in f"{answers} {server.site}"


@pytest.mark.parametrize(
    ("addresses", "secret", "relay_only", "complaint"),
    [
        ("boom.example", "hush", False, "One was 'boom.example'"),
        ("turn:boom.example:70000", "hush", False, "takes addresses such as"),
        ("stun:boom.example?transport=tcp", "", False, "takes addresses such as"),
        ("turns:boom.example", "", False, "needs --turn-secret"),
        ("stun:boom.example", "hush", True, "--relay-only needs"),
    ],
)
def test_a_relay_that_could_not_work_is_refused(addresses, secret, relay_only, complaint):
    with pytest.raises(ValueError, match=complaint):
        checked_turn(addresses, secret, relay_only)
