"""What the server needs from a store: append-only logs of opaque entries, one for each party."""

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol, runtime_checkable


class StoreError(Exception):
    """The store could not do as asked. The message names the cause and holds no game data."""


class Unconfirmed(StoreError):
    """The entry was sent and no answer came, so it may be stored or not."""


class Outage(NamedTuple):
    """A stretch in which no server was running, in milliseconds since the epoch."""

    start: int
    end: int


OUTAGE_MS = 5000
"""A silence between two beats that is longer than this is an outage."""


PAGE = 500
"""So many entries are read at a time, so that a long log holds up no other party's append."""


class Store(Protocol):
    keeps_checkpoints: bool

    async def append(self, code: str, position: int, entry: bytes, now: int) -> bool:
        """Add an entry, durably, if the log has exactly `position` entries.

        Says whether the log now holds these bytes at that position, so an append can be repeated
        and counts once. A failure stored nothing, unless it is `Unconfirmed`.
        """

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        """The entries from `start` on; none for an unknown code."""

    async def read_checkpoint(self, code: str) -> bytes | None: ...

    async def keep_checkpoint(self, code: str, checkpoint: bytes) -> None:
        """It replaces the last one, and goes with its log."""

    async def count(self) -> int:
        """How many logs there are."""

    async def last_appended(self, since: int, before: int) -> list[str]:
        """The codes of the logs that were last appended to between these times."""

    async def expire(self, before: int) -> list[str]:
        """Delete the logs last appended to before this time, and the outages that ended before it.

        Returns the codes of the deleted logs.
        """

    async def last_beat(self) -> int:
        """The time of the last beat on record, or 0."""

    async def beat(self, now: int, *, urgent: bool = True) -> list[Outage]:
        """Record that a server is running. Returns every outage on record, oldest first.

        It is `urgent` while a clock runs. Otherwise a crash may lose the last minute of beats.
        """

    async def close(self) -> None:
        """Finish the work that was accepted, and let go of the storage."""


class Grown(NamedTuple):
    """Another server appended to this log, or with a length of 0 deleted it."""

    code: str
    length: int


class Broadcast(NamedTuple):
    server: str
    message: bytes


class Subscribed:
    """Listening began, or began again: anything may have been missed."""


Signal = Grown | Broadcast | Subscribed


@runtime_checkable
class SharedStore(Store, Protocol):
    """A store that several servers use at once. `name` is this server's."""

    name: str

    async def is_durable(self) -> bool | None:
        """Whether a confirmed append survives a crash of the store, if that can be found out."""

    async def tell(self, message: bytes) -> None:
        """Pass a `Broadcast` to the other servers, if they are listening."""

    def listen(self) -> AsyncIterator[Signal]:
        """What the other servers do. It outlasts any loss of the connection."""
