"""In a language a third longer, with letters from several fonts, everything is there and fits."""

import re
from itertools import pairwise

import pytest

from tests.printing.printouts import (
    FULL_DECKS,
    MM,
    PSEUDO,
    assert_tidy,
    cut,
    full_deck,
    lines_in,
    rules_of,
    words_on,
)
from tworooms.cards.catalogue import EDITIONS
from tworooms.text.language import ENGLISH

ENGLISH_WORD = re.compile(r"[A-Za-z]{2,}")
PRINTS = pytest.mark.parametrize(
    ("deck", "paper"), [("standard", "a4"), ("zombie", "letter"), ("parlour", "a4")]
)


def unspaced(text):
    return "".join(text.split())


@PRINTS
def test_every_card_is_whole_and_within_its_cuts(deck, paper):
    planned, printout = FULL_DECKS[deck], full_deck(deck, paper, False, PSEUDO)
    read = set()
    for page in (*printout.secret_faces, printout.leader_face):
        for box in cut(page):
            lines = lines_in(page, box)
            for line in lines:
                room = line["x0"] - box[0], box[2] - line["x1"], box[3] - line["bottom"]
                assert min(room) >= 3 * MM, line["text"]
                assert min(letter["size"] for letter in line["chars"]) >= 6, line["text"]
            assert all(upper["bottom"] <= lower["top"] for upper, lower in pairwise(lines))
            read.add(unspaced("".join(line["text"] for line in lines[1:])))
    cards = [*map(EDITIONS[planned.choice.settings.edition].cards.get, planned.deck)]
    words = (
        PSEUDO.render(card.name).upper() + ENGLISH.render(card.name) + PSEUDO.render(card.text)
        for card in cards
    )
    assert set(map(unspaced, words)) <= read
    names = " ".join(["LEADER", *(ENGLISH.render(card.name) for card in cards)])
    printed = " ".join(map(words_on, printout.pages))
    assert set(ENGLISH_WORD.findall(printed)) == set(ENGLISH_WORD.findall(names))


@PRINTS
def test_the_rules_are_whole_and_on_their_page(deck, paper):
    sheet = full_deck(deck, paper, False, PSEUDO).rule_sheet
    read = unspaced(words_on(sheet))
    for heading, rules in rules_of(FULL_DECKS[deck], PSEUDO).items():
        assert unspaced("".join([heading, *rules])) in read
    assert re.search(r"\D1 2 3 4 5 ", words_on(sheet))
    assert min(letter["size"] for letter in sheet.chars) >= 6
    assert_tidy(sheet)
