"""Runs a server until it is told to stop."""

import asyncio
import socket
from collections.abc import Callable

import uvicorn

from tworooms.server.app import create_app
from tworooms.server.hall import Hall
from tworooms.server.limits import Limits
from tworooms.server.site import Site
from tworooms.store.base import Store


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
        timeout_graceful_shutdown=1,
    )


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
        try:
            await hall.tend()
            upkeep = asyncio.create_task(hall.run())
            on_ready()
            await uvicorn.Server(config).serve([listener])
            upkeep.cancel()
        finally:
            hall.close()
            await store.close()

    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())
