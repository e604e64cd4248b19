"""A live party on a server: one action at a time is decided, stored, and only then told."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import log
from tworooms.party.checkpoint import Checkpoint
from tworooms.party.commands import (
    AnswerClaim,
    ClaimSeat,
    HandBack,
    PartyCommand,
    Remove,
    Say,
    SayPhrase,
    SitOut,
    Tell,
)
from tworooms.party.context import Sender
from tworooms.party.decide import AnyCommand, PartyDecision
from tworooms.party.lending import stored_refusal
from tworooms.party.state import Device, Party
from tworooms.server.faults import STORE_FAILED, in_background, report
from tworooms.server.limits import Allowance, Allowances, Limits
from tworooms.server.loading import Ledger, keep, rehearse
from tworooms.server.presence import Presence
from tworooms.server.protocol import Act, Pending
from tworooms.server.switchboard import Switchboard
from tworooms.server.timekeeper import Timekeeper
from tworooms.store.base import SharedStore, Store, StoreError, Unconfirmed
from tworooms.text.message import Message

TOO_FAST = Refusal("too_fast", Message("server_too_many_actions"))
_LOG_FULL = Refusal("log_full", Message("server_history_full"))
_ASK_AGAIN_SECONDS = 0.25
_CHECKPOINT_BYTES_A_LOG_BYTE = 64
"""Each deal stores the party's chat again, and no limit but the log's counts it."""
_BOTS_LUCK = random.Random()


class StoredParty(LiveParty):
    def __init__(
        self,
        party: Party,
        ledger: Ledger,
        store: Store,
        timekeeper: Timekeeper,
        limits: Limits,
        rng: random.Random,
    ) -> None:
        super().__init__(party, rng, Crew(_BOTS_LUCK), limits.players)
        self.watchers.later = self._soon
        self.presence = Presence(self, limits.linger_seconds)
        self.switchboard = Switchboard(self, limits)
        self.used_at = timekeeper.now()
        self.closed = False
        self._store = store
        self._shared = isinstance(store, SharedStore)
        self._timekeeper = timekeeper
        self._limits = limits
        self._lock = asyncio.Lock()
        self._ledger = ledger
        self._answers = ledger.answers
        self._checkpoint_bytes = 0
        self._keeping = asyncio.Lock()
        self.in_doubt: set[int | None] = set()
        """The keys of entries that the store may yet turn out to hold, at the log's next place."""
        self.rates = Allowances(limits.actions)
        self._claims = Allowance(limits.claims)
        self._bytes_by_guest: Counter[PlayerId | None] = Counter()
        self._bell: asyncio.TimerHandle | None = None
        self._bell_at: int | None = None

    @property
    def length(self) -> int:
        return self._ledger.length

    @property
    def last_entry_at(self) -> int:
        return self._ledger.last_at

    async def act(self, device: Device, act: Act) -> Refusal | Pending | None:
        """An action that may have been stored is never refused, or a second tap would double it."""
        key = log.action_key(device, act.id)
        # Anyone can make up new devices, so claims, which need no seat, share one allowance.
        claiming = isinstance(act.action, ClaimSeat)
        if not self.rates.take(device) or (claiming and not self._claims.take()):
            if key in self._answers:
                return self._answers[key]
            return _pending(act) if key in self.in_doubt else TOO_FAST
        give_up_at = time.monotonic() + self._limits.doubt_seconds
        while True:
            try:
                return await self.submit(device, act.action, act.at, key)
            except StoreError as error:
                if key not in self.in_doubt:
                    raise
                report(error)
            if self.closed or time.monotonic() >= give_up_at:
                return _pending(act)
            await asyncio.sleep(_ASK_AGAIN_SECONDS)

    async def submit(
        self,
        who: Device | Sender,
        command: AnyCommand,
        at: tuple[int, int] | None,
        key: int | None = None,
    ) -> Refusal | None:
        async with self._lock:
            while key is None or key not in self._answers:
                await self._catch_up()
                now = self.used_at = self._timekeeper.now()
                sender = (
                    who if isinstance(who, Sender) else Sender(self.party.player_on(who, now), who)
                )
                decision = self._why_no_room(sender, command) or await self._decide(
                    sender, command, now, at
                )
                if isinstance(decision, Refusal) or not decision.events:
                    # No append will show whether another server knows better, so ask.
                    if not (self._shared and await self._read_on()):
                        return decision if isinstance(decision, Refusal) else None
                    continue
                before = self._ledger.size
                if await self._commit(decision, now, key):
                    self._bytes_by_guest[sender.id] += self._ledger.size - before
                    return stored_refusal(decision.events)
        return self._answers[key]

    async def _decide(
        self, sender: Sender, command: AnyCommand, now: int, at: tuple[int, int] | None
    ) -> PartyDecision | Refusal:
        """A move or a line is quick. The rest may read a long list, or plan a large deck."""
        talking = isinstance(command, Say | SayPhrase | Tell)
        if talking or not isinstance(command, PartyCommand):
            decision = self.decide(sender, command, now, at)
        else:
            decision = await asyncio.to_thread(self.decide, sender, command, now, at)
        if isinstance(decision, Refusal) or not decision.events or talking:
            return decision
        if not (self.party.running and decision.party.running):
            languages = {each.language for all in self.watchers.by_device.values() for each in all}
            await asyncio.to_thread(rehearse, decision.party, languages)
        return decision

    async def refresh(self) -> None:
        """Takes in what other servers have stored."""
        async with self._lock:
            await self._read_on()

    async def renew(self) -> None:
        """Stores an entry that changes nothing, from which the party's age is then counted."""
        async with self._lock:
            while not await self._commit(PartyDecision(self.party, ()), self.last_entry_at):
                pass

    def _why_no_room(self, sender: Sender, command: AnyCommand) -> Refusal | None:
        if _is_leaving(self.party, sender, command):
            return None
        if self._ledger.size >= self._limits.log_bytes:
            return _LOG_FULL
        guest = sender.id not in (None, self.party.host) and sender.device is not None
        if guest and self._bytes_by_guest[sender.id] >= self._limits.log_bytes_a_guest:
            return Refusal("log_full", Message("server_share_of_history_used"))
        return None

    async def keep_time(self) -> None:
        """Rings a bell that is due, or pauses a clock that ran while no server did."""
        async with self._lock:
            await self._catch_up()
            self._bell_at = None
            self._set_bell()

    @property
    def needs_bots(self) -> bool:
        """Bots wait while nobody is watching."""
        return bool(self.views.present) and self.crew.has_work(self.party)

    async def play_bots(self) -> None:
        """The event loop gets a turn after each bot, however many there are."""
        for move in self.bot_looks(self._timekeeper.now()):
            if move:
                await self.submit(*move)
            await asyncio.sleep(0)

    @property
    def busy(self) -> bool:
        return self._lock.locked() or bool(self.presence.here)

    def close(self) -> None:
        """Whoever comes back finds the party as the store has it."""
        self.closed = True
        self.presence.dismiss()
        self.switchboard.dismiss()
        self._set_bell()

    async def _catch_up(self) -> None:
        while self.deadline is not None:
            outage = await self._timekeeper.outage_since(self.last_entry_at)
            stopped = max(outage.start, self.last_entry_at) if outage else None
            due = self.overdue(self._timekeeper.now(), stopped)
            if due is None:
                return
            await self._commit(*due)

    async def _commit(self, decision: PartyDecision, at: int, key: int | None = None) -> bool:
        """False if the log had grown meanwhile. The party is then up to date, to decide again."""
        entry = log.Entry(at, decision.events, key, decision.by, decision.step)
        stored = log.encode(entry)
        try:
            added = await self._store.append(
                self.party.code, self.length, stored, self._timekeeper.stamp()
            )
        except Unconfirmed:
            self.in_doubt.add(key)
            raise
        if added:
            if latest := self._ledger.checkpoint_before(self.party, entry, stored):
                in_background(self._keep(latest))
            self._take_stored(decision.party, [entry], [stored])
            return True
        if not await self._read_on():
            raise StoreError("The store refused an entry for which its log had room.")
        return False

    async def _keep(self, latest: Checkpoint) -> None:
        async with self._keeping:
            if self._checkpoint_bytes <= latest.size * _CHECKPOINT_BYTES_A_LOG_BYTE:
                self._checkpoint_bytes += await keep(self._store, latest)

    async def _read_on(self) -> bool:
        """Whether the log had grown. The last known entry is read too, to see that it is there."""
        stored = await self._store.read(self.party.code, self.length - 1)
        if stored[:1] != [self._ledger.last_stored]:
            self.close()
            raise StoreError("A game in play has expired, or the store lost its latest entries.")
        if stored := stored[1:]:
            entries = log.decode(stored)
            self._take_stored(log.restore(entries, self.party), entries, stored)
        return bool(stored)

    def _take_stored(self, party: Party, entries: list[log.Entry], stored: list[bytes]) -> None:
        for entry, bytes_ in zip(entries, stored, strict=True):
            self._ledger.add(entry, bytes_)
        self.in_doubt.clear()

        def take() -> None:
            self.end_overdue_loans(self._timekeeper.now())
            self.take(party, [event for entry in entries for event in entry.events])

        self._telling(take)
        self.presence.find_the_mute()
        self._set_bell()

    def _telling(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            # The action is stored, so it must not be refused. Everyone reconnects for their view.
            report(error)
            self.close()

    def _soon(self, work: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_soon(self._telling, work)

    def _set_bell(self) -> None:
        deadline = None if self.closed else self.deadline
        if deadline == self._bell_at:
            return
        if self._bell:
            self._bell.cancel()
        self._bell_at = deadline
        if deadline is not None:
            delay = (deadline - self._timekeeper.now()) / 1000
            loop = asyncio.get_running_loop()
            self._bell = loop.call_later(delay, lambda: in_background(self.keep_time()))


def _pending(act: Act) -> Pending:
    return Pending(act.id, STORE_FAILED.code, STORE_FAILED.message)


def _is_leaving(party: Party, sender: Sender, command: AnyCommand) -> bool:
    """None of these can be repeated without an action that the limits do count."""
    match command:
        case Remove(player):
            return player == sender.id
        case SitOut():
            return sender.id is not None and not party.members[sender.id].sits_out
    return isinstance(command, AnswerClaim | HandBack)
