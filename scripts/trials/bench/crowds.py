"""One game's worth of connections, to the server or to the relay."""

import asyncio
import itertools
import json
import random
import secrets
import time
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

import httpx
from msgspec.json import encode

from trials.bench.script import Room, Tap, mixed
from trials.bench.wire import Wire
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.engine.terms import ROOMS, PlayerId
from tworooms.party import commands as ask
from tworooms.party.state import Mode
from tworooms.server.protocol import Hello, Ping

_PATIENCE_SECONDS = 30
_PING = encode(Ping())


class TapFailed(Exception):
    pass


class Crowd:
    """One tap is in flight at a time. Players have the ids from 1 up."""

    def __init__(self, rng: random.Random, *, remote: bool = False) -> None:
        self.remote = remote
        self.heartbeats = 0
        self._heartbeat_seconds = 0.0
        self._next_beats: dict[PlayerId, asyncio.TimerHandle] = {}
        self.rooms: list[Room] = []
        self.wires: dict[PlayerId, Wire] = {}
        self.rng = rng
        self._awaited: set[PlayerId] = set()
        self._finished: asyncio.Future[float] | None = None
        self._ids = itertools.count(10_000_000)

    @cached_property
    def script(self) -> Iterator[Tap]:
        return mixed(self.rooms, self.rng, self.remote)

    @property
    def received(self) -> int:
        return sum(wire.received for wire in self.wires.values())

    async def tap(self, tap: Tap) -> float:
        """The seconds from the tap to its last recipient."""
        return await self._send(tap.by, self._message(tap), tap.hearers)

    def beat_every(self, seconds: float) -> None:
        """As the client does: after each tap, and so long after the last heartbeat."""
        self._heartbeat_seconds, later = seconds, asyncio.get_running_loop().call_later
        for id in self.wires:
            self._next_beats[id] = later(self.rng.uniform(0, seconds), self._beat, id)

    def _beat(self, id: PlayerId) -> None:
        self._next_beats[id].cancel()
        if not self.wires[id].lost:
            self.heartbeats += 1
            self.wires[id].send(_PING)
            later = asyncio.get_running_loop().call_later
            self._next_beats[id] = later(self._heartbeat_seconds, self._beat, id)

    def close(self) -> None:
        for timer in self._next_beats.values():
            timer.cancel()
        for wire in self.wires.values():
            wire.transport.abort()

    def _message(self, tap: Tap) -> bytes:
        raise NotImplementedError

    def _receive(self, id: PlayerId, message: bytes) -> None:
        if not message.startswith(b'{"t":"pong"'):
            self._hear(id, message)

    def _hear(self, id: PlayerId, message: bytes) -> None:
        self._awaited.discard(id)
        if not self._awaited and self._finished and not self._finished.done():
            self._finished.set_result(time.perf_counter())

    async def _send(self, by: PlayerId, message: bytes, hearers: list[PlayerId]) -> float:
        if self.wires[by].lost:
            raise TapFailed("The connection was closed.")
        self._awaited = set(hearers)
        self._finished = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        self.wires[by].send(message)
        if self._next_beats:
            self._beat(by)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await self._finished - began

    async def _connect(self, port: int, id: PlayerId, hello: bytes) -> None:
        self.wires[id] = await Wire.connect(port)
        self.wires[id].on_message = partial(self._receive, id)
        await self._send(id, hello, [id])


class RelayCrowd(Crowd):
    _numbers = itertools.count(0, 1000)

    async def open(self, port: int, players: int) -> None:
        self._base = next(self._numbers)
        ids = list(range(1, players + 1))
        for id in ids:
            await self._connect(port, id, b"%d" % (self._base + id))
        self.rooms = [Room(place, ids[place::2], self.rng) for place in (0, 1)]

    def _message(self, tap: Tap) -> bytes:
        return encode({"to": [self._base + id for id in tap.hearers], "action": tap.command})


class GameCrowd(Crowd):
    """The player who tapped has heard once the action is confirmed."""

    _actor: PlayerId | None = None

    async def gather(self, http: httpx.AsyncClient, players: int, mode: Mode = "phones") -> None:
        tokens = [secrets.token_urlsafe(32) for _ in range(players)]
        founding = {"token": tokens[0], "mode": mode}
        self.code = (await http.post("/api/parties", json=founding)).json()["code"]
        self._hosts_headers = {"authorization": f"Bearer {tokens[0]}"}
        self._hellos = {id: encode(Hello(self.code, token)) for id, token in enumerate(tokens, 1)}
        for id, hello in self._hellos.items():
            self._actor = None
            await self._connect(http.base_url.port or 0, id, hello)
            if mode == "phones":
                await self.tap(Tap(id, ask.Join(f"Player {id}"), [id]))

    async def come_back(self, port: int) -> None:
        """All greet in the same instant, as those do who waited for their party to load."""
        self._actor = None
        for id in self._hellos:
            self.wires[id] = await Wire.connect(port)
            self.wires[id].on_message = partial(self._receive, id)
        (last, hello), *others = self._hellos.items()
        for id, each in others:
            self.wires[id].send(each)
        await self._send(last, hello, list(self._hellos))

    async def open(self, http: httpx.AsyncClient, players: int, seconds: int = 3600) -> None:
        await self.gather(http, players)
        await self.begin(http, seconds)

    async def begin(self, http: httpx.AsyncClient, seconds: int = 3600) -> None:
        everyone = list(self.wires)
        if self.remote:
            await self.tap(Tap(1, ask.SetRemote(True), [1]))
        await self.tap(Tap(1, ask.Choose(Choice(Settings(timing=(seconds,) * 3))), [1]))
        await self.tap(Tap(1, ask.DealCards(), [1]))
        view = await self.view(http)
        await self.tap(Tap(1, do.Begin(), everyone))
        for place, name in enumerate(ROOMS):
            members = [id for id in everyone if view["game"]["seats"][str(id)]["room"] == name]
            self.rooms.append(Room(place, members, self.rng))
            await self.tap(Tap(members[1], do.Appoint(members[0]), members))

    async def view(self, http: httpx.AsyncClient) -> Any:
        asked = await http.get(f"/api/parties/{self.code}/view", headers=self._hosts_headers)
        return asked.json()["view"]

    def _message(self, tap: Tap) -> bytes:
        self._actor = tap.by
        return encode({"t": "act", "id": str(next(self._ids)), "action": tap.command})

    def _hear(self, id: PlayerId, message: bytes) -> None:
        if message.startswith(b'{"t":"refused"') and self._finished and not self._finished.done():
            self._finished.set_exception(TapFailed(json.loads(message)["reason"]))
        elif id != self._actor or message.startswith(b'{"t":"done"'):
            super()._hear(id, message)
