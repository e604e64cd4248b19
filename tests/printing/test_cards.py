from collections import Counter
from itertools import pairwise

import pytest

from tests.printing.printouts import (
    FULL_DECKS,
    MM,
    alike,
    basic,
    cut,
    drawing_in,
    full_deck,
    lines_in,
    printed,
)
from tooling.client import CLIENT
from tworooms.cards.catalogue import EDITIONS, PARLOUR, STANDARD
from tworooms.printing.palette import MARKS
from tworooms.text.language import ENGLISH

PRINTS = [
    ("standard", "a4", False),
    ("zombie", "letter", True),
    ("illuminati", "a4", True),
    ("parlour", "letter", False),
    ("parlour", "a4", True),
]


def cards_in(printout):
    for page in printout.secret_faces:
        for box in cut(page):
            lines = lines_in(page, box)
            if not lines[0]["text"].startswith("A spare"):
                yield page, box, lines


def test_the_full_decks_hold_every_card():
    decks = (FULL_DECKS[name].deck for name in ("standard", "zombie", "illuminati"))
    assert set().union(*decks) == set(STANDARD.cards)
    assert set(FULL_DECKS["parlour"].deck) == set(PARLOUR.cards)


@pytest.mark.parametrize(("deck", "paper", "ink_saving"), PRINTS)
def test_each_card_has_its_count_and_its_words_which_fit(deck, paper, ink_saving):
    plan = FULL_DECKS[deck]
    found = Counter()
    for _, (left, top, right, bottom), lines in cards_in(full_deck(deck, paper, ink_saving)):
        assert ((right - left) / MM, (bottom - top) / MM) == pytest.approx((63.5, 88.9), abs=0.05)
        found[" ".join(line["text"] for line in lines)] += 1
        for line in lines:
            room = line["x0"] - left, right - line["x1"], line["top"] - top, bottom - line["bottom"]
            assert min(room) >= 3 * MM, line["text"]
            assert min(letter["size"] for letter in line["chars"]) >= 8.5
        assert all(upper["bottom"] <= lower["top"] for upper, lower in pairwise(lines))

    catalogue = EDITIONS[plan.choice.settings.edition].cards
    say = ENGLISH.render
    assert found == {
        f"{card.colour.upper()} {say(card.name).upper()} {say(card.text)}": plan.deck[card.id]
        for card in map(catalogue.get, plan.deck)
    }
    buried_and_sober = 0 if deck == "parlour" else 2
    assert found.total() == plan.players + buried_and_sober


@pytest.mark.parametrize(("deck", "paper", "ink_saving"), PRINTS)
def test_the_top_of_a_card_gives_away_only_its_colour(deck, paper, ink_saving):
    first_of_colour = {}
    for page, box, lines in cards_in(full_deck(deck, paper, ink_saving)):
        band = drawing_in(page, box, height_mm=20)
        assert alike(band, first_of_colour.setdefault(lines[0]["text"], band)), lines[1]["text"]
    assert len(first_of_colour) >= 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("ink_saving", [False, True])
def test_nothing_lies_outside_the_printable_area(paper, ink_saving):
    printout = full_deck("parlour", paper, ink_saving)
    size = {"a4": (297, 210), "letter": (279.4, 215.9)}[paper]
    for number, page in enumerate(printout.pages):
        assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.05)
        inked = printout.picture(number).convert("L").point(lambda grey: grey < 250)
        left, top, right, bottom = inked.getbbox()
        # What HP's drivers give for inkjets, in points: 42.2 at an end in duplex, 18 at a side.
        assert min(left, inked.width - right) * page.width / inked.width >= 42.2
        assert min(top, inked.height - bottom) * page.width / inked.width >= 18


def test_ink_saving_takes_under_a_quarter_of_the_ink():
    def ink(printout):
        greys = (printout.picture(number).convert("L").histogram() for number in (0, 1))
        return sum((255 - grey) * count for page in greys for grey, count in enumerate(page))

    assert ink(full_deck("parlour", "a4", True)) < ink(full_deck("parlour", "a4", False)) / 4


def test_the_marks_are_those_of_the_screen():
    marks = (CLIENT / "components/Marks.tsx").read_text(encoding="utf-8")
    styles = (CLIENT / "styles/base.css").read_text(encoding="utf-8")
    for colour, mark in MARKS.items():
        assert f'{colour}: "{mark.symbol}"' in marks
        assert f"#{bytes(mark.ink).hex()};" in styles.replace("#000;", "#000000;")


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 32), ("letter", 43)])
def test_the_largest_deck_is_a_small_file(paper, sheets):
    printout = printed(basic(256), paper)
    assert len(printout.pages) == 2 * sheets + 3
    assert len(printout.data) < 500_000
