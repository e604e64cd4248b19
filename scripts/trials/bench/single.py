"""One game at a time: bytes, the cost of a big game, and the bell."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator

import httpx

from trials.bench.crowds import Crowd, GameCrowd
from trials.bench.load import GAME_SIZE, cpu_seconds
from trials.bench.script import Room, Tap

Deed = Callable[[Room], Iterator[Tap]]
_SAMPLES = 20
_A_LONG_GAME = 500
_REPEATS = 300


async def open_game(
    http: httpx.AsyncClient, players: int, seconds: int = 3600, *, remote: bool = False
) -> GameCrowd:
    crowd = GameCrowd(random.Random(players), remote=remote)
    await crowd.open(http, players, seconds)
    await asyncio.sleep(0.05)
    return crowd


async def _repeat(crowd: Crowd, deed: Deed, times: int) -> None:
    for turn in range(times):
        for tap in deed(crowd.rooms[turn % 2]):
            await crowd.tap(tap)


async def _bytes_of(crowd: Crowd, deed: Deed) -> float:
    before = crowd.received
    await _repeat(crowd, deed, _SAMPLES)
    return (crowd.received - before) / _SAMPLES


async def measure_bytes(http: httpx.AsyncClient) -> dict[str, float]:
    """At the start of a game and after 500 more actions. The headline is the larger."""
    crowd, figures = await open_game(http, GAME_SIZE), {}
    for moment in ("early", "late"):
        for deed in (Room.vote, Room.share):
            figures[f"bytes_per_{deed.__name__}_{moment}"] = await _bytes_of(crowd, deed)
        for _ in range(_A_LONG_GAME if moment == "early" else 0):
            await crowd.tap(tap := next(crowd.script))
        # A share or a hand-over that was cut in two is finished.
        if moment == "early" and type(tap.command).__name__ in ("Ask", "OfferLead"):
            await crowd.tap(next(crowd.script))
    crowd.close()
    for name in ("bytes_per_vote", "bytes_per_share"):
        figures[name] = max(figures[f"{name}_early"], figures[f"{name}_late"])
    return figures


async def measure_scaling(http: httpx.AsyncClient, pid: int) -> dict[str, float]:
    """Server CPU in a game of 200, over that in a game of 20."""
    big, small = await open_game(http, 200), await open_game(http, 20)
    figures = {}
    for deed in (Room.share, Room.vote):
        costs = []
        for crowd in (big, small):
            before = cpu_seconds(pid)
            await _repeat(crowd, deed, _REPEATS * (1 if deed is Room.share else 2))
            costs.append(cpu_seconds(pid) - before)
        figures[f"{deed.__name__}_ratio_200_to_20"] = costs[0] / costs[1]
    big.close()
    small.close()
    return figures


async def measure_whispers(http: httpx.AsyncClient, pid: int) -> dict[str, float]:
    costs = []
    for players in (100, GAME_SIZE):
        crowd = await open_game(http, players, remote=True)
        await asyncio.sleep(0.5)
        before = cpu_seconds(pid)
        await _repeat(crowd, Room.whisper, _REPEATS)
        costs.append(cpu_seconds(pid) - before)
        crowd.close()
    return {"whisper_ratio_100_to_12": costs[0] / costs[1]}


async def measure_bell(crowd: Crowd) -> dict[str, float]:
    """From the first client that hears the server's own bell to the last."""
    times: list[float] = []
    rung = asyncio.Event()

    def hear(message: bytes) -> None:
        if b'"bells":1' in message:
            times.append(time.perf_counter())
            if len(times) == len(crowd.wires):
                rung.set()

    for wire in crowd.wires.values():
        wire.on_message = hear
    await asyncio.wait_for(rung.wait(), 60)
    crowd.close()
    return {"bell_spread_ms": (max(times) - min(times)) * 1000}
