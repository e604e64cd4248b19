"""Puts the routes together into one ASGI application."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from tworooms.engine.terms import Refusal
from tworooms.server.assets import load_assets
from tworooms.server.card_routes import card_routes
from tworooms.server.guard import Guard
from tworooms.server.hall import Hall
from tworooms.server.operations import operation_routes
from tworooms.server.party_routes import PartyRoutes
from tworooms.server.playset_routes import playset_routes
from tworooms.server.print_routes import PrintRoutes
from tworooms.server.recap_routes import RecapRoutes
from tworooms.server.replies import Rejected
from tworooms.server.site import Site


def create_app(hall: Hall, site: Site) -> ASGIApp:
    assets = load_assets()

    async def page(request: Request) -> Response:
        """The client reads its own paths, such as a game's code."""
        path = request.scope["path"]
        if path in assets:
            return assets[path].response(request)
        if path.startswith(("/api/", "/assets/")) or "." in path:
            raise Rejected(Refusal("not_found", "There is nothing at this address."))
        return assets["/"].response(request)

    routes = [
        *PartyRoutes(hall, site).routes(),
        *RecapRoutes(hall).routes(),
        *operation_routes(hall),
        *card_routes(),
        *playset_routes(hall.limits.players),
        *PrintRoutes(hall.limits).routes(),
        Route("/{path:path}", page),
    ]
    return Guard(Router(routes, redirect_slashes=False), site.public_url)
