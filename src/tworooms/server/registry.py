"""All the parties of one server: founding, finding, and their upkeep."""

import asyncio
import contextlib
import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from tworooms.engine.terms import Refusal
from tworooms.party import log
from tworooms.party.codes import new_code, read_code
from tworooms.party.events import Founded
from tworooms.party.state import Device, Mode, Party
from tworooms.server import faults
from tworooms.server.expiry import Expiry
from tworooms.server.faults import in_background, report
from tworooms.server.limits import Allowances, Limits
from tworooms.server.loading import Ledger, load, replay
from tworooms.server.peers import Peers
from tworooms.server.stored_party import StoredParty
from tworooms.server.timekeeper import Timekeeper
from tworooms.store.base import SharedStore, Store, StoreError
from tworooms.text.message import Message

SECURE = random.SystemRandom()
"""The source of every code, deal and lot."""
_SWEEP_MS = 60_000
_RESTING_SECONDS = 3
"""Between a resting server's rounds of upkeep, which must come well within an outage."""
NO_SUCH_PARTY = Refusal("no_such_game", Message("server_no_such_game"))
_GUESSING = Refusal("too_fast", Message("server_too_many_wrong_codes"))


@dataclass
class ActionCounts:
    """The actions that were answered, by result, and the time that they took."""

    results: Counter[str] = field(default_factory=Counter)
    seconds: float = 0


class Registry:
    def __init__(self, store: Store, limits: Limits, timekeeper: Timekeeper | None = None) -> None:
        self.store = store
        self.limits = limits
        self.timekeeper = timekeeper or Timekeeper(store)
        self.parties: dict[str, StoredParty] = {}
        self.peers = Peers(store, self.parties) if isinstance(store, SharedStore) else None
        self.counts = ActionCounts()
        self.stalled = False
        self._wrong_codes = Allowances(limits.wrong_codes)
        self._new_parties = Allowances(limits.new_parties)
        self._bot_turns: dict[str, asyncio.Task[None]] = {}
        self._loading: dict[str, asyncio.Task[StoredParty | None]] = {}
        self._expiry = Expiry(store, self.timekeeper, limits.keep_days, self._load)
        self._swept_at = 0

    async def found(
        self, device: Device, mode: Mode, address: str | None, host_name: str
    ) -> StoredParty | Refusal:
        """The server's own computer gives no address, and is not limited."""
        if address is not None and not self._new_parties.take(address):
            return Refusal("too_fast", Message("server_too_many_new_games"))
        if await self.store.count() >= self.limits.parties:
            return Refusal("server_full", Message("server_full", most=self.limits.parties))
        while True:
            code, now = new_code(SECURE), self.timekeeper.now()
            entry = log.encode(
                log.Entry(now, (Founded(log.VERSION, code, device, mode, host_name),))
            )
            if await self.store.append(code, 0, entry, self.timekeeper.stamp()):
                party, ledger, _ = replay([entry])
                return self._admit(party, ledger)

    async def find(self, typed: str, address: str, device: Device | None) -> StoredParty | Refusal:
        """An address that keeps guessing can open only the games in which it has a seat."""
        guessing = self._wrong_codes.is_spent(address)
        code = read_code(typed)
        live = await self._load(code) if code else None
        now = self.timekeeper.now()
        if guessing and not (live and device and live.party.player_on(device, now)):
            return _GUESSING
        if live is None:
            self._wrong_codes.take(address)
            return NO_SUCH_PARTY
        live.used_at = now
        live.end_overdue_loans(now)
        return live

    async def _load(self, code: str) -> StoredParty | None:
        live = self.parties.get(code)
        if live and self.peers and not self.stalled:
            # The asker may have seen more on another server a moment ago.
            with contextlib.suppress(StoreError):
                await live.refresh()
        if live and not live.closed:
            return live
        # After a restart, all of a party's phones come back at once.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._read(code))
            self._loading[code].add_done_callback(partial(self._has_read, code))
        reading = self._loading[code]
        # Not `shield`, which in Python 3.14 logs the failure of a reading that its asker left.
        await asyncio.wait([reading])
        return reading.result()

    def _has_read(self, code: str, reading: "asyncio.Task[StoredParty | None]") -> None:
        del self._loading[code]
        # Whoever asked may have gone, and asyncio would then log the failure with its message.
        if not reading.cancelled():
            reading.exception()

    async def _read(self, code: str) -> StoredParty | None:
        loaded = await load(self.store, code)
        if loaded is None:
            return None
        live = self._admit(*loaded)
        if self.peers:
            # What was stored during the first read was announced before the party was here.
            await live.refresh()
        await live.keep_time()
        return live

    def _admit(self, party: Party, ledger: Ledger) -> StoredParty:
        code = party.code
        live = self.parties.get(code)
        if live is None or live.closed:
            live = StoredParty(party, ledger, self.store, self.timekeeper, self.limits, SECURE)
            self.parties[code] = live
            live.presence.set_stalled(self.stalled)
            if self.peers:
                self.peers.admit(live)
        return live

    def newest_lobby(self) -> str | None:
        lobbies = [
            code
            for code, live in self.parties.items()
            if live.views.present and not live.party.locked
        ]
        return lobbies[-1] if lobbies else None

    async def run(self) -> None:
        await asyncio.gather(self._keep_up(), *([self.peers.run()] if self.peers else []))

    async def _keep_up(self) -> None:
        while True:
            in_play = self.stalled or any(
                live.party.running or live.party.loans for live in self.parties.values()
            )
            await asyncio.sleep(1 if in_play or self.peers else _RESTING_SECONDS)
            try:
                await self.tend()
            except Exception as error:
                report(error)
                self._set_stalled(isinstance(error, StoreError))

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self.stalled:
            self.stalled = stalled
            for live in self.parties.values():
                live.presence.set_stalled(stalled)
            if not stalled:
                faults.log.warning("The store works again.", extra={"event": "store_back"})

    async def tend(self) -> None:
        for live in self.parties.values():
            if live.party.loans:
                live.end_overdue_loans(self.timekeeper.now())
        known = self.timekeeper.outages[-1:]
        try:
            await self._beat()
        except StoreError:
            # A store that is too full for a beat gets its room back only from a sweep.
            if not await self._sweep_if_due(for_room=True):
                raise
            await self.timekeeper.beat()
        self._set_stalled(False)
        now, interrupted = self.timekeeper.now(), self.timekeeper.outages[-1:] != known
        self._bot_turns = {code: task for code, task in self._bot_turns.items() if not task.done()}
        for code, live in self.parties.items():
            if live.closed:
                continue
            if live.deadline is not None and (interrupted or live.deadline < now):
                in_background(live.keep_time())
            if live.in_doubt:
                in_background(live.refresh())
            ours = self.peers is None or self.peers.runs_bots(live)
            if ours and code not in self._bot_turns and live.needs_bots:
                self._bot_turns[code] = in_background(live.play_bots())
        await self._sweep_if_due()
        await self._expiry.follow_the_date(self.parties)

    async def _beat(self) -> None:
        timed = any(live.deadline is not None for live in self.parties.values())
        await self.timekeeper.beat(urgent=timed or self.stalled)

    async def _keep_beating(self) -> None:
        """Deleting many parties takes a while, which must not pass for an outage."""
        while True:
            await asyncio.sleep(1)
            with contextlib.suppress(StoreError):
                await self._beat()

    async def _sweep_if_due(self, *, for_room: bool = False) -> bool:
        """Whether it deleted a party."""
        now = self.timekeeper.now()
        if now - self._swept_at < _SWEEP_MS:
            return False
        self._swept_at = now
        self._wrong_codes.forget_the_rested()
        self._new_parties.forget_the_rested()
        beating = in_background(self._keep_beating())
        try:
            expired = await self._expiry.delete_the_old(for_room)
        finally:
            beating.cancel()
        for code, live in list(self.parties.items()):
            live.rates.forget_the_rested()
            live.switchboard.rates.forget_the_rested()
            idle = (
                not live.busy
                and live.deadline is None
                and now - live.used_at > self.limits.idle_seconds * 1000
            )
            if idle or live.closed or code in expired:
                self.parties.pop(code).close()
        return bool(expired)

    def close(self) -> None:
        for live in self.parties.values():
            live.close()
        for task in self._bot_turns.values():
            task.cancel()
