"""Long logs, made by repeating one game of bots."""

import asyncio
import time
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from trials.bench.load import GAME_SIZE
from tworooms.engine.commands import Begin
from tworooms.engine.terms import Refusal
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.decide import PartyDecision
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.store.sqlite import SqliteStore

_HOST = Sender(1, "host")


class Evening(NamedTuple):
    lobby: list[bytes]
    game: list[bytes]

    def log(self, code: str, games: int) -> list[bytes]:
        founding = log.encode(log.Entry(0, (Founded(log.VERSION, code, "host"),)))
        return [founding, *self.lobby, *self.game * games]


def an_evening() -> Evening:
    rng, stored, now = Random(1), [], 0
    live = LiveParty(founded(Founded(log.VERSION, "", "host")), rng, Crew(rng))

    def settle(decision: PartyDecision | Refusal) -> None:
        if isinstance(decision, PartyDecision):
            live.take(decision.party, decision.events)
            entry = log.Entry(now, decision.events, None, decision.by, decision.step)
            stored.append(log.encode(entry))

    for command in ask.AddBots(GAME_SIZE), ask.SetRemote(True), ask.DealCards(), Begin():
        settle(live.decide(_HOST, command, now))
    while live.party.running:
        now += 1000
        if due := live.overdue(now):
            settle(due[0])
        for move in filter(None, live.bot_looks(now)):
            settle(live.decide(move.sender, move.command, now, move.at))
    return Evening(stored[:2], stored[2:])


async def plant(path: str, logs: Mapping[str, list[bytes]], age_seconds: float = 0) -> None:
    """The parties take turns, as they would have."""
    store, at = SqliteStore(path), int((time.time() - age_seconds) * 1000)
    longest = max(map(len, logs.values()), default=0)
    for first in range(0, longest, 100):
        await asyncio.gather(
            *(
                store.append(code, place, entries[place], at)
                for place in range(first, first + 100)
                for code, entries in logs.items()
                if place < len(entries)
            )
        )
    await store.close()
