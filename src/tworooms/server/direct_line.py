"""Carries an open WebSocket's messages past ASGI, whose queues and tasks cost more than a vote.

uvicorn and Starlette still open and close the socket, so its handshake passes every guard.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from tworooms.server.lines import DIRECT, FLUSH_SECONDS

_MOST_UNREAD = 4
"""A tap is followed by a heartbeat. Past this, the client waits until the server has caught up."""
_BYTES_A_TURN = 2048
"""One read can hold 40,000 frames, for which the other sockets must not wait."""


@lru_cache(maxsize=1)
def _framed(message: bytes) -> bytes:
    """Those in a room are often sent the same, one after another."""
    return Frame(Opcode.TEXT, message).serialize(mask=False)


class UvicornSocket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: Any = self.scope["extensions"]
        extensions[DIRECT] = lambda: DirectLine(self.transport, self.config.ws_max_size)
        await super().run_asgi()


class DirectLine(asyncio.Protocol):
    def __init__(self, transport: asyncio.Transport, most_bytes: int) -> None:
        self.shortcut: Callable[[bytes], bool] = lambda _: False
        self._transport = transport
        self._frames = Protocol(SERVER, state=OPEN, max_size=most_bytes)
        self._unparsed = b""
        self._message = bytearray()
        self._is_text = False
        self._unread: deque[bytes] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._held: list[bytes] = []
        self._loop = asyncio.get_running_loop()
        self._paused = False
        self._ended = transport.is_closing()
        if not self._ended:
            self._owner = transport.get_protocol()
            transport.set_protocol(self)

    @property
    def unsent_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def send(self, message: bytes) -> None:
        """While a tap is handled, its patch, its answer and the next heartbeat's share a write."""
        self._held.append(_framed(message))
        if self._is_awaited():
            self._flush()
        elif len(self._held) == 1:
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        if self._held and not self._transport.is_closing():
            self._transport.write(b"".join(self._held))
        self._held.clear()

    def _is_awaited(self) -> bool:
        return self._reader is not None and not self._reader.done()

    async def receive(self) -> bytes | None:
        while not self._unread:
            if self._ended:
                return None
            self._read_on()
            self._reader = self._loop.create_future()
            await self._reader
        return self._unread.popleft()

    async def finish(self) -> None:
        self._unparsed = b""
        self._flush()
        if self.unsent_bytes:
            self._loop.call_later(FLUSH_SECONDS, self._cut_off)
        if not self._ended:
            self._read_on()
            self._transport.set_protocol(self._owner)

    def data_received(self, data: bytes) -> None:
        data = self._unparsed + data
        self._unparsed = data[_BYTES_A_TURN:]
        self._frames.receive_data(data[:_BYTES_A_TURN])
        for frame in self._frames.events_received():
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                if frame.opcode is not Opcode.CONT:
                    self._is_text = frame.opcode is Opcode.TEXT
                self._message += frame.data
                if frame.fin and not self._take_message():
                    self._frames.fail(CloseCode.INVALID_DATA)
                    break
        if replies := b"".join(self._frames.data_to_send()):
            self._flush()
            self._transport.write(replies)
        if self._frames.state is not OPEN:
            self._transport.close()
            self._end()
        elif len(self._unread) >= _MOST_UNREAD or (replies and self.unsent_bytes > 2**20):
            self._paused = True
            self._transport.pause_reading()
        elif self._unparsed:
            self._transport.pause_reading()
            self._loop.call_soon(self._resume)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self._owner.connection_lost(exc)

    def _take_message(self) -> bool:
        """Whether it was well formed."""
        message = bytes(self._message)
        self._message.clear()
        if self._is_text and not message.isascii():
            try:
                message.decode()
            except UnicodeDecodeError:
                return False
        if not (self._is_awaited() and self.shortcut(message)):
            self._unread.append(message)
            self._wake()
        return True

    def _cut_off(self) -> None:
        """Closing waits until everything is sent, which may be never."""
        if self.unsent_bytes:
            self._transport.abort()

    def _read_on(self) -> None:
        if self._paused:
            self._paused = False
            self._loop.call_soon(self._resume)

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._transport.resume_reading()
            if self._unparsed:
                self.data_received(b"")

    def _end(self) -> None:
        self._ended = True
        while len(self._unread) > _MOST_UNREAD:
            self._unread.pop()
        self._wake()

    def _wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)
