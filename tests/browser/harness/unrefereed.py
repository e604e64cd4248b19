"""Parties without a phone each."""

import secrets

from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest, Server


def host_unrefereed(server: Server, phone: Phone, mode: str) -> Guest:
    """Opens a party on this phone. The guest acts as the same device, for short cuts."""
    token = secrets.token_urlsafe(32)
    code = server.http.post("/api/parties", json={"token": token, "mode": mode}).json()["code"]
    phone.open_as(code, token)
    return Guest(server, code, token)


def audit_and_reload(phone: Phone, screen: str, showing: str) -> None:
    """The screen shows these words, and after a reload shows them again and passes the audit."""
    phone.text(showing).wait_for()
    phone.reload()
    phone.audit(screen, showing)
