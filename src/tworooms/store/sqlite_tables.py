"""The SQL of the SQLite store. Everything here blocks."""

import sqlite3
from array import array
from collections import defaultdict
from itertools import compress
from typing import NamedTuple

from tworooms.store.base import OUTAGE_MS, Outage

# Five values a row must stay within the 999 that older builds of SQLite allow in a statement.
LARGEST_GROUP = 190


class Row(NamedTuple):
    code: str
    position: int
    appended: int
    entry: bytes


class Tables:
    """All logs share one table in the order of arrival, so that a commit writes to one page.

    An index would add a page for each game. As the file's only writer, this keeps one in memory.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._ids: defaultdict[str, array[int]] = defaultdict(lambda: array("q"))
        self._appended: dict[str, int] = {}
        self._last_id = 0
        for id, code, appended in connection.execute(
            "SELECT id, code, appended FROM entries ORDER BY id"
        ):
            self._note(id, code, appended)

    def _note(self, id: int, code: str, appended: int) -> None:
        self._ids[code].append(id)
        self._appended[code] = appended
        self._last_id = id

    def length(self, code: str) -> int:
        return len(self._ids.get(code, ()))

    def append(self, rows: list[Row]) -> list[bool]:
        lengths: dict[str, int] = {}
        added: list[bool] = []
        for row in rows:
            length = lengths.get(row.code) or self.length(row.code)
            added.append(row.position == length)
            lengths[row.code] = length + added[-1]
        fitting = list(enumerate(compress(rows, added), self._last_id + 1))
        if fitting:
            # One statement, not executemany: after each, this thread queues for the GIL again.
            places = ",".join(["(?,?,?,?,?)"] * len(fitting))
            values = [value for id, row in fitting for value in (id, *row)]
            self._connection.execute(f"INSERT INTO entries VALUES {places}", values)
            for id, row in fitting:
                self._note(id, row.code, row.appended)
        return added

    def read(self, code: str, start: int) -> list[bytes]:
        ids = ",".join(map(str, self._ids.get(code, ())[start:]))
        rows = self._connection.execute(
            f"SELECT entry FROM entries WHERE id IN ({ids}) ORDER BY id"
        )
        return [entry for (entry,) in rows]

    def count(self) -> int:
        return len(self._ids)

    def expire(self, before: int) -> list[str]:
        codes = [code for code, appended in self._appended.items() if appended < before]
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            for code in codes:
                connection.executemany("DELETE FROM entries WHERE id = ?", zip(self._ids[code]))
            connection.execute("DELETE FROM outages WHERE ended < ?", (before,))
        for code in codes:
            del self._ids[code], self._appended[code]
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
