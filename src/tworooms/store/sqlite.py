"""The default store: one SQLite file, used by one server."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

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


class _Job(NamedTuple):
    work: _Row | Callable[[], Any]
    outcome: "asyncio.Future[Any]"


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
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closing: asyncio.Future[None] | None = None
        Thread(target=self._work, name="sqlite", daemon=True).start()

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        return bool(await self._submit(_Row(code, position, now, entry)))

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        return await self._submit(lambda: self._tables.read(code, start))

    async def count(self) -> int:
        return await self._submit(self._tables.count)

    async def expire(self, before: int) -> list[str]:
        return await self._submit(lambda: self._tables.expire(before))

    async def beat(self, now: int) -> list[Outage]:
        return await self._submit(lambda: self._tables.beat(now))

    async def close(self) -> None:
        if self._closing is None:
            self._closing = self._submit(self._resources.close)
            self._jobs.put(None)
        await asyncio.shield(self._closing)

    def _submit(self, work: _Row | Callable[[], T]) -> "asyncio.Future[T]":
        if self._closing is not None:
            raise StoreError(f"The store {self.path} is closed.")
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, outcome))
        return outcome

    def _work(self) -> None:
        appends: list[_Job] = []
        while job := self._jobs.get():
            if isinstance(job.work, _Row):
                appends.append(job)
                if len(appends) < LARGEST_GROUP and not self._jobs.empty():
                    continue
            if appends:
                self._do(appends)
                appends = []
            if not isinstance(job.work, _Row):
                self._do([job])

    def _do(self, jobs: list[_Job]) -> None:
        """A group of appends, or one job of another kind."""
        first, results = jobs[0].work, list[Any]()
        try:
            with explained(self.path):
                rows = [job.work for job in jobs if isinstance(job.work, _Row)]
                results += self._tables.append(rows) if isinstance(first, _Row) else [first()]
        except Exception as error:
            results = [error] * len(jobs)
        jobs[0].outcome.get_loop().call_soon_threadsafe(_settle, jobs, results)


def _settle(jobs: list[_Job], results: list[Any]) -> None:
    for (_, outcome), result in zip(jobs, results, strict=True):
        if outcome.cancelled():
            continue
        if isinstance(result, Exception):
            outcome.set_exception(result)
        else:
            outcome.set_result(result)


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
