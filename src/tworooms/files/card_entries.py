"""Takes one line of a list of cards apart: names, with their counts and colours."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tworooms.cards.catalogue import EDITIONS
from tworooms.files.card_names import TEAM_WORDS, find_named, letters, listed
from tworooms.text.message import Message

_BRACKETED = r"\([^()]*\)"
_TIMES = re.compile(r"(?<!\w)(?:(?:\d+\s?[xX]|[xX]\s?\d+)(?!\w)|\d+x(?=[A-Z]))")
_WORD = re.compile(rf"{_TIMES.pattern}|[\w'-]+|[^\w\s]")
_DESCRIPTION = re.compile(r":|\s-+\s")
_CLAUSE_END = re.compile(r"[,;|\t、•·]")
_FEWEST_DESCRIBING_WORDS = 2
_MOST_DIGITS = 4


class Entry(NamedTuple):
    """A count or a colour that stands alone has no `name`."""

    typed: str
    line: int
    name: str
    number: int = 1
    counted: bool = False
    counts_cards: bool = False
    """The count is a bare number, with no "x" or "pairs"."""
    teams: frozenset[str] = frozenset()
    heading: frozenset[str] = frozenset()
    """The teams of the heading that it stands under."""
    after: frozenset[str] = frozenset()
    """The teams of the last line like "Blue Team", which may be a heading or a card."""

    @property
    def known(self) -> bool:
        return _is_card(self.name)


@lru_cache(maxsize=512)
def _is_card(name: str) -> bool:
    return any(find_named(edition, name) for edition in EDITIONS.values())


@cache
def _teams() -> dict[str, str]:
    return {letters(word): team for team, words in TEAM_WORDS.items() for word in listed(words)}


@cache
def _between_entries() -> re.Pattern[str]:
    """Its one group is a break. What else it matches stays whole: brackets, and "red/blue"."""
    words = "|".join(map(re.escape, listed(Message("names_joints"))))
    joint, colour = rf"[/&+]|\b(?:{words})\b", "|".join(map(re.escape, _teams()))
    colours = rf"\b(?:{colour})\s*(?:{joint})\s*(?:{colour})\b"
    return re.compile(rf"{_BRACKETED}|{colours}|([,;|\t、•·]|{joint})", re.IGNORECASE)


@cache
def headcount() -> re.Pattern[str]:
    """As in "11+" or "10-14 players", which counts no cards."""
    people = "|".join(map(re.escape, listed(Message("names_people"))))
    return re.compile(
        rf"\b\d{{1,3}}(?:(?:\+|\s?-\s?\d{{1,3}})?[ -]?(?:{people})\b|\+(?=\)|$))", re.IGNORECASE
    )


def _words(text: str) -> list[str]:
    return [w for w in _WORD.findall(text) if any(map(str.isalnum, w)) or w in _teams()]


@lru_cache(maxsize=512)
def _number(word: str) -> int | None:
    digits, spelt = word.casefold().strip("x "), listed(Message("names_numbers"))
    if digits.isdecimal() and len(digits) <= _MOST_DIGITS:
        return int(digits)
    return spelt.index(word.casefold()) + 1 if word.casefold() in spelt else None


@lru_cache(maxsize=512)
def _is_detail(word: str) -> bool:
    others = (Message("names_pairs"), Message("names_joints"), Message("names_fillers"))
    spelt = letters(word)
    return spelt in _teams() or _number(word) is not None or any(spelt in listed(m) for m in others)


def teams_in(heading: str) -> frozenset[str] | None:
    """The teams that a heading names, or None if it says anything else."""
    words = _words(heading)
    if not all(_is_detail(word) and _number(word) is None for word in words):
        return None
    return frozenset(_teams()[letters(word)] for word in words if letters(word) in _teams())


def teams_counted_in(line: str) -> frozenset[str]:
    """The teams of a line that has nothing else but a count."""
    uncounted = " ".join(word for word in _words(line) if _number(word) is None)
    return teams_in(uncounted) or frozenset()


def leaves_out(heading: str) -> bool:
    return any(letters(word) in listed(Message("names_left_out")) for word in _words(heading))


def _entry(typed: str, line: int) -> Entry:
    """The name stands between the details, unless it has a colour or a number in it."""
    words = _words(re.sub(_BRACKETED, lambda aside: _unless_prose(aside[0]), typed))
    entry = Entry(typed.strip(), line, "")
    telling = [at for at, word in enumerate(words) if not _is_detail(word)]
    start, end = (telling[0], telling[-1] + 1) if telling else (0, 0)
    counts = [word for word in words if _number(word) is not None]
    readings: tuple[tuple[list[str], list[str]], ...] = (
        (words[start:end], words[:start] + words[end:]),
        ([word for word in words if word not in counts], counts),
        (words, []),
    )
    name, details = next((r for r in readings if _is_card(" ".join(r[0]))), readings[0])
    return _with_details(entry._replace(name=" ".join(name)), details)


def _with_details(entry: Entry, words: list[str]) -> Entry:
    teams = frozenset(_teams()[letters(word)] for word in words if letters(word) in _teams())
    counts = [count for count in map(_number, words) if count is not None]
    if not counts:
        return entry._replace(teams=teams)
    pairs = any(letters(word) in listed(Message("names_pairs")) for word in words)
    total, each = counts[0], counts[-1]
    # As in "2 Spies (1 red, 1 blue)" or "2 Spies (one of each)".
    if total == 2 * each and (counts[1:] == [each, each] or pairs):
        counts = [each, each]
    if len(set(counts)) > 1:
        return entry._replace(name="", counted=True)
    bare = len(counts) == 1 and not pairs and not any(map(_TIMES.fullmatch, words))
    return entry._replace(teams=teams, number=each, counted=True, counts_cards=bare)


def _unless_prose(aside: str) -> str:
    """What follows a name may describe the card, as in "Gambler (if odd number)"."""
    words = _words(aside)
    telling = [word for word in words if not _is_detail(word)]
    return "" if len(telling) >= _FEWEST_DESCRIBING_WORDS and not _lists_cards(aside) else aside


def _lists_cards(text: str) -> bool:
    """A card counts where a clause begins, and not in "wants Moby with the Bomber"."""
    return any(map(_starts_with_card, _CLAUSE_END.split(re.sub("[()]", " ", text))))


def _starts_with_card(text: str) -> bool:
    return _entry(next(filter(_words, _parts(text)), ""), 0).known


def _described_cards(text: str) -> list[str]:
    """Parts "Doctor - heals, Engineer - mends" before each card that has a remark of its own."""
    first, *clauses = _CLAUSE_END.split(text)
    pieces = [first]
    for clause in clauses:
        name, *remark = _DESCRIPTION.split(clause, maxsplit=1)
        if remark and _starts_with_card(name):
            pieces.append(clause)
        else:
            pieces[-1] += f",{clause}"
    return pieces


def _parts(text: str) -> Iterator[str]:
    start = 0
    for found in _between_entries().finditer(text):
        if found[1]:
            yield text[start : found.start()]
            start = found.end()
    yield text[start:]


def entries_in(text: str, line: int, heading: frozenset[str]) -> list[Entry]:
    pieces = _described_cards(headcount().sub("", text))
    found = (entry for piece in pieces for entry in _entries(piece, line))
    return [entry._replace(heading=heading) for entry in found]


def _entries(text: str, line: int) -> list[Entry]:
    head, *tail = _DESCRIPTION.split(text, maxsplit=1)
    text = f"{head}, {_unless_prose(tail[0])}" if tail else head
    return _joined([_entry(part, line) for part in _parts(text) if _words(part)])


def _joined(entries: list[Entry]) -> list[Entry]:
    """Gives details that stand alone to their card, as in a table's row."""
    named = [entry for entry in entries if not _only_details(entry)]
    if len(named) == 1 and len(entries) > 1:
        return [_entry(" ".join(entry.typed for entry in entries), named[0].line)]
    # A colour with no name, as in "4 blue", is the plain team cards.
    return [entry for entry in entries if not _only_details(entry) or _is_count(entry)]


def _only_details(entry: Entry) -> bool:
    return not entry.name and all(map(_is_detail, _words(entry.typed)))


def _is_count(entry: Entry) -> bool:
    return entry.counted and not entry.teams
