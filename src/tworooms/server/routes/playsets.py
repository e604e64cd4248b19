"""The routes that offer decks: shipped, read from a file or a list, or drawn at random."""

import asyncio
from functools import partial
from random import Random

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.schedule import FEWEST_PLAYERS
from tworooms.decks.shipped import PLAYSETS
from tworooms.decks.surprise import DIFFICULTIES, surprise
from tworooms.engine.terms import EditionId, Refusal
from tworooms.files.decoding import Unreadable
from tworooms.files.document import match
from tworooms.files.playsets import MAX_BYTES, TOO_LARGE, read_playset
from tworooms.server.desk import Desk
from tworooms.server.routes.cards import NO_SUCH_EDITION
from tworooms.server.routes.replies import (
    COMPRESSED,
    Rejected,
    accepted,
    body_of,
    cacheable,
    language_of,
    reply,
)
from tworooms.text.message import Message


async def _shipped(request: Request) -> Response:
    return cacheable(request, await asyncio.to_thread(language_of(request).encode, PLAYSETS))


async def _read(desk: Desk, request: Request) -> Response:
    try:
        body = await body_of(request, MAX_BYTES)
        return await desk.do(lambda: reply(request, read_playset(body, language_of(request))))
    except Unreadable as error:
        raise Rejected(Refusal("malformed", error.message)) from None
    except Rejected as rejected:
        if rejected.message.code == "too_large":
            raise Rejected(Refusal("too_large", TOO_LARGE)) from None
        raise


def _number(request: Request, name: str, least: int, most: int, default: str = "") -> int:
    text = request.query_params.get(name, default)
    if text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most:
        return int(text)
    reason = Message("server_number_out_of_range", name=name, least=least, most=most)
    raise Rejected(Refusal("malformed", reason))


def _edition(request: Request) -> EditionId:
    edition = match(request.query_params.get("edition", "standard"), EDITIONS)
    return accepted(edition or Refusal("malformed", NO_SUCH_EDITION))


def playset_routes(most_players: int, desk: Desk) -> list[BaseRoute]:
    async def random_deck(request: Request) -> Response:
        people = _number(request, "players", min(FEWEST_PLAYERS.values()), most_players)
        difficulty = _number(request, "difficulty", DIFFICULTIES[0], DIFFICULTIES[-1], default="2")
        one_phone = request.query_params.get("mode") == "one_phone"
        draw = partial(surprise, people, difficulty, _edition(request), Random())
        return await desk.do(lambda: reply(request, draw(one_phone=one_phone)))

    return [
        Route("/api/playsets", _shipped, middleware=COMPRESSED),
        Route("/api/playsets/read", partial(_read, desk), methods=["POST"]),
        Route("/api/surprise", random_deck),
    ]
