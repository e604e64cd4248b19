"""Reads a list of names as people type or paste it."""

import csv
import re
from collections.abc import Iterator

from tworooms.engine.terms import Refusal
from tworooms.party.names import clean_name, is_blank, likeness

_BULLETS = "-*+>\u2022\u2023\u2043\u2013\u2014\u00b7\u25e6\u25aa\u25cf\u25cb\u2610\u2611\uf0b7"
_MARKER = re.compile(
    rf"^(?:\s*(?:[{_BULLETS}]|\[[ xX]?\]|\(?#?\d+(?:[.):]|\s+-\s)|#\d+\s|[a-z]\)\s))+\s*"
)
_INLINE_NUMBER = re.compile(r"\s\d+[.)]\s")
_BARE_NUMBER = re.compile(r"^\d+\s+")
_SEPARATORS = str.maketrans(dict.fromkeys(";|\u060c\u3001\uff0c\uff1b", ","))
_AND = re.compile(r"(?:^|\s)(?:and|&)\s", re.IGNORECASE)
_HEADINGS = {"name", "names", "player", "players", "guest", "guests", "firstname", "fullname"}


def read_names(text: str) -> list[str] | Refusal:
    """A name that repeats an earlier one gets a number."""
    names: dict[str, str] = {}
    repeats: dict[str, int] = {}
    for typed in _entries(text):
        name, key = clean_name(typed), likeness(typed)
        while not isinstance(name, Refusal) and likeness(name) in names:
            repeats[key] = repeats.get(key, 1) + 1
            name = clean_name(f"{typed} {repeats[key]}")
        if isinstance(name, Refusal):
            hint = "Put a comma or a new line between names."
            return Refusal(name.code, f'"{typed[:20]}..." is too long. {name.reason} {hint}')
        names[likeness(name)] = name
    return list(names.values())


def _entries(text: str) -> Iterator[str]:
    lines = [line.strip() for line in text.lstrip("\ufeff").splitlines() if not is_blank(line)]
    if len(lines) == 1:
        lines = _INLINE_NUMBER.sub("\t", lines[0]).split("\t")
    rows = [" ".join(_cells_of_a_row(line)) for line in lines]
    if rows and (rows[0].endswith(":") or _is_heading(lines[0])):
        del rows[0]
    if len(rows) > 1 and all(map(_BARE_NUMBER.match, rows)):
        rows = [_BARE_NUMBER.sub("", row) for row in rows]
    for row in rows:
        for entry in _split(_MARKER.sub("", row)):
            entry = _MARKER.sub("", entry).strip()
            if not is_blank(entry) and not entry.isdecimal():
                yield entry


def _cells_of_a_row(line: str) -> Iterator[str]:
    """A spreadsheet's row is one person, with perhaps a row number and a surname."""
    return (cell for cell in line.split("\t") if not cell.strip().isdecimal())


def _is_heading(line: str) -> bool:
    return any(likeness(cell).strip('"') in _HEADINGS for cell in re.split(r"[\t,;]", line))


def _split(row: str) -> list[str]:
    plain = row.translate(_SEPARATORS).replace("\0", "")
    entries = next(csv.reader([plain], skipinitialspace=True), [])
    if len(entries) > 1:
        entries[-1:] = _AND.split(entries[-1], maxsplit=1)
    return entries
