"""The route that gives a deck as a PDF. It knows of no game."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.engine.room_names import BadRoomName, checked_room_names
from tworooms.engine.terms import Refusal
from tworooms.printing.order import Order, printable_plan
from tworooms.server.limits import Allowances, Limits
from tworooms.server.protocol import PrintRequest
from tworooms.server.routes.replies import (
    Rejected,
    accepted,
    language_headers,
    language_of,
    message_in,
    spend,
)
from tworooms.text.language import Language
from tworooms.text.message import Message

_REQUEST = msgspec.json.Decoder(PrintRequest)
_TOO_FAST = Refusal("too_fast", Message("server_too_many_prints"))
_BUSY = Refusal("server_full", Message("server_busy_printing"))


def _render(order: Order, language: Language) -> bytes:
    # The PDF library takes a second to import: that too stays off the event loop.
    from tworooms.printing.document import render

    return render(order, language)


class PrintRoutes:
    """One PDF is drawn at a time, so that printing cannot starve the games."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._allowances = Allowances(limits.prints)
        self._press = asyncio.Lock()
        self._orders = 0

    def routes(self) -> list[BaseRoute]:
        return [Route("/api/print", self._print, methods=["POST"])]

    async def _print(self, request: Request) -> Response:
        spend(self._allowances, request, _TOO_FAST)
        wish = await message_in(request, _REQUEST, self._limits.message_bytes)
        plan = accepted(await asyncio.to_thread(printable_plan, wish.choice, wish.players))
        try:
            room_names = checked_room_names(wish.room_names or {})
        except BadRoomName as bad:
            raise Rejected(Refusal("bad_name", bad.cause)) from None
        language = language_of(request)
        pdf = await self._in_turn(
            Order(plan, wish.paper, wish.ink_saving, room_names=room_names), language
        )
        headers = {
            "content-disposition": f'attachment; filename="tworooms-{plan.players}-players.pdf"',
            "cache-control": "no-store",
            **language_headers(language),
        }
        return Response(pdf, headers=headers, media_type="application/pdf")

    async def _in_turn(self, order: Order, language: Language) -> bytes:
        if self._orders > self._limits.waiting_prints:
            raise Rejected(_BUSY)
        self._orders += 1
        try:
            await self._take_the_press()
            try:
                return await asyncio.to_thread(_render, order, language)
            finally:
                self._press.release()
        finally:
            self._orders -= 1

    async def _take_the_press(self) -> None:
        try:
            async with asyncio.timeout(self._limits.print_wait_seconds):
                await self._press.acquire()
        except TimeoutError:
            raise Rejected(_BUSY) from None
