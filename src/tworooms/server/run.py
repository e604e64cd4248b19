"""Runs a server until it is told to stop."""

import asyncio
import contextlib
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn

from tworooms.server.app import create_app
from tworooms.server.faults import in_background, log
from tworooms.server.hall import Hall
from tworooms.server.limits import Limits
from tworooms.server.site import Site
from tworooms.store.base import SharedStore, Store

_NOT_DURABLE = (
    "This Redis can lose confirmed actions in a crash. Set appendonly yes and appendfsync always."
)


def configure(hall: Hall, site: Site, proxies: str | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(hall, site),
        lifespan="off",
        ws="websockets-sansio",
        # Deflate more than doubles a connection's memory, and has broken Safari.
        ws_per_message_deflate=False,
        ws_max_size=hall.limits.message_bytes,
        ws_ping_interval=None,
        proxy_headers=proxies is not None,
        forwarded_allow_ips=proxies,
        access_log=False,
        server_header=False,
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=5,
    )


class _Server(uvicorn.Server):
    """Stops gracefully: clients are sent off to reconnect, and what is being stored is finished."""

    def __init__(self, hall: Hall, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._hall = hall

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn's own handler raises the signal again later, before the store is closed.
        self.force_exit, self.should_exit = self.should_exit, True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hall.close()
        await super().shutdown(sockets)


def run(
    listener: socket.socket,
    store: Store,
    site: Site,
    limits: Limits,
    proxies: str | None,
    on_ready: Callable[[], None],
) -> None:
    hall = Hall(store, limits)
    config = configure(hall, site, proxies)

    async def serve() -> None:
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(store.close)
            await hall.tend()
            if isinstance(store, SharedStore) and await store.is_durable() is False:
                log.warning(_NOT_DURABLE, extra={"event": "store_not_durable"})
            stack.callback(in_background(hall.run()).cancel)
            server = _Server(hall, config)
            with server.capture_signals():
                log.info("Serving on port %d.", site.port, extra={"event": "started"})
                on_ready()
                await server.serve([listener])
        log.info("Stopped.", extra={"event": "stopped"})

    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())
