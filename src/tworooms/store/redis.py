"""A store in Redis or Valkey, which any number of servers can share."""

import asyncio
import contextlib
import itertools
import logging
import re
import secrets
from collections.abc import AsyncIterator, Iterator
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from tworooms.store.base import (
    OUTAGE_MS,
    PAGE,
    Broadcast,
    Grown,
    Outage,
    Signal,
    StoreError,
    Subscribed,
    Unconfirmed,
)
from tworooms.store.redis_address import connection_options

VERSION = 1
_PATIENCE_SECONDS = 3
_SILENCES = (exceptions.ConnectionError, exceptions.TimeoutError, OSError)
_LOG, _CHECKPOINT = "tworooms:log:", "tworooms:checkpoint:"
_EXPIRED_AT_ONCE = 100
_VERSION, _TOUCHED, _LAST_BEAT, _OUTAGES = (
    f"tworooms:{name}" for name in ("version", "touched", "last-beat", "outages")
)

# A script that fails is not undone, so nothing that can fail it comes after the entry.
_APPEND = """
local position = tonumber(ARGV[1])
if redis.call('LLEN', KEYS[1]) ~= position then
    return position >= 0 and redis.call('LRANGE', KEYS[1], position, position)[1] == ARGV[2]
end
redis.call('ZADD', KEYS[2], ARGV[3], ARGV[4])
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.pcall('PUBLISH', ARGV[5], ARGV[6])
return 1
"""
# A full Redis runs this only as long as it has no command that could add data.
_EXPIRE = """
local codes = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', '(' .. ARGV[1], 'LIMIT', 0, ARGV[6])
for _, code in ipairs(codes) do
    redis.call('UNLINK', ARGV[2] .. code, ARGV[5] .. code)
    redis.call('ZREM', KEYS[1], code)
    redis.pcall('PUBLISH', ARGV[3], ARGV[4] .. code .. ' 0')
end
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', '(' .. ARGV[1])
return codes
"""
_KEEP = """
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('SET', KEYS[2], ARGV[1]) end
"""
_BEAT = """
local now, last = tonumber(ARGV[1]), redis.call('GET', KEYS[1])
if last and now - tonumber(last) > tonumber(ARGV[2]) then
    redis.call('ZADD', KEYS[2], ARGV[1], last .. ' ' .. ARGV[1])
end
if not last or now > tonumber(last) then redis.call('SET', KEYS[1], ARGV[1]) end
return redis.call('ZRANGE', KEYS[2], 0, -1)
"""


class RedisStore:
    """Each log is a list. A script checks its length, appends and tells the others, all at once."""

    keeps_checkpoints = True

    def __init__(self, url: str) -> None:
        self.name = secrets.token_hex(6)
        options = connection_options(url)
        # Without the password, since this goes into messages.
        self._place = f"Redis at {options['host']}:{options['port']}"
        defaults: dict[str, Any] = {
            "max_connections": 32,
            "timeout": _PATIENCE_SECONDS,
            "socket_timeout": _PATIENCE_SECONDS,
            "socket_connect_timeout": _PATIENCE_SECONDS,
            "retry": Retry(NoBackoff(), 1),
        }
        pool = BlockingConnectionPool(**defaults | options)
        self._redis: Any = Redis.from_pool(pool)
        # Channels are not kept apart by database, as keys are.
        self._channel = f"tworooms:{options.get('db', 0)}"
        self._append, self._expire, self._keep, self._beat = map(
            self._redis.register_script, (_APPEND, _EXPIRE, _KEEP, _BEAT)
        )
        self._checked = self._closed = self._warned = False
        self._working = 0
        self._idle = asyncio.Event()

    @contextlib.asynccontextmanager
    async def _reached(self) -> AsyncIterator[None]:
        if self._closed:
            raise StoreError(f"The store in {self._place} is closed.")
        self._working += 1
        self._idle.clear()
        try:
            if not self._checked:
                await self._check_version()
            yield
        except exceptions.AuthenticationError:
            raise StoreError(f"{self._place} refused the password in --store.") from None
        except _SILENCES:
            raise StoreError(f"{self._place} does not answer. Is it running?") from None
        except exceptions.OutOfMemoryError:
            raise StoreError(
                f"{self._place} is full. Raise its maxmemory, or wait for old parties to expire."
            ) from None
        except exceptions.RedisError as error:
            # Only the start: the rest may quote what was sent, be it a card or the password.
            start = re.split(r"\.|, with args", str(error))[0]
            cause = f"{type(error).__name__}: {start[:80]}"
            raise StoreError(f"{self._place} refused a command ({cause}).") from None
        finally:
            self._working -= 1
            if not self._working:
                self._idle.set()

    async def _check_version(self) -> None:
        # Read first, because a full Redis refuses even a SET that would change nothing.
        found = await self._redis.get(_VERSION)
        found = found or await self._redis.set(_VERSION, VERSION, nx=True, get=True)
        if found not in (None, b"%d" % VERSION):
            raise StoreError(f"{self._place} was written by a newer version of tworooms. Upgrade.")
        self._checked = True

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        news = f"{self.name} grown {code} {position + 1}"
        values = (position, entry, now, code, self._channel, news)
        async with self._reached():
            # A connection is made first, because a failure to make one is known to store nothing.
            pool = self._redis.connection_pool
            await pool.release(await pool.get_connection())
            try:
                return bool(await self._append((_LOG + code, _TOUCHED), values))
            except _SILENCES:
                raise Unconfirmed(f"{self._place} did not confirm a write.") from None

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        entries: list[bytes] = []
        async with self._reached():
            for first in itertools.count(start, PAGE):
                page = await self._redis.lrange(_LOG + code, first, first + PAGE - 1)
                entries += page
                if len(page) < PAGE:
                    break
        return entries

    async def read_checkpoint(self, code: str) -> bytes | None:
        async with self._reached():
            kept: bytes | None = await self._redis.get(_CHECKPOINT + code)
        return kept

    async def keep_checkpoint(self, code: str, checkpoint: bytes) -> None:
        async with self._reached():
            await self._keep((_LOG + code, _CHECKPOINT + code), (checkpoint,))

    async def count(self) -> int:
        async with self._reached():
            return int(await self._redis.zcard(_TOUCHED))

    async def last_appended(self, since: int, before: int) -> list[str]:
        async with self._reached():
            codes = await self._redis.zrangebyscore(_TOUCHED, since, f"({before}")
        return [code.decode() for code in codes]

    async def expire(self, before: int) -> list[str]:
        values = (before, _LOG, self._channel, f"{self.name} grown ", _CHECKPOINT, _EXPIRED_AT_ONCE)
        codes: list[str] = []
        async with self._reached():
            while some := await self._expire((_TOUCHED, _OUTAGES), values):
                codes += (code.decode() for code in some)
        return codes

    async def last_beat(self) -> int:
        async with self._reached():
            return int(await self._redis.get(_LAST_BEAT) or 0)

    async def beat(self, now: int, *, urgent: bool = True) -> list[Outage]:
        async with self._reached():
            outages = await self._beat((_LAST_BEAT, _OUTAGES), (now, OUTAGE_MS))
        return [Outage(*map(int, outage.split())) for outage in outages]

    async def is_durable(self) -> bool | None:
        """None if this Redis keeps its settings to itself."""
        async with self._reached():
            with contextlib.suppress(exceptions.ResponseError):
                settings = await self._redis.config_get("append*")
                return (settings.get("appendonly"), settings.get("appendfsync")) == (
                    "yes",
                    "always",
                )
        return None

    async def tell(self, message: bytes) -> None:
        async with self._reached():
            with self._channel_rights():
                await self._redis.publish(self._channel, f"{self.name} word ".encode() + message)

    async def listen(self) -> AsyncIterator[Signal]:
        """Every server speaks each second, this one too, so a silence means a dead connection."""
        while not self._closed:
            with contextlib.suppress(exceptions.RedisError, OSError), self._channel_rights():
                async with self._redis.pubsub() as channel:
                    await channel.subscribe(self._channel)
                    while heard := await channel.get_message(timeout=OUTAGE_MS / 1000):
                        if signal := self._signal(heard):
                            yield signal
            await asyncio.sleep(1 if self._warned else 0.2)

    @contextlib.contextmanager
    def _channel_rights(self) -> Iterator[None]:
        """One server plays well without them, so their lack is a warning and no failure."""
        try:
            yield
        except exceptions.NoPermissionError:
            if not self._warned:
                self._warned = True
                logging.getLogger("tworooms").warning(
                    "%s does not let this user use the channel %s. Games are stored, but several"
                    " servers cannot hear each other. Give the user: &%s +publish +subscribe",
                    *(self._place, self._channel, self._channel),
                    extra={"event": "store_no_channel"},
                )

    def _signal(self, heard: dict[str, Any]) -> Signal | None:
        if heard["type"] != "message":
            return Subscribed()
        server, kind, rest = heard["data"].split(b" ", 2)
        if server.decode() == self.name:
            return None
        if kind == b"word":
            return Broadcast(server.decode(), rest)
        code, length = rest.split()
        return Grown(code.decode(), int(length))

    async def close(self) -> None:
        self._closed = True
        if self._working:
            await self._idle.wait()
        await self._redis.aclose()
