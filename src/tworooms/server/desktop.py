"""What a terminal would tell the host, kept for the page of a server that has none."""

import logging
import time
from collections import deque
from collections.abc import Callable

from tworooms.store.base import StoreError
from tworooms.store.sqlite_file import PROBLEM_NAMES, FileFailure
from tworooms.text.message import Message

# A store can refuse a big write and take the next small one. Failures are logged each 30 seconds.
TROUBLE_SECONDS = 45
_LOG_LINES = 20


class Desktop(logging.Handler):
    """Hears the server's log, which holds no secrets."""

    def __init__(
        self, before_stop: Callable[[], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
        self.lines: deque[str] = deque(maxlen=_LOG_LINES)
        self.may_sleep = False
        self.stopping = False
        self.on_stop: Callable[[], None] = lambda: None
        self._before_stop = before_stop
        self._clock = clock
        self._failure: StoreError | None = None
        self._troubled_until = clock()

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))
        if failure := getattr(record, "failure", None):
            self._failure, self._troubled_until = failure, self._clock() + TROUBLE_SECONDS
        elif getattr(record, "event", None) == "store_back":
            self._troubled_until = self._clock()

    def store_trouble(self, stalled: bool) -> Message | None:
        if self._failure and (stalled or self._clock() < self._troubled_until):
            return in_a_hosts_words(self._failure)
        return None

    def cannot_keep_awake(self) -> None:
        self.may_sleep = True

    def stop(self) -> None:
        if not self.stopping:
            self._before_stop()
            self.stopping = True
            self.on_stop()


def in_a_hosts_words(error: StoreError) -> Message:
    """The error's own words name flags, which take a terminal."""
    if isinstance(error, FileFailure) and error.problem in PROBLEM_NAMES:
        return Message("desktop_store", problem=PROBLEM_NAMES[error.problem], file=str(error.path))
    return Message("desktop_store_failed", report=str(error))
