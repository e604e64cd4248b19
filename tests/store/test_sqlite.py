"""What is particular to the SQLite store: its file, and everything that can go wrong with it."""

import asyncio
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tworooms.store import sqlite_file
from tworooms.store.base import StoreError
from tworooms.store.sqlite import SqliteStore
from tworooms.store.sqlite_tables import Row

pytestmark = pytest.mark.anyio

OTHER_SERVER = """
import asyncio, sys
from tworooms.store.sqlite import SqliteStore

store = SqliteStore(sys.argv[1])
print(asyncio.run(store.append("ABCD", 0, b"confirmed", 1)), flush=True)
sys.stdin.read()
"""
NOT_AS_ROOT = """
import os, sys
from tworooms.store.sqlite import SqliteStore

if sys.platform != "win32" and os.getuid() == 0:
    os.setuid(65534)
SqliteStore(sys.argv[1])
"""


@pytest.fixture
async def store(path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "BUSY_SECONDS", 0.01)
    store = SqliteStore(path)
    yield store
    await store.close()


@pytest.fixture
async def used_path(store):
    await store.append("ABCD", 0, b"entry" * 10_000, now=1)
    await store.close()
    return store.path


def connection_of(store):
    return store._tables._connection


def names_in(folder):
    return {file.name for file in folder.iterdir()}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, offset, contents):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(contents)


def assert_refused_and_untouched(path, message):
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message) as refusal:
        SqliteStore(path)
    assert path.name in str(refusal.value)
    assert "--store" in str(refusal.value)
    assert path.read_bytes() == before


async def test_it_makes_its_folders_and_keeps_its_files_private(tmp_path):
    folder = tmp_path / "new" / "föl der"
    store = SqliteStore(folder / "games.sqlite")
    await store.append("ABCD", 0, b"secret", now=1)
    modes = {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}
    await store.close()
    assert {"games.sqlite", "games.sqlite-wal"} <= modes.keys()
    assert sys.platform == "win32" or set(modes.values()) == {0o600}


async def test_commits_wait_for_the_disk(store):
    assert connection_of(store).execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert connection_of(store).execute("PRAGMA synchronous").fetchone() == (2,)
    assert connection_of(store).execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_appends_that_arrive_together_share_one_statement(store):
    statements = []
    connection_of(store).set_trace_callback(statements.append)
    assert all(await asyncio.gather(*(store.append("ABCD", n, b"e", now=1) for n in range(100))))
    assert len(statements) == 1


async def test_only_a_commit_that_parties_share_puts_off_the_next(store, monkeypatch):
    pauses = []
    monkeypatch.setattr("tworooms.store.sqlite.sleep", pauses.append)
    for position in range(3):
        await store.append("ABCD", position, b"e", now=1)
    await store.count()
    assert pauses == []
    both_wait = threading.Event()
    store._submit(both_wait.wait)
    appends = [store._submit(Row(code, 0, 1, b"e")) for code in ("BBBB", "CCCC")]
    both_wait.set()
    assert await asyncio.gather(*appends) == [True, True]
    await store.count()
    assert len(pauses) == 1


async def test_a_full_disk_stores_nothing_and_is_survived(store):
    await store.append("ABCD", 0, b"kept", now=1)
    connection_of(store).execute("PRAGMA max_page_count = 1")
    failures = await asyncio.gather(
        store.append("ABCD", 1, b"secret" * 10_000, now=1),
        store.append("WXYZ", 0, b"secret", now=1),
        return_exceptions=True,
    )
    for failure in failures:
        assert isinstance(failure, StoreError)
        assert "disk is full" in str(failure)
        assert "secret" not in str(failure)
    assert await store.read("ABCD") == [b"kept"]
    assert await store.count() == 1

    connection_of(store).execute("PRAGMA max_page_count = 100000")
    assert await store.append("ABCD", 1, b"secret" * 10_000, now=1)


async def test_a_lock_held_by_another_program_is_reported_and_survived(store, path):
    await store.append("ABCD", 0, b"kept", now=1)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        for write in (store.append("ABCD", 1, b"entry", now=1), store.beat(1), store.expire(2)):
            with pytest.raises(StoreError, match="locked by another program"):
                await write
    assert await store.append("ABCD", 1, b"entry", now=1)
    assert await store.read("ABCD") == [b"kept", b"entry"]


async def test_a_second_server_is_refused_until_the_first_is_killed(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    first = await asyncio.create_subprocess_exec(sys.executable, "-c", OTHER_SERVER, path, **pipes)
    try:
        assert (await first.stdout.readline()).strip() == b"True"
        assert_refused_and_untouched(path, "in use by another tworooms server")
    finally:
        first.kill()
        await first.communicate()
    second = SqliteStore(path)
    assert await second.read("ABCD") == [b"confirmed"]
    await second.close()


async def test_another_spelling_of_the_path_is_the_same_store(store, path):
    with pytest.raises(StoreError, match="in use"):
        SqliteStore(path.parent / ".." / path.parent.name / path.name)
    assert await store.append("ABCD", 0, b"entry", now=1)


@pytest.mark.parametrize("contents", [b"\n", b"Guest list\n", b"Guest list\n" * 1000], ids=len)
def test_a_file_that_is_no_database_is_left_alone(path, contents):
    path.write_bytes(contents)
    assert_refused_and_untouched(path, "not a tworooms store")
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("script", ["CREATE TABLE recipes (name)", "PRAGMA application_id = 7"])
def test_another_program_s_database_is_left_alone(path, script):
    run_sql(path, script)
    assert_refused_and_untouched(path, "not a tworooms store")


async def test_a_newer_store_is_left_alone(used_path):
    run_sql(used_path, f"PRAGMA user_version = {sqlite_file.VERSION + 1}")
    assert_refused_and_untouched(used_path, "newer version")


async def test_a_damaged_store_is_left_alone(used_path):
    overwrite(used_path, 4096, b"\xff" * 4096)
    assert_refused_and_untouched(used_path, "is damaged")


async def test_a_store_cut_short_is_left_alone(used_path):
    used_path.write_bytes(used_path.read_bytes()[:10_000])
    assert_refused_and_untouched(used_path, "is damaged")


async def test_a_read_only_store_is_found_out_at_the_start(used_path):
    # File permissions do not stop root; a write version from the future stops everyone.
    overwrite(used_path, 18, b"\x03")
    assert_refused_and_untouched(used_path, "read-only")
    assert not [*used_path.parent.glob("*-wal"), *used_path.parent.glob("*-shm")]


@pytest.mark.parametrize("name", ["games.sqlite", "games.sqlite-wal", "games.sqlite-shm"])
async def test_a_file_without_write_permission_is_named_and_nothing_is_left(used_path, name):
    # Not in tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        path = folder / "games.sqlite"
        path.write_bytes(used_path.read_bytes())
        (folder / name).touch()
        for file, mode in ((folder, 0o777), (path, 0o666), (folder / name, 0o444)):
            file.chmod(mode)
        command = [sys.executable, "-c", NOT_AS_ROOT, path]
        server = await asyncio.create_subprocess_exec(*command, stderr=subprocess.PIPE)
        assert f"{name} is read-only".encode() in (await server.communicate())[1]
        assert names_in(folder) == {path.name, name}


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(StoreError, match="is a folder"):
        SqliteStore(tmp_path)


def test_a_path_through_a_file_is_refused(path):
    path.touch()
    with pytest.raises(StoreError, match="cannot be created"):
        SqliteStore(path / "games.sqlite")
