"""What a WebSocket's frames can be, beside one short text each."""

import asyncio
import json
import socket
import sys

import pytest
import websockets
from websockets.frames import Frame, Opcode

from tests.server.harness import PATIENCE
from tworooms.server import direct_line
from tworooms.server.presence import DISMISSAL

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


def framed(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


async def turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


@pytest.fixture
async def wire():
    """A direct line on a pair of sockets, and a sign that it was lost."""
    ours, theirs = socket.socketpair()
    lost = asyncio.Event()

    class Owner(asyncio.Protocol):
        def connection_lost(self, exc):
            lost.set()

    transport, _ = await asyncio.get_running_loop().create_connection(Owner, sock=ours)
    with theirs:
        yield direct_line.DirectLine(transport, 1000), lost
        if not lost.is_set():
            transport.abort()


async def test_a_client_that_says_goodbye_is_hung_up_on(wire):
    line, lost = wire
    line.data_received(framed(b"", Opcode.CLOSE))
    await asyncio.wait_for(lost.wait(), 1)


@pytest.mark.parametrize("ender", ["server", "client"])
async def test_a_client_that_never_reads_does_not_keep_its_socket(wire, monkeypatch, ender):
    monkeypatch.setattr(direct_line, "FLUSH_SECONDS", 0.01)
    line, lost = wire
    line.send(b" " * 2**21)
    if ender == "client":
        line.data_received(framed(b"", Opcode.CLOSE))
    await line.finish()
    await asyncio.wait_for(lost.wait(), 1)


async def test_a_flood_does_not_outlive_its_sender(wire):
    line, _ = wire
    line.data_received(framed(b"{}") * 1000)
    line.connection_lost(None)
    assert [await line.receive() for _ in range(5)] == [b"{}"] * 4 + [None]


async def test_nothing_is_taken_after_a_bad_frame(wire):
    line, _ = wire
    line.data_received(framed(b"1") + framed(b"\xff") + framed(b"2"))
    assert [await line.receive(), await line.receive()] == [b"1", None]


async def test_empty_pieces_take_no_room(wire):
    line, _ = wire
    line.data_received(framed(b"1", fin=False))
    pieces = framed(b"", Opcode.CONT, fin=False) * 5000
    blocks = sys.getallocatedblocks()
    line.data_received(pieces)
    await turns(20)
    assert sys.getallocatedblocks() - blocks < 1000
    line.data_received(framed(b"2", Opcode.CONT))
    assert await line.receive() == b"12"


@pytest.mark.parametrize("messages_a_turn", [1, 4])
async def test_a_flood_is_read_in_turns_and_nothing_of_it_is_lost(wire, messages_a_turn):
    line, _ = wire
    sent, read = [b"%d" % number for number in range(20 * messages_a_turn)], []
    filler = framed(b"", Opcode.PONG) * 400
    line.data_received(
        b"".join(framed(each) + filler * (n % messages_a_turn == 0) for n, each in enumerate(sent))
    )
    assert not line._transport.is_reading()

    async def read_all():
        while len(read) < len(sent):
            read.append(await line.receive())

    reading = asyncio.create_task(read_all())
    await turns(10)
    assert len(read) <= 12 * messages_a_turn
    await asyncio.wait_for(reading, PATIENCE)
    assert read == sent


async def test_a_party_that_comes_back_at_once_is_greeted_in_turns(server):
    clients = await server.lobby(12)
    live, greeted = server.registry.parties[clients[0].code], [12]
    again = [await server.socket() for _ in clients]
    for new, old in zip(again, clients, strict=True):
        await new.send({"t": "hello", "code": old.code, "token": old.token})
    async with asyncio.timeout(PATIENCE):
        while greeted[-1] < 24:
            await turns(1)
            greeted.append(sum(map(len, live.watchers.by_device.values())))
    assert set(greeted) == set(range(12, 25))


@pytest.mark.parametrize("by", ["socket", "poll"])
async def test_a_device_that_is_in_line_as_its_party_closes_is_sent_off(idle_server, by):
    server = await idle_server.start(poll_seconds=600, silence_seconds=600)
    host = await server.host()
    live, address = server.registry.parties[host.code], f"/api/parties/{host.code}/view"
    known = (await server.http.get(address, headers=host.bearer)).json()["digest"]

    async def close():
        server.registry.close()

    live.presence.wait_in_line = close
    if by == "poll":
        assert (await server.http.get(f"{address}?known={known}", headers=host.bearer)).is_success
    else:
        with pytest.raises(websockets.ConnectionClosed):
            await server.reconnect(host)
    assert server.registry.parties[host.code] is live


async def test_those_who_drop_out_at_once_leave_in_one_patch(server):
    host, *guests = await server.lobby(12)
    live = server.registry.parties[host.code]
    _, *leaving = (watcher for (watcher,) in live.watchers.by_device.values())
    for watcher in leaving:
        live.presence.set_quiet(watcher, True)
        watcher.send(DISMISSAL)
    await host.receive()
    assert sum("offline" in each for each in host.view["party"]["members"].values()) == len(guests)


async def test_a_poll_is_not_answered_with_a_view_that_waits_for_its_turn(idle_server):
    server = await idle_server.start(poll_seconds=0.5)
    host = await server.host()
    live, address = server.registry.parties[host.code], f"/api/parties/{host.code}/view"
    known = (await server.http.get(address, headers=host.bearer)).json()["digest"]
    poll = asyncio.create_task(server.http.get(f"{address}?known={known}", headers=host.bearer))
    while sum(map(len, live.watchers.by_device.values())) < 2 and not poll.done():
        await host.sync()
    live.watchers._take_a_turn = lambda: None
    await host.do("join", name="Ann")
    assert (await poll).json()["view"]["party"] == host.view["party"]
