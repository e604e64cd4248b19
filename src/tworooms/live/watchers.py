"""Everyone who is watching one party, and what each was last told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import astuple

from tworooms.engine.terms import Value
from tworooms.live.kept_views import KeptViews
from tworooms.live.patches import merge_patch
from tworooms.party.state import Device
from tworooms.party.view_types import View
from tworooms.text.language import Language

_PARTS = View.__struct_encode_fields__
_SAME = object()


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
    def __init__(self, views: KeptViews) -> None:
        self.by_device: dict[Device, list[Watcher]] = {}
        self._views = views

    def add(self, device: Device, language: Language, send: Callable[[bytes], None]) -> Watcher:
        """The caller sends the watcher's view whole; patches follow through `send`."""
        watcher = Watcher(device, language, send, self._views.on(device, afresh=True))
        self.by_device.setdefault(device, []).append(watcher)
        return watcher

    def remove(self, watcher: Watcher) -> None:
        self.by_device[watcher.device].remove(watcher)
        if not self.by_device[watcher.device]:
            del self.by_device[watcher.device]

    def tell(self, devices: Iterable[Device | None] | None) -> None:
        """Sends these devices, or with None all, what has changed for them, if anything has."""
        if not self.by_device:
            return
        patches = _Patches()
        for device in self.by_device if devices is None else devices:
            for watcher in self.by_device.get(device or "", ()):
                old, watcher.view = watcher.view, self._views.on(watcher.device)
                if message := patches.between(old, watcher.view, watcher.language):
                    watcher.send(message)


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
        for name, before, after in zip(_PARTS, astuple(old), astuple(new), strict=True):
            if before is not after:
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
