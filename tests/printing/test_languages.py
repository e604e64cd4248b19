"""Every card and the rules in every language, by where the ink of each letter lies."""

import ctypes
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import combining, normalize

import pypdfium2
import pytest
import regex
from msgspec.structs import replace
from pypdfium2 import raw

from tests.printing.printouts import FULL_DECKS, MM, rules_of
from tworooms.printing.document import render
from tworooms.printing.order import PAPERS, Order
from tworooms.printing.shapes import Box
from tworooms.printing.sheets import Grid, cards_a_sheet
from tworooms.text.language import ENGLISH, languages
from tworooms.text.message import Message
from tworooms.text.pseudo import PSEUDO_TAG

PAGE = Box(0, 0, *PAPERS["a4"])
pytestmark = [
    pytest.mark.parametrize("edition", ["standard", "parlour"]),
    pytest.mark.parametrize("tag", sorted(set(languages()) - {PSEUDO_TAG.lower()})),
]


class Letter(NamedTuple):
    text: str
    points: float
    baseline: float
    ink: Box


def letters_on(page):
    text, x, y = page.get_textpage(), ctypes.c_double(), ctypes.c_double()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if raw.FPDFText_IsHyphen(text, index):
            letter = "-"
        if not letter.isspace():
            left, bottom, right, top = (edge / MM for edge in text.get_charbox(index))
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            ink = Box(left, PAGE.height - top, right - left, top - bottom)
            points = raw.FPDFText_GetFontSize(text, index)
            yield Letter(letter, points, round(PAGE.height - y.value / MM, 1), ink)


@cache
def one_of_each(tag, edition):
    """The plan, with one of every card, and the letters on each page."""
    planned = FULL_DECKS[edition]
    planned = replace(planned, deck=dict.fromkeys(planned.edition.cards, 1))
    pdf = pypdfium2.PdfDocument(render(Order(planned, ink_saving=True), languages()[tag]))
    return planned, [list(letters_on(page)) for page in pdf]


def tally(*texts):
    """Whatever the order, and whichever form an Arabic letter takes."""
    plain = normalize("NFKD", "".join(texts))
    return Counter(regex.sub(r"[\s\p{Default_Ignorable_Code_Point}]", "", plain))


def read(letters):
    return tally(*(letter.text for letter in letters))


def margin(ink, box):
    return min(ink.x - box.x, box.right - ink.right, ink.y - box.y, box.bottom - ink.bottom)


def on_card(letters, place):
    return [each for each in letters if margin(Box(*each.ink.centre, 0, 0), place) >= 0]


def assert_fits(letters, box, smallest):
    lines = defaultdict(list)
    for letter in letters:
        assert margin(letter.ink, box) >= 0, letter
        assert letter.points >= smallest, letter
        if not combining(letter.text):
            lines[letter.baseline].append(letter)
    for upper, lower in pairwise(lines[baseline] for baseline in sorted(lines)):
        highest = min(each.ink.y for each in lower)
        for one in (each for each in upper if each.ink.bottom > highest):
            for other in (each for each in lower if each.ink.y < one.ink.bottom):
                assert one.ink.right <= other.ink.x or other.ink.right <= one.ink.x, (one, other)


def test_every_card_is_whole_inside_its_border_with_its_english_name(tag, edition):
    planned, pages = one_of_each(tag, edition)
    say, cards, most = (
        languages()[tag].render,
        [*planned.edition.cards.values()],
        cards_a_sheet(PAGE),
    )
    for start, letters in zip(range(0, len(cards), most), pages[:-3:2], strict=True):
        sheet = cards[start : start + most]
        for card, place in zip(sheet, Grid.holding(len(sheet), PAGE).places, strict=False):
            band, name = say(Message("printing_band", colour=card.colour)), say(card.name)
            english = "" if tag == "en" else ENGLISH.render(card.name)
            face = on_card(letters, place)
            assert read(face) == tally(band.upper(), name.upper(), english, say(card.text)), name
            assert_fits(face, place.inset(3), smallest=7)


def test_the_leader_cards_are_whole_inside_their_borders(tag, edition):
    _, pages = one_of_each(tag, edition)
    say = languages()[tag].render
    keys = ("printing_leader", "printing_leader_duty", "rules_exchange", "printing_chart_hostages")
    for place in Grid.holding(2, PAGE).places:
        face, back = (on_card(letters, place) for letters in pages[-3:-1])
        assert read(face) >= tally(*(say(Message(key)) for key in keys))
        assert read(face) >= tally("LEADER")
        assert read(back) == tally(say(Message("printing_leader")))
        assert_fits(face, place.inset(3), smallest=6)
        assert_fits(back, place.inset(6), smallest=14)


def test_the_longest_rules_are_whole_on_their_page(tag, edition):
    planned, pages = one_of_each(tag, edition)
    language = languages()[tag]
    topics = rules_of(planned, language)
    credits = language.render(Message("printing_credits"))
    rules = (rule for topic in topics.values() for rule in topic)
    assert read(pages[-1]) >= tally(credits, *topics, *rules)
    assert_fits(pages[-1], PAGE.inset(10), smallest=6)
