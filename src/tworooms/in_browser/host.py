"""Takes the place of uvicorn: it hands a page's requests and sockets to the server's own routes."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
from starlette.types import Message, Scope

from tworooms.in_browser.store import DeviceStore
from tworooms.server.faults import in_background
from tworooms.server.limits import Limits, RateLimit
from tworooms.server.registry import Registry
from tworooms.server.routing import application, game_routes
from tworooms.server.site import Site
from tworooms.server.steady_clock import SteadyClock, date_ms
from tworooms.server.timekeeper import Timekeeper

_FREELY = RateLimit(per_second=1000, burst=1000)
_WEEK_SECONDS = 7 * 24 * 3600
# There are no strangers to keep out, and a page that has fallen silent is only asleep.
LIMITS = Limits(
    actions=_FREELY,
    prints=_FREELY,
    recaps=_FREELY,
    card_checks=_FREELY,
    deck_questions=_FREELY,
    card_trials=_FREELY,
    hello_seconds=_WEEK_SECONDS,
    silence_seconds=_WEEK_SECONDS,
    keep_days=30,
)
_HERE = Site("localhost", 80)


class Reply(NamedTuple):
    status: int
    media_type: str
    body: bytes


class Socket:
    """The page's end of a connection."""

    def __init__(self) -> None:
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self.inbox.put_nowait({"type": "websocket.connect"})

    def send(self, text: str) -> None:
        self.inbox.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self.inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})


class Host:
    def __init__(self, store: DeviceStore) -> None:
        # A browser's only clock that counts the phone's sleep is the date.
        timekeeper = Timekeeper(store, SteadyClock(uptime=date_ms))
        self._registry = Registry(store, LIMITS, timekeeper)
        self._app = application(game_routes(self._registry, _HERE), _HERE)

    def start(self) -> None:
        in_background(self._registry.run())

    async def request(self, method: str, address: str, headers: str, body: Any) -> Reply:
        """`headers` is a JSON object, and `body` a JavaScript array of bytes."""
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": body.to_bytes()})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        scope = _scope("http", address, msgspec.json.decode(headers))
        await self._app({**scope, "method": method}, inbox.get, send)
        start, *parts = sent
        media_type = dict(start["headers"]).get(b"content-type", b"").decode()
        return Reply(start["status"], media_type, b"".join(part["body"] for part in parts))

    def connect(self, on_message: Callable[[str], None], on_close: Callable[[], None]) -> Socket:
        socket = Socket()

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                on_message(message["text"])

        async def serve() -> None:
            try:
                await self._app(_scope("websocket", "/api/socket", {}), socket.inbox.get, send)
            finally:
                on_close()

        in_background(serve())
        return socket


def _scope(kind: str, address: str, headers: dict[str, str]) -> Scope:
    path, _, query = address.partition("?")
    named = {"host": _HERE.host, **headers}
    return {
        "type": kind,
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in named.items()],
        "client": ("127.0.0.1", 0),
    }
