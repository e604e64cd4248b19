"""Two server processes on one real Redis."""

import asyncio
import time

import pytest

from tests.parties import SECRET, WRONG
from tests.server.harness import PATIENCE, in_room, synced
from tworooms.party import log
from tworooms.store.redis import RedisStore

pytestmark = pytest.mark.anyio


async def spread_lobby(doors):
    """Six players, who alternate between the servers."""
    host = await doors[0].host()
    clients = [host, *[await doors[n % 2].connect(host.code) for n in range(1, 6)]]
    for number, client in enumerate(clients, 1):
        await client.do("join", name=f"P{number}")
    return clients


async def start(clients):
    await clients[0].do("deal")
    await clients[0].do("begin")
    await everyone(clients, lambda view: view.get("game", {}).get("phase") == "round")


async def everyone(clients, condition):
    await asyncio.gather(*(client.until(condition) for client in clients))


def offline(view):
    return [int(id) for id, member in view["party"]["members"].items() if member.get("offline")]


async def test_a_server_is_killed_mid_round_and_the_game_ends_on_the_other(doors, redis_url):
    clients = await spread_lobby(doors)
    await clients[0].do("choose", choice={"settings": {"timing": [10, 600, 600]}})
    await start(clients)
    await clients[0].do("pause")
    rooms = {name: [client.id for client in in_room(clients, name)] for name in "AB"}
    await clients[0].do("resume")
    for leader, backer, _ in rooms.values():
        await clients[backer - 1].do("appoint", player=leader)

    doors[0].process.kill()
    clients[::2] = [await doors[1].reconnect(client) for client in clients[::2]]
    await doors[0].process.start()
    clients[-1] = await doors[0].reconnect(clients[-1])

    for round in (1, 2, 3):
        if round > 1:
            await clients[0].do("bell")
        await everyone(clients, lambda view, round=round: view["game"]["bells"] == round)
        for name in "AB":
            leader, *others = rooms[name]
            await clients[leader - 1].do("send", players=[others[0]])
        rooms["A"][1], rooms["B"][1] = rooms["B"][1], rooms["A"][1]
    await everyone(clients, lambda view: "verdict" in view["game"])

    holders = {client.view["hand"]["card"]: client.id for client in clients}
    together = (holders["president"] in rooms["A"]) == (holders["bomber"] in rooms["A"])
    outcomes = {client.view["game"]["verdict"]["outcome"] for client in clients}
    assert outcomes == {"red" if together else "blue"}
    store = RedisStore(redis_url)
    events = [
        event for entry in log.decode(await store.read(clients[0].code)) for event in entry.events
    ]
    await store.close()
    assert [event.early for event in events if type(event).__name__ == "BellRang"] == [
        False,
        True,
        True,
    ]


async def test_presence_and_chat_cross_servers_and_a_dead_servers_players_go_offline(doors):
    clients = await spread_lobby(doors)
    await everyone(clients, lambda view: len(view["party"]["members"]) == 6 and not offline(view))
    await clients[0].do("set_remote", remote=True)
    await clients[1].do("say", text="Hello from the other side")
    await everyone(clients, lambda view: view.get("chat", {}).get("lines"))
    doors[1].process.kill()
    await clients[0].until(lambda view: offline(view) == [2, 4, 6])


async def test_a_seat_on_another_server_is_its_owners_to_give_until_it_falls_quiet(doors):
    host, owner, *_ = await spread_lobby(doors)
    new = await doors[0].connect(host.code)
    await owner.sync()
    await new.do("claim_seat", player=2)
    await new.until(lambda view: view["party"]["claims"]["1"]["awaited"] == [2])
    assert (await host.act("answer_claim", claim=1, approve=True))["code"] == "not_yours"
    await host.until(lambda view: view["me"].get("approves"))
    await host.do("answer_claim", claim=1, approve=True)
    await owner.until(lambda view: "gone" in view["me"])


async def test_plain_http_needs_no_sticky_session(doors):
    host = await doors[0].host()
    path = f"/api/parties/{host.code}"
    for number in range(1, 9):
        actor, reader = doors[number % 2], doors[1 - number % 2]
        act = {"t": "act", "id": str(number), "action": {"do": "add_bots"}}
        for door in (actor, reader):
            done = await door.http.post(f"{path}/act", json=act, headers=host.bearer)
            assert done.json()["t"] == "done"
        view = (await reader.http.get(f"{path}/view", headers=host.bearer)).json()["view"]
        assert len(view["party"]["members"]) == 1 + number


async def test_bots_go_on_when_their_server_dies(doors):
    host = await doors[0].host()
    await host.do("add_bots", count=6)
    await host.do("deal")
    await host.do("begin")
    doors[0].process.kill()
    host = await doors[1].reconnect(host)
    await host.do("bell")
    async with asyncio.timeout(4 * PATIENCE):
        while host.view["game"]["round"] == 1:
            await asyncio.sleep(0.5)
            await host.sync()
    assert len(host.view["game"]["sent"]) == 2


async def test_while_redis_is_away_the_game_waits_and_nothing_is_confirmed(doors, redis_process):
    clients = await spread_lobby(doors)
    await start(clients)
    redis_process.kill()
    assert (await clients[0].act("add_time"))["code"] == "store_failed"
    await everyone(clients, lambda view: view["party"].get("stalled"))
    assert (await doors[0].http.get("/healthz")).status_code == 503

    await redis_process.start()
    await everyone(clients, lambda view: not view["party"].get("stalled"))
    await clients[0].do("add_time")
    await clients[1].until(lambda view: view["game"]["clock"]["total"] > 180_000)
    assert {client.view["game"]["clock"]["total"] for client in await synced(clients)} == {210_000}


async def test_a_game_that_expires_is_closed_on_every_server(doors, redis_url):
    clients = await spread_lobby(doors)
    store = RedisStore(redis_url)
    assert await store.expire(before=int(time.time() + 60) * 1000) == [clients[0].code]
    await store.close()
    for door, client in zip(doors, clients, strict=False):
        await asyncio.wait_for(client.socket.wait_closed(), PATIENCE)
        assert (await door.reconnect(client)).greeting["code"] == "no_such_game"


async def test_a_loan_and_the_count_of_wrong_guesses_hold_on_both_servers(doors):
    host, lender, *_ = await spread_lobby(doors)
    await host.do("add_guest", name="Gus", secret=SECRET)
    await host.do("deal")
    tabs = [await door.reconnect(host) for door in doors for _ in range(4)]
    guesses = (
        tab.act("borrow", player=7, secret=WRONG, token=f"{n:032}") for n, tab in enumerate(tabs)
    )
    codes = sorted(reply["code"] for reply in await asyncio.gather(*guesses))
    assert codes == ["no_tries_left"] * 3 + ["wrong_secret"] * 5
    gus = await doors[0].borrower(lender, 7)
    assert (gus.id, "hand" in gus.view) == (7, True)
    await lender.do("hand_back")
    await gus.until(lambda view: "hand" not in view)
