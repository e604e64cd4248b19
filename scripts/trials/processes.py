"""Servers in processes of their own, on loopback."""

import asyncio
import contextlib
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence

import httpx

START_SECONDS = 60
_GET = b"GET /api/time HTTP/1.1\r\nHost: trial\r\n\r\n"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


class Process:
    """It keeps its port through restarts. `{port}` in the command stands for it."""

    def __init__(
        self, command: Sequence[str], probe: bytes = _GET, answer: bytes = b"HTTP/"
    ) -> None:
        self._probe, self._answer = probe, answer
        self.port = free_port()
        self._command = [part.replace("{port}", str(self.port)) for part in command]
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    async def start(self) -> None:
        self._launch()
        async with asyncio.timeout(START_SECONDS):
            while not await self._answers():
                if self._process and self._process.poll() is not None:
                    raise RuntimeError(f"{self._command[0]} stopped as it started.")
                await asyncio.sleep(0.02)

    def _launch(self) -> None:
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)

    async def _answers(self) -> bool:
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(self._probe)
            reply = await reader.read(12)
            writer.close()
        except OSError:
            return False
        return reply.startswith(self._answer)

    def kill(self) -> None:
        """SIGKILL, where there is such a thing."""
        if self._process:
            self._process.kill()
            self._process.wait()


@contextlib.asynccontextmanager
async def running(process: Process) -> AsyncIterator[httpx.AsyncClient]:
    try:
        await process.start()
        url = f"http://127.0.0.1:{process.port}"
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=120) as http:
            yield http
    finally:
        process.kill()


def tworooms(store: str) -> Process:
    options = ["--host", "127.0.0.1", "--port", "{port}", "--store", store]
    return Process([sys.executable, "-m", "tworooms", "serve", *options])


def redis(folder: str) -> Process:
    """With the settings that make a confirmed write durable."""
    found = shutil.which("redis-server") or shutil.which("valkey-server")
    program = os.environ.get("TWOROOMS_REDIS") or found
    if program is None:
        raise SystemExit("This needs redis-server, or its path in TWOROOMS_REDIS.")
    place = ["--bind", "127.0.0.1", "--port", "{port}", "--dir", folder]
    durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
    return Process([program, *place, *durable], b"PING\r\n", b"+PONG")
