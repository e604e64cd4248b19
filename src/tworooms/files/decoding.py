"""Bytes to text or JSON, in whatever encoding an editor saved it."""

import json
import logging
import re
from collections.abc import Callable
from typing import Any

from tworooms.text.language import ENGLISH
from tworooms.text.message import Message, verbatim

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32
MAX_CONTAINERS = 500_000

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_FENCE = re.compile(r"\s*```\w*")
_PADDING = "\ufeff\0\x1a"
_HINTS = (
    (re.compile(r"/[/*]|#"), "comment"),
    (re.compile("['\u2018\u2019\u201c\u201d\u201e]"), "quotes"),
    (re.compile(r",\s*[\]}]"), "last_comma"),
    (re.compile("[\u00a0\u200b\ufeff]"), "invisible"),
    (re.compile(r"True|False|None"), "constant"),
)
# The json module has no codes for its errors, only these texts.
_PARSER_FAULTS = {
    "Expecting ',' delimiter": "no_comma",
    "Expecting ':' delimiter": "no_colon",
    "Expecting property name enclosed in double quotes": "no_key",
    "Invalid \\escape": "escape",
    "Invalid \\uXXXX escape": "code_point",
}

# It warns of the files that are refused here anyway.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Unreadable(ValueError):
    """A file that cannot be used. `message` names the place and the cause; `str` is its English."""

    def __init__(self, place: str | Message, cause: str | Message) -> None:
        cause = cause if isinstance(cause, Message) else verbatim(cause)
        self.message = Message("files_fault", place=place, cause=cause) if place else cause
        super().__init__(ENGLISH.render(self.message))


class Pairs(tuple[tuple[str, object], ...]):
    """A JSON object that still has any repeated keys."""


def text_of(data: bytes) -> str:
    return _without_fence(_text(data).strip(_PADDING).replace("\r\n", "\n").replace("\r", "\n"))


def decode(data: bytes, max_bytes: int = MAX_BYTES) -> object:
    if len(data) > max_bytes:
        raise Unreadable("", Message("files_too_large", bytes=max_bytes))
    text = text_of(data)
    if not text.strip():
        raise Unreadable("", Message("files_empty"))
    _check_brackets(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_in_python(Pairs),
            parse_int=_in_python(int),
            parse_float=_in_python(float),
            strict=False,
        )
    except json.JSONDecodeError as error:
        place = _place(text, error.pos)
        raise Unreadable(place, Message("files_not_json", fault=_diagnosis(error))) from None
    except ValueError:
        raise Unreadable("", Message("files_too_many_digits")) from None


def _in_python(make: Callable[[Any], object]) -> Callable[[Any], object]:
    """Only while the parser is in Python code can a server's other threads get a turn."""
    return lambda found: make(found)


def _place(text: str, position: int) -> Message:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return Message("files_line_and_column", line=str(line), column=str(column))


def _text(data: bytes) -> str:
    # Imported late, so that a command that opens no file does not wait for it.
    from bs4 import UnicodeDammit

    encodings = [json.detect_encoding(data), "cp1252"]
    read = UnicodeDammit(data, user_encodings=encodings)
    text, mark = read.unicode_markup or "", read.detector.sniffed_encoding
    # Where no encoding fits, or not the one that the file declares, the library only guesses.
    fits = read.original_encoding in ([mark] if mark else encodings)
    if text and (read.contains_replacement_characters or not fits):
        raise Unreadable("", Message("files_not_text"))
    return text


def _without_fence(text: str) -> str:
    """A file copied from a chat or a bug report may still be in its Markdown code fence."""
    opening = _FENCE.match(text)
    if opening is None:
        return text
    return "\n" * opening[0].count("\n") + text[opening.end() :].rstrip().removesuffix("```")


def _check_brackets(text: str) -> None:
    bare = _STRING.sub(lambda found: " " * len(found[0]), text)
    if bare.count("[") + bare.count("{") > MAX_CONTAINERS:
        raise Unreadable("", Message("files_too_many_containers", most=MAX_CONTAINERS))
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise Unreadable(
                _place(text, bracket.start()), Message("files_too_deep", most=MAX_DEPTH)
            )
        if depth <= 0:
            return


def _diagnosis(error: json.JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    if not text[position:].strip() or error.msg.startswith("Unterminated"):
        return "cut_short"
    if error.msg == "Extra data":
        return "extra"
    # Python versions differ on whether a trailing comma or the bracket after it is at fault.
    before = text[:position].rstrip()
    starts = (position, len(before) - 1) if before.endswith(",") else (position,)
    for pattern, hint in _HINTS:
        if any(pattern.match(text, start) for start in starts):
            return hint
    return _PARSER_FAULTS.get(error.msg, "no_value")
