"""Notices when the file at the store's path is no longer the one that the server writes to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tworooms.store.sqlite_file import GONE, OVERWRITTEN, failure, side_file
from tworooms.store.sqlite_tables import Tables


class Watch:
    """SQLite goes on writing to a deleted file without a word, and reads from its own cache."""

    def __init__(self, path: Path, tables: Tables) -> None:
        self._path, self._wal = path, side_file(path, "wal")
        self._tables = tables
        self._ours = path.stat(), self._wal.stat()
        self._last_write = self._find()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """The work does not start on a lost file, and does not count if it is lost meanwhile."""
        self.check()
        yield
        self._last_write = self._find()

    def check(self) -> None:
        # A copy over the file keeps its identity. A harmless touch or checkpoint looks the same.
        if self._find() != self._last_write and not self._tables.are_whole():
            raise failure(self._path, OVERWRITTEN)

    def is_as_left(self) -> bool:
        """Any thread may ask."""
        return self._look() == self._last_write

    def _look(self) -> tuple[int, int] | None:
        """The time and the size of the file's last write, if it is still ours."""
        with suppress(OSError):
            found = self._path.stat(), self._wal.stat()
            if all(map(os.path.samestat, found, self._ours)):
                return found[0].st_mtime_ns, found[0].st_size
        return None

    def _find(self) -> tuple[int, int]:
        if found := self._look():
            return found
        # This makes a moved file whole, and keeps its pages out of a file that took its place.
        self._tables.empty_the_wal()
        raise failure(self._path, GONE)
