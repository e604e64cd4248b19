"""Typed, forgiving access to a JSON file. Every value knows its place, for the error message."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Literal, TypeVar

from tworooms.files.decoding import MAX_BYTES, Pairs, Unreadable, decode
from tworooms.text.message import Message, listing, quoted, sentences
from tworooms.text.spelling import closest
from tworooms.text.typed import loose

Known = TypeVar("Known", bound=str)
Noun = Literal[
    "edition",
    "timing",
    "showing",
    "variation",
    "setting",
    "room",
    "step",
    "shown",
    "player",
    "page_size",
    "policy",
    "colour",
    "condition",
    "power",
    "objective",
    "outcome",
    "field",
]

MAX_TEXT = 200
MAX_FIELDS = 64
_LARGEST_NUMBER = 2**53
_MOST_LISTED = 5
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
_AMERICAN = {"color": "colour", "parlor": "parlour", "honor": "honour", "gray": "grey"}
_AMERICAN_WORD = re.compile("|".join(_AMERICAN))
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@lru_cache(maxsize=1024)
def _spelling(word: str) -> str:
    return _AMERICAN_WORD.sub(lambda found: _AMERICAN[found[0]], loose(word))


def match(text: str, words: Iterable[Known]) -> Known | None:
    wanted = _spelling(text)
    return next((word for word in words if _spelling(word) == wanted), None)


def did_you_mean(text: str, known: Iterable[str]) -> Message | None:
    meant = closest(text, known)
    return Message("files_did_you_mean", meant=quoted(meant)) if meant else None


def load(data: bytes, newest_version: int, max_bytes: int = MAX_BYTES) -> Node:
    """The top of a file, which is an object with an optional `version`."""
    root = Node(decode(data, max_bytes), "")
    if (version := root.get("version")) and version.integer(least=1) > newest_version:
        given, newest = str(version.integer()), str(newest_version)
        raise version.error(Message("files_too_new", version=given, newest=newest))
    return root


class Node:
    def __init__(self, value: object, place: str) -> None:
        self.value = value
        self.place = place

    def error(self, cause: Message) -> Unreadable:
        return Unreadable(self.place, cause)

    def no_such(self, noun: Noun, texts: Iterable[str], advice: Message | None) -> Unreadable:
        unknown = Message("files_no_such", noun=noun, text=listing(map(quoted, texts), "or"))
        return self.error(sentences(unknown, advice))

    def _expected(self, kind: str) -> Unreadable:
        found, value = _describe(self.value)
        described = Message("files_found", kind=found, value=value)
        return self.error(Message("files_expected", kind=kind, found=described))

    @cached_property
    def _fields(self) -> dict[str, list[object]]:
        if not isinstance(self.value, Pairs):
            raise self._expected("object")
        if len(self.value) > MAX_FIELDS:
            raise self.error(Message("files_too_many_fields", most=MAX_FIELDS))
        fields: dict[str, list[object]] = {}
        for key, value in self.value:
            fields.setdefault(_spelling(key[:MAX_TEXT]), []).append(value)
        return fields

    def _field(self, key: str) -> Node | None:
        values = self._fields.get(_spelling(key))
        if values is None:
            # Passing over a misspelt key would quietly give another game than the one meant.
            if len(key) > 3 and (near := get_close_matches(key, self._fields, n=1, cutoff=0.8)):
                raise self.no_such("field", near, Message("files_did_you_mean", meant=quoted(key)))
            return None
        field = Node(values[0], f"{self.place}.{key}".removeprefix("."))
        if any(value != field.value for value in values[1:]):
            raise field.error(Message("files_repeated_field"))
        return field

    def __getitem__(self, key: str) -> Node:
        """A field that must be there, even if it is null."""
        if field := self._field(key):
            return field
        raise self.error(Message("files_missing_field", field=key))

    def other_fields(self, keys: Iterable[str]) -> list[str]:
        """The fields that are none of these, as they were written."""
        strange = self._fields.keys() - map(_spelling, keys)
        assert isinstance(self.value, Pairs)
        return [key for key, _ in self.value if _spelling(key[:MAX_TEXT]) in strange]

    def has(self, key: str) -> bool:
        return _spelling(key) in self._fields

    def get(self, key: str) -> Node | None:
        """A field that may be left out, or null."""
        field = self._field(key)
        return field if field and field.value is not None else None

    def items(self, most: int) -> list[Node]:
        if not isinstance(self.value, list):
            raise self._expected("list")
        if len(self.value) > most:
            raise self.error(Message("files_list_too_long", most=most))
        return [Node(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)]

    def text(self, most: int = MAX_TEXT) -> str:
        if not isinstance(self.value, str):
            raise self._expected("text")
        if len(self.value) > most:
            raise self.error(Message("files_text_too_long", most=most))
        if _HALF_CHARACTER.search(self.value):
            raise self.error(Message("files_half_character"))
        return self.value.strip()

    def word(self, noun: Noun, words: Iterable[Known]) -> Known:
        known, text = list(words), self.text()
        if (found := match(text, known)) is not None:
            return found
        advice = did_you_mean(text, known)
        if not advice and len(known) <= _MOST_LISTED:
            advice = Message("files_use_one_of", words=listing(map(quoted, known), "or"))
        raise self.no_such(noun, [text], advice)

    def integer(self, least: int = 0) -> int:
        number = self.value
        if isinstance(number, str):
            with suppress(ValueError):
                number = int(number)
        elif isinstance(number, float) and number.is_integer():
            number = int(number)
        if type(number) is not int:
            raise self._expected("integer")
        if number < least:
            raise self.error(Message("files_number_too_small", least=least))
        if number > _LARGEST_NUMBER:
            raise self.error(Message("files_number_too_large"))
        return number

    def boolean(self) -> bool:
        if isinstance(self.value, int | str) and (said := loose(str(self.value))) in _TRUTHS:
            return _TRUTHS[said]
        raise self._expected("boolean")


def _describe(value: object) -> tuple[str, str | Message]:
    match value:
        case None | bool():
            return "constant", json.dumps(value)
        case str():
            return "text", quoted(value)
        case Pairs():
            return "object", ""
        case list():
            return "list", ""
        case float():
            return "fraction", str(value)
        case _:
            return "integer", ""
