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
from msgspec.structs import replace

from tworooms.engine.terms import PlayerId, Value
from tworooms.party.chat_line import ChatLine, Heard, distinct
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


class _Packed(Value, frozen=True):
    """Each line of chat once, however many heard it. `heard` has their places in `lines`."""

    rest: Checkpoint
    lines: list[ChatLine]
    heard: dict[PlayerId, dict[int, int]]


def _with_chat(checkpoint: Checkpoint, heard: Heard) -> Checkpoint:
    return replace(checkpoint, party=replace(checkpoint.party, heard=heard))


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
    lines = distinct(checkpoint.party.heard.values())
    places = {key: place for place, key in enumerate(lines)}
    heard = {
        who: {number: places[id(line)] for number, line in own.items()}
        for who, own in checkpoint.party.heard.items()
    }
    packed = _Packed(_with_chat(checkpoint, {}), list(lines.values()), heard)
    return _build() + msgspec.json.encode(packed, enc_hook=as_list)


def decode(stored: bytes) -> Checkpoint | None:
    if not stored.startswith(_build()):
        return None
    try:
        packed = msgspec.json.decode(stored[len(_build()) :], type=_Packed, dec_hook=from_list)
        heard = {
            who: {number: packed.lines[place] for number, place in own.items()}
            for who, own in packed.heard.items()
        }
        return _with_chat(packed.rest, heard)
    except (msgspec.DecodeError, UnicodeError, IndexError):
        return None
