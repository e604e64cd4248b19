"""A copy of the host's saved playsets and cards, in a file beside the games.

A browser keeps its storage by address, so this is all that a new address has of the old one.
"""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec

MOST_ENTRIES = 500
MOST_BYTES = 2 * 1024 * 1024
LONGEST_TEXT = 64 * 1024
MOST_DELETIONS = 2000
MOST_ADDRESSES = 200

Key = Annotated[str, msgspec.Meta(pattern=r"^(playset|card)\.", max_length=300)]
Text = Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_TEXT)]


class Shelf(msgspec.Struct):
    """`entries` are as the browser stores them, or None once deleted, the oldest change first.

    `keepers` has the digest of the host's token at each of this computer's addresses.
    """

    version: Literal[1]
    entries: dict[str, str | None] = {}
    keepers: dict[str, str] = {}

    @classmethod
    def read(cls, path: Path) -> "Shelf":
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except FileNotFoundError:
            return cls(version=1)

    def write(self, path: Path) -> None:
        draft = path.with_name(f"{path.name}.new")
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(msgspec.json.encode(self))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

    def put(self, key: str, text: str | None) -> bool:
        """Returns whether there was room. Nothing saved is ever dropped to make some."""
        entries = {other: it for other, it in self.entries.items() if other != key} | {key: text}
        sizes = [len(it.encode()) for it in entries.values() if it]
        if text and (len(sizes) > MOST_ENTRIES or sum(sizes) > MOST_BYTES):
            return False
        for forgotten in [other for other, it in entries.items() if not it][:-MOST_DELETIONS]:
            del entries[forgotten]
        self.entries = entries
        return True

    def entrust(self, address: str, keeper: str) -> None:
        self.keepers = dict([*self.keepers.items(), (address, keeper)][-MOST_ADDRESSES:])
