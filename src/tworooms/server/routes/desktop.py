"""The app's state, and its way to stop. Both are for the computer that it runs on alone."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tworooms.engine.terms import Refusal
from tworooms.server.door import is_the_hosts
from tworooms.server.protocol import DesktopStatus
from tworooms.server.registry import Registry
from tworooms.server.routes.network import picture_of
from tworooms.server.routes.replies import Rejected, reply
from tworooms.server.site import Site
from tworooms.text.message import Message

_NOT_YOURS = Refusal("not_found", Message("desktop_not_yours"))


def desktop_routes(registry: Registry, site: Site) -> list[BaseRoute]:
    async def answer(request: Request) -> Response:
        desktop = site.desktop
        if desktop is None or not is_the_hosts(request, site):
            raise Rejected(_NOT_YOURS)
        if request.method == "POST":
            desktop.stop()
        bases = tuple(site.own_bases())
        status = DesktopStatus(
            bases=bases,
            pictures=tuple(picture_of(site.shortcut_at(base)) for base in bases),
            games=sum(live.party.running for live in registry.parties.values()),
            may_sleep=desktop.may_sleep,
            log=tuple(desktop.lines),
            store_trouble=desktop.store_trouble(registry.stalled),
        )
        return reply(request, status)

    return [Route("/api/desktop", answer), Route("/api/desktop/stop", answer, methods=["POST"])]
