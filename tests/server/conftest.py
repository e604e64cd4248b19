import pytest

from tests.server.harness import Server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def idle_server(tmp_path, anyio_backend):
    server = Server(tmp_path / "games.sqlite")
    yield server
    await server.stop()


@pytest.fixture
async def server(idle_server):
    return await idle_server.start()
