"""A list that was typed by hand: lines of names, among titles, labels and footers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from tworooms.party.name_lists import words
from tworooms.party.name_lists.entries import MARKER, in_quotes, unadorned, unmarked, without_note
from tworooms.party.name_lists.sentences import at_commas, names_in
from tworooms.party.name_lists.terms import Person, TypedLine, Unclear
from tworooms.text.typed import is_blank

_INLINE_NUMBER = re.compile(r"(?<=\s)(?=\d{1,4}[.)]\s)")
_INLINE_LABEL = re.compile(r"(?<=\w\w[.;] )(?=[\w' ]{1,20}: )|(?<=[:,] )(?=\d{1,4}[.)]\s)")
_WIDE_GAP = re.compile(r"(?<=\w)(?: - |  )(?=[A-Z])")
_INDENTED_BULLET = re.compile(r"\s++[-*\u2022\u25e6]")
_BARE_NUMBER = re.compile(r"\s*+\d++\s++")
_PICTURE = regex.compile(r"\s*+((?=\p{Extended_Pictographic})\X)\s*+(?=\w)")
_HEADING = re.compile(r"#++ |```|[\U0001f4cd\U0001f4c5\U0001f5d3\u23f0]\ufe0f? \S")
_UNDERLINE = re.compile(r"\s*+={3,}+\s*+")
_LABEL = re.compile(r'([^"(]{1,120}?|[^"(:]{1,40}\(\d+\) ?)(?::(?!\d\d|//|-?[()])|\uff1a)(.*)')
_GROUP = re.compile(r"(?:team|table|room|group) \w+|\w+ team", re.IGNORECASE)
_DETAILS = words.vocabulary(
    """when where what date time place location venue address bring cost price note notes ps
    subject from sent total count theme food link phone email diet event title re"""
)
_ROLES = words.PEOPLE | words.vocabulary("host hosts organiser organizer team yes in also")


class _Item(NamedTuple):
    line: TypedLine
    marker: str
    text: str


def listed(lines: list[TypedLine]) -> list[Person]:
    rows = _without_title(_rows(lines))
    _check_pairs(rows)
    return _with_addresses([entry for _, entry in _people(rows)])


def _with_addresses(entries: list[Person]) -> list[Person]:
    """Where names and bare addresses take turns, each address is that of the name before it."""
    names, addresses = entries[::2], entries[1::2]
    bare = all(entry.address and not entry.noted for entry in addresses)
    if bare and len(names) == len(addresses) and not any(entry.address for entry in names):
        return [n._replace(address=a.address) for n, a in zip(names, addresses, strict=True)]
    return entries


def names_among(lines: list[TypedLine]) -> list[tuple[TypedLine, Person]]:
    """What is plainly a list of people in a message, which is mostly talk."""
    rows = _rows(lines)
    if is_marked(lines):
        return list(_people([row for row in rows if row.marker or row.text.endswith(":")]))
    return [(line, entry) for line, entry in _people(rows) if words.is_name(entry.name)]


def is_marked(lines: list[TypedLine]) -> bool:
    return sum(bool(row.marker) for row in _rows(lines)) > 1


def _rows(lines: list[TypedLine]) -> list[_Item]:
    underlined = {number - 1 for number, text in lines if _UNDERLINE.fullmatch(text)}
    if any(text[:1].isdecimal() for _, text in lines):
        lines = [line for line in lines if not _is_sub_item(line.text)]
    lines = [
        TypedLine(number, part)
        for number, text in lines
        if number not in underlined and not _HEADING.match(text)
        for part in _parts(_unbracketed(unadorned(text)))
        if not is_blank(part)
    ]
    if len(lines) == 1 and len(parts := _WIDE_GAP.split(lines[0].text)) > 2:
        lines = [TypedLine(lines[0].number, ", ".join(parts))]
    pictures = {found[1] if (found := _PICTURE.match(text)) else None for _, text in lines[1:]}
    marker: re.Pattern[str] | regex.Pattern[str] = MARKER
    if len(lines) > 1 and all(_BARE_NUMBER.match(text) for _, text in lines[len(lines) > 2 :]):
        marker = _BARE_NUMBER
    elif len(lines) > 2 and len(pictures) == 1 and None not in pictures:
        marker = _PICTURE
    rows = []
    for line in lines:
        marked = MARKER.match(line.text) or marker.match(line.text)
        end = marked.end() if marked else 0
        rows.append(_Item(line, line.text[:end], unmarked(line.text[end:])))
    return rows


def _is_sub_item(text: str) -> bool:
    """A note that is indented under a numbered name."""
    return bool(_INDENTED_BULLET.match(text)) and not words.is_name(without_note(unmarked(text)))


def _parts(text: str) -> list[str]:
    """Several numbers or labels in one line, as in "Yes: Ann, Bo. Maybe: Cy"."""
    if in_quotes(text):
        return [text]
    return (_INLINE_NUMBER if MARKER.match(text) else _INLINE_LABEL).split(text)


def _unbracketed(text: str) -> str:
    return text[1:-1] if text[:1] + text[-1:] == "[]" and "]" not in text[:-1] else text


def _without_title(rows: list[_Item]) -> list[_Item]:
    first = next((place for place, row in enumerate(rows) if row.marker), 0)
    above, below = rows[:first], rows[first:]
    if not above or sum(bool(row.marker) for row in below) < 2:
        is_heading = len(rows) > 1 and _is_heading(rows[0].text)
        return rows[1:] if is_heading else rows
    count = re.search(r"\d+", below[0].marker)
    if count and int(count[0][:4]) > 1:
        return rows
    names = [row for row in above if _may_be_a_name(row.text)]
    if count or not names:
        return [row for row in above if _LABEL.match(row.text) or _is_a_list(row.text)] + below
    if len(names) == 1 and not _is_a_list(names[0].text):
        raise Unclear(names[0].line, "title_or_name")
    return rows


def _is_heading(text: str) -> bool:
    """Someone may be called Guest."""
    said = words.words_of(text)
    titles = words.PEOPLE | {"first", "full", "your", "email", "e-mail", "address"}
    alone = not any(map(str.isdecimal, without_note(text))) and len(at_commas(text)) == 1
    return alone and bool(said) and titles.issuperset(said) and said != ["guest"]


def _may_be_a_name(text: str) -> bool:
    titles = _is_heading(text) or _LABEL.match(text) or _GROUP.fullmatch(text)
    return not titles and any(words.is_name(entry.name) for entry in names_in(text))


def _is_a_list(text: str) -> bool:
    return sum(words.is_name(entry.name) for entry in names_in(text)) > (1 if "," in text else 2)


def _check_pairs(rows: list[_Item]) -> None:
    """ "Lee, Ann" on line after line is as likely one person as two."""
    pairs = [row for row in rows if _is_pair(row.text)]
    if len(pairs) > 1 and len(pairs) > sum(bool(names_in(row.text)) for row in rows) * 2 / 3:
        raise Unclear(pairs[0].line, "one_or_two")


def _is_pair(text: str) -> bool:
    text = without_note(text)
    parts = at_commas(text.replace(";", ","))
    if len(parts) != 2 or _LABEL.match(text) or "@" in text or len(names_in(text)) != 2:
        return False
    return not all(" " in part or in_quotes(part) for part in parts)


def _people(rows: list[_Item]) -> Iterator[tuple[TypedLine, Person]]:
    absent = False
    speakers: set[str] = set()
    for line, marker, text in rows:
        label = None if in_quotes(text) else _LABEL.match(text)
        head, rest = (label[1].strip("*_ "), label[2].strip("*_ ")) if label else (text, "")
        if words.declines(marker) or (label and _DETAILS.issuperset(words.words_of(head) or "-")):
            continue
        if not marker and not rest and (label or _opens_a_section(text)):
            absent = words.says_no(head.partition("(")[0])
            continue
        if label and words.says_no(head):
            continue
        if label and not _introduces(head, rest):
            if head in speakers or words.declines(rest):
                continue
            speakers.add(head)
            text = head
        elif label:
            text, absent = rest, False
        if not absent:
            yield from ((line, entry) for entry in names_in(text, surely_people=bool(marker)))


def _opens_a_section(text: str) -> bool:
    """Such as "Going (12)", "Can't come" or "Table 2"."""
    title = text.partition("(")[0].strip()
    said = words.words_of(title)
    if not said or len(said) > 3 or without_note(title) != title or "," in title:
        return False
    answers = words.is_detail(title) and words.is_remark(title)
    declined = words.declines(title) and not words.declines(" ".join(said[1:]))
    return bool(answers or declined or _GROUP.fullmatch(title))


def _introduces(head: str, rest: str) -> bool:
    """ "Players: Ann" introduces a name, and "Ann: me too" is said by one."""
    if _ROLES.intersection(words.words_of(head)) or _GROUP.fullmatch(head) or words.is_remark(head):
        return True
    names = [entry.name for entry in names_in(rest)]
    if words.is_day(head) or not words.is_name(head):
        return len(names) > 1 or any(words.is_name(n) and not words.is_detail(n) for n in names)
    return len(names) > 2 or sum(map(words.is_name, names)) > 1
