"""Decides when to collect all garbage, which stops a full server for most of a second."""

import asyncio
import gc
import sys
from collections.abc import Mapping

from tworooms.server.stored_party import StoredParty

_LOOK_SECONDS = 15
_DEVICES_IN_AN_EMPTY_SERVER = 1000
"""An empty server takes about as much memory as so many devices do."""


class Collector:
    """Python would take the turnover of views for growth. This waits for memory to be wasted."""

    def __init__(self, parties: Mapping[str, StoredParty]) -> None:
        self._parties = parties
        self._leanest = self._blocks_a_device()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            self.look()

    def look(self) -> None:
        now = self._blocks_a_device()
        self._leanest = min(self._leanest, now)
        if now > 2 * self._leanest:
            gc.collect()
            self._leanest = self._blocks_a_device()

    def _blocks_a_device(self) -> float:
        devices = sum(len(live.watchers.by_device) for live in self._parties.values())
        return sys.getallocatedblocks() / (_DEVICES_IN_AN_EMPTY_SERVER + devices)
