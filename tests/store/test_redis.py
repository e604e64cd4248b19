import asyncio

import pytest
import redis

from tworooms.store.base import Grown, Rejoined, StoreError, Word
from tworooms.store.opening import open_store
from tworooms.store.redis import RedisStore

pytestmark = pytest.mark.anyio


@pytest.fixture
async def pair(redis_url, anyio_backend):
    stores = RedisStore(redis_url), RedisStore(redis_url)
    yield stores
    for store in stores:
        await store.close()


async def heard(signals):
    return await asyncio.wait_for(anext(signals), 20)


async def test_a_server_hears_the_others_and_not_itself(pair):
    one, two = pair
    signals = one.listen()
    assert isinstance(await heard(signals), Rejoined)
    await one.append("MINE", 0, b"entry", now=9)
    await two.append("ABCD", 0, b"entry", now=1)
    await two.tell(b"a few words")
    await two.expire(before=2)
    expected = [Grown("ABCD", 1), Word(two.name, b"a few words"), Grown("ABCD", 0)]
    assert [await heard(signals) for _ in expected] == expected
    await signals.aclose()


async def test_what_was_confirmed_survives_a_killed_redis(pair, redis_process):
    store, _ = pair
    signals = store.listen()
    await heard(signals)
    assert await store.is_durable()
    await store.append("ABCD", 0, b"confirmed", now=1)
    redis_process.kill()
    with pytest.raises(StoreError, match="does not answer"):
        await store.append("ABCD", 1, b"lost", now=2)
    await redis_process.start()
    assert isinstance(await heard(signals), Rejoined)
    assert await store.read("ABCD") == [b"confirmed"]
    await signals.aclose()


async def test_a_redis_that_may_lose_writes_is_noticed(pair, redis_url):
    with redis.Redis.from_url(redis_url) as admin:
        admin.config_set("appendfsync", "everysec")
    assert await pair[0].is_durable() is False


async def test_a_full_redis_confirms_nothing(pair, redis_url):
    store, _ = pair
    await store.append("ABCD", 0, b"kept", now=1)
    with redis.Redis.from_url(redis_url) as admin:
        admin.config_set("maxmemory", 1)
    with pytest.raises(StoreError, match="memory"):
        await store.append("ABCD", 1, b"refused", now=2)
    assert await store.read("ABCD") == [b"kept"]


async def test_a_newer_format_is_left_alone(pair, redis_url):
    with redis.Redis.from_url(redis_url) as admin:
        admin.set("tworooms:version", 2)
    with pytest.raises(StoreError, match="newer"):
        await pair[0].count()


async def test_a_wrong_password_is_not_repeated(redis_url):
    with redis.Redis.from_url(redis_url) as admin:
        admin.config_set("requirepass", "right")
    store = RedisStore(redis_url.replace("://", "://:hunter2@"))
    with pytest.raises(StoreError, match="password") as failure:
        await store.count()
    assert "hunter2" not in str(failure.value)
    await store.close()


@pytest.mark.parametrize("address", ["postgres://127.0.0.1/games", "redis://127.0.0.1:port"])
def test_an_address_that_is_no_store_is_explained(address):
    with pytest.raises(StoreError, match="redis://"):
        open_store(address)
