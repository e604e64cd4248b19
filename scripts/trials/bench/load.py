"""Many games at once: CPU, latency and memory."""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import psutil

from trials.bench.tables import Table, TapFailed

GAME_SIZE = 12
_OPENING_AT_ONCE = 24
_HEARTBEAT_SECONDS = 20


class Load(NamedTuple):
    players: int
    seconds_between_actions: float
    warm_up_seconds: float
    seconds: float


class Measured(NamedTuple):
    actions: int
    errors: int
    cpu_ms: float
    event_loop_cpu_ms: float
    p50_ms: float
    p99_ms: float
    kib_per_player: float


def cpu_seconds(pid: int) -> float:
    """Of all the process's threads, in the kernel too."""
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def _event_loop_seconds(pid: int) -> float:
    """Of the busiest thread. macOS does not show another process's threads, and gives 0."""
    try:
        threads = psutil.Process(pid).threads()
    except psutil.AccessDenied:
        return 0
    return max(thread.user_time + thread.system_time for thread in threads)


async def measure(load: Load, pid: int, open_table: Callable[[], Awaitable[Table]]) -> Measured:
    idle_bytes = psutil.Process(pid).memory_info().rss
    tables = await _open_tables(-(-load.players // GAME_SIZE), open_table)
    # A collection in this process would count as the server's latency.
    gc.collect()
    gc.disable()
    await _play(tables, load, load.warm_up_seconds)
    cpu_before, loop_before = cpu_seconds(pid), _event_loop_seconds(pid)
    latencies, errors = await _play(tables, load, load.seconds)
    cpu, loop = cpu_seconds(pid) - cpu_before, _event_loop_seconds(pid) - loop_before
    gc.enable()
    grown = psutil.Process(pid).memory_info().rss - idle_bytes
    errors += sum(wire.lost for table in tables for wire in table.wires.values())
    for table in tables:
        table.close()
    percentiles = statistics.quantiles(latencies, n=100)
    return Measured(
        len(latencies),
        errors,
        cpu / len(latencies) * 1000,
        loop / len(latencies) * 1000,
        percentiles[49] * 1000,
        percentiles[98] * 1000,
        grown / 1024 / (len(tables) * GAME_SIZE),
    )


async def _open_tables(count: int, open_table: Callable[[], Awaitable[Table]]) -> list[Table]:
    """Heartbeats are sent here and not while measuring, where they would flatter the ratios."""
    tables: list[Table] = []
    kept_alive = time.monotonic()
    while len(tables) < count:
        batch = min(_OPENING_AT_ONCE, count - len(tables))
        tables += await asyncio.gather(*(open_table() for _ in range(batch)))
        if len(tables) == count or time.monotonic() - kept_alive > _HEARTBEAT_SECONDS:
            kept_alive = time.monotonic()
            for table in tables:
                table.keep_alive()
    return tables


async def _play(tables: Sequence[Table], load: Load, seconds: float) -> tuple[list[float], int]:
    """Taps come at random moments that are fixed beforehand, so a slow server gets no fewer."""
    latencies: list[float] = []
    rate, start = GAME_SIZE / load.seconds_between_actions, time.monotonic()

    async def play(table: Table, rng: random.Random) -> int:
        due = start
        while (due := due + rng.expovariate(rate)) < start + seconds:
            await asyncio.sleep(max(0, due - time.monotonic()))
            try:
                latencies.append(await table.tap(next(table.script)))
            except (TapFailed, TimeoutError):
                return 1
        return 0

    errors = await asyncio.gather(*(play(t, random.Random(n)) for n, t in enumerate(tables)))
    return latencies, sum(errors)
