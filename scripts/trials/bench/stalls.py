"""The heaviest work that a server takes, and how long it keeps the other parties waiting."""

import asyncio
import contextlib
import itertools
import random
import time
from collections.abc import AsyncIterator, Iterator

import httpx
import msgspec
from websockets.frames import Frame, Opcode

from trials.bench.crowds import GameCrowd, TapFailed
from trials.bench.load import GAME_SIZE, cpu_seconds
from trials.bench.old_parties import an_evening, plant
from trials.bench.probe import probing
from trials.bench.script import Tap
from trials.bench.single import open_game
from trials.processes import running, tworooms
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.party import commands as ask
from tworooms.party.chat import LONGEST_MESSAGE
from tworooms.party.context import MOST_PLAYERS
from tworooms.party.lobby import MOST_CHOSEN_CARDS
from tworooms.server.limits import Limits

_LONG, _FULL, _SHORT = "BBBBB", "FFFFF", "DDDDD"
_OLD_PARTIES = 1000
_SWEEP_SECONDS = 60
_FAMILY = "\u200d".join("👨👩👧👦")
"""One character of 25 bytes."""
_OWN_CARD = {
    "id": "fan",
    "name": "Fan",
    "colour": "grey",
    "text": "Fan",
    "wins": {"with": "bomber"},
}


class Bystanders:
    """A game that plays on beside the work."""

    def __init__(self, http: httpx.AsyncClient, crowd: GameCrowd) -> None:
        self.figures: dict[str, float] = {}
        self._port, self._crowd = http.base_url.port or 0, crowd
        crowd.beat_every(8)

    @contextlib.asynccontextmanager
    async def beside(self, work: str) -> AsyncIterator[None]:
        waits, over = [0.0], asyncio.Event()

        async def play() -> None:
            while not over.is_set():
                waits.append(await self._crowd.tap(next(self._crowd.script)))
                await asyncio.sleep(0.04)

        async with probing(self._port) as stall:
            playing, began = asyncio.create_task(play()), time.perf_counter()
            yield
            self.figures[f"{work}_ms"] = (time.perf_counter() - began) * 1000
            await asyncio.sleep(0.3)
            over.set()
            await playing
        self.figures[f"{work}_stall_ms"] = stall.longest_ms
        self.figures[f"{work}_longest_tap_ms"] = max(waits) * 1000


async def _ask(http: httpx.AsyncClient, path: str, body: object = None, **headers: str) -> None:
    content = None if body is None else msgspec.json.encode(body)
    method = "GET" if body is None else "POST"
    (await http.request(method, path, content=content, headers=headers)).raise_for_status()


def _names() -> Iterator[str]:
    rng = random.Random(1)
    while True:
        yield "".join(rng.choices("abcdefghijklmnop", k=6)).title()


async def _lobby_work(http: httpx.AsyncClient, others: Bystanders) -> None:
    crowd = GameCrowd(random.Random(0))
    await crowd.gather(http, 1, "one_phone")
    text = ", ".join(itertools.islice(_names(), 4000))
    async with others.beside("set_names"):
        # So many are too many, which shows only once they are read.
        with contextlib.suppress(TapFailed):
            await crowd.tap(Tap(1, ask.SetNames(text), [1]))
    crowd.close()

    crowd = GameCrowd(random.Random(0))
    await crowd.gather(http, GAME_SIZE)
    cards = itertools.islice(itertools.cycle(EDITIONS["standard"].cards), MOST_CHOSEN_CARDS)
    async with others.beside("choose"):
        await crowd.tap(Tap(1, ask.Choose(Choice(cards=tuple(cards))), [1]))
    crowd.close()


async def _flood(http: httpx.AsyncClient, others: Bystanders) -> None:
    """A megabyte of the smallest frames, which no limit on messages counts."""
    crowd = GameCrowd(random.Random(0))
    await crowd.gather(http, 1)
    frames = Frame(Opcode.PING, b"").serialize(mask=True) * (2**20 // 6)
    async with others.beside("flood"):
        crowd.wires[1].transport.write(frames)
        await crowd.tap(Tap(1, ask.SitOut(), [1]))
    crowd.close()


async def _a_full_house(http: httpx.AsyncClient, others: Bystanders) -> None:
    crowd = GameCrowd(random.Random(0))
    async with others.beside("joining"):
        await crowd.gather(http, MOST_PLAYERS)
    async with others.beside("big_game"):
        await crowd.begin(http)
        while "verdict" not in (game := (await crowd.view(http))["game"]):
            await crowd.tap(Tap(1, do.Bell(), [1]))
            for room in "A", "B":
                await crowd.tap(Tap(1, do.MoveOn(room), [1]))
    assert len(game["verdict"]["results"]) == MOST_PLAYERS
    async with others.beside("all_dropping"):
        crowd.close()
        await asyncio.sleep(Limits.linger_seconds)
    del others.figures["all_dropping_ms"]
    async with others.beside("all_returning"):
        await crowd.come_back(http.base_url.port or 0)
    crowd.close()
    async with others.beside("recap"):
        await _ask(http, f"/api/parties/{crowd.code}/games/1/recap")


async def _a_noisy_house(http: httpx.AsyncClient, others: Bystanders) -> None:
    """Everyone hears all the lines that a party keeps, at their longest."""
    crowd = GameCrowd(random.Random(0))
    await crowd.gather(http, MOST_PLAYERS)
    await crowd.tap(Tap(1, ask.SetRemote(True), [1]))
    lines = [f"{n:x>{LONGEST_MESSAGE}}" for n in range(200)] + [_FAMILY * LONGEST_MESSAGE] * 25
    async with others.beside("longest_chat"):
        for id, line in enumerate(lines, 1):
            await crowd.tap(Tap(id, ask.Say(line), [id]))
    async with others.beside("its_checkpoint"):
        for command in (ask.DealCards(), ask.Abandon()) * 2:
            await crowd.tap(Tap(1, command, [1]))
    crowd.close()


async def _a_long_file(http: httpx.AsyncClient, others: Bystanders) -> None:
    """It is read to its end before its lack of seats shows."""
    vote = {"by": "Ann", "do": "vote", "player": "Bo"}
    steps = [vote] * (Limits.game_file_bytes // (len(msgspec.json.encode(vote)) + 2))
    body = msgspec.json.encode({"steps": steps})
    async with others.beside("game_file"):
        assert (await http.post("/api/recap", content=body)).json()["code"] == "malformed"


async def measure_stalls(folder: str, quick: bool) -> dict[str, float]:
    store, evening = f"{folder}/stalls.sqlite", an_evening()
    fitting = Limits.log_bytes // sum(map(len, evening.game))
    games = {_SHORT: 2, _LONG: 50, _FULL: fitting // (10 if quick else 1)}
    await plant(store, {code: evening.log(code, count) for code, count in games.items()})
    figures: dict[str, float] = {}
    # A log that an earlier build wrote is replayed whole, once.
    for load in "first_load", "load":
        async with running(tworooms(store)) as http:
            others = Bystanders(http, crowd := await open_game(http, GAME_SIZE))
            for code, name in (_SHORT, "2_games"), (_LONG, "50_games"), (_FULL, "full_log"):
                async with others.beside(f"{load}_{name}"):
                    await _ask(http, f"/api/parties/{code}")
            if load == "load":
                await _other_work(http, others)
            figures |= others.figures
            crowd.close()
    stalls = (value for name, value in figures.items() if name.endswith("_stall_ms"))
    return {"heavy_work_stall_ms": max(stalls), **figures}


async def _other_work(http: httpx.AsyncClient, others: Bystanders) -> None:
    await _lobby_work(http, others)
    await _flood(http, others)
    await _a_full_house(http, others)
    await _a_noisy_house(http, others)
    await _a_long_file(http, others)
    async with others.beside("new_language"):
        await _ask(http, "/api/cards/standard", **{"accept-language": "ru"})
    async with others.beside("printing"):
        await _ask(http, "/api/print", {"choice": {}, "players": MOST_PLAYERS})
    async with others.beside("trial"):
        await _ask(http, "/api/cards/try", {"card": _OWN_CARD, "players": 30})


async def measure_idling(folder: str, quick: bool) -> dict[str, float]:
    """A server waits for its first sweep, at which many parties expire beside a game."""
    store, evening = f"{folder}/idle.sqlite", an_evening()
    logs = {
        f"OLD{number}": evening.log(_SHORT, 1) for number in range(0 if quick else _OLD_PARTIES)
    }
    await plant(store, logs, age_seconds=Limits.keep_days * 86_400 - _SWEEP_SECONDS / 2)
    server, seconds = tworooms(store), 6 if quick else 45
    async with running(server) as http:
        began = time.monotonic()
        await asyncio.sleep(2)
        before = cpu_seconds(server.pid)
        await asyncio.sleep(seconds)
        figures = {"idle_cpu_ms_a_second": (cpu_seconds(server.pid) - before) / seconds * 1000}
        if quick:
            return figures
        others = Bystanders(http, crowd := await open_game(http, GAME_SIZE))
        await asyncio.sleep(began + _SWEEP_SECONDS - 4 - time.monotonic())
        async with others.beside("expiry"):
            await asyncio.sleep(20)
        crowd.close()
        del others.figures["expiry_ms"]
        return figures | others.figures
