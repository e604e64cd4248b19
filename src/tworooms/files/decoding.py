"""Bytes to JSON, in whatever encoding an editor saved it."""

import json
import re
from itertools import accumulate

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32
MAX_CONTAINERS = 500_000

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")
_FENCE = re.compile(r"\s*```\w*")
_PADDING = "\ufeff\0\x1a"
_HINTS = (
    (re.compile(r"/[/*]|#"), "JSON has no comments"),
    (re.compile("['\u2018\u2019\u201c\u201d\u201e]"), 'JSON needs straight double quotes (")'),
    (re.compile(r",\s*[\]}]"), "JSON allows no comma before a closing bracket"),
    (re.compile("[\u00a0\u200b\ufeff]"), "there is an invisible character, or a no-break space"),
    (re.compile(r"True|False|None"), "JSON spells these true, false and null"),
)


class Unreadable(ValueError):
    """A file that cannot be used. Its message names the place and the cause."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


class Pairs(tuple[tuple[str, object], ...]):
    """A JSON object that still has any repeated keys."""


def decode(data: bytes, max_bytes: int = MAX_BYTES) -> object:
    if len(data) > max_bytes:
        raise Unreadable("", f"The file is larger than the limit of {max_bytes:,} bytes.")
    text = _text(data).strip(_PADDING).replace("\r\n", "\n").replace("\r", "\n")
    text = _without_fence(text)
    if not text.strip():
        raise Unreadable("", "The file is empty.")
    _check_brackets(text)
    try:
        return json.loads(text, object_pairs_hook=Pairs, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(place, f"This is not valid JSON: {_diagnosis(error)}.") from None
    except ValueError:
        raise Unreadable("", "A number in the file has too many digits.") from None


def _text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        damage = Unreadable(f"byte {error.start}", f"This is not {error.encoding.upper()} text.")
    # Some valid UTF-8 beside the bad bytes means damage, which another encoding would only hide.
    if encoding != "utf-8" or not data.decode("utf-8", "ignore").isascii():
        raise damage
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise damage from None


def _without_fence(text: str) -> str:
    """A file copied from a chat or a bug report may still be in its Markdown code fence."""
    opening = _FENCE.match(text)
    if opening is None:
        return text
    return "\n" * opening[0].count("\n") + text[opening.end() :].rstrip().removesuffix("```")


def _check_brackets(text: str) -> None:
    bare = _STRING.sub("", text)
    if bare.count("[") + bare.count("{") > MAX_CONTAINERS:
        raise Unreadable("", f"The file is over the limit of {MAX_CONTAINERS:,} lists and objects.")
    steps = (1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(bare))
    for depth in accumulate(steps):
        if depth > MAX_DEPTH:
            raise Unreadable("", f"The file nests deeper than the limit of {MAX_DEPTH} levels.")
        if depth <= 0:
            return


def _diagnosis(error: json.JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    if not text[position:].strip() or error.msg.startswith("Unterminated"):
        return "the file ends too soon"
    if error.msg == "Extra data":
        return "something follows the end of the data"
    # Python versions differ on whether a trailing comma or the bracket after it is at fault.
    before = text[:position].rstrip()
    starts = (position, len(before) - 1) if before.endswith(",") else (position,)
    for pattern, hint in _HINTS:
        if any(pattern.match(text, start) for start in starts):
            return hint
    return error.msg[0].lower() + error.msg[1:]
