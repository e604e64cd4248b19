"""A client's WebSocket. Nothing waits for it to read, so it can stall only itself."""

import asyncio
import contextlib

import msgspec
from starlette.websockets import WebSocket

from tworooms.engine.terms import Refusal
from tworooms.live.watchers import Watcher
from tworooms.party.context import device_of
from tworooms.server.desk import learn
from tworooms.server.door import party_to_watch
from tworooms.server.limits import Allowance
from tworooms.server.lines import FLUSH_SECONDS, GONE, line_of
from tworooms.server.messages import answer, read, refused
from tworooms.server.presence import DISMISSAL
from tworooms.server.protocol import (
    Act,
    Bye,
    ClientMessage,
    Hello,
    Pending,
    Ping,
    Pong,
    Refused,
    ServerMessage,
    Signal,
    Whole,
)
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import language_of
from tworooms.server.stored_party import TOO_FAST, StoredParty
from tworooms.text.language import language_for
from tworooms.text.message import Message

_DECODER: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_PING = msgspec.json.encode(Ping())
_PASSING = ("store_failed", "too_fast", "too_many_tabs", "crowded")
"""After these the client should try again, so the socket closes without a Bye."""
_OVERDUE = 1.5
"""A client that is known to speak rarely is quiet only after this many of its longest pauses."""


class Connection:
    def __init__(self, socket: WebSocket, registry: Registry) -> None:
        self._socket = socket
        self._registry = registry
        self._language = language_of(socket)
        self._loop = asyncio.get_running_loop()
        self._line = line_of(socket)
        self._line.shortcut = self._answer_a_heartbeat
        self._heard_at = self._loop.time()
        self._patience = registry.limits.quiet_seconds
        self._watching: tuple[StoredParty, Watcher] | None = None
        self._allowance = Allowance(registry.limits.actions)
        self._life = asyncio.timeout(registry.limits.hello_seconds)
        self._watchdog: asyncio.TimerHandle | None = None
        self._open = True
        self._acting = False
        self._quiet = False

    async def serve(self) -> None:
        try:
            with contextlib.suppress(TimeoutError, *GONE):
                async with self._life:
                    await self._listen()
        finally:
            self._open = False
            if self._watchdog:
                self._watchdog.cancel()
            if self._watching:
                live, watcher = self._watching
                live.presence.detach(watcher)
                live.switchboard.unplug(watcher.device, self._pass_on)
        with contextlib.suppress(TimeoutError, *GONE):
            async with asyncio.timeout(FLUSH_SECONDS):
                await self._line.finish()
                await self._socket.close()

    def _tell(self, message: ServerMessage) -> None:
        self._catch_up()
        room_names = self._watching[0].party.room_names if self._watching else None
        self._send(self._language.naming(room_names).encode(message))

    def _catch_up(self) -> None:
        """No message may overtake a patch that is still to be made."""
        if self._watching:
            live, watcher = self._watching
            live.watchers.catch_up(watcher)

    def _answer_a_heartbeat(self, message: bytes) -> bool:
        """With no task to wake. Whatever would take more than the answer is left to the task."""
        if message != _PING or self._quiet or not self._watching:
            return False
        live, watcher = self._watching
        if live.watchers.is_behind(watcher) or not self._allowance.take():
            return False
        self._note_life()
        self._send(self._language.encode(Pong(self._registry.timekeeper.now())))
        return True

    def _send(self, message: bytes) -> None:
        if not self._open:
            return
        if message == DISMISSAL or self._line.unsent_bytes > self._registry.limits.queued_bytes:
            self._drop()
            return
        self._line.send(message)

    def _pass_on(self, signal: bytes) -> None:
        """Signals may fill only a part of the queue, or one member could have another cut off."""
        if self._line.unsent_bytes < self._registry.limits.queued_bytes // 4:
            self._catch_up()
            self._send(signal)

    def _drop(self) -> None:
        """An action that is being stored is left to finish, so that the others hear of it."""
        if self._open and not self._acting and not self._life.expired():
            self._life.reschedule(0)
        self._open = False

    def _check_silence(self) -> None:
        assert self._watching is not None
        live, watcher = self._watching
        now = self._loop.time()
        dead_at = self._heard_at + self._registry.limits.silence_seconds
        if dead_at <= now:
            self._drop()
            return
        # Nothing is read while an action is being stored, which is no fault of the client's.
        quiet_at = (now if self._acting else self._heard_at) + self._patience
        quiet = quiet_at <= now
        if quiet != self._quiet:
            self._quiet = quiet
            live.presence.set_quiet(watcher, quiet)
        due = dead_at if quiet else min(quiet_at, dead_at)
        # Rounded up, so that a full server wakes once for many connections.
        grain = self._registry.limits.quiet_seconds / 50
        self._watchdog = self._loop.call_at(due + -due % grain, self._check_silence)

    def _note_life(self) -> None:
        now = self._loop.time()
        self._patience = max(self._patience, (now - self._heard_at) * _OVERDUE)
        self._heard_at = now
        if self._watchdog and self._quiet:
            self._watchdog.cancel()
            self._check_silence()

    async def _listen(self) -> None:
        while self._open:
            received = await self._line.receive()
            if received is None:
                return
            self._note_life()
            message = read(_DECODER, received)
            if not self._is_allowed(message):
                self._tell(refused(TOO_FAST, getattr(message, "id", None)))
                # Not reading for a while slows a flood down at its source.
                await asyncio.sleep(1 / self._registry.limits.actions.per_second)
            elif isinstance(message, Hello) and not self._watching:
                if refusal := await self._greet(message):
                    passing = refusal.code in _PASSING
                    kind = Refused if passing else Bye
                    self._tell(kind(refusal.code, refusal.message))
                    return
            else:
                await self._answer(message)

    def _is_allowed(self, message: ClientMessage | Refused) -> bool:
        """Signals have an allowance of their own, so that a call never costs a tap its turn."""
        if isinstance(message, Signal) and self._watching:
            live, watcher = self._watching
            return live.switchboard.rates.take(watcher.device)
        return self._allowance.take()

    async def _greet(self, hello: Hello) -> Refusal | None:
        if hello.lang:
            self._language = language_for(hello.lang)
        await learn(self._language)
        device = device_of(hello.token)
        live = await party_to_watch(self._registry, self._socket, hello.code, device)
        if isinstance(live, Refusal):
            return live
        watcher = live.presence.attach(device, self._language, self._send)
        self._watching = live, watcher
        self._tell(Whole(watcher.view))
        self._life.reschedule(None)
        self._check_silence()
        return None

    async def _answer(self, message: ClientMessage | Refused) -> None:
        if isinstance(message, Act) and self._watching:
            live, watcher = self._watching
            self._acting = True
            result = await answer(self._registry.counts, live, watcher.device, message)
            self._tell(result)
            self._acting = False
            if isinstance(result, Pending):
                self._open = False
        elif isinstance(message, Signal) and self._watching:
            live, watcher = self._watching
            live.switchboard.plug_in(watcher.device, self._pass_on)
            if refusal := live.switchboard.send(watcher.device, message):
                self._tell(refused(refusal, message.id))
        elif isinstance(message, Ping):
            self._tell(Pong(self._registry.timekeeper.now()))
        elif isinstance(message, Refused):
            self._tell(message)
        else:
            reason = Message("server_hello_first")
            self._tell(Refused("malformed", reason, getattr(message, "id", None)))
