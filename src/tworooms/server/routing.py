"""The routes of the game itself, and how routes become one ASGI application.

A browser runs these too, so nothing here may need a disk, a process or a port.
"""

from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from tworooms.engine.terms import Refusal
from tworooms.server.desk import Desk
from tworooms.server.guard import Guard
from tworooms.server.registry import Registry
from tworooms.server.routes.cards import card_routes
from tworooms.server.routes.decks import DeckRoutes
from tworooms.server.routes.parties import PartyRoutes
from tworooms.server.routes.playsets import playset_routes
from tworooms.server.routes.printing import PrintRoutes
from tworooms.server.routes.recaps import RecapRoutes
from tworooms.server.routes.replies import Rejected
from tworooms.server.routes.voice import VoiceRoutes
from tworooms.server.routes.workshop import WorkshopRoutes
from tworooms.server.site import Site
from tworooms.text.message import Message

_LONGEST_PATH = 2048
_TOO_LONG = Refusal("too_long", Message("server_path_too_long", most=_LONGEST_PATH))
_NOT_FOUND = Refusal("not_found", Message("server_not_found"))


def game_routes(registry: Registry, site: Site) -> list[BaseRoute]:
    desk = Desk()
    return [
        *PartyRoutes(registry, site).routes(),
        *VoiceRoutes(registry, site.turn).routes(),
        *RecapRoutes(registry).routes(),
        *WorkshopRoutes(registry.limits, desk).routes(),
        *card_routes(registry),
        *DeckRoutes(registry.limits, desk).routes(),
        *playset_routes(registry.limits.players, desk),
        *PrintRoutes(registry.limits).routes(),
    ]


def application(routes: list[BaseRoute], site: Site, default: ASGIApp | None = None) -> ASGIApp:
    router = Router(routes, redirect_slashes=False, default=default)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if len(scope["path"]) > _LONGEST_PATH:
            raise Rejected(_TOO_LONG)
        try:
            # Given an "app", a route raises at a wrong method. Otherwise it answers in plain text.
            await router({**scope, "app": router}, receive, send)
        except HTTPException as error:
            if allowed := (error.headers or {}).get("Allow"):
                refusal = Refusal("wrong_method", Message("server_wrong_method", methods=allowed))
                raise Rejected(refusal, {"allow": allowed}) from None
            raise Rejected(_NOT_FOUND) from None

    return Guard(app, site.public_url)
