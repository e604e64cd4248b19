"""Reading a party back from its store, and what a server keeps in mind about its log."""

import asyncio
import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from tworooms.engine.events import Dealt
from tworooms.engine.terms import Refusal
from tworooms.party import checkpoint, log
from tworooms.party.checkpoint import KEPT_KEYS, Checkpoint, digest_of
from tworooms.party.lending import stored_refusal
from tworooms.party.next_game import next_step
from tworooms.party.state import Party
from tworooms.party.view import Views
from tworooms.store.base import Store, StoreError
from tworooms.text.language import Language


@dataclass
class Ledger:
    """`answers` says how each stored action was answered, by its key."""

    length: int = 0
    size: int = 0
    last_at: int = 0
    last_stored: bytes = b""
    answers: dict[int | None, Refusal | None] = field(default_factory=dict)

    def add(self, entry: log.Entry, stored: bytes) -> None:
        self.length += 1
        self.size += len(stored)
        self.last_at, self.last_stored = entry.at, stored
        self.answers[entry.key] = stored_refusal(entry.events)

    def checkpoint_before(self, party: Party, entry: log.Entry, stored: bytes) -> Checkpoint | None:
        """If the entry is a deal, and not the party's first."""
        if not (party.deals and entry.events and isinstance(entry.events[0], Dealt)):
            return None
        latest = islice(reversed(self.answers.items()), KEPT_KEYS)
        keys = [key for key, refusal in latest if key is not None and refusal is None]
        party = replace(party, game=None)
        return Checkpoint(party, self.length, self.size, tuple(keys[::-1]), digest_of(stored))


async def load(store: Store, code: str) -> tuple[Party, Ledger] | None:
    kept = await store.read_checkpoint(code)
    start = await asyncio.to_thread(checkpoint.decode, kept) if kept else None
    stored = await store.read(code, start.length if start else 0)
    if start and not (stored and digest_of(stored[0]) == start.digest):
        start, stored = None, await store.read(code)
    if not stored:
        return None
    party, ledger, later = await asyncio.to_thread(replay, stored, start)
    await asyncio.to_thread(rehearse, party, [])
    if later:
        await keep(store, later)
    return party, ledger


def replay(
    stored: list[bytes], start: Checkpoint | None = None
) -> tuple[Party, Ledger, Checkpoint | None]:
    """Also gives a checkpoint, if there is a later one than the `start`."""
    party, ledger, latest = None, Ledger(), None
    if start:
        party = start.party
        ledger = Ledger(start.length, start.size, answers=dict.fromkeys(start.keys))
    for place, (entry, bytes_) in enumerate(zip(log.each_of(stored), stored, strict=True)):
        if party and place:
            latest = ledger.checkpoint_before(party, entry, bytes_) or latest
        party = log.restore([entry], party)
        ledger.add(entry, bytes_)
    assert party is not None
    return party, ledger, latest


def rehearse(party: Party, languages: Iterable[Language]) -> None:
    """Fills the caches of plans and of words, which the views on the event loop will draw on."""
    views = Views(party, ())
    step = next_step(party) if party.deals and not party.running else None
    parts = views.plan, views.novelty, views.lesson, views.unrefereed, views.game, step
    for language in languages:
        language.naming(party.room_names).encode(parts)


async def keep(store: Store, latest: Checkpoint) -> int:
    """Gives its size. Without it the next load is only slower."""
    if not store.keeps_checkpoints:
        return 0
    encoded = await asyncio.to_thread(checkpoint.encode, latest)
    with contextlib.suppress(StoreError):
        await store.keep_checkpoint(latest.party.code, encoded)
    return len(encoded)
