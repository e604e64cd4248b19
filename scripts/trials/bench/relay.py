"""The yardstick: the server's stack passing a message on, with no rules and no storage."""

import asyncio
import sys

import msgspec
import uvicorn
from starlette.responses import PlainTextResponse
from starlette.routing import Route, Router, WebSocketRoute
from starlette.websockets import WebSocket

from tworooms.server.addresses import listen
from tworooms.server.run import allow_many_sockets, stack

_sockets: dict[int, WebSocket] = {}


class _Message(msgspec.Struct):
    to: list[int]


_decode = msgspec.json.Decoder(_Message).decode


async def _relay(socket: WebSocket) -> None:
    await socket.accept()
    _sockets[int(await socket.receive_text())] = socket
    await socket.send_text("{}")
    async for text in socket.iter_text():
        for number in _decode(text).to:
            await _sockets[number].send_text(text)


if __name__ == "__main__":
    allow_many_sockets()
    routes = [WebSocketRoute("/api/socket", _relay), Route("/api/time", PlainTextResponse(""))]
    config = stack(Router(routes))
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(uvicorn.Server(config).serve([listen("127.0.0.1", int(sys.argv[1]))]))
