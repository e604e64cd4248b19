"""Who may open a connection to a party."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from tworooms.engine.terms import Refusal
from tworooms.party.state import Device
from tworooms.server.faults import report
from tworooms.server.hall import Hall
from tworooms.server.live import LiveParty

FOREIGN_ORIGIN = Refusal(
    "foreign_origin", "This page is not the game's own. Behind a proxy, set --public-url."
)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def is_own_origin(connection: HTTPConnection, public_url: str | None) -> bool:
    """Programs send no Origin; a browser sends that of the page that asks."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    own = [connection.headers.get("host", ""), urlsplit(public_url or "").netloc]
    return origin.partition("://")[2].lower() in [host.lower() for host in own if host]


async def find_party(
    hall: Hall, connection: HTTPConnection, code: str, device: Device | None
) -> LiveParty | Refusal:
    try:
        return await hall.find(code, address_of(connection), device)
    except Exception as error:
        return report(error)


def why_not_watch(hall: Hall, live: LiveParty, device: Device) -> Refusal | None:
    watchers, seats = live.audience.watchers, live.party.seats
    if len(watchers.get(device, ())) >= hall.limits.connections_a_device:
        return Refusal("too_many_tabs", "This game is open in too many tabs. Close some.")
    if device not in seats and len(watchers) >= len(seats) + hall.limits.strangers:
        return Refusal("crowded", "Too many devices are watching this game.")
    return None
