"""A party as it stood before its latest deal, so that loading it replays only one game.

It is a cache. The log stays the truth, and a checkpoint of any other build or log is passed over.
"""

import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import msgspec

from tworooms.engine.terms import Value
from tworooms.party.state import Party
from tworooms.text.message import as_list, from_list

KEPT_KEYS = 10_000
_SHAPED_BY = ("cards", "decks", "engine", "party", "text")


class Checkpoint(Value, frozen=True):
    """After `length` entries of `size` bytes in all, of which the latest had these `keys`.

    The next entry has this `digest`. It is a deal, so the `party` needs no game.
    """

    party: Party
    length: int
    size: int
    keys: tuple[int, ...]
    digest: str


def digest_of(stored: bytes) -> str:
    return hashlib.blake2b(stored, digest_size=16).hexdigest()


def note_the_build() -> None:
    """At the start, since an update may replace the sources under a server that runs on."""
    _build()


def _sources(folder: Traversable) -> Iterator[bytes]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name) if folder.is_dir() else ():
        yield from [each.read_bytes()] if each.name.endswith((".py", ".ftl")) else _sources(each)


@cache
def _build() -> bytes:
    """The app has no sources, so it is known by the time of its program."""
    sources = (text for name in _SHAPED_BY for text in _sources(files("tworooms") / name))
    made = Path(sys.executable).stat().st_mtime_ns if getattr(sys, "frozen", False) else 0
    return digest_of(b"".join([b"%d" % made, *sources])).encode()


def encode(checkpoint: Checkpoint) -> bytes:
    return _build() + msgspec.json.encode(checkpoint, enc_hook=as_list)


def decode(stored: bytes) -> Checkpoint | None:
    if not stored.startswith(_build()):
        return None
    try:
        return msgspec.json.decode(stored[len(_build()) :], type=Checkpoint, dec_hook=from_list)
    except (msgspec.DecodeError, UnicodeError):
        return None
