"""The server's time, and the stretches in which no server was running."""

from tworooms.server.steady_clock import SteadyClock
from tworooms.store.base import OUTAGE_MS, Outage, Store


class Timekeeper:
    """The time is never earlier than one that the store holds, whichever server put it there."""

    def __init__(self, store: Store, clock: SteadyClock | None = None) -> None:
        self._clock = clock or SteadyClock()
        self.now = self._clock.now
        self.outages: list[Outage] = []
        self._store = store
        self._last_beat: int | None = None

    def stamp(self) -> int:
        """What a log's age is counted from. After a restart the time may be the date again."""
        return max(self.now(), self._clock.date())

    def lead(self) -> int:
        """Stays the same as time passes, and rises by as much as the stamps jump ahead."""
        return self.stamp() - self._clock.uptime()

    async def beat(self, *, urgent: bool = True) -> None:
        latest = await self._store.last_beat()
        if self._last_beat is None and latest - self.now() > OUTAGE_MS:
            # The date was set back, so nothing tells how long no server ran. Take it for long.
            latest += OUTAGE_MS + 1
        self._clock.catch_up_with(latest)
        now = self.now()
        self.outages = await self._store.beat(now, urgent=urgent)
        self._last_beat = now
        self._clock.catch_up_with(max((outage.end for outage in self.outages), default=0))

    async def outage_since(self, moment: int) -> Outage | None:
        """After a sleep, a tap or a bell can come before the next beat, so this beats if due."""
        if self._last_beat is None or self.now() - self._last_beat > OUTAGE_MS:
            await self.beat()
        if not self.outages or self.outages[-1].end <= moment:
            return None
        return next(outage for outage in self.outages if outage.end > moment)
