"""Many games at once: CPU, latency and memory."""

import asyncio
import gc
import random
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import psutil

from trials.bench.crowds import Crowd, TapFailed
from trials.bench.probe import probing
from trials.processes import Process

GAME_SIZE = 12
_OPENING_AT_ONCE = 24
_HEARTBEATS_A_PAUSE = 10 / 8
"""The client's come after 8 seconds, and a player of the full load acts every 10."""


class Load(NamedTuple):
    players: int
    seconds_between_actions: float
    warm_up_seconds: float
    seconds: float


class Measured(NamedTuple):
    actions: int
    errors: int
    heartbeats_per_action: float
    cpu_ms: float
    event_loop_cpu_ms: float
    p50_ms: float
    p99_ms: float
    longest_stall_ms: float
    kib_per_player: float


def cpu_seconds(pid: int) -> float:
    """Of all the process's threads, in the kernel too."""
    if sys.platform == "linux":
        # The clock that clock_getcpuclockid names. The usual figures move in steps of 10 ms.
        return time.clock_gettime(~pid << 3 | 2)
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def _event_loop_seconds(pid: int) -> float:
    """Of the busiest thread. macOS does not show another process's threads, and gives 0."""
    try:
        threads = psutil.Process(pid).threads()
    except psutil.AccessDenied:
        return 0
    return max(thread.user_time + thread.system_time for thread in threads)


async def measure(
    load: Load, server: Process, open_crowd: Callable[[], Awaitable[Crowd]]
) -> Measured:
    pid = server.pid
    idle_bytes = psutil.Process(pid).memory_info().rss
    crowds = await _open_crowds(load, open_crowd)
    # A collection in this process would count as the server's latency.
    gc.collect()
    gc.disable()
    await _play(crowds, load, load.warm_up_seconds)
    cpu_before, loop_before = cpu_seconds(pid), _event_loop_seconds(pid)
    heartbeats = -sum(crowd.heartbeats for crowd in crowds)
    latencies, errors = await _play(crowds, load, load.seconds)
    heartbeats += sum(crowd.heartbeats for crowd in crowds)
    cpu, loop = cpu_seconds(pid) - cpu_before, _event_loop_seconds(pid) - loop_before
    # The probe costs CPU, so it has a stretch of its own.
    async with probing(server.port) as stall:
        errors += (await _play(crowds, load, load.seconds / 2))[1]
    gc.enable()
    grown = psutil.Process(pid).memory_info().rss - idle_bytes
    errors += sum(wire.lost for crowd in crowds for wire in crowd.wires.values())
    for crowd in crowds:
        crowd.close()
    percentiles = statistics.quantiles(latencies, n=100)
    return Measured(
        len(latencies),
        errors,
        heartbeats / len(latencies),
        cpu / len(latencies) * 1000,
        loop / len(latencies) * 1000,
        percentiles[49] * 1000,
        percentiles[98] * 1000,
        stall.longest_ms,
        grown / 1024 / (len(crowds) * GAME_SIZE),
    )


async def _open_crowds(load: Load, open_crowd: Callable[[], Awaitable[Crowd]]) -> list[Crowd]:
    crowds: list[Crowd] = []
    count = -(-load.players // GAME_SIZE)
    while len(crowds) < count:
        batch = min(_OPENING_AT_ONCE, count - len(crowds))
        for crowd in await asyncio.gather(*(open_crowd() for _ in range(batch))):
            crowd.beat_every(load.seconds_between_actions / _HEARTBEATS_A_PAUSE)
            crowds.append(crowd)
    return crowds


async def _play(crowds: Sequence[Crowd], load: Load, seconds: float) -> tuple[list[float], int]:
    """Taps come at random moments that are fixed beforehand, so a slow server gets no fewer."""
    latencies: list[float] = []
    rate, start = GAME_SIZE / load.seconds_between_actions, time.monotonic()

    async def play(crowd: Crowd, rng: random.Random) -> int:
        due = start
        while (due := due + rng.expovariate(rate)) < start + seconds:
            await asyncio.sleep(max(0, due - time.monotonic()))
            try:
                latencies.append(await crowd.tap(next(crowd.script)))
            except (TapFailed, TimeoutError):
                return 1
        return 0

    errors = await asyncio.gather(*(play(t, random.Random(n)) for n, t in enumerate(crowds)))
    return latencies, sum(errors)
