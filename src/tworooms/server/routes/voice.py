"""The routes of built-in voice: the way to a relay, and signals without a WebSocket."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Route

from tworooms.engine.terms import Refusal
from tworooms.party.lobby import NO_SEAT
from tworooms.party.state import Device
from tworooms.party.voice_view import mark_of
from tworooms.server.door import find_party
from tworooms.server.presence import DISMISSAL
from tworooms.server.protocol import Done, Signal
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import Rejected, accepted, message_in, reply, required_bearer
from tworooms.server.stored_party import TOO_FAST, StoredParty
from tworooms.server.turn import Turn
from tworooms.text.message import Message

_SIGNAL = msgspec.json.Decoder(Signal)
_UNBUFFERED = {"cache-control": "no-store", "x-accel-buffering": "no"}


class VoiceRoutes:
    def __init__(self, registry: Registry, turn: Turn) -> None:
        self._registry = registry
        self._limits = registry.limits
        self._turn = turn

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/parties/{code}/voice", self.access),
            Route("/api/parties/{code}/signal", self.signal, methods=["POST"]),
            Route("/api/parties/{code}/signals", self.signals),
        ]

    async def _caller(self, request: Request) -> tuple[StoredParty, Device]:
        device, code = required_bearer(request), request.path_params["code"]
        live = accepted(await find_party(self._registry, request, code, device))
        if device not in live.party.seats:
            raise Rejected(NO_SEAT)
        if not live.party.remote:
            raise Rejected(Refusal("no_chat", Message("party_no_chat")))
        if not live.switchboard.rates.take(device):
            raise Rejected(TOO_FAST)
        return live, device

    async def access(self, request: Request) -> Response:
        _, device = await self._caller(request)
        return reply(request, self._turn.access(mark_of(device), time.time()))

    async def signal(self, request: Request) -> Response:
        signal = await message_in(request, _SIGNAL, self._limits.message_bytes)
        live, device = await self._caller(request)
        if refusal := live.switchboard.send(device, signal):
            raise Rejected(refusal)
        return reply(request, Done(signal.id))

    async def signals(self, request: Request) -> Response:
        live, device = await self._caller(request)
        if len(live.switchboard.lines.get(device, ())) >= self._limits.connections_a_device:
            raise Rejected(Refusal("too_many_tabs", Message("server_too_many_tabs")))
        return StreamingResponse(self._events(live, device), 200, _UNBUFFERED, "text/event-stream")

    async def _events(self, live: StoredParty, device: Device) -> AsyncIterator[bytes]:
        """A stream, since between two polls a signal would have to be kept."""
        waiting: asyncio.Queue[bytes] = asyncio.Queue(self._limits.queued_signals)

        def line(message: bytes) -> None:
            with contextlib.suppress(asyncio.QueueFull):
                waiting.put_nowait(message)

        ends_at = time.monotonic() + self._limits.poll_seconds
        live.switchboard.plug_in(device, line)
        try:
            yield b": listening\n\n"
            with contextlib.suppress(TimeoutError):
                while not live.closed:
                    message = await asyncio.wait_for(waiting.get(), ends_at - time.monotonic())
                    if message != DISMISSAL:
                        yield b"data: " + message + b"\n\n"
        finally:
            live.switchboard.unplug(device, line)
