"""Runs every measurement, and gathers the figures."""

import itertools
import random
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path

from trials.bench import single, stalls
from trials.bench.crowds import Crowd, GameCrowd, RelayCrowd
from trials.bench.load import GAME_SIZE, Load, Measured, measure
from trials.bench.slow_phone import measure_first_load
from trials.processes import Process, running, tworooms
from tworooms.server.run import allow_many_sockets

FULL = Load(players=10_000, seconds_between_actions=10, warm_up_seconds=5, seconds=30)
QUICK = Load(players=1200, seconds_between_actions=1.2, warm_up_seconds=1, seconds=4)
"""As many actions a second as the full load, from fewer players."""
_REMOTE_EVERY = 4


async def _load_the_server(load: Load, store: str) -> Measured:
    server, seeds = tworooms(store), itertools.count()
    async with running(server) as http:

        async def open_crowd() -> Crowd:
            seed = next(seeds)
            crowd = GameCrowd(random.Random(seed), remote=seed % _REMOTE_EVERY == 0)
            await crowd.open(http, GAME_SIZE)
            return crowd

        return await measure(load, server, open_crowd)


async def _load_the_relay(load: Load, *file: str) -> Measured:
    program = str(Path(__file__).with_name("relay.py"))
    relay, seeds = Process([sys.executable, program, "{port}", *file]), itertools.count()

    async def open_crowd() -> Crowd:
        seed = next(seeds)
        crowd = RelayCrowd(random.Random(seed), remote=seed % _REMOTE_EVERY == 0)
        await crowd.open(relay.port, GAME_SIZE)
        return crowd

    async with running(relay):
        return await measure(load, relay, open_crowd)


async def _many_games(folder: str, quick: bool) -> dict[str, float]:
    load = QUICK if quick else FULL
    ours = await _load_the_server(load, f"{folder}/load.sqlite")
    bare, syncing = await _load_the_relay(load), await _load_the_relay(load, f"{folder}/relay")
    return {
        "players": load.players,
        "cpu_ratio": ours.cpu_ms / bare.cpu_ms,
        "p99_ratio": ours.p99_ms / syncing.p99_ms,
        "p99_ratio_to_bare": ours.p99_ms / bare.p99_ms,
        **ours._asdict(),
        **{f"relay_{name}": value for name, value in bare._asdict().items()},
        **{f"syncing_relay_{name}": value for name, value in syncing._asdict().items()},
    }


async def _single_games(folder: str, quick: bool) -> dict[str, float]:
    server = tworooms(f"{folder}/single.sqlite")
    async with running(server) as http:
        figures = await single.measure_bytes(http) | await single.measure_scaling(http, server.pid)
        figures |= await single.measure_whispers(http, server.pid)
        figures |= await single.measure_bell(await single.open_game(http, 40, seconds=10))
        return figures | ({} if quick else await measure_first_load(http))


PARTS = {
    "load": _many_games,
    "single": _single_games,
    "stalls": stalls.measure_stalls,
    "idle": stalls.measure_idling,
}


async def bench(quick: bool, parts: Collection[str]) -> dict[str, float]:
    allow_many_sockets()
    figures: dict[str, float] = {}
    # Not the system's temporary folder, which may be in memory and make a sync free.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parents[3]) as folder:
        for part in parts or PARTS:
            figures |= await PARTS[part](folder, quick)
    return {name: round(value, 3) for name, value in figures.items()}
