"""A party's stored log: one entry for each confirmed action."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import reduce

import msgspec

from tworooms.engine.commands import Command
from tworooms.engine.terms import PlayerId, Value
from tworooms.party.consequences import with_consequences
from tworooms.party.events import AnyEvent, Founded
from tworooms.party.evolve import evolve, founded
from tworooms.party.migrations import from_version_1
from tworooms.party.state import Device, Party
from tworooms.text.message import Message

VERSION = 2


class UnreadableLog(Exception):
    """The message holds nothing from the log, which has secrets."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Entry(Value, frozen=True, tag_field="v", tag=VERSION):
    """The state comes from `events` alone. `by` and `step` are kept for the game file.

    `key` stands for the sender and their id for the action, so that a repeat is known.
    An entry is `bare` if it was stored as version 1, without the consequences of its events.
    """

    at: int
    events: tuple[AnyEvent, ...]
    key: int | None = None
    by: PlayerId | None = None
    step: Command | None = None
    bare: bool = False


def action_key(device: Device, action_id: str) -> int:
    return int.from_bytes(hashlib.blake2b(f"{device}{action_id}".encode(), digest_size=7).digest())


encode = msgspec.json.Encoder().encode
_DECODER = msgspec.json.Decoder(Entry)


def _decode(stored: bytes) -> Entry:
    if stored.startswith(b'{"v":'):
        return _DECODER.decode(stored)
    return msgspec.convert(from_version_1(msgspec.json.decode(stored)), Entry, str_keys=True)


def decode(stored: Iterable[bytes]) -> list[Entry]:
    return list(each_of(stored))


def each_of(stored: Iterable[bytes]) -> Iterator[Entry]:
    try:
        yield from map(_decode, stored)
    except (msgspec.DecodeError, UnicodeError, LookupError, TypeError):
        raise UnreadableLog(Message("server_log_damaged_or_newer")) from None


def restore(entries: Iterable[Entry], party: Party | None = None) -> Party:
    """The party after these entries, which follow on from `party` or else are a whole log."""
    try:
        for entry in entries:
            for stored in entry.events:
                if isinstance(stored, Founded):
                    if stored.version > VERSION:
                        raise UnreadableLog(Message("server_log_newer"))
                    party = founded(stored)
                else:
                    assert party is not None
                    events = with_consequences(party, stored) if entry.bare else [stored]
                    party = reduce(evolve, events, party)
        assert party is not None
    except (AssertionError, LookupError, ValueError):
        raise UnreadableLog(Message("server_log_damaged")) from None
    return party
