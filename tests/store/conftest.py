import pytest

from tworooms.store.sqlite import SqliteStore


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite"


@pytest.fixture
def open_sqlite(path):
    return lambda: SqliteStore(path)


@pytest.fixture(params=["sqlite"])
async def open_store(request, anyio_backend):
    """Opens the same storage at each call. Each kind of store has an `open_<kind>` fixture."""
    open_kind = request.getfixturevalue(f"open_{request.param}")
    stores = []

    def open_store():
        stores.append(open_kind())
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


@pytest.fixture
def store(open_store):
    return open_store()
