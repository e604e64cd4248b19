"""A deleted party leaves no trace in the SQLite store's files, and gives its room back."""

import asyncio
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tworooms.store import sqlite_file, sqlite_tables
from tworooms.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
CODES = [f"PARTY{letter}" for letter in "BDFGHJKL"]


@pytest.fixture
async def store(path, monkeypatch):
    connect = sqlite3.connect

    def as_most_builds_do(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", as_most_builds_do)
    monkeypatch.setattr(sqlite_file, "BUSY_SECONDS", 0.01)
    store = SqliteStore(path)
    await store.expire(before=0)
    yield store
    await store.close()


async def fill(store):
    """The parties take turns, so they share pages. The nth was last active at the time n."""
    rng = random.Random(1)
    logs = {
        code: [code.encode() * rng.choice([5, 20, 40, 90, 900]) for _ in range(40)]
        for code in CODES
    }
    await asyncio.gather(
        *(
            store.append(code, position, logs[code][position], now)
            for position in range(40)
            for now, code in enumerate(CODES)
        )
    )
    return logs


def on_disk(path):
    """Another process reads them: closing a file here would drop SQLite's locks on it."""
    reader = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = [path, *path.parent.glob("*-wal")]
    return subprocess.check_output([sys.executable, "-S", "-c", reader, *files])


def readable(path, codes=CODES):
    contents = on_disk(path)
    return [code for code in codes if code.encode() in contents]


@pytest.mark.parametrize("always_rebuilt_bytes", [2**24, 0], ids=["small", "large"])
async def test_each_deleted_party_is_gone_at_once(store, path, monkeypatch, always_rebuilt_bytes):
    monkeypatch.setattr(sqlite_tables, "ALWAYS_REBUILT_BYTES", always_rebuilt_bytes)
    logs = await fill(store)
    for gone, code in enumerate(CODES, 1):
        assert await store.read(code) == logs[code]
        assert await store.expire(before=gone) == [code]
        assert readable(path) == CODES[gone:]
        kept = sum(len(entry) for code in CODES[gone:] for entry in logs[code])
        assert len(on_disk(path)) < 1.7 * kept + 20_000


async def test_no_stray_copy_is_left_while_a_large_file_waits_to_be_rebuilt(
    store, path, monkeypatch
):
    monkeypatch.setattr(sqlite_tables.Tables, "_is_worth_rebuilding", lambda _: False)
    rng = random.Random(1)
    codes = [f"PARTY{number:02}" for number in range(30)]
    await asyncio.gather(
        *(
            store.append(code, position, code.encode() * rng.choice([10, 20, 30, 60, 200]), now)
            for position in range(100)
            for now, code in rng.sample(list(enumerate(codes)), len(codes))
        )
    )
    for gone in range(3, 30, 3):
        await store.expire(before=gone)
        assert readable(path, codes) == codes[gone:]
    await store.close()

    store = SqliteStore(path)
    assert await store.count() == 3
    assert await store.append(codes[0], 0, b"a new party", now=30)
    assert await store.read(codes[0]) == [b"a new party"]
    await store.close()


async def test_what_an_earlier_run_left_behind_is_cleared(store, path):
    logs = await fill(store)
    await store.close()
    with closing(sqlite3.connect(path, isolation_level=None)) as earlier:
        earlier.execute("DELETE FROM entries WHERE code != ?", CODES[:1])
    size = path.stat().st_size
    assert readable(path) == CODES

    store = SqliteStore(path)
    assert await store.expire(before=0) == []
    assert readable(path) == CODES[:1]
    assert len(on_disk(path)) < size / 3
    assert await store.read(CODES[0]) == logs[CODES[0]]
    await store.close()


async def test_a_backup_that_is_reading_only_puts_the_clearing_off(store, path):
    await fill(store)
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM entries").fetchall()
        assert await store.expire(before=1) == CODES[:1]
        assert readable(path) == CODES
    assert await store.expire(before=1) == []
    assert readable(path) == CODES[1:]


async def test_a_checkpoint_outlasts_a_restart_and_is_wiped_with_its_party(store, path):
    await fill(store)
    for code in CODES * 2:
        await store.keep_checkpoint(code, code.encode() * 50)
    await store.close()
    store = SqliteStore(path)
    assert await store.read_checkpoint(CODES[0]) == CODES[0].encode() * 50
    assert await store.count() == len(CODES)
    await store.beat(0)
    await store.expire(before=3)
    assert readable(path) == CODES[3:]
    await store.close()


@pytest.mark.parametrize("until", ["no clock runs", "a day later"])
async def test_the_file_is_not_rebuilt_under_a_running_clock(store, path, until):
    await fill(store)
    await store.beat(0)
    assert await store.expire(before=10) == CODES
    assert readable(path) == []
    size = len(on_disk(path))
    await store.beat(1, urgent=until == "a day later")
    await store.expire(before=24 * 3600 * 1000 if until == "a day later" else 10)
    assert len(on_disk(path)) < size / 3


async def test_a_game_goes_on_between_the_steps_of_a_large_expiry(store):
    await fill(store)
    expiry = asyncio.create_task(store.expire(before=10))
    await asyncio.sleep(0)
    assert 0 < await store.count() < len(CODES)
    assert await expiry == CODES


async def test_a_party_that_a_crash_left_half_deleted_stays_deleted(store, path):
    await asyncio.gather(*(store.append("BBBBB", place, b"old game", 1) for place in range(300)))
    await store._submit(lambda: store._tables.expire_some(before=2))
    assert await store.append("BBBBB", 0, b"new game", 3)
    await store.close()
    store = SqliteStore(path)
    assert await store.read("BBBBB") == [b"new game"]
    assert await store.expire(before=0) == []
    assert readable(path, ["old game", "new game"]) == ["new game"]
    await store.close()
