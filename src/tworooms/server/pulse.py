"""The server's time, and the stretches in which no server was running."""

import time
from collections.abc import Callable

from tworooms.store.base import OUTAGE_MS, Outage, Store


def wall_clock() -> int:
    """Unlike the monotonic clock, this one goes on while a laptop sleeps."""
    return time.time_ns() // 1_000_000


class Pulse:
    def __init__(self, store: Store, now: Callable[[], int] = wall_clock) -> None:
        self.now = now
        self.outages: list[Outage] = []
        self._store = store
        self._last_beat = 0

    async def beat(self) -> None:
        now = self.now()
        self.outages = await self._store.beat(now)
        self._last_beat = now

    async def outage_since(self, moment: int) -> Outage | None:
        """After a sleep, a tap or a bell can come before the next beat, so this beats if due."""
        if self.now() - self._last_beat > OUTAGE_MS:
            await self.beat()
        if not self.outages or self.outages[-1].end <= moment:
            return None
        return next(outage for outage in self.outages if outage.end > moment)
