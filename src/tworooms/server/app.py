"""What a server answers: the game's routes, an operator's, and the client's files."""

from starlette.types import ASGIApp

from tworooms.server.operations import operation_routes
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import compressed
from tworooms.server.routes.shelf import ShelfRoutes
from tworooms.server.routing import application, game_routes
from tworooms.server.site import Site
from tworooms.server.static_files import ClientFiles


def create_app(registry: Registry, site: Site) -> ASGIApp:
    routes = [
        *game_routes(registry, site),
        *ShelfRoutes(registry, site).routes(),
        *operation_routes(registry, site),
    ]
    return application(routes, site, compressed(ClientFiles()))
