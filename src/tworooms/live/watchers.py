"""Everyone who is watching one party, and what each was last told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tworooms.engine.terms import Value
from tworooms.live.kept_views import KeptViews
from tworooms.live.patches import merge_patch, replaced
from tworooms.party.state import Device
from tworooms.party.view_types import View
from tworooms.text.language import Language

_PARTS = View.__struct_encode_fields__
_SAME = object()
_WORK_A_TURN = 600
"""Watchers times members, since the cost of a view grows with its party."""


class Patch(Value, frozen=True, tag_field="t", tag="patch"):
    """A JSON merge patch (RFC 7386) to the view: null deletes, objects merge, the rest replaces."""

    view: dict[str, Any]


@dataclass(eq=False, slots=True)
class Watcher:
    """One connection. `send` must not wait."""

    device: Device
    language: Language
    send: Callable[[bytes], None]
    view: View


class Watchers:
    """Given a way to go on `later`, it tells a big party in turns, and merges what piles up."""

    def __init__(self, views: KeptViews) -> None:
        self.by_device: dict[Device, list[Watcher]] = {}
        self.later: Callable[[Callable[[], None]], object] | None = None
        self._views = views
        self._behind: dict[Watcher, None] = {}
        self._patches = _Patches()
        self._going_on = False

    def add(self, device: Device, language: Language, send: Callable[[bytes], None]) -> Watcher:
        """The caller sends the watcher's view whole; patches follow through `send`."""
        watcher = Watcher(device, language, send, self._views.on(device, afresh=True))
        self.by_device.setdefault(device, []).append(watcher)
        return watcher

    def remove(self, watcher: Watcher) -> None:
        self._behind.pop(watcher, None)
        self.by_device[watcher.device].remove(watcher)
        if not self.by_device[watcher.device]:
            del self.by_device[watcher.device]

    def tell(self, devices: Iterable[Device | None] | None) -> None:
        """Sends these devices, or with None all, what has changed for them, if anything has."""
        if not self.by_device:
            return
        for device in self.by_device if devices is None else devices:
            for watcher in self.by_device.get(device or "", ()):
                self._behind[watcher] = None
        if self._going_on:
            self._patches = _Patches()
        else:
            self._take_a_turn()

    def is_behind(self, watcher: Watcher) -> bool:
        return watcher in self._behind

    def catch_up(self, watcher: Watcher) -> None:
        if watcher in self._behind:
            del self._behind[watcher]
            old, watcher.view = watcher.view, self._views.on(watcher.device)
            if message := self._patches.between(old, watcher.view, watcher.language):
                watcher.send(message)

    def _take_a_turn(self) -> None:
        self._going_on = False
        most = max(1, _WORK_A_TURN // self._views.members) if self.later else None
        for watcher in list(islice(self._behind, most)):
            self.catch_up(watcher)
        if self.later and self._behind:
            self._going_on = True
            self.later(self._take_a_turn)
        else:
            self._patches = _Patches()


class _Patches:
    """A part that viewers share is compared once, and a patch encoded once for each language."""

    def __init__(self) -> None:
        # By the parts' ids, which stay theirs because the values keep them alive.
        self._compared: dict[tuple[int, int], tuple[Any, object, object]] = {}
        self._encoded: dict[tuple[object, ...], bytes] = {}

    def between(self, old: View, new: View, language: Language) -> bytes | None:
        language = language.naming(new.party.room_names)
        if old.party is not new.party and old.party.room_names != new.party.room_names:
            # A message that is the same may read differently now, so the words are compared.
            was = language.naming(old.party.room_names).plain(old)
            return language.encode(Patch(merge_patch(was, language.plain(new))))
        patch, changes = {}, []
        for name, before, after in replaced(_PARTS, old, new):
            pair = id(before), id(after)
            if pair not in self._compared:
                change = _SAME if before == after else merge_patch(before, after)
                self._compared[pair] = change, before, after
            if (change := self._compared[pair][0]) is not _SAME:
                patch[name] = change
                changes.append(pair)
        if not patch:
            return None
        key = language, *changes
        if key not in self._encoded:
            self._encoded[key] = language.encode(Patch(patch))
        return self._encoded[key]
