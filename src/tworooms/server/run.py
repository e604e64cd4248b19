"""Runs a server until it is told to stop."""

import asyncio
import contextlib
import gc
import socket
import sys
from collections.abc import Callable
from types import FrameType

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tworooms.party.checkpoint import note_the_build
from tworooms.server.app import create_app
from tworooms.server.awake import Vigil, warn_at_the_terminal
from tworooms.server.collector import Collector
from tworooms.server.desk import learn
from tworooms.server.desktop import Desktop
from tworooms.server.direct_line import UvicornSocket
from tworooms.server.door import is_the_hosts
from tworooms.server.faults import in_background, log
from tworooms.server.limits import Limits
from tworooms.server.network import note_arrival
from tworooms.server.registry import Registry
from tworooms.server.routes.replies import language_of
from tworooms.server.site import Site
from tworooms.store.base import SharedStore, Store
from tworooms.text.language import ENGLISH

_NOT_DURABLE = (
    "This Redis can lose confirmed actions in a crash. Set appendonly yes and appendfsync always."
)
# A proxy that reuses a connection just as it is closed answers 502. Caddy keeps one for 120 s.
_KEEP_ALIVE_SECONDS = 130
_TICK_SECONDS = 5


def allow_many_sockets() -> None:
    """The usual limit on open files, 256 on macOS, is too low for even one big party."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536):
            with contextlib.suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def tune_the_interpreter() -> None:
    # What is loaded by now lives for good, so collections need not stop the games to walk it.
    gc.freeze()
    # An action's garbage has no cycles. Young collections are short, and full ones the Collector's.
    gc.set_threshold(1000, 1, 2**30)
    # Beside a thread that draws a PDF, the event loop waits this long before each of its callbacks.
    sys.setswitchinterval(0.0005)


def configure(registry: Registry, site: Site, proxies: str | None = None) -> uvicorn.Config:
    note_the_build()
    routes = create_app(registry, site)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        note_arrival(connection, site)
        scope["at_desktop"] = site.desktop is not None and is_the_hosts(connection, site)
        await learn(language_of(connection))
        await routes(scope, receive, send)

    return stack(app, registry.limits.message_bytes, proxies, UvicornSocket)


def stack(
    app: ASGIApp,
    message_bytes: int = Limits.message_bytes,
    proxies: str | None = None,
    sockets: type[asyncio.Protocol] = WebSocketsSansIOProtocol,
) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # On Windows, asyncio's own loop closes the listener when a client resets before it is
        # accepted (CPython issue 93821), and its other loop takes only 512 sockets.
        loop="winloop:new_event_loop" if sys.platform == "win32" else "auto",
        lifespan="off",
        ws=sockets,
        # Deflate more than doubles a connection's memory, and has broken Safari.
        ws_per_message_deflate=False,
        ws_max_size=message_bytes,
        ws_ping_interval=None,
        proxy_headers=proxies is not None,
        forwarded_allow_ips=proxies,
        access_log=False,
        server_header=False,
        log_config=None,
        log_level="warning",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )


class _Server(uvicorn.Server):
    """Stops gracefully: clients are sent off to reconnect, and what is being stored is finished."""

    def __init__(self, registry: Registry, config: uvicorn.Config, desktop: Desktop | None) -> None:
        super().__init__(config)
        self._registry = registry
        self._desktop = desktop
        self._loop = asyncio.get_running_loop()
        self._told_to_stop = asyncio.Event()
        if desktop:
            desktop.on_stop = self._told_to_stop.set

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second. A tick keeps the Date header fresh."""
        while not (await self.on_tick(0) or self._told_to_stop.is_set()):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._told_to_stop.wait()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn's own handler raises the signal again later, before the store is closed.
        self.force_exit, self.should_exit = self.should_exit, True
        self._loop.call_soon_threadsafe(self._told_to_stop.set)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._desktop:
            self._desktop.stop()
        self._registry.close()
        await super().shutdown(sockets)


def run(
    listener: socket.socket,
    store: Store,
    site: Site,
    limits: Limits,
    proxies: str | None,
    on_ready: Callable[[], None],
) -> None:
    allow_many_sockets()
    registry = Registry(store, limits)
    config = configure(registry, site, proxies)
    ENGLISH.load()
    tune_the_interpreter()

    async def serve() -> None:
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(store.close)
            # Its first use imports a library, which would hold up every game.
            await run_in_threadpool(int)
            await registry.tend()
            if isinstance(store, SharedStore) and await store.is_durable() is False:
                log.warning(_NOT_DURABLE, extra={"event": "store_not_durable"})
            stack.callback(in_background(registry.run()).cancel)
            stack.callback(in_background(Collector(registry.parties).run()).cancel)
            warn = site.desktop.cannot_keep_awake if site.desktop else warn_at_the_terminal
            stack.callback(in_background(Vigil(registry.parties, on_failure=warn).run()).cancel)
            server = _Server(registry, config, site.desktop)
            with server.capture_signals():
                log.info("Serving on port %d.", site.port, extra={"event": "started"})
                on_ready()
                await server.serve([listener])
        log.info("Stopped.", extra={"event": "stopped"})

    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())
