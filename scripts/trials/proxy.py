"""A bad network: a TCP proxy that delays, drops and half-closes connections."""

import asyncio
import contextlib
import random
from collections import Counter
from collections.abc import Sequence

_CHANCES = {"delayed": 0.03, "dropped": 0.004, "half_closed": 0.003, "deafened": 0.002}
_LONGEST_DELAY = 0.3


class Proxy:
    """Each connection goes to any one of the servers' ports."""

    def __init__(self, ports: Sequence[int], rng: random.Random) -> None:
        self.calm = False
        self.faults: Counter[str] = Counter()
        self.port = 0
        self._ports = ports
        self._rng = rng

    async def start(self) -> asyncio.Server:
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        return server

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            far = await asyncio.open_connection("127.0.0.1", self._rng.choice(self._ports))
            with contextlib.closing(far[1]):
                await asyncio.gather(self._pipe(reader, far[1]), self._pipe(far[0], writer))

    def _fault(self) -> str | None:
        for fault, chance in _CHANCES.items():
            if not self.calm and self._rng.random() < chance:
                self.faults[fault] += 1
                return fault
        return None

    async def _pipe(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                fault = self._fault()
                if fault == "delayed":
                    await asyncio.sleep(self._rng.random() * _LONGEST_DELAY)
                elif fault == "dropped":
                    break
                elif fault is not None:
                    # One direction dies, with or without a word, and the other stays open.
                    if fault == "half_closed":
                        writer.write(data)
                        writer.write_eof()
                    while await reader.read(65536):
                        pass
                    break
                writer.write(data)
        writer.transport.abort()
