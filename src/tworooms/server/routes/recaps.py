"""The routes that look back on the games. They give nothing of one until its cards are revealed."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import chain

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.engine.events import Event
from tworooms.engine.settings import Deal
from tworooms.engine.terms import Refusal
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game, write_game
from tworooms.party import log
from tworooms.party.evening_view import evening_view
from tworooms.party.history import FinishedGame, finished_game
from tworooms.replay.recap import recap
from tworooms.replay.replaying import replay
from tworooms.server.door import find_party
from tworooms.server.limits import Allowances
from tworooms.server.protocol import RecapWithCards
from tworooms.server.registry import Registry
from tworooms.server.routes.cards import described
from tworooms.server.routes.replies import (
    COMPRESSED,
    Rejected,
    accepted,
    bearer,
    body_of,
    cacheable,
    language_of,
    spend,
)
from tworooms.text.language import Language
from tworooms.text.message import Message

_NOT_FINISHED = Refusal("not_finished", Message("server_game_not_finished"))
_TOO_FAST = Refusal("too_fast", Message("server_too_many_recaps"))
_MOST_CACHED = 16


class RecapRoutes:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._allowances = Allowances(registry.limits.recaps)
        self._turn = asyncio.Lock()
        # A whole party asks for the same recap at the same moment.
        self._cache: dict[str, bytes] = {}

    def routes(self) -> list[BaseRoute]:
        game = "/api/parties/{code}/games/{number:int}"
        return [
            Route("/api/parties/{code}/evening", self._evening, middleware=COMPRESSED),
            Route(f"{game}/recap", self._recap, middleware=COMPRESSED),
            Route(f"{game}/file", self._file, middleware=COMPRESSED),
            Route("/api/recap", self._open, methods=["POST"], middleware=COMPRESSED),
        ]

    async def _evening(self, request: Request) -> Response:
        code, language = request.path_params["code"], language_of(request)
        party = accepted(await find_party(self._registry, request, code, bearer(request))).party
        body = await asyncio.to_thread(lambda: language.encode(evening_view(party)))
        return cacheable(request, body)

    async def _recap(self, request: Request) -> Response:
        return await self._from_the_log(request, _recap_of)

    async def _file(self, request: Request) -> Response:
        response = await self._from_the_log(request, _file_of)
        name = f"tworooms-game-{request.path_params['number']}.json"
        response.headers["content-disposition"] = f'attachment; filename="{name}"'
        return response

    async def _from_the_log(
        self, request: Request, make: Callable[[FinishedGame, Language], bytes]
    ) -> Response:
        code, number = request.path_params["code"], request.path_params["number"]
        party = accepted(await find_party(self._registry, request, code, bearer(request))).party
        if all(game.number != number for game in party.evening.games):
            raise Rejected(_NOT_FINISHED)
        language = language_of(request)
        # A device is in the key because a code can be given out again after it expires.
        key = f"{party.code} {next(iter(party.seats))} {number} {make.__name__} {language.tag}"
        async with self._turn:
            if key not in self._cache:
                spend(self._allowances, request, _TOO_FAST)
                stored = await self._registry.store.read(party.code)
                game = await asyncio.to_thread(lambda: finished_game(log.each_of(stored), number))
                body = await asyncio.to_thread(make, accepted(game or _NOT_FINISHED), language)
                kept = list(self._cache.items())[1 - _MOST_CACHED :]
                self._cache = {**dict(kept), key: body}
            return cacheable(request, self._cache[key])

    async def _open(self, request: Request) -> Response:
        spend(self._allowances, request, _TOO_FAST)
        data = await body_of(request, self._registry.limits.game_file_bytes)
        async with self._turn:
            body = await asyncio.to_thread(_recap_of_file, data, language_of(request))
        return cacheable(request, body)


def _recap_of(game: FinishedGame, language: Language) -> bytes:
    if not game.file.deal.seats:
        raise Rejected(Refusal("not_found", Message("server_timer_has_no_recap")))
    return _encoded(game.file.deal, game.events, language)


def _file_of(game: FinishedGame, language: Language) -> bytes:
    if game.file.deal.unrefereed:
        raise Rejected(Refusal("not_found", Message("server_no_game_file")))
    return write_game(game.file)


def _recap_of_file(data: bytes, language: Language) -> bytes:
    try:
        played = replay(read_game(data))
    except Unreadable as error:
        raise Rejected(Refusal("malformed", error.message)) from None
    events = chain(played.opening, *played.events)
    return _encoded(played.file.deal, events, language)


def _encoded(deal: Deal, events: Iterable[Event], language: Language) -> bytes:
    told = accepted(recap(deal, events) or _NOT_FINISHED)
    whole = RecapWithCards(
        **asdict(told), cards=described(deal.edition), room_names=deal.room_names
    )
    return language.naming(deal.room_names).encode(whole)
