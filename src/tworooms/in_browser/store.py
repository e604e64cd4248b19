"""The parties on one device. Its tabs share them as several servers share a Redis."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import Protocol, TypeVar

import msgspec

from tworooms.store.base import Broadcast, Grown, Outage, Signal, StoreError, Subscribed

T = TypeVar("T")

ALWAYS_KEPT = 20
"""So many of the latest parties never expire, whatever the phone's date is set to."""


class Logs(Protocol):
    """What `client/site/logs.ts` offers."""

    def append(self, code: str, position: int, entry: str, now: int) -> Awaitable[bool]: ...

    def read(self, code: str, start: int) -> Awaitable[Iterable[str]]: ...

    def ages(self) -> Awaitable[Iterable[tuple[str, float]]]: ...

    def remove(self, code: str) -> Awaitable[None]: ...


class _Grown(msgspec.Struct, tag=True):
    code: str
    length: int


class _Told(msgspec.Struct, tag=True):
    tab: str
    message: bytes


async def _done(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:
        raise StoreError(f"The browser's storage failed. {error}") from None


class DeviceStore:
    """It knows no outage: while a phone sleeps or reloads, the people in the rooms play on."""

    keeps_checkpoints = False

    def __init__(self, logs: Logs, tell_other_tabs: Callable[[str], None]) -> None:
        self.name = secrets.token_hex(8)
        self._logs = logs
        self._tell_other_tabs = tell_other_tabs
        self._heard: asyncio.Queue[Signal] = asyncio.Queue()
        self._last_beat: int | None = None

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        held = await _done(self._logs.append(code, position, entry.decode(), now))
        if held:
            self._post(_Grown(code, position + 1))
        return held

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        return [entry.encode() for entry in await _done(self._logs.read(code, start))]

    async def read_checkpoint(self, code: str) -> bytes | None:
        return None

    async def keep_checkpoint(self, code: str, checkpoint: bytes) -> None:
        pass

    async def _ages(self) -> dict[str, int]:
        return {code: int(at) for code, at in await _done(self._logs.ages())}

    async def count(self) -> int:
        return len(await self._ages())

    async def last_appended(self, since: int, before: int) -> list[str]:
        return [code for code, at in (await self._ages()).items() if since <= at < before]

    async def expire(self, before: int) -> list[str]:
        ages = await self._ages()
        older = sorted(ages, key=ages.__getitem__)[:-ALWAYS_KEPT]
        expired = [code for code in older if ages[code] < before]
        for code in expired:
            await _done(self._logs.remove(code))
            self._post(_Grown(code, 0))
        return expired

    async def last_beat(self) -> int:
        if self._last_beat is None:
            self._last_beat = max((await self._ages()).values(), default=0)
        return self._last_beat

    async def beat(self, now: int, *, urgent: bool = True) -> list[Outage]:
        self._last_beat = now
        return []

    async def close(self) -> None:
        pass

    async def is_durable(self) -> bool | None:
        return None

    async def tell(self, message: bytes) -> None:
        self._post(_Told(self.name, message))

    def _post(self, news: _Grown | _Told) -> None:
        self._tell_other_tabs(msgspec.json.encode(news).decode())

    def hear(self, posted: str) -> None:
        match msgspec.json.decode(posted, type=_Grown | _Told):
            case _Grown(code, length):
                self._heard.put_nowait(Grown(code, length))
            case _Told(tab, message):
                self._heard.put_nowait(Broadcast(tab, message))

    async def listen(self) -> AsyncIterator[Signal]:
        yield Subscribed()
        while True:
            yield await self._heard.get()
