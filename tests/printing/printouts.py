"""Prints decks, and reads the PDFs back as someone with a ruler and scissors would."""

import io
from functools import cache
from itertools import pairwise, product

import pdfplumber
import pypdfium2

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.decks.rulebook import rulebook
from tworooms.engine.settings import Settings
from tworooms.printing.document import render
from tworooms.printing.order import Order
from tworooms.text.language import ENGLISH, language_for

PSEUDO = language_for("en-XA")
MM = 72 / 25.4
PIXELS_A_MM = 4


def wordiest(edition, without=()):
    """Every card but these, with every setting that adds a rule."""
    settings = Settings(
        edition=edition,
        rounds=5,
        timing=(3599, 3598, 3597, 3596, 3595),
        variations=("public_talk", "new_leader", "opening_reveal", "premature_loss"),
        bury=edition == "standard",
    )
    choice = Choice(settings, tuple(id for id in EDITIONS[edition].cards if id not in without))
    planned = plan(choice, plan(choice, 0).players + 4)
    assert planned.problems == ()
    return planned


FULL_DECKS = {
    "standard": wordiest("standard", without=("zombie", "illuminati", "yog_sothoth")),
    "zombie": wordiest(
        "standard", without=("invincible", "immunologist", "illuminati", "the_black")
    ),
    "illuminati": wordiest("standard", without=("zombie", "the_black", "yog_sothoth")),
    "parlour": wordiest("parlour"),
}


def basic(players):
    return plan(Choice(), players)


class Printout:
    def __init__(self, data):
        self.data = data
        self.pages = pdfplumber.open(io.BytesIO(data)).pages
        self.secret_faces = self.pages[:-3:2]
        self.leader_face, self.rule_sheet = self.pages[-3], self.pages[-1]

    def picture(self, number):
        return pypdfium2.PdfDocument(self.data)[number].render(scale=PIXELS_A_MM / MM).to_pil()


@cache
def full_deck(name, paper="a4", ink_saving=False, language=ENGLISH):
    return printed(FULL_DECKS[name], paper, ink_saving, language=language)


def printed(planned, *options, language=ENGLISH):
    return Printout(render(Order(planned, *options), language))


def cut(page):
    """The left, top, right and bottom of each card, going by the black cut marks alone."""
    marks = [line for line in page.lines if line["stroking_color"] == 0]
    across = sorted({round(mark["x0"], 1) for mark in marks if mark["width"] < 0.01})
    down = sorted({round(mark["top"], 1) for mark in marks if mark["height"] < 0.01})
    return [
        (left, top, right, bottom)
        for (top, bottom), (left, right) in product(pairwise(down), pairwise(across))
    ]


def lines_in(page, box):
    return page.crop(box).extract_text_lines(x_tolerance=1)


def words_on(page):
    return " ".join(word["text"] for word in flowing_words(page))


def flowing_words(page):
    return page.extract_words(use_text_flow=True, x_tolerance=1)


def drawing_in(page, box, height_mm=88.9):
    """What starts in the top of a card, relative to its corner: paint and points, or letters."""
    left, top, right, _ = box
    found = []
    for each in (*page.curves, *page.rects, *page.chars):
        x, y = (each["x0"] + each["x1"]) / 2, each["top"]
        small = each["x1"] - each["x0"] < right - left
        if small and left + 1 < x < right - 1 and top + 1 < y < top + height_mm * MM:
            look = (each.get("text"), each["non_stroking_color"] if each.get("fill", True) else ())
            found.append((look, (x - left, y - top, each["width"], each["height"])))
    return found


def alike(one, other):
    return len(one) == len(other) > 0 and all(
        look == other_look and all(abs(a - b) < 0.2 for a, b in zip(sizes, others, strict=True))
        for (look, sizes), (other_look, others) in zip(one, other, strict=True)
    )


def overlap(one, other):
    return (
        min(one["x1"], other["x1"]) - max(one["x0"], other["x0"]) > 0.5
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 0.5
    )


def assert_tidy(page):
    words = flowing_words(page)
    for number, word in enumerate(words):
        assert min(word["x0"], page.width - word["x1"], page.height - word["bottom"]) > 10 * MM
        assert not any(overlap(word, other) for other in words[:number]), word["text"]


def rules_of(planned, language=ENGLISH):
    topics = language.plain(rulebook(planned))
    return {heading: [*spoken, *details] for heading, spoken, details in topics}
