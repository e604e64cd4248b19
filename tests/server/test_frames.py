"""What a WebSocket's frames can be, beside one short text each."""

import json

import pytest
import websockets

pytestmark = pytest.mark.anyio


async def test_a_message_may_come_in_pieces_or_as_bytes(server):
    host = await server.host()
    act = json.dumps({"t": "act", "id": "a", "action": {"do": "join", "name": "Zoë"}})
    await host.socket.send([act[:9], act[9:20], act[20:]])
    assert (await host.reply())["t"] == "done"
    await host.socket.send(b'{"t":"ping"}')
    assert (await host.receive())["t"] == "pong"


async def test_the_protocols_own_ping_is_answered(server):
    host = await server.host()
    assert await (await host.socket.ping()) >= 0


async def test_text_that_is_not_utf_8_closes_the_socket(server):
    host = await server.host()
    await host.socket.send(b'"\xff"', text=True)
    with pytest.raises(websockets.ConnectionClosed) as closed:
        await host.receive()
    assert closed.value.rcvd.code == 1007


async def test_a_heartbeat_waits_for_the_taps_before_it(server):
    host = await server.host()
    for number in range(20):
        action = {"do": "join", "name": f"Name {number}"}
        await host.send({"t": "act", "id": str(number), "action": action})
        await host.socket.send('{"t":"ping"}')
    assert [(await host.receive())["t"] for _ in range(60)] == ["patch", "done", "pong"] * 20


async def test_in_a_big_party_no_answer_overtakes_a_patch(server):
    clients = await server.lobby(60)
    for count, client in enumerate(clients[:-4:-1], 1):
        await client.do("sit_out")
        members = client.view["party"]["members"].values()
        assert sum("sits_out" in member for member in members) == count
    await clients[40].until(lambda view: view["party"] == client.view["party"])
