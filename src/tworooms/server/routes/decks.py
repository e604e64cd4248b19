"""The routes that work a choice out for a number of players. They know of no party."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.decks.arithmetic import Draft
from tworooms.decks.planning import plan
from tworooms.decks.schedule import FEWEST_PLAYERS
from tworooms.decks.stepping import step_up
from tworooms.engine.terms import Refusal
from tworooms.party.lobby import choosable
from tworooms.server.desk import Desk
from tworooms.server.limits import Allowances, Limits
from tworooms.server.protocol import DeckQuestion
from tworooms.server.routes.replies import COMPRESSED, Rejected, accepted, message_in, reply, spend
from tworooms.text.message import Message

_QUESTION = msgspec.json.Decoder(DeckQuestion)
_TOO_FAST = Refusal("too_fast", Message("steps_too_many_questions"))


class DeckRoutes:
    def __init__(self, limits: Limits, desk: Desk) -> None:
        self._desk = desk
        self._limits = limits
        self._questions = Allowances(limits.deck_questions)

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/plan", self._plan, methods=["POST"], middleware=COMPRESSED),
            Route("/api/next", self._next, methods=["POST"]),
        ]

    async def _plan(self, request: Request) -> Response:
        draft = await self._draft_in(request, fewest=1)
        return await self._desk.do(
            lambda: reply(request, plan(draft.choice, draft.people, one_phone=draft.one_phone))
        )

    async def _next(self, request: Request) -> Response:
        draft = await self._draft_in(request, fewest=min(FEWEST_PLAYERS.values()))
        return await self._desk.do(lambda: reply(request, accepted(step_up(draft))))

    async def _draft_in(self, request: Request, fewest: int) -> Draft:
        spend(self._questions, request, _TOO_FAST)
        asked = await message_in(request, _QUESTION, self._limits.message_bytes)
        most = self._limits.players
        if not fewest <= asked.players <= most:
            reason = Message("server_number_out_of_range", name="players", least=fewest, most=most)
            raise Rejected(Refusal("malformed", reason))
        choice = accepted(await self._desk.do(lambda: choosable(asked.choice, most)))
        return Draft(choice, asked.players, one_phone=asked.mode == "one_phone")
