"""The routes behind the card editor. They know of no party, and store nothing."""

import asyncio
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.decks.emblems import emblem_path, offered_emblems
from tworooms.decks.one_phone import why_not_on_one_phone
from tworooms.decks.own_cards import LONGEST_NAME, LONGEST_TEXT, OwnCondition, OwnPower, power_of
from tworooms.decks.own_checks import IllegalCard
from tworooms.engine.terms import Refusal
from tworooms.server.desk import Desk
from tworooms.server.limits import Allowances, Limits
from tworooms.server.protocol import (
    CardCheck,
    CardDraft,
    CardParts,
    CardProblem,
    ConditionPart,
    Emblem,
    ModeSupport,
    PowerPart,
)
from tworooms.server.routes.cards import card_info
from tworooms.server.routes.replies import (
    COMPRESSED,
    Rejected,
    accepted,
    cacheable,
    language_of,
    message_in,
    reply,
    spend,
)
from tworooms.text.language import Language
from tworooms.text.message import Message
from tworooms.workshop.drafts import DraftCard
from tworooms.workshop.reading import power_in_brief
from tworooms.workshop.trial import Tryout

_DRAFT = msgspec.json.Decoder(CardDraft)
_TOO_MANY_CHECKS = Refusal("too_fast", Message("workshop_too_many_checks"))
_TOO_MANY_TRIALS = Refusal("too_fast", Message("workshop_too_many_trials"))
_BUSY = Refusal("server_full", Message("workshop_busy"))
_TURN_SECONDS = 0.01
"""For how long bots play before other work gets a turn."""


class WorkshopRoutes:
    def __init__(self, limits: Limits, desk: Desk) -> None:
        self._desk = desk
        self._limits = limits
        self._checks = Allowances(limits.card_checks)
        self._trials = Allowances(limits.card_trials)
        self._running = 0

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/cards/check", self._check, methods=["POST"], middleware=COMPRESSED),
            Route("/api/cards/try", self._try, methods=["POST"]),
            Route("/api/cards/parts", _parts, middleware=COMPRESSED),
            Route("/api/emblems", _emblems, middleware=COMPRESSED),
        ]

    async def _check(self, request: Request) -> Response:
        spend(self._checks, request, _TOO_MANY_CHECKS)
        wish = await message_in(request, _DRAFT, self._limits.message_bytes)
        return await self._desk.do(
            lambda: reply(request, _checked(_draft_in(wish), language_of(request)))
        )

    async def _try(self, request: Request) -> Response:
        spend(self._trials, request, _TOO_MANY_TRIALS)
        wish = await message_in(request, _DRAFT, self._limits.message_bytes)
        draft = await self._desk.do(lambda: _flawless(_draft_in(wish)))
        if self._running >= self._limits.trials_at_once:
            raise Rejected(_BUSY)
        self._running += 1
        try:
            tryout = await self._desk.do(lambda: Tryout(draft, wish.players))
            await self._play(tryout)
        finally:
            self._running -= 1
        return await self._desk.do(lambda: reply(request, accepted(tryout.report())))

    async def _play(self, tryout: Tryout) -> None:
        """It takes longer, though not for ever, if not one game has counted yet."""
        began, steps = time.monotonic(), iter(tryout)

        def has_more_after_a_turn() -> bool:
            turn_began = time.monotonic()
            for _ in steps:
                now = time.monotonic()
                if now - began >= self._limits.trial_seconds * (1 if tryout.tally.games else 3):
                    break
                if now - turn_began >= _TURN_SECONDS:
                    return True
            return False

        more = True
        while more:
            more = await self._desk.do(has_more_after_a_turn)
            # On the site a thread's work is done at once, and the page would get no turn.
            await asyncio.sleep(0)


def _flawless(draft: DraftCard) -> DraftCard:
    for place, cause in draft.flaws:
        reason = Message("files_fault", place=f"card.{place}", cause=cause)
        raise Rejected(Refusal("illegal_card", reason))
    return draft


def _draft_in(wish: CardDraft) -> DraftCard:
    try:
        return DraftCard(wish.choice, wish.card)
    except IllegalCard as error:
        raise Rejected(Refusal("illegal_card", error.message)) from None


def _checked(draft: DraftCard, language: Language) -> CardCheck:
    infos = (card_info(draft.edition, card, language) for card in draft.cards)
    company = tuple(draft.needed)
    return CardCheck(
        cards=tuple(replace(info, reading=draft.reading, group=company) for info in infos),
        reading=draft.reading,
        problems=tuple(CardProblem(at.partition(".")[0], at, cause) for at, cause in draft.flaws),
        warnings=tuple(draft.warnings()),
        works=tuple(_support(draft)),
        fate=draft.foregone.fate if draft.foregone else None,
    )


def _support(draft: DraftCard) -> Iterator[ModeSupport]:
    yield ModeSupport("phones", True, Message("workshop_on_phones"))
    cards = (*draft.cards, *(draft.edition.cards[id] for id in draft.needed))
    why = next(filter(None, (why_not_on_one_phone(draft.edition, card) for card in cards)), None)
    yield ModeSupport("one_phone", why is None, why or Message("workshop_on_one_phone"))
    yield ModeSupport("timer", True, Message("workshop_on_the_timer"))


async def _parts(request: Request) -> Response:
    conditions = tuple(
        ConditionPart(id, Message(f"conditions_{id}"), Message(f"conditions_{id}.text"))
        for id in get_args(OwnCondition)
    )
    powers = tuple(
        PowerPart(id, Message(f"workshop_power_of.{id}"), power_in_brief(power_of(id)))
        for id in get_args(OwnPower)
    )
    parts = CardParts(LONGEST_NAME, LONGEST_TEXT, conditions, powers)
    return cacheable(request, language_of(request).encode(parts))


@lru_cache(maxsize=16)
def _encoded_emblems(language: Language) -> bytes:
    offered = offered_emblems().items()
    return language.encode([Emblem(id, name, emblem_path(id)) for id, name in offered])


async def _emblems(request: Request) -> Response:
    return cacheable(request, await asyncio.to_thread(_encoded_emblems, language_of(request)))
