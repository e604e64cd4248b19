"""The routes of the shelf, and who may use it: this computer, and one browser at each address."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.engine.terms import Refusal
from tworooms.server.door import address_of, is_at_own_computer, is_forwarded
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import Rejected, message_in, reply, required_bearer
from tworooms.server.shelf import LONGEST_TEXT, MOST_BYTES, MOST_ENTRIES, Key, Shelf, Text
from tworooms.server.site import Site, is_local
from tworooms.store.sqlite import SqliteStore
from tworooms.text.message import Message


class _Change(msgspec.Struct):
    key: Key
    text: Text | None


_CHANGE = msgspec.json.Decoder(_Change)
_NOT_YOURS = Refusal("not_found", Message("shelf_not_yours"))
_FULL = Refusal("too_large", Message("shelf_full", entries=MOST_ENTRIES, bytes=MOST_BYTES))


def _is_private(address: str) -> bool:
    try:
        return not ip_address(address).is_global
    except ValueError:
        return False


def _is_from_here(request: Request) -> bool:
    theirs = address_of(request)
    return is_local(theirs) or theirs == request.scope["server"][0]


class ShelfRoutes:
    def __init__(self, registry: Registry, site: Site) -> None:
        self._registry = registry
        self._site = site
        self._lock = asyncio.Lock()
        self._hosted_here = False

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/shelf", self._list),
            Route("/api/shelf/entry", self._change, methods=["POST"]),
            Route("/api/shelf/claim", self._claim, methods=["POST"]),
        ]

    async def _list(self, request: Request) -> Response:
        async with self._opened(request) as shelf:
            if shelf and self._is_keeper(request, shelf):
                return reply(request, {"entries": shelf.entries})
        return reply(request, {})

    async def _change(self, request: Request) -> Response:
        change = await message_in(request, _CHANGE, 4 * LONGEST_TEXT)
        async with self._opened(request) as shelf:
            if not shelf or not self._is_keeper(request, shelf):
                raise Rejected(_NOT_YOURS)
            if not shelf.put(change.key, change.text):
                raise Rejected(_FULL)
            await asyncio.to_thread(shelf.write, self._path)
        return reply(request, {})

    async def _claim(self, request: Request) -> Response:
        """Guests learn an address from its host, who is thus the first to open a party there.

        That fails if the host is at this computer, so then no other device becomes a keeper.
        """
        device, address = required_bearer(request), self._local_address(request)
        async with self._opened(request) as shelf:
            self._hosted_here |= shelf is not None and _is_from_here(request)
            if shelf and address and address not in shelf.keepers and not self._has_a_host():
                shelf.entrust(address, device)
                await asyncio.to_thread(shelf.write, self._path)
        return reply(request, {})

    @property
    def _path(self) -> Path:
        store = self._registry.store
        assert isinstance(store, SqliteStore)
        return store.path.with_name(f"{store.path.name}.shelf.json")

    @asynccontextmanager
    async def _opened(self, request: Request) -> AsyncIterator[Shelf | None]:
        """A file that is damaged, or from a later release, is left as it is."""
        nearby = self._local_address(request) or is_at_own_computer(request, self._site)
        if not nearby or not isinstance(self._registry.store, SqliteStore):
            yield None
            return
        async with self._lock:
            try:
                yield await asyncio.to_thread(Shelf.read, self._path)
            except (OSError, UnicodeError, msgspec.DecodeError):
                reason = Message("shelf_failed", file=self._path.name)
                raise Rejected(Refusal("store_failed", reason)) from None

    def _local_address(self, request: Request) -> str | None:
        """Ours, if it was asked for by number on a private network, with nothing in between."""
        ours, port = request.scope.get("server") or ("", 0)
        ours = ours.removeprefix("::ffff:")
        theirs = address_of(request).removeprefix("::ffff:")
        asked = (request.url.hostname, request.url.port or 80)
        direct = asked == (ours, port or 80) and not is_forwarded(request)
        local = not self._site.public_url and _is_private(ours) and _is_private(theirs)
        return f"{ours} {port}" if direct and local else None

    def _is_keeper(self, request: Request, shelf: Shelf) -> bool:
        if _is_from_here(request):
            return True
        keeper = shelf.keepers.get(self._local_address(request) or "")
        return keeper == required_bearer(request)

    def _has_a_host(self) -> bool:
        parties = self._registry.parties.values()
        return self._hosted_here or any(len(live.watchers.by_device) > 1 for live in parties)
