"""Times how long a server's event loop takes to answer, from a process that does nothing else."""

import asyncio
import contextlib
import select
import socket
import sys
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

_GET = b"GET /api/time HTTP/1.1\r\nHost: bench\r\n\r\n"
_PAUSE_SECONDS = 0.002


@dataclass
class Stall:
    longest_ms: float = 0


@contextlib.asynccontextmanager
async def probing(port: int) -> AsyncIterator[Stall]:
    stall, pipe = Stall(), asyncio.subprocess.PIPE
    probe = await asyncio.create_subprocess_exec(
        sys.executable, __file__, str(port), stdin=pipe, stdout=pipe
    )
    assert probe.stdout
    await probe.stdout.readline()
    try:
        yield stall
    finally:
        told, _ = await probe.communicate(b"stop\n")
    stall.longest_ms = float(told)


def _ask(server: socket.socket) -> float:
    began = time.perf_counter()
    server.sendall(_GET)
    answer = server.recv(4096)
    while not answer.endswith(b"}"):
        answer += server.recv(4096)
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as connection:
        _ask(connection)
        print(flush=True)
        longest = 0.0
        while not select.select([sys.stdin], [], [], _PAUSE_SECONDS)[0]:
            longest = max(longest, _ask(connection))
        print(longest)
