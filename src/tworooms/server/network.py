"""What the server knows of the way from a guest's phone to it."""

import sys
from ipaddress import ip_address

from starlette.requests import HTTPConnection

from tworooms.server.door import address_of, is_forwarded
from tworooms.server.protocol import Network, System
from tworooms.server.site import Site, is_local

_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos", "linux": "linux"}
SYSTEM = _SYSTEMS.get(sys.platform, "other")


def note_arrival(connection: HTTPConnection, site: Site) -> None:
    """A computer that calls its own address does so from that address."""
    ours, theirs = (connection.scope.get("server") or ("",))[0], address_of(connection)
    if ours not in site.reached_at and theirs != ours and not is_local(theirs):
        site.reached_at.add(ours)


def describe(connection: HTTPConnection, site: Site) -> Network:
    if site.public_url or is_forwarded(connection) or _is_from_afar(connection):
        return Network(local=False)
    bases, hosts = tuple(site.bases(connection)), site.own_hosts()
    # An address that the computer has left says nothing of the network that it is on now.
    if {each.removeprefix("::ffff:") for each in site.reached_at}.intersection(hosts):
        return Network(True, bases, SYSTEM, "reached")
    if not hosts:
        return Network(True, bases, SYSTEM, "offline")
    if not site.listens_for_guests:
        return Network(True, bases, SYSTEM, "closed")
    return Network(True, bases, SYSTEM, "unreached")


def _is_from_afar(connection: HTTPConnection) -> bool:
    try:
        return ip_address(address_of(connection).removeprefix("::ffff:")).is_global
    except ValueError:
        return True
