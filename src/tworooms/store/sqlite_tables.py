"""The SQL of the SQLite store. Everything here blocks."""

import sqlite3
from array import array
from collections import defaultdict
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from tworooms.store.base import OUTAGE_MS, PAGE, Outage

# Five values a row must stay within the 999 that older builds of SQLite allow in a statement.
LARGEST_GROUP = 190
# Games wait while the file is rebuilt, so a larger one is left until a quarter of its rows went.
ALWAYS_REBUILT_BYTES = 16 * 2**20
# A DELETE moves other rows about, and leaves copies of them that nothing later wipes. So a row is
# overwritten where it lies, and goes when the file is rebuilt.
_BLANK = """
UPDATE entries SET code = zeroblob(length(code)), entry = zeroblob(length(entry)) WHERE id = ?
"""
_IS_BLANK = "typeof(code) = 'blob'"
_BLANKED_AT_ONCE = 200
_CHECKPOINT = " checkpoint"
"""After a party's code, in the row of its checkpoint. So that is wiped as its entries are."""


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
        self._checkpoints: dict[str, int] = {}
        self._doomed: list[tuple[int, str]] = []
        """The rows of a deleted party that are still to be blanked, even after a crash."""
        self._last_id = 0
        for id, code, position, appended in connection.execute(
            f"SELECT id, code, position, appended FROM entries WHERE NOT {_IS_BLANK} ORDER BY id"
        ):
            if code.endswith(_CHECKPOINT):
                self._checkpoints[code.removesuffix(_CHECKPOINT)] = id
            elif position and code not in self._ids:
                self._doomed.append((id, code))
            else:
                self._note(id, code, appended)
        [(self._last_id,)] = connection.execute("SELECT coalesce(max(id), 0) FROM entries")
        # What an earlier run deleted and left behind is not known, so assume the worst.
        self._deleted_rows = self._rows() + 1
        self._wal_has_deleted_rows = True

    def _note(self, id: int, code: str, appended: int) -> None:
        self._ids[code].append(id)
        self._appended[code] = appended
        self._last_id = id

    def _rows(self) -> int:
        return sum(map(len, self._ids.values()))

    def length(self, code: str) -> int:
        return len(self._ids.get(code, ()))

    def append(self, rows: list[Row]) -> list[bool]:
        lengths: dict[str, int] = {}
        fits: list[bool] = []
        for row in rows:
            length = lengths.get(row.code) or self.length(row.code)
            fits.append(row.position == length)
            lengths[row.code] = length + fits[-1]
        fitting = list(enumerate(compress(rows, fits), self._last_id + 1))
        if fitting:
            # One statement, not executemany: after each, this thread queues for the GIL again.
            places = ",".join(["(?,?,?,?,?)"] * len(fitting))
            values = [value for id, row in fitting for value in (id, *row)]
            self._connection.execute(f"INSERT INTO entries VALUES {places}", values)
            for id, row in fitting:
                self._note(id, row.code, row.appended)
        return [fit or self._holds(row) for fit, row in zip(fits, rows, strict=True)]

    def _holds(self, row: Row) -> bool:
        if not 0 <= row.position < self.length(row.code):
            return False
        query = "SELECT 1 FROM entries WHERE id = ? AND entry = ?"
        id = self._ids[row.code][row.position]
        return bool(self._connection.execute(query, (id, row.entry)).fetchall())

    def read(self, code: str, start: int) -> list[bytes]:
        ids = ",".join(map(str, self._ids.get(code, ())[start : start + PAGE]))
        rows = self._connection.execute(
            f"SELECT entry FROM entries WHERE id IN ({ids}) ORDER BY id"
        )
        return [entry for (entry,) in rows]

    def read_checkpoint(self, code: str) -> bytes | None:
        query = "SELECT entry FROM entries WHERE id = ?"
        rows = self._connection.execute(query, (self._checkpoints.get(code),)).fetchall()
        return rows[0][0] if rows else None

    def keep_checkpoint(self, code: str, checkpoint: bytes) -> None:
        if code not in self._ids:
            return
        row = self._last_id + 1, code + _CHECKPOINT, 0, self._appended[code], checkpoint
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            replaced = connection.execute(_BLANK, (self._checkpoints.get(code),)).rowcount
            connection.execute("INSERT INTO entries VALUES (?,?,?,?,?)", row)
        self._deleted_rows += replaced
        self._checkpoints[code] = self._last_id = row[0]

    def _rows_of(self, code: str) -> list[tuple[int, str]]:
        kept = [(self._checkpoints[code], code + _CHECKPOINT)] if code in self._checkpoints else []
        return kept + [(id, code) for id in self._ids[code]]

    def count(self) -> int:
        return len(self._ids)

    def last_appended(self, since: int, before: int) -> list[str]:
        return [code for code, appended in self._appended.items() if since <= appended < before]

    def expire_some(self, before: int) -> tuple[list[str], bool]:
        """Also says whether that was all. A log's first row goes first, which dooms the rest."""
        codes, rows = [], self._doomed[:]
        for code, appended in self._appended.items():
            if len(rows) >= _BLANKED_AT_ONCE:
                break
            if appended < before:
                codes.append(code)
                rows += self._rows_of(code)
        blanked = [(id,) for id, _ in rows[:_BLANKED_AT_ONCE]]
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany(_BLANK, blanked)
            connection.execute("DELETE FROM outages WHERE ended < ?", (before,))
        self._doomed = rows[_BLANKED_AT_ONCE:]
        self._deleted_rows += len(blanked)
        self._wal_has_deleted_rows |= bool(blanked)
        for code in codes:
            del self._ids[code], self._appended[code]
            self._checkpoints.pop(code, None)
        return codes, len(rows) < _BLANKED_AT_ONCE

    def clear_away(self, *, rebuild: bool) -> None:
        """What a full disk or another program's reading prevents is done at the next expiry."""
        with suppress(sqlite3.OperationalError):
            if rebuild and self._deleted_rows and self._is_worth_rebuilding():
                self._wal_has_deleted_rows = True
                self._connection.execute(f"DELETE FROM entries WHERE {_IS_BLANK}")
                # The parties share pages, so freeing whole pages would hardly shrink the file.
                self._connection.execute("VACUUM")
                self._deleted_rows = 0
        if self._wal_has_deleted_rows:
            self._wal_has_deleted_rows = not self.empty_the_wal()

    def _is_worth_rebuilding(self) -> bool:
        [(size,)] = self._connection.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        return bool(size <= ALWAYS_REBUILT_BYTES) or 3 * self._deleted_rows >= self._rows()

    def empty_the_wal(self) -> bool:
        with suppress(sqlite3.OperationalError):
            [(busy, _, _)] = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not busy
        return False

    def are_whole(self) -> bool:
        """Whether the file, and not just SQLite's cache of it, holds each row that it was given."""
        known = sorted([*self._doomed, *(row for code in self._ids for row in self._rows_of(code))])
        with suppress(sqlite3.DatabaseError):
            self._connection.execute("PRAGMA shrink_memory")
            sound = self._connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
            query = f"SELECT id, code FROM entries WHERE NOT {_IS_BLANK} ORDER BY id"
            return sound and self._connection.execute(query).fetchall() == known
        return False

    def last_beat(self) -> int:
        [(at,)] = self._connection.execute("SELECT coalesce(max(at), 0) FROM last_beat")
        return int(at)

    def beat(self, now: int, last: int | None) -> list[Outage]:
        """The `last` beat of this run may be later than the one in the file."""
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(
                "INSERT INTO outages SELECT max(:last, at) AS since, :now FROM last_beat"
                " WHERE :now - since > :longest",
                {"now": now, "last": last or 0, "longest": OUTAGE_MS},
            )
            connection.execute("REPLACE INTO last_beat VALUES (1, ?)", (now,))
        rows = self._connection.execute("SELECT started, ended FROM outages ORDER BY started")
        return [Outage(*row) for row in rows]
