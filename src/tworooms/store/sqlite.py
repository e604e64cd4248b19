"""The default store: one SQLite file, used by one server."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, TypeVar

from tworooms.store.base import OUTAGE_MS, Outage, StoreError
from tworooms.store.sqlite_file import explained, opened

T = TypeVar("T")

# Four values a row must stay within the 999 that older builds of SQLite allow in a statement.
LARGEST_GROUP = 240


class _Row(NamedTuple):
    code: str
    position: int
    appended: int
    entry: bytes


class _Log(NamedTuple):
    length: int
    appended: int


class SqliteStore:
    """A `Store` whose disk work happens on one thread of its own.

    Appends that arrive during a commit share the next one. Opening blocks, and raises
    `StoreError` rather than touch a file that is foreign, damaged, newer or in use.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(os.path.realpath(Path(path).expanduser()))
        with explained(self.path), ExitStack() as resources:
            self._tables = _Tables(resources.enter_context(opened(self.path)))
            self._resources = resources.pop_all()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")
        self._waiting: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        self._require_open()
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((_Row(code, position, now, entry), outcome))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return await outcome

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        self._require_open()
        return await self._on_thread(lambda: self._tables.read(code, start))

    async def count(self) -> int:
        self._require_open()
        return await self._on_thread(self._tables.count)

    async def expire(self, before: int) -> list[str]:
        self._require_open()
        return await self._on_thread(lambda: self._tables.expire(before))

    async def beat(self, now: int) -> list[Outage]:
        self._require_open()
        return await self._on_thread(lambda: self._tables.beat(now))

    async def close(self) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._finish())
        await asyncio.shield(self._closing)

    def _require_open(self) -> None:
        if self._closing is not None:
            raise StoreError(f"The store {self.path} is closed.")

    async def _finish(self) -> None:
        if self._committer is not None:
            await self._committer
        await self._on_thread(self._resources.close)
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        with explained(self.path):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def _commit_waiting(self) -> None:
        while group := self._waiting[:LARGEST_GROUP]:
            del self._waiting[:LARGEST_GROUP]
            await self._commit(group)

    async def _commit(self, group: list[tuple[_Row, asyncio.Future[bool]]]) -> None:
        rows = [row for row, _ in group]
        try:
            added = await self._on_thread(lambda: self._tables.append(rows))
        except Exception as error:
            for _, outcome in group:
                if not outcome.cancelled():
                    outcome.set_exception(error)
        else:
            for (_, outcome), was_added in zip(group, added, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(was_added)


class _Tables:
    """The blocking half. As the file's only writer, it can keep the logs' lengths in memory."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        # Beside max(), SQLite takes a plain column from the row that has the maximum.
        last_rows = connection.execute(
            "SELECT code, max(position), appended FROM entries GROUP BY code"
        )
        self._logs = {code: _Log(position + 1, appended) for code, position, appended in last_rows}

    def append(self, rows: list[_Row]) -> list[bool]:
        grown: dict[str, _Log] = {}
        added: list[bool] = []
        values: list[str | int | bytes] = []
        for row in rows:
            log = grown.get(row.code) or self._logs.get(row.code)
            fits = row.position == (log.length if log else 0)
            added.append(fits)
            if fits:
                grown[row.code] = _Log(row.position + 1, row.appended)
                values += row
        if values:
            # One statement, not executemany: after each, this thread queues for the GIL again.
            places = ",".join(["(?,?,?,?)"] * sum(added))
            self._connection.execute(f"INSERT INTO entries VALUES {places}", values)
            self._logs.update(grown)
        return added

    def read(self, code: str, start: int) -> list[bytes]:
        rows = self._connection.execute(
            "SELECT entry FROM entries WHERE code = ? AND position >= ? ORDER BY position",
            (code, start),
        )
        return [entry for (entry,) in rows]

    def count(self) -> int:
        return len(self._logs)

    def expire(self, before: int) -> list[str]:
        codes = [code for code, log in self._logs.items() if log.appended < before]
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany("DELETE FROM entries WHERE code = ?", zip(codes))
            connection.execute("DELETE FROM outages WHERE ended < ?", (before,))
        for code in codes:
            del self._logs[code]
        return codes

    def beat(self, now: int) -> list[Outage]:
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(
                "INSERT INTO outages SELECT at, :now FROM last_beat WHERE :now - at > :longest",
                {"now": now, "longest": OUTAGE_MS},
            )
            connection.execute("REPLACE INTO last_beat VALUES (1, ?)", (now,))
        rows = self._connection.execute("SELECT started, ended FROM outages ORDER BY started")
        return [Outage(*row) for row in rows]
