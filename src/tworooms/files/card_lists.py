"""Reads a plain list of cards, as playsets are passed round in chats and forums."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ALWAYS_DEALT
from tworooms.decks.plan import Choice
from tworooms.engine.settings import Settings
from tworooms.engine.terms import CardId
from tworooms.engine.traits import Edition
from tworooms.files.card_entries import Entry, entries_in
from tworooms.files.card_names import find_named, kind_of, nearest
from tworooms.files.decoding import Unreadable
from tworooms.files.list_words import ListWords, list_words
from tworooms.text.language import Language
from tworooms.text.message import Message, quoted, sentences

MAX_CHARACTERS = 8_000
_MOST_NAMED = 5
_MOST_BREAKS = 600
_BREAK = re.compile(r"[\n,;(\u060c\u061b\u3001\uff0c\uff1b\uff08]+")
_BULLET = re.compile(r"(?:[-*+>•·◦▪‣]+\s*|\[[ xX]?\]\s*|\(?\d{1,3}[.)]\s*)+")
_AS_TYPED = str.maketrans(
    {"\u2019": "'", "\u2014": " - ", "\u060c": ",", "\u061b": ";"}
    | dict.fromkeys("\u2010\u2013\u2212", "-")
)
# Chinese, Japanese and Korean put no space between a name and its count.
_UNSPACED = r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
_BESIDE_A_COUNT = re.compile(rf"(?<={_UNSPACED})(?=[xX]?\d)|(?:(?<=\d)|(?<=\d[xX]))(?={_UNSPACED})")
_TIMES_SIGN = re.compile(r"(?<=\d) ?\u00d7(?! ?\d)")
_STRUCK_OUT = re.compile(r"~~[^~\n]*~~")
_NUMBERING = re.compile(r"^ *#?(\d{1,3})(?: *[-:] +| +(?![xX]\b))", re.MULTILINE)
_LONGEST_RUN_OF_COUNTS = 3
_CELL_END = re.compile(r"[|\t]")
_HEADING = re.compile(r"#+\s*(.*)|\*\*(.*?):?\*\*:?|(.*):")


class CardList(NamedTuple):
    title: str
    choice: Choice


class _Line(NamedTuple):
    number: int
    text: str
    bulleted: bool


def read_card_list(text: str, most: int, language: Language) -> CardList:
    """Raises Unreadable, which names what is not understood."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable("", Message("names_too_long", most=MAX_CHARACTERS))
    if len(_BREAK.findall(text)) > _MOST_BREAKS:
        raise Unreadable("", Message("names_too_many", most=most))
    title, entries = _title_and_entries(list_words(language), text, most)
    _check_known(language, entries)
    if not entries:
        raise Unreadable("", Message("names_no_cards"))
    edition = min(EDITIONS.values(), key=lambda each: len(_missing_from(language, each, entries)))
    _check_one_edition(language, edition, entries)
    cards: list[CardId] = []
    for entry in _under_doubtful_headings(language, edition, entries):
        for card, copies in _copies(language, edition, entry):
            if len(cards) + copies > most:
                raise Unreadable(_place(entry.line), Message("names_too_many", most=most))
            cards += [card] * copies
    return CardList(title, Choice(Settings(edition=edition.id), tuple(cards)))


def names_a_card(text: str, most: int, language: Language) -> bool:
    _, entries = _title_and_entries(list_words(language), text[:MAX_CHARACTERS], most)
    return any(entry.known for entry in entries)


def _lines(text: str) -> Iterator[_Line]:
    typed = unicodedata.normalize("NFKC", text).translate(_AS_TYPED)
    typed = _BESIDE_A_COUNT.sub(" ", _TIMES_SIGN.sub("x ", typed).replace("\u00d7", " x"))
    for number, line in enumerate(_unnumbered(_STRUCK_OUT.sub("", typed)).split("\n"), start=1):
        line = line.strip()
        bullet = None if line.startswith("**") else _BULLET.match(line)
        rest = line[bullet.end() :] if bullet else line
        if any(map(str.isalnum, rest)):
            yield _Line(number, rest, bool(bullet))


def _unnumbered(text: str) -> str:
    """Lines that begin 1, 2, 3, 4 are numbered. "1 Doctor, 2 Spies, 3 Reds" may still be counts."""
    found = list(_NUMBERING.finditer(text))
    in_order = [int(each[1]) for each in found] == list(range(1, len(found) + 1))
    marked = len(found) > 1 and not any(each[0].strip().isdecimal() for each in found)
    numbered = in_order and (marked or len(found) > _LONGEST_RUN_OF_COUNTS)
    return _NUMBERING.sub("- ", text) if numbered else text


def _title_and_entries(lexicon: ListWords, text: str, most: int) -> tuple[str, list[Entry]]:
    """A heading such as "Red team:" gives its colour to the bare names under it."""
    lines = list(_lines(text))
    title, teams, after = "", frozenset[str](), frozenset[str]()
    columns: list[frozenset[str]] = []
    entries: list[Entry] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        cells = _CELL_END.split(line.text.removeprefix("|").removesuffix("|"))
        if len(cells) > 1 and all(map(lexicon.teams_in, cells)):
            columns = list(map(lexicon.teams_counted_in, cells))
            continue
        label, body = _label_and_body(lexicon, line, following, first=line is lines[0])
        if label:
            teams = lexicon.teams_counted_in(label)
            if line is lines[0] and not teams and lexicon.teams_in(label) is None:
                title = label
            elif lexicon.leaves_out(label):
                raise Unreadable(
                    _place(line.number), Message("names_leaves_out", typed=quoted(label))
                )
        elif (named := lexicon.teams_counted_in(line.text)) and named != teams:
            teams, after = frozenset(), named
        parts = zip(cells, columns, strict=True) if len(cells) == len(columns) else [(body, teams)]
        for part, heading in parts:
            found = entries_in(lexicon, part, line.number, heading)
            entries += [entry._replace(after=after) for entry in found]
        if label and body:
            teams = frozenset()
        if len(entries) > most:
            raise Unreadable("", Message("names_too_many", most=most))
    return title, entries


def _label_and_body(
    lexicon: ListWords, line: _Line, following: _Line | None, *, first: bool
) -> tuple[str, str]:
    marked = _HEADING.fullmatch(line.text)
    above_bullets = following is not None and following.bulleted and not line.bulleted
    if marked or above_bullets or (first and _is_about_players(lexicon, line)):
        label, body = "".join(filter(None, marked.groups())) if marked else line.text, ""
    elif ":" in line.text:
        label, _, body = line.text.partition(":")
    else:
        label, body = "", line.text
    label = label.strip("*_ ")
    found = entries_in(lexicon, label, line.number, frozenset())
    if lexicon.teams_in(label) is None and found and all(entry.known for entry in found):
        return "", line.text
    if lexicon.teams_in(label) and body.strip().isdecimal():
        return "", line.text
    return label, body


def _is_about_players(lexicon: ListWords, line: _Line) -> bool:
    """As is the title "Playset for 14 players"."""
    if ":" in line.text or line.bulleted or not lexicon.headcount.search(line.text):
        return False
    return not any(
        entry.known for entry in entries_in(lexicon, line.text, line.number, frozenset())
    )


def _under_doubtful_headings(
    language: Language, edition: Edition, entries: list[Entry]
) -> list[Entry]:
    """The lines "Blue Team" and "Red Team" were headings to a card that follows both as often."""
    headed = [entry._replace(heading=entry.heading or entry.after) for entry in entries]
    copies = Counter[CardId]()
    for entry in headed:
        copies.update(dict(_copies(language, edition, entry)))

    def is_even(entry: Entry) -> bool:
        named = find_named(edition, entry.name, language)
        return named is None or len({copies[card.id] for card in named.cards}) == 1

    return [new if is_even(old) else old for old, new in zip(entries, headed, strict=True)]


def _place(line: int) -> Message:
    return Message("names_line", line=str(line))


def _check_known(language: Language, entries: list[Entry]) -> None:
    unknown = [entry for entry in entries if not entry.known]
    if not unknown:
        return
    told = (
        Message("files_fault", place=_place(entry.line), cause=_not_known(language, entry))
        for entry in unknown[:_MOST_NAMED]
    )
    more = len(unknown) - _MOST_NAMED
    raise Unreadable(
        "", sentences(*told, Message("names_more_unknown", count=more) if more > 0 else None)
    )


def _not_known(language: Language, entry: Entry) -> Message:
    if entry.counted and not entry.name:
        return Message("names_stray_count", typed=quoted(entry.typed))
    meant = nearest(entry.name, language)
    return sentences(
        Message("names_no_such_card", typed=quoted(entry.typed)),
        Message("names_nearest", card=meant) if meant else None,
    )


def _missing_from(language: Language, edition: Edition, entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not find_named(edition, entry.name, language)]


def _check_one_edition(language: Language, edition: Edition, entries: list[Entry]) -> None:
    for entry in _missing_from(language, edition, entries):
        for home in EDITIONS.values():
            named = find_named(home, entry.name, language)
            if named and named.cards[0].id not in ALWAYS_DEALT:
                other = find_named(
                    edition, _missing_from(language, home, entries)[0].name, language
                )
                assert other
                cause = Message(
                    "names_two_editions",
                    card=kind_of(named.cards[0]),
                    home=Message("terms_edition", edition=home.id),
                    other=kind_of(other.cards[0]),
                )
                raise Unreadable(_place(entry.line), cause)


def _copies(language: Language, edition: Edition, entry: Entry) -> list[tuple[CardId, int]]:
    named = find_named(edition, entry.name, language)
    if named is None or named.cards[0].id in ALWAYS_DEALT:
        return []
    cards = [card for card in named.cards if card.team in entry.teams or not entry.teams]
    if not cards:
        card, typed = kind_of(named.cards[0]), quoted(entry.typed)
        raise Unreadable(_place(entry.line), Message("names_wrong_colour", card=card, typed=typed))
    if not entry.teams:
        cards = [card for card in cards if card.team in entry.heading] or cards
    # "2 Spies" counts cards, and "2x Spy" counts pairs.
    shared_by = len(cards) if named.plural and entry.counts_cards else 1
    if entry.number % shared_by:
        raise Unreadable(_place(entry.line), Message("names_odd_count", typed=quoted(entry.typed)))
    return [(card.id, entry.number // shared_by) for card in cards]
