"""The other servers on a shared store: whose logs grew, who is connected where, and signals.

Presence and signals are only ever told, never stored. A server that falls silent takes its devices
with it.
"""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Mapping

import msgspec

from tworooms.engine.terms import Value
from tworooms.party.state import Device
from tworooms.server.faults import in_background
from tworooms.server.stored_party import StoredParty
from tworooms.server.switchboard import Parcel
from tworooms.store.base import OUTAGE_MS, Broadcast, Grown, SharedStore, StoreError, Subscribed

_MOST_WAITING_PARCELS = 500


class _Forwarded(Value, frozen=True):
    """A signal that was sent when the party's log had this `length`."""

    code: str
    length: int
    parcel: Parcel


class _Roll(Value, frozen=True):
    """Who is on the sending server, in the parties where that changed. It `asks` for others'."""

    present: dict[str, tuple[Device, ...]]
    asks: tuple[str, ...] = ()
    parcels: tuple[_Forwarded, ...] = ()


class Peers:
    def __init__(self, store: SharedStore, parties: Mapping[str, StoredParty]) -> None:
        self._store = store
        self._parties = parties
        self._heard_at: dict[str, float] = {}
        self._changed: set[str] = set()
        self._unknown: set[str] = set()
        self._parcels: deque[_Forwarded] = deque(maxlen=_MOST_WAITING_PARCELS)
        self._due = asyncio.Event()

    def admit(self, live: StoredParty) -> None:
        code = live.party.code
        live.presence.on_change = lambda: self._announce(code)
        live.switchboard.forward = lambda parcel: self._forward(live, parcel)
        self._unknown.add(code)
        self._due.set()

    def runs_bots(self, live: StoredParty) -> bool:
        """Of the servers where someone is watching, the one whose name comes first."""
        presence = live.presence
        first = all(self._store.name < name for name in presence.elsewhere)
        return first and bool(presence.answering)

    async def run(self) -> None:
        await asyncio.gather(self._speak(), self._listen())

    def _announce(self, code: str) -> None:
        self._changed.add(code)
        self._due.set()

    def _forward(self, live: StoredParty, parcel: Parcel) -> None:
        self._parcels.append(_Forwarded(live.party.code, live.length, parcel))
        self._due.set()

    def _start_afresh(self) -> None:
        self._changed.update(self._parties)
        self._unknown.update(self._parties)
        self._due.set()

    async def _speak(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), 1)
            self._due.clear()
            changed, unknown = self._changed, self._unknown
            self._changed, self._unknown = set(), set()
            live = {code: self._parties[code] for code in changed if code in self._parties}
            present = {code: tuple(party.presence.answering) for code, party in live.items()}
            roll = _Roll(present, tuple(unknown), tuple(self._parcels))
            self._parcels.clear()
            try:
                await self._store.tell(msgspec.json.encode(roll))
            except StoreError:
                self._changed |= changed
                self._unknown |= unknown
            self._forget_the_silent()
            await asyncio.sleep(0.05)

    def _forget_the_silent(self) -> None:
        for server, heard_at in list(self._heard_at.items()):
            if time.monotonic() - heard_at > OUTAGE_MS / 1000:
                del self._heard_at[server]
                for live in self._parties.values():
                    live.presence.set_elsewhere(server, ())

    async def _listen(self) -> None:
        async for signal in self._store.listen():
            match signal:
                case Grown(code, length):
                    live = self._parties.get(code)
                    if live and not 0 < length <= live.length:
                        in_background(live.refresh())
                case Broadcast(server, message):
                    self._hear(server, msgspec.json.decode(message, type=_Roll))
                case Subscribed():
                    self._start_afresh()
                    for live in self._parties.values():
                        in_background(live.refresh())

    def _hear(self, server: str, roll: _Roll) -> None:
        if server not in self._heard_at:
            self._start_afresh()
        self._heard_at[server] = time.monotonic()
        for code, devices in roll.present.items():
            if live := self._parties.get(code):
                live.presence.set_elsewhere(server, devices)
        for code in roll.asks:
            if code in self._parties:
                self._announce(code)
        if roll.parcels:
            in_background(self._deliver(roll.parcels))

    async def _deliver(self, parcels: tuple[_Forwarded, ...]) -> None:
        """Each is judged again here, by a party that knows at least what its sender's did."""
        for each in parcels:
            if (live := self._parties.get(each.code)) and live.switchboard.lines:
                if live.length < each.length:
                    await live.refresh()
                live.switchboard.deliver(each.parcel)
