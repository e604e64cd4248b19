"""The routes that describe cards. A party's are those of its deal, and its deck is public."""

import asyncio
from functools import lru_cache, partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ALWAYS_DEALT, can_take_odd_place
from tworooms.decks.emblems import emblem_path
from tworooms.decks.groups import group
from tworooms.decks.one_phone import why_not_on_one_phone
from tworooms.decks.own_cards import PLAIN_EMBLEM
from tworooms.engine.terms import Refusal
from tworooms.engine.traits import Card, Edition
from tworooms.files.card_names import search_words
from tworooms.party.plans import plan_of
from tworooms.server.door import find_party
from tworooms.server.protocol import CardInfo
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import COMPRESSED, Rejected, accepted, cacheable, language_of
from tworooms.text.language import ENGLISH, Language
from tworooms.text.message import Message, listing
from tworooms.workshop.copying import as_own
from tworooms.workshop.reading import reading

NO_SUCH_EDITION = Message("server_no_such_edition", editions=listing(EDITIONS))


def card_info(edition: Edition, card: Card, language: Language | None = None) -> CardInfo:
    """The words for a search and a copy for the editor are text, so they need a language."""
    kind = Message("server_card_kind", card=card.name)
    translated = language not in (None, ENGLISH) and not card.own
    return CardInfo(
        card.id,
        card.name,
        card.team,
        card.colour,
        emblem_path(card.emblem) or emblem_path(PLAIN_EMBLEM),
        card.text,
        card.advice,
        card.difficulty,
        group(edition, card.id),
        card.deck.basic,
        card.deck.repeatable,
        why_not_on_one_phone(edition, card),
        kind,
        Message("server_card_definite", card=card.name),
        card.id in ALWAYS_DEALT,
        search_words=search_words(card, language) if language else None,
        expansion=card.deck.expansion,
        can_be_odd=can_take_odd_place(card),
        nameable=not card.deck.repeatable,
        own=card.own,
        reading=reading(edition, card) if card.own else (),
        as_own=as_own(edition, card, language) if language else None,
        english_name=ENGLISH.render(card.name) if translated else None,
        english_kind=ENGLISH.render(kind) if translated else None,
    )


def described(edition: Edition) -> tuple[CardInfo, ...]:
    return tuple(card_info(edition, card) for card in edition.cards.values())


# Editions are equal only if their definitions are, so two parties' own cards cannot be confused.
@lru_cache(maxsize=64)
def _encoded(edition: Edition, ids: frozenset[str] | None, language: Language) -> bytes:
    cards = (card for id, card in edition.cards.items() if ids is None or id in ids)
    return language.encode([card_info(edition, card, language) for card in cards])


async def _cards(registry: Registry, request: Request) -> Response:
    edition = EDITIONS.get(request.path_params["edition"])
    if edition is None:
        raise Rejected(Refusal("not_found", NO_SUCH_EDITION))
    if code := request.query_params.get("party"):
        party = accepted(await find_party(registry, request, code, None)).party
        edition = plan_of(party).edition
    asked = request.query_params.get("ids")
    ids = None if asked is None else frozenset(asked.split(",")).intersection(edition.cards)
    return cacheable(request, await asyncio.to_thread(_encoded, edition, ids, language_of(request)))


def card_routes(registry: Registry) -> list[BaseRoute]:
    return [Route("/api/cards/{edition}", partial(_cards, registry), middleware=COMPRESSED)]
