"""What every request passes through: the Origin check, safe headers, and secret-free errors."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tworooms.server.door import FOREIGN_ORIGIN, is_own_origin
from tworooms.server.faults import report
from tworooms.server.routes.replies import Rejected, reply

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; media-src 'self' blob:; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"microphone=(self), camera=()"),
]
_HOST_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789.-:")


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        policy = _POLICY.format(sockets=_own_sockets(connection.headers.get("host", "")))
        answered = False

        async def send_guarded(message: Message) -> None:
            nonlocal answered
            answered = True
            if message["type"].endswith("http.response.start"):
                extra = [*_HEADERS, (b"content-security-policy", policy.encode())]
                message = {**message, "headers": [*message["headers"], *extra]}
            await send(message)

        try:
            if not is_own_origin(connection, self._public_url):
                raise Rejected(FOREIGN_ORIGIN)
            await self._app(scope, receive, send_guarded)
        except Exception as error:
            rejection = error if isinstance(error, Rejected) else Rejected(report(error))
            if not answered:
                response = reply(connection, rejection.message, rejection.headers)
                await response(scope, receive, send_guarded)


def _own_sockets(host: str) -> str:
    """Older Safaris do not count a page's own WebSockets as 'self'."""
    return f" ws://{host} wss://{host}" if host and set(host.lower()) <= _HOST_CHARACTERS else ""
