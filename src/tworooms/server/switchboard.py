"""Passes what browsers need to set up a call, between members who may hear each other now.

A signal is never read, kept or logged. One that finds nobody listening is lost, and its sender is
not told.
"""

from collections.abc import Callable

import msgspec

from tworooms.engine.terms import PlayerId, Refusal, Value
from tworooms.live.party import LiveParty
from tworooms.party.lobby import NO_SEAT
from tworooms.party.state import Device
from tworooms.party.voice import OUT_OF_EARSHOT, Circles
from tworooms.party.voice_view import mark_of
from tworooms.server.limits import Allowances, Limits
from tworooms.server.presence import DISMISSAL
from tworooms.server.protocol import Signal, Signalled

Line = Callable[[bytes], None]
"""It must not wait."""


class Parcel(Value, frozen=True):
    device: Device
    to: PlayerId | None
    data: str


class Switchboard:
    """One party's, on one server. `forward` hands a parcel to the other servers."""

    def __init__(self, live: LiveParty, limits: Limits) -> None:
        self.lines: dict[Device, set[Line]] = {}
        self.rates = Allowances(limits.signals)
        self.forward: Callable[[Parcel], None] = lambda parcel: None
        self._live = live

    def plug_in(self, device: Device, line: Line) -> None:
        self.lines.setdefault(device, set()).add(line)

    def unplug(self, device: Device, line: Line) -> None:
        lines = self.lines.get(device, set())
        lines.discard(line)
        if not lines:
            self.lines.pop(device, None)

    def dismiss(self) -> None:
        for lines in self.lines.values():
            for line in lines:
                line(DISMISSAL)

    def send(self, device: Device, signal: Signal) -> Refusal | None:
        parcel = Parcel(device, signal.to, signal.data)
        refusal = self.deliver(parcel)
        if refusal is None:
            self.forward(parcel)
        return refusal

    def deliver(self, parcel: Parcel) -> Refusal | None:
        party = self._live.party
        sender = party.seats.get(parcel.device)
        if sender is None:
            return NO_SEAT
        circle = Circles(party).of(sender)
        if isinstance(circle, Refusal):
            return circle
        if parcel.to is not None and parcel.to not in circle:
            return OUT_OF_EARSHOT
        message = msgspec.json.encode(Signalled(sender, mark_of(parcel.device), parcel.data))
        for id in circle if parcel.to is None else (parcel.to,):
            for line in self.lines.get(party.members[id].device or "", ()):
                line(message)
        return None
