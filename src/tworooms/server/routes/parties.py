"""The routes that found a party, lead guests to it, and carry a game without a WebSocket."""

import asyncio
import contextlib
import hashlib
import io

import msgspec
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from tworooms.engine.terms import Refusal
from tworooms.live.watchers import Watcher
from tworooms.party.context import device_of
from tworooms.party.lesson_pages import lesson_for
from tworooms.party.plans import plan_of
from tworooms.server.door import address_of, find_party, is_at_own_computer, party_to_watch
from tworooms.server.messages import answer
from tworooms.server.protocol import Act, NewParty, PartyLinks, Pong, Whole
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import (
    Rejected,
    accepted,
    bearer,
    language_of,
    message_in,
    reply,
    required_bearer,
)
from tworooms.server.site import Site
from tworooms.server.sockets import Connection
from tworooms.server.stored_party import StoredParty
from tworooms.text.message import Message

_NEW_PARTY = msgspec.json.Decoder(NewParty)
_ACT = msgspec.json.Decoder(Act)


class PartyRoutes:
    def __init__(self, registry: Registry, site: Site) -> None:
        self.registry = registry
        self.site = site

    def routes(self) -> list[BaseRoute]:
        return [
            WebSocketRoute("/api/socket", self.socket),
            Route("/api/socket", self.not_a_socket),
            Route("/api/time", self.time),
            Route("/api/parties", self.found, methods=["POST"]),
            Route("/api/parties/{code}", self.links),
            Route("/api/parties/{code}/qr.svg", self.qr_code),
            Route("/api/parties/{code}/lesson", self.lesson),
            Route("/api/parties/{code}/view", self.poll),
            Route("/api/parties/{code}/act", self.act, methods=["POST"]),
            Route("/go/{key}", self.shortcut),
        ]

    async def _party(self, request: Request) -> StoredParty:
        code = request.path_params["code"]
        return accepted(await find_party(self.registry, request, code, bearer(request)))

    def _links(self, request: Request, live: StoredParty) -> PartyLinks:
        code = live.party.code
        return PartyLinks(code, tuple(f"{base}/{code}" for base in self.site.bases(request)))

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        # In a task of its own, each message wakes only it, and not the dozen calls around it.
        await asyncio.create_task(Connection(socket, self.registry).serve())

    async def not_a_socket(self, request: Request) -> Response:
        raise Rejected(Refusal("no_upgrade", Message("server_no_upgrade")))

    async def time(self, request: Request) -> Response:
        return reply(request, Pong(self.registry.timekeeper.now()))

    async def found(self, request: Request) -> Response:
        wish = await message_in(request, _NEW_PARTY, self.registry.limits.message_bytes)
        limited = None if is_at_own_computer(request, self.site) else address_of(request)
        name = language_of(request).render(Message("party_unnamed_host"))
        live = accepted(await self.registry.found(device_of(wish.token), wish.mode, limited, name))
        return reply(request, self._links(request, live))

    async def links(self, request: Request) -> Response:
        return reply(request, self._links(request, await self._party(request)))

    async def lesson(self, request: Request) -> Response:
        party = (await self._party(request)).party
        return reply(request, lesson_for(plan_of(party), party.mode), room_names=party.room_names)

    async def qr_code(self, request: Request) -> Response:
        links = self._links(request, await self._party(request)).links
        link = {str(n): link for n, link in enumerate(links)}.get(
            request.query_params.get("link", "0")
        )
        if link is None:
            raise Rejected(Refusal("not_found", Message("server_no_such_link")))
        # Imported late, as the site draws no QR code and does not carry the library.
        import segno

        image = io.BytesIO()
        code = segno.make_qr(link, error="m")
        code.save(image, kind="svg", light="#fff", omitsize=True)
        return Response(image.getvalue(), 200, {"cache-control": "no-cache"}, "image/svg+xml")

    async def poll(self, request: Request) -> Response:
        device, code = required_bearer(request), request.path_params["code"]
        live = accepted(await party_to_watch(self.registry, request, code, device))
        changed = asyncio.Event()
        watcher = live.presence.attach(device, language_of(request), lambda _: changed.set())
        try:
            if request.query_params.get("known") == _digest(watcher):
                await self._wait(request, changed)
            live.watchers.catch_up(watcher)
        finally:
            live.presence.detach(watcher)
        return reply(
            request, Whole(watcher.view, _digest(watcher)), room_names=watcher.view.party.room_names
        )

    async def _wait(self, request: Request, changed: asyncio.Event) -> None:
        async def notice_hang_up() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            changed.set()

        listener = asyncio.create_task(notice_hang_up())
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), self.registry.limits.poll_seconds)
        finally:
            listener.cancel()

    async def act(self, request: Request) -> Response:
        device = required_bearer(request)
        act = await message_in(request, _ACT, self.registry.limits.message_bytes)
        live = await self._party(request)
        result = await answer(self.registry.counts, live, device, act)
        return reply(request, result, room_names=live.party.room_names)

    async def shortcut(self, request: Request) -> Response:
        """The QR code in the terminal leads to the game that is being hosted, once there is one."""
        code = self.registry.newest_lobby() if self.site.opens(request.path_params["key"]) else None
        return RedirectResponse(f"/{code or ''}", headers={"cache-control": "no-store"})


def _digest(watcher: Watcher) -> str:
    # Only keys that are strings can be sorted.
    plain = watcher.language.plain(watcher.view)
    return hashlib.blake2b(msgspec.json.encode(plain, order="sorted"), digest_size=9).hexdigest()
