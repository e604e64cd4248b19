import pytest

from tworooms.store.redis import RedisStore
from tworooms.store.sqlite import SqliteStore


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.sqlite"


@pytest.fixture
def open_sqlite(path):
    return lambda: SqliteStore(path)


@pytest.fixture
def open_redis(redis_url):
    return lambda: RedisStore(redis_url)


@pytest.fixture(params=["sqlite", "redis"])
def open_kind(request):
    """Each kind of store has an `open_<kind>` fixture."""
    return request.getfixturevalue(f"open_{request.param}")


@pytest.fixture
async def open_store(open_kind, anyio_backend):
    """Opens the same storage at each call."""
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
