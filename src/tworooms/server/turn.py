"""The STUN and TURN servers that an operator has named, and credentials for them."""

import base64
import hmac
import re
from dataclasses import dataclass, field

from tworooms.server.protocol import IceServer, VoiceAccess

CREDENTIAL_SECONDS = 3600
_ADDRESS = re.compile(
    r"(?P<scheme>stun|turns?):(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<transport>\?transport=(?:udp|tcp))?"
)


@dataclass(frozen=True)
class Turn:
    urls: tuple[str, ...] = ()
    secret: str = field(default="", repr=False)
    relay_only: bool = False

    def access(self, user: str, date: float) -> VoiceAccess:
        """In the form of coturn's `use-auth-secret`, which goes by its computer's date."""
        username = f"{int(date) + CREDENTIAL_SECONDS}:{user}"
        proof = base64.b64encode(hmac.digest(self.secret.encode(), username.encode(), "sha1"))
        servers = (
            IceServer(url, username, proof.decode()) if _relays(url) else IceServer(url)
            for url in self.urls
        )
        return VoiceAccess(tuple(servers), self.relay_only)


def _relays(url: str) -> bool:
    return url.startswith("turn")


def checked_turn(typed: str, secret: str, relay_only: bool) -> Turn:
    """Raises a `ValueError` that is worded for the operator."""
    urls = tuple(url for each in typed.split(",") if (url := each.strip()))
    for url in urls:
        parts = _ADDRESS.fullmatch(url)
        if (
            not parts
            or not 0 < int(parts["port"] or 1) < 65536
            or (parts["transport"] and not _relays(url))
        ):
            raise ValueError(
                "--turn takes addresses such as turn:boom.example:3478, "
                "turns:boom.example?transport=tcp or stun:boom.example, with commas between. "
                f"One was {url!r}."
            )
    relays = any(map(_relays, urls))
    if relays and not secret:
        raise ValueError("--turn needs --turn-secret, the TURN server's static-auth-secret.")
    if relay_only and not relays:
        raise ValueError("--relay-only needs a turn: or turns: address in --turn.")
    return Turn(urls, secret, relay_only)
