import asyncio

import pytest

from tests.server.harness import Door, Server
from trials.processes import tworooms


@pytest.fixture
async def idle_server(tmp_path, anyio_backend):
    server = Server(tmp_path / "games.sqlite")
    yield server
    await server.stop()


@pytest.fixture
async def server(idle_server):
    return await idle_server.start()


@pytest.fixture
async def doors(redis_url, anyio_backend):
    doors = []
    for process in (tworooms(redis_url), tworooms(redis_url)):
        doors.append(Door().open(process.port))
        doors[-1].process = process
    try:
        await asyncio.gather(*(door.process.start() for door in doors))
        yield doors
    finally:
        for door in doors:
            door.process.kill()
            await door.close()
