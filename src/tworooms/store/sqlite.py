"""The default store: one SQLite file, used by one server."""

import asyncio
import os
from collections.abc import Callable
from contextlib import ExitStack, nullcontext, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import monotonic, sleep
from typing import Any, NamedTuple, TypeVar

from tworooms.store.base import OUTAGE_MS, PAGE, Outage, StoreError
from tworooms.store.sqlite_file import explained, opened
from tworooms.store.sqlite_tables import LARGEST_GROUP, Row, Tables
from tworooms.store.sqlite_watch import Watch

T = TypeVar("T")
_LONGEST_UNMARKED_MS = 60_000
_LONGEST_PUT_OFF_MS = 24 * 3600 * 1000
"""Games wait while the file is rebuilt, so that is put off while a clock runs."""
_BUSY_COMMIT_SECONDS = 0.004
"""While several parties share each commit, commits are this far apart: each costs much CPU."""


class _Job(NamedTuple):
    work: Row | Callable[[], Any]
    outcome: "asyncio.Future[Any]"


class SqliteStore:
    """A `Store` whose disk work happens on one thread of its own.

    Appends that arrive during a commit share the next one. Opening blocks, and raises
    `StoreError` rather than touch a file that is foreign, damaged, newer or in use.
    """

    keeps_checkpoints = True

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(os.path.realpath(Path(path).expanduser()))
        with explained(self.path), ExitStack() as resources:
            self._tables = Tables(resources.enter_context(opened(self.path)))
            self._watch = Watch(self.path, self._tables)
            self._resources = resources.pop_all()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closing: asyncio.Future[None] | None = None
        self._beat: int | None = None
        self._marked_at = 0
        self._outages: list[Outage] = []
        self._clocks_run = False
        self._put_off_since: int | None = None
        Thread(target=self._work, name="sqlite", daemon=True).start()

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        self._marked_at = 0
        return bool(await self._submit(Row(code, position, now, entry)))

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        entries: list[bytes] = []
        while True:
            page = await self._submit(partial(self._tables.read, code, start + len(entries)))
            entries += page
            if len(page) < PAGE:
                return entries

    async def read_checkpoint(self, code: str) -> bytes | None:
        return await self._submit(lambda: self._tables.read_checkpoint(code))

    async def keep_checkpoint(self, code: str, checkpoint: bytes) -> None:
        await self._submit(lambda: self._tables.keep_checkpoint(code, checkpoint))

    async def count(self) -> int:
        return await self._submit(self._tables.count)

    async def last_appended(self, since: int, before: int) -> list[str]:
        return await self._submit(lambda: self._tables.last_appended(since, before))

    async def expire(self, before: int) -> list[str]:
        codes: list[str] = []
        done = False
        while not done:
            some, done = await self._submit(lambda: self._tables.expire_some(before))
            codes += some
        if self._put_off_since is None:
            self._put_off_since = before
        if rebuild := not self._clocks_run or before - self._put_off_since >= _LONGEST_PUT_OFF_MS:
            self._put_off_since = before
        await self._submit(lambda: self._tables.clear_away(rebuild=rebuild))
        self._outages = [outage for outage in self._outages if outage.end >= before]
        return codes

    async def last_beat(self) -> int:
        return self._beat or await self._submit(self._tables.last_beat)

    async def beat(self, now: int, *, urgent: bool = True) -> list[Outage]:
        last, self._clocks_run = self._beat, urgent
        steady = last is not None and 0 <= now - last <= OUTAGE_MS
        marked = 0 <= now - self._marked_at < _LONGEST_UNMARKED_MS
        if urgent or not (steady and marked and self._watch.is_as_left()):
            try:
                self._outages = await self._submit(lambda: self._tables.beat(now, last))
            except StoreError:
                # Only rebuilding may make room.
                self._clocks_run = False
                raise
            self._marked_at = now
        self._beat = now
        return self._outages

    async def close(self) -> None:
        if self._closing is None:
            self._closing = self._submit(self._let_go)
            self._jobs.put(None)
        await asyncio.shield(self._closing)

    def _let_go(self) -> None:
        with self._resources, suppress(StoreError):
            self._watch.check()

    def _submit(self, work: Row | Callable[[], T]) -> "asyncio.Future[T]":
        if self._closing is not None:
            raise StoreError(f"The store {self.path} is closed.")
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, outcome))
        return outcome

    def _work(self) -> None:
        appends: list[_Job] = []
        while job := self._jobs.get():
            if isinstance(job.work, Row):
                appends.append(job)
                if len(appends) < LARGEST_GROUP and not self._jobs.empty():
                    continue
            next_at = monotonic() + _BUSY_COMMIT_SECONDS
            if appends:
                self._do(appends)
            if not isinstance(job.work, Row):
                self._do([job])
            elif 1 < len(appends) < LARGEST_GROUP:
                sleep(max(0, next_at - monotonic()))
            appends = []

    def _do(self, jobs: list[_Job]) -> None:
        """A group of appends, or one job of another kind."""
        first, results = jobs[0].work, list[Any]()
        try:
            watched = nullcontext() if first == self._let_go else self._watch.watching()
            with explained(self.path), watched:
                rows = [job.work for job in jobs if isinstance(job.work, Row)]
                results += self._tables.append(rows) if isinstance(first, Row) else [first()]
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
