"""Where a request comes from, and who may open a connection to a party."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from tworooms.engine.terms import Refusal
from tworooms.party.state import Device
from tworooms.server.faults import report
from tworooms.server.registry import Registry
from tworooms.server.site import Site, is_local
from tworooms.server.stored_party import StoredParty
from tworooms.text.message import Message

FOREIGN_ORIGIN = Refusal("foreign_origin", Message("server_foreign_origin"))
_LEFT_BY_PROXIES = ("forwarded", "x-forwarded-", "x-real-ip", "cf-connecting-ip", "via")


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _is_from_loopback(connection: HTTPConnection) -> bool:
    return connection.client is not None and is_local(connection.client.host)


def is_forwarded(connection: HTTPConnection) -> bool:
    """Any proxy's header counts, trusted or not: a forged one only costs its sender."""
    return any(name.startswith(_LEFT_BY_PROXIES) for name in connection.headers)


def is_at_own_computer(connection: HTTPConnection, site: Site) -> bool:
    """A tunnel's guests come from loopback too, and one that carries bare TCP leaves no mark."""
    if site.public_url or is_forwarded(connection):
        return False
    return _is_from_loopback(connection) and is_local(connection.url.hostname)


def is_the_hosts(connection: HTTPConnection, site: Site) -> bool:
    """The header itself is read: for a name that it cannot parse, Starlette gives our own."""
    own = [f"{name}:{site.port}" for name in ("127.0.0.1", "localhost", "[::1]")]
    named = connection.headers.get("host", "").lower()
    if site.port == 80:
        named = f"{named.removesuffix(':80')}:80"
    return named in own and is_at_own_computer(connection, site)


def is_direct(connection: HTTPConnection, site: Site) -> bool:
    """Whether a request went straight to the server's port, and not through a proxy or a tunnel."""
    if is_forwarded(connection):
        return False
    asked, public = connection.url, urlsplit(site.public_url or "")
    as_a_guest = asked.hostname == public.hostname and asked.port in (None, public.port)
    at_own_port = asked.port == site.port
    if _is_from_loopback(connection):
        return not as_a_guest and (at_own_port or is_local(asked.hostname))
    return at_own_port or not as_a_guest


def is_own_origin(connection: HTTPConnection, public_url: str | None) -> bool:
    """Programs send no Origin; a browser sends that of the page that asks."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    own = [connection.headers.get("host", ""), urlsplit(public_url or "").netloc]
    return origin.partition("://")[2].lower() in [host.lower() for host in own if host]


async def find_party(
    registry: Registry, connection: HTTPConnection, code: str, device: Device | None
) -> StoredParty | Refusal:
    try:
        return await registry.find(code, address_of(connection), device)
    except Exception as error:
        return report(error)


async def party_to_watch(
    registry: Registry, connection: HTTPConnection, code: str, device: Device
) -> StoredParty | Refusal:
    live = await find_party(registry, connection, code, device)
    if isinstance(live, Refusal):
        return live
    await live.presence.wait_in_line()
    return _why_not_watch(registry, live, device) or live


def _why_not_watch(registry: Registry, live: StoredParty, device: Device) -> Refusal | None:
    watchers, seats = live.watchers.by_device, live.party.seats
    if len(watchers.get(device, ())) >= registry.limits.connections_a_device:
        return Refusal("too_many_tabs", Message("server_too_many_tabs"))
    seated = live.party.player_on(device, registry.timekeeper.now()) is not None
    if not seated and len(watchers) >= len(seats) + registry.limits.strangers:
        return Refusal("crowded", Message("server_crowded"))
    return None
