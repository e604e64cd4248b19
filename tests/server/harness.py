"""A real server on loopback, inside the test's event loop, with a clock that the test moves."""

import asyncio
import contextlib
import itertools
import json
import secrets

import httpx
import uvicorn
import websockets

from tests.parties import SECRET
from trials.guest import patched
from tworooms.server.addresses import listen
from tworooms.server.limits import Limits
from tworooms.server.registry import Registry
from tworooms.server.run import configure
from tworooms.server.site import Site
from tworooms.server.steady_clock import SteadyClock
from tworooms.server.timekeeper import Timekeeper
from tworooms.server.turn import Turn
from tworooms.store.opening import open_store

PATIENCE = 20


class Door:
    """Clients of the server on a loopback port."""

    def open(self, port):
        self.port, self.clients = port, []
        self.http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False)
        return self

    async def close(self):
        await asyncio.gather(*(client.close() for client in self.clients))
        await self.http.aclose()

    async def socket(self, **options):
        url = f"ws://127.0.0.1:{self.port}/api/socket"
        client = Client(await websockets.connect(url, proxy=None, close_timeout=0.5, **options))
        self.clients.append(client)
        return client

    async def connect(self, code, token=None, **hello):
        client = await self.socket()
        client.code, client.token = code, token or secrets.token_urlsafe(32)
        await client.send({"t": "hello", "code": code, "token": client.token, **hello})
        client.greeting = await client.receive()
        return client

    async def reconnect(self, client):
        return await self.connect(client.code, client.token)

    async def borrower(self, lender, player):
        token = secrets.token_urlsafe(32)
        await lender.do("borrow", player=player, secret=SECRET, token=token)
        return await self.connect(lender.code, token)

    async def host(self, mode="phones"):
        token = secrets.token_urlsafe(32)
        founding = {"token": token, "mode": mode}
        code = (await self.http.post("/api/parties", json=founding)).json()["code"]
        return await self.connect(code, token)

    async def lobby(self, people=6):
        host = await self.host()
        clients = [host, *[await self.connect(host.code) for _ in range(people - 1)]]
        for number, client in enumerate(clients, 1):
            await client.do("join", name=f"P{number}")
        return await synced(clients)

    async def game(self, people=6):
        """The first client hosts, and the clock is running."""
        clients = await self.lobby(people)
        await clients[0].do("deal")
        await clients[0].do("begin")
        return await synced(clients)


class Server(Door):
    def __init__(self, path):
        self.path = path
        self.time = 1_800_000_000_000
        self.date_is_off_by = 0
        self.registry = None

    async def start(self, public_url=None, proxies=None, desktop=None, turn=None, **limits):
        listener = listen("127.0.0.1", 0)
        port = listener.getsockname()[1]
        self.site = Site("127.0.0.1", port, public_url, desktop=desktop, turn=turn or Turn())
        self.store = open_store(str(self.path))
        clock = SteadyClock(lambda: self.time + self.date_is_off_by, lambda: self.time)
        self.registry = Registry(self.store, Limits(**limits), Timekeeper(self.store, clock))
        await self.registry.tend()
        self._uvicorn = uvicorn.Server(configure(self.registry, self.site, proxies))
        self._uvicorn.capture_signals = contextlib.nullcontext
        self._task = asyncio.create_task(self._uvicorn.serve([listener]))
        self.open(self.site.port)
        return self

    async def stop(self):
        if self.registry:
            await self.close()
            self._uvicorn.should_exit = True
            await self._task
            self.registry.close()
            await self.store.close()
            self.registry = None

    async def restart(self, away_ms=0, **options):
        await self.stop()
        self.time += away_ms
        await self.start(**options)

    async def pass_time(self, seconds):
        for _ in range(seconds):
            self.time += 1000
            await self.registry.tend()


class Client:
    _ids = itertools.count()

    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.heard = []

    async def send(self, message):
        await self.socket.send(json.dumps(message))

    async def receive(self):
        text = await asyncio.wait_for(self.socket.recv(), PATIENCE)
        message = json.loads(text)
        if message["t"] == "view":
            self.view = message["view"]
        elif message["t"] == "patch":
            self.view = patched(self.view, message["view"])
        if message["t"] != "pong":
            self.heard.append(text)
        return message

    async def reply(self, *kinds):
        while (message := await self.receive())["t"] not in (kinds or ("done", "refused")):
            pass
        return message

    async def act(self, do, id=None, **fields):
        await self.send(
            {"t": "act", "id": id or f"a{next(self._ids)}", "action": {"do": do, **fields}}
        )
        return await self.reply()

    async def do(self, do, **fields):
        reply = await self.act(do, **fields)
        assert reply["t"] == "done", reply

    async def sync(self):
        await self.send({"t": "ping"})
        await self.reply("pong")

    async def until(self, condition):
        while not condition(self.view):
            await self.receive()

    async def close(self):
        await self.socket.close()

    @property
    def id(self):
        return self.view["me"]["id"]

    @property
    def bearer(self):
        return {"authorization": f"Bearer {self.token}"}


async def synced(clients):
    for client in clients:
        await client.sync()
    return clients


def in_room(clients, name):
    return [client for client in clients if client.view["room"]["name"] == name]
