"""The two ends of a WebSocket's messages, as a `Connection` needs them."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect

GONE = (WebSocketDisconnect, RuntimeError, OSError)
FLUSH_SECONDS = 2
"""For how long a client may go on reading once its connection has ended."""
DIRECT = "tworooms.direct_line"
"""An ASGI extension: a function that takes an accepted socket over, and gives its `Line`."""


class Line(Protocol):
    """`shortcut` may be offered a message while none is being handled, and says if it took it."""

    shortcut: Callable[[bytes], bool]

    @property
    def unsent_bytes(self) -> int: ...

    def send(self, message: bytes) -> None:
        """It never waits."""

    async def receive(self) -> bytes | str | None:
        """None once the client has gone."""

    async def finish(self) -> None:
        """After this the socket can be closed."""


def line_of(socket: WebSocket) -> Line:
    take_over: Callable[[], Line] | None = socket.scope.get("extensions", {}).get(DIRECT)
    return take_over() if take_over else _AsgiLine(socket)


class _AsgiLine:
    def __init__(self, socket: WebSocket) -> None:
        self.shortcut: Callable[[bytes], bool] = lambda _: False
        self.unsent_bytes = 0
        self._socket = socket
        self._queue: deque[bytes] = deque()
        self._writer: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        self.unsent_bytes += len(message)
        self._queue.append(message)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._queue:
                message = self._queue.popleft()
                self.unsent_bytes -= len(message)
                await self._socket.send_text(message.decode())
        except GONE:
            return
        self._writer = None

    async def receive(self) -> bytes | str | None:
        received = await self._socket.receive()
        if received["type"] != "websocket.receive":
            return None
        return received.get("text") or received.get("bytes") or ""

    async def finish(self) -> None:
        if self._writer:
            await self._writer
