"""Takes one line of a list of cards apart: names, with their counts and colours."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tworooms.files.list_words import BRACKETED, TIMES, ListWords

_DESCRIPTION = re.compile(r":|\s-+\s")
_CLAUSE_END = re.compile(r"[,;|\t、•·]")
_FEWEST_DESCRIBING_WORDS = 2
_LONGEST_RUN_TOGETHER = 120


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
    known: bool = False


def _entry(lexicon: ListWords, typed: str, line: int) -> Entry:
    """The name stands between the details, unless it has a colour or a number in it."""
    words = lexicon.split(re.sub(BRACKETED, lambda aside: _unless_prose(lexicon, aside[0]), typed))
    entry = Entry(typed.strip(), line, "")
    telling = [at for at, word in enumerate(words) if not lexicon.is_detail(word)]
    start, end = (telling[0], telling[-1] + 1) if telling else (0, 0)
    counts = [word for word in words if lexicon.number(word) is not None]
    readings: tuple[tuple[list[str], list[str]], ...] = (
        (words[start:end], words[:start] + words[end:]),
        ([word for word in words if word not in counts], counts),
        (words, []),
    )
    name, details = next((r for r in readings if lexicon.is_card(" ".join(r[0]))), readings[0])
    named = entry._replace(name=" ".join(name), known=lexicon.is_card(" ".join(name)))
    return _with_details(lexicon, named, details)


def _with_details(lexicon: ListWords, entry: Entry, words: list[str]) -> Entry:
    teams = lexicon.teams(words)
    counts = [count for count in map(lexicon.number, words) if count is not None]
    if not counts:
        return entry._replace(teams=teams)
    pairs = lexicon.counts_pairs(words)
    total, each = counts[0], counts[-1]
    # As in "2 Spies (1 red, 1 blue)" or "2 Spies (one of each)".
    if total == 2 * each and (counts[1:] == [each, each] or pairs):
        counts = [each, each]
    if len(set(counts)) > 1:
        return entry._replace(name="", known=False, counted=True)
    bare = len(counts) == 1 and not pairs and not any(map(TIMES.fullmatch, words))
    return entry._replace(teams=teams, number=each, counted=True, counts_cards=bare)


def _unless_prose(lexicon: ListWords, aside: str) -> str:
    """What follows a name may describe the card, as in "Gambler (if odd number)"."""
    words = lexicon.split(aside)
    telling = [word for word in words if not lexicon.is_detail(word)]
    return (
        ""
        if len(telling) >= _FEWEST_DESCRIBING_WORDS and not _lists_cards(lexicon, aside)
        else aside
    )


def _lists_cards(lexicon: ListWords, text: str) -> bool:
    """A card counts where a clause begins, and not in "wants Moby with the Bomber"."""
    return any(
        _starts_with_card(lexicon, each) for each in _CLAUSE_END.split(re.sub("[()]", " ", text))
    )


def _starts_with_card(lexicon: ListWords, text: str) -> bool:
    return _entry(lexicon, next(filter(lexicon.split, _parts(lexicon, text)), ""), 0).known


def _described_cards(lexicon: ListWords, text: str) -> list[str]:
    """Parts "Doctor - heals, Engineer - mends" before each card that has a remark of its own."""
    first, *clauses = _CLAUSE_END.split(text)
    pieces = [first]
    for clause in clauses:
        name, *remark = _DESCRIPTION.split(clause, maxsplit=1)
        if remark and _starts_with_card(lexicon, name):
            pieces.append(clause)
        else:
            pieces[-1] += f",{clause}"
    return pieces


def _parts(lexicon: ListWords, text: str) -> Iterator[str]:
    start = 0
    for found in lexicon.between_entries.finditer(text):
        if found[1]:
            yield text[start : found.start()]
            start = found.end()
    yield text[start:]


def entries_in(lexicon: ListWords, text: str, line: int, heading: frozenset[str]) -> list[Entry]:
    pieces = _described_cards(lexicon, lexicon.headcount.sub("", lexicon.with_names_whole(text)))
    found = (entry for piece in pieces for entry in _entries(lexicon, piece, line))
    return [entry._replace(heading=heading) for entry in found]


def _entries(lexicon: ListWords, text: str, line: int) -> list[Entry]:
    head, *tail = _DESCRIPTION.split(text, maxsplit=1)
    text = f"{head}, {_unless_prose(lexicon, tail[0])}" if tail else head
    parts = (part for part in _parts(lexicon, text) if lexicon.split(part))
    return _joined(lexicon, [entry for part in parts for entry in _unjoined(lexicon, part, line)])


def _unjoined(lexicon: ListWords, part: str, line: int) -> list[Entry]:
    """Cuts what is no card at each attached joint, if every piece is then one."""
    whole = _entry(lexicon, part, line)
    if whole.known or len(part) > _LONGEST_RUN_TOGETHER:
        return [whole]
    pieces, start = [], 0
    for joint in lexicon.attached_joint.finditer(part):
        if (piece := _entry(lexicon, part[start : joint.start()], line)).known:
            pieces.append(piece)
            start = joint.end()
    last = _entry(lexicon, part[start:], line) if pieces else whole
    return [*pieces, last] if last.known else [whole]


def _joined(lexicon: ListWords, entries: list[Entry]) -> list[Entry]:
    """Gives details that stand alone to their card, as in a table's row."""
    named = [entry for entry in entries if not _only_details(lexicon, entry)]
    if len(named) == 1 and len(entries) > 1:
        return [_entry(lexicon, " ".join(entry.typed for entry in entries), named[0].line)]
    # A colour with no name, as in "4 blue", is the plain team cards.
    return [entry for entry in entries if not _only_details(lexicon, entry) or _is_count(entry)]


def _only_details(lexicon: ListWords, entry: Entry) -> bool:
    return not entry.name and all(map(lexicon.is_detail, lexicon.split(entry.typed)))


def _is_count(entry: Entry) -> bool:
    return entry.counted and not entry.teams
