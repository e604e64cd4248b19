"""A WebSocket client light enough that one process can be ten thousand phones."""

import asyncio
from collections.abc import Callable

from websockets.frames import Frame, Opcode

_HANDSHAKE = (
    b"GET /api/socket HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dHdvcm9vbXMgYmVuY2ggMQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    """`received` counts bytes, with their frames' headers."""

    def __init__(self) -> None:
        self.on_message: Callable[[bytes], None] = lambda message: None
        self.received = 0
        self.lost = False
        self._buffer = b""
        self._opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @classmethod
    async def connect(cls, port: int) -> "Wire":
        _, wire = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        await wire._opened
        return wire

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport: asyncio.Transport = transport  # type: ignore[assignment]
        self.transport.write(_HANDSHAKE)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost = True

    def send(self, message: bytes) -> None:
        self.transport.write(Frame(Opcode.TEXT, message).serialize(mask=True))

    def data_received(self, data: bytes) -> None:
        buffer = self._buffer + data
        if not self._opened.done() and b"\r\n\r\n" in buffer:
            buffer = buffer.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while self._opened.done() and len(buffer) >= 2:
            start = {126: 4, 127: 10}.get(buffer[1], 2)
            end = start + (buffer[1] if start == 2 else int.from_bytes(buffer[2:start]))
            if len(buffer) < end:
                break
            message, buffer = buffer[start:end], buffer[end:]
            self.received += end
            self.on_message(message)
        self._buffer = buffer
