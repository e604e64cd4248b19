"""Which devices count as connected to one party, on this server or another."""

import asyncio
from collections.abc import Callable, Collection

from tworooms.live.party import LiveParty
from tworooms.live.watchers import Watcher
from tworooms.party.approval import holder
from tworooms.party.state import Device
from tworooms.text.language import Language

DISMISSAL = b""
"""Sent in place of a message, to end a connection so that its client opens another."""


class Presence:
    """Present is everyone who is `answering` on this server, or is `elsewhere`, by server.

    A watcher is `quiet` while its heartbeat is overdue, as a dead phone's socket can look open.
    A device that is `here` but quiet does not count while someone asks for its seat or its hosting.
    At other times it does, as a program may ping rarely.
    """

    def __init__(self, live: LiveParty, linger_seconds: float) -> None:
        self.here: set[Device] = set()
        self.elsewhere: dict[str, Collection[Device]] = {}
        self.quiet: set[Watcher] = set()
        self.on_change: Callable[[], None] = lambda: None
        self._live = live
        self._watchers = live.watchers.by_device
        self._mute: set[Device] = set()
        self._stalled = False
        self._linger_seconds = linger_seconds
        self._leaving: dict[Device, asyncio.TimerHandle] = {}
        self._line = asyncio.Lock()
        self._roll_is_due = False
        self._dismissed = False

    @property
    def answering(self) -> set[Device]:
        return self.here - self._mute

    async def wait_in_line(self) -> None:
        """A whole party may come back at once, so other work gets a turn after each device."""
        async with self._line:
            await asyncio.sleep(0)

    def attach(self, device: Device, language: Language, send: Callable[[bytes], None]) -> Watcher:
        if timer := self._leaving.pop(device, None):
            timer.cancel()
        if device not in self.here or device in self._mute:
            self.here.add(device)
            self._mute.discard(device)
            self.on_change()
            self._take_roll()
        if self._dismissed:
            send(DISMISSAL)
        return self._live.watchers.add(device, language, send)

    def detach(self, watcher: Watcher) -> None:
        """A device stays present for a moment, so that a reload or the next poll shows no gap."""
        device, was_quiet = watcher.device, watcher in self.quiet
        self._live.watchers.remove(watcher)
        self.quiet.discard(watcher)
        if device in self._leaving or not self._is_quiet(device):
            return
        if was_quiet:
            self._leave(device)
        else:
            loop = asyncio.get_running_loop()
            self._leaving[device] = loop.call_later(self._linger_seconds, self._leave, device)

    def set_quiet(self, watcher: Watcher, quiet: bool) -> None:
        (self.quiet.add if quiet else self.quiet.discard)(watcher)
        self.find_the_mute()

    def dismiss(self) -> None:
        """Also whoever is still in line."""
        self._dismissed = True
        for watchers in self._watchers.values():
            for watcher in watchers:
                watcher.send(DISMISSAL)

    def set_elsewhere(self, server: str, devices: Collection[Device]) -> None:
        if self.elsewhere.pop(server, ()) or devices:
            if devices:
                self.elsewhere[server] = devices
            self._take_roll()

    def set_stalled(self, stalled: bool) -> None:
        self._stalled = stalled
        self._take_roll()

    def find_the_mute(self) -> None:
        party = self._live.party
        asked = {party.members[holder(party, claim)].device for claim in party.claims.values()}
        mute = {
            device
            for device in asked
            if device in self._watchers and device not in self._leaving and self._is_quiet(device)
        }
        if mute != self._mute:
            self._mute = mute
            self.on_change()
            self._take_roll()

    def _leave(self, device: Device) -> None:
        self._leaving.pop(device, None)
        if device not in self._watchers:
            self.here.discard(device)
            self.on_change()
            if not self._roll_is_due:
                # When the Wi-Fi fails, all go at once.
                self._roll_is_due = True
                asyncio.get_running_loop().call_soon(self._take_roll)
        self.find_the_mute()

    def _is_quiet(self, device: Device) -> bool:
        return self.quiet.issuperset(self._watchers.get(device, ()))

    def _take_roll(self) -> None:
        self._roll_is_due = False
        self._live.set_presence(self.answering.union(*self.elsewhere.values()), self._stalled)
