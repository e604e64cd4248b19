"""The yardstick: the server's stack passing a message on, with no rules.

Given a file, it first appends the message there, and syncs whatever came meanwhile in one go.
"""

import asyncio
import os
import sys
import time
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import msgspec
import uvicorn
from starlette.responses import PlainTextResponse
from starlette.routing import Route, Router, WebSocketRoute
from starlette.websockets import WebSocket

from tworooms.server.addresses import listen
from tworooms.server.run import allow_many_sockets, stack, tune_the_interpreter

_sockets: dict[int, WebSocket] = {}
_unsynced: SimpleQueue[tuple[str, "asyncio.Future[None]"]] = SimpleQueue()


class _Message(msgspec.Struct):
    """One that is for nobody is a heartbeat."""

    to: list[int] = []


_decode = msgspec.json.Decoder(_Message).decode


def _sync_in_groups(path: Path) -> None:
    with path.open("ab", buffering=0) as file:
        while True:
            group = [_unsynced.get()]
            while not _unsynced.empty():
                group.append(_unsynced.get())
            texts, waiting = zip(*group, strict=True)
            file.write("".join(texts).encode())
            os.fsync(file.fileno())
            waiting[0].get_loop().call_soon_threadsafe(_release, waiting)


def _release(waiting: tuple["asyncio.Future[None]", ...]) -> None:
    for each in waiting:
        each.set_result(None)


async def _relay(socket: WebSocket) -> None:
    await socket.accept()
    _sockets[int(await socket.receive_text())] = socket
    await socket.send_text("{}")
    async for text in socket.iter_text():
        hearers = _decode(text).to
        if not hearers:
            await socket.send_text(f'{{"t":"pong","now":{time.time_ns() // 1_000_000}}}')
        elif files:
            synced = asyncio.get_running_loop().create_future()
            _unsynced.put((text, synced))
            await synced
        for number in hearers:
            await _sockets[number].send_text(text)


if __name__ == "__main__":
    _, port, *files = sys.argv
    for name in files:
        Thread(target=_sync_in_groups, args=(Path(name),), daemon=True).start()
    allow_many_sockets()
    routes = [WebSocketRoute("/api/socket", _relay), Route("/api/time", PlainTextResponse("{}"))]
    config = stack(Router(routes))
    tune_the_interpreter()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(uvicorn.Server(config).serve([listen("127.0.0.1", int(port))]))
