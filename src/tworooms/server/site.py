"""The addresses at which guests can reach this server."""

import ipaddress
import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection

from tworooms.server.addresses import lan_addresses
from tworooms.server.turn import Turn

if TYPE_CHECKING:
    from tworooms.server.desktop import Desktop

_EVERYWHERE = ("0.0.0.0", "::", "")


@dataclass(frozen=True)
class Site:
    host: str
    port: int
    public_url: str | None = None
    shortcut_key: str = field(default_factory=lambda: secrets.token_urlsafe(6), repr=False)
    desktop: "Desktop | None" = None
    """Only the app has one."""
    turn: Turn = field(default_factory=Turn)
    reached_at: set[str] = field(default_factory=set, compare=False)
    """This computer's addresses at which another device has called."""

    @property
    def listens_everywhere(self) -> bool:
        return self.host in _EVERYWHERE

    @property
    def listens_for_guests(self) -> bool:
        return self.listens_everywhere or not is_local(self.host)

    def own_hosts(self) -> list[str]:
        """Looked up each time, because a laptop may join the party's Wi-Fi after starting."""
        return lan_addresses() if self.listens_everywhere else [self.host]

    def own_bases(self) -> list[str]:
        if self.public_url:
            return [self.public_url]
        return [self._url(host) for host in self.own_hosts() or ["localhost"]]

    def bases(self, request: HTTPConnection) -> list[str]:
        """The address that this request came by is known to work, unless it is the laptop's own."""
        if self.public_url:
            return [self.public_url]
        used = [] if is_local(request.url.hostname) else [str(request.base_url).rstrip("/")]
        return list(dict.fromkeys(used + self.own_bases()))

    @property
    def local_url(self) -> str:
        return self._url("localhost" if self.listens_everywhere else self.host)

    @property
    def shortcut(self) -> str:
        """On a public site the newest game is a stranger's, so there it is the home page."""
        return self.public_url or self.shortcut_at(self.own_bases()[0])

    def shortcut_at(self, base: str) -> str:
        return f"{base}/go/{self.shortcut_key}"

    def opens(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.shortcut_key.encode())

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def is_local(hostname: str | None) -> bool:
    try:
        address = ipaddress.ip_address(hostname or "::")
    except ValueError:
        return f".{hostname}".endswith(".localhost")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
