"""Reads a list of names as people type or paste it. Its time is linear in the text's length."""

import re
from collections import Counter
from collections.abc import Iterable

from tworooms.engine.terms import Refusal
from tworooms.party.name_lists import chats, columns, mail, prose
from tworooms.party.name_lists.terms import Person, TypedLine, Unclear
from tworooms.party.names import clean_name
from tworooms.text.message import Message, quoted
from tworooms.text.typed import is_blank, likeness, tidy

_MOST_WORDS = 5_000
_WORD = re.compile(r"[^\s,;|\u060c\u3001\uff0c\uff1b\u2022]+")
_SPACE = re.compile(r"[^\S\t]")
_GAP = re.compile(" {3,}")
_NOISE = re.compile("[\0\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_READERS = (mail.contact_cards, mail.recipients, chats.roll_call, columns.table)
_NO_NAMES = Refusal("bad_name", Message("party_list_no_names"))


def read_names(text: str, beside: Iterable[str] = ()) -> list[str] | Refusal:
    """A name that repeats an earlier one, or one of those `beside` the list, gets a number."""
    if len(_WORD.findall(text)) > _MOST_WORDS:
        return Refusal("too_large", Message("party_list_too_large", most=_MOST_WORDS))
    rows = (row if _WORD.search(row) else "" for row in _NOISE.sub("", text).splitlines())
    lines = [
        TypedLine(number, _GAP.sub("  ", _SPACE.sub(" ", row)))
        for number, row in enumerate(rows, 1)
    ]
    try:
        entries = [entry for entry in _entries(lines) if not is_blank(entry.name)]
    except Unclear as unclear:
        return Refusal("unclear_list", unclear.message)
    if not entries and any(map(str.isalpha, text)):
        return _NO_NAMES
    return _numbered(_told_apart(entries), set(map(likeness, beside)))


def _entries(lines: list[TypedLine]) -> list[Person]:
    for reader in _READERS:
        if (entries := reader(lines)) is not None:
            return entries
    return prose.listed(lines)


def _told_apart(entries: list[Person]) -> list[str]:
    """One name at one address is one person. Namesakes keep their notes, such as "(tall)"."""
    people = {
        (likeness(entry.name), entry.address.casefold() or place): entry
        for place, entry in enumerate(entries)
    }
    counts = Counter(name for name, _ in people)
    return [
        entry.noted if counts[name] > 1 and _fits(entry.noted) else entry.name
        for (name, _), entry in people.items()
    ]


def _fits(name: str) -> bool:
    return not isinstance(clean_name(name), Refusal)


def _numbered(typed_names: list[str], taken: set[str]) -> list[str] | Refusal:
    names: list[str] = []
    repeats: dict[str, int] = {}
    for typed in typed_names:
        name, key = clean_name(typed), likeness(typed)
        while not isinstance(name, Refusal) and likeness(name) in taken:
            repeats[key] = repeats.get(key, 1) + 1
            name = clean_name(f"{typed} {repeats[key]}")
        if isinstance(name, Refusal):
            text = quoted(tidy(typed))
            return Refusal(
                name.code, Message("party_list_name_too_long", text=text, limit=name.message)
            )
        taken.add(likeness(name))
        names.append(name)
    return names
