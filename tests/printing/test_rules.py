import pytest

from tests.printing.printouts import (
    FULL_DECKS,
    MM,
    assert_tidy,
    basic,
    cut,
    full_deck,
    lines_in,
    printed,
    rules_of,
    words_on,
)
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.engine.settings import Settings
from tworooms.text.language import ENGLISH


@pytest.mark.parametrize(("deck", "paper"), [("zombie", "letter"), ("standard", "a4")])
def test_the_wordiest_rules_fit_one_page_legibly(deck, paper):
    planned, printout = FULL_DECKS[deck], full_deck(deck, paper, deck == "zombie")
    sheets = -(-sum(planned.deck.values()) // {"a4": 8, "letter": 6}[paper]) + 1
    assert len(printout.pages) == 2 * sheets + 1
    text = words_on(printout.rule_sheet)
    for paragraphs in (ENGLISH.plain(planned.rules), *rules_of(planned).values()):
        assert all(" ".join(paragraph.split()) in text for paragraph in paragraphs)
    for credit in ("Alan Gerding and Sean McCoy", "unofficial", "game-icons.net", "CC BY 3.0"):
        assert credit in text
    assert min(letter["size"] for letter in printout.rule_sheet.chars) >= 7
    assert_tidy(printout.rule_sheet)


def test_the_rules_speak_only_of_this_deck():
    plain, full = (str(rules_of(each)) for each in (basic(6), FULL_DECKS["zombie"]))
    for topic in ("bury one", "set aside", "a power", "foolish", "swapped", "neither team wins"):
        assert topic in full
        assert topic not in plain
    assert "in this order: the Private Eye, the Gambler and the Sniper" in full
    parlour = rules_of(plan(Choice(Settings(edition="parlour")), 6))
    assert "Showing" not in parlour
    assert "VIP" in parlour["The aim"][1]


@pytest.mark.parametrize(
    ("planned", "rows"),
    [
        (basic(6), ["Time 3:00 2:00 1:00", "6-10 1 1 1", "11-21 2 1 1", "22+ 3 2 1"]),
        (plan(Choice(Settings(timing="untimed")), 30), ["Time - - -", "22+ 3 2 1"]),
        (FULL_DECKS["parlour"], ["Time 59:59 59:58 59:57 59:56 59:55", "14-17 3 2 2 1 1"]),
    ],
)
def test_both_leader_cards_have_the_exchange_table(planned, rows):
    face = printed(planned).leader_face
    for room, box in zip("AB", cut(face), strict=True):
        lines = lines_in(face, box)
        assert {f"OF ROOM {room}", *rows} <= {line["text"].replace("\u2013", "-") for line in lines}
        for line in lines:
            assert min(line["x0"] - box[0], box[2] - line["x1"], box[3] - line["bottom"]) > 3 * MM


@pytest.mark.parametrize(
    "name", ["Café night", r") Tj \ (/JS {nb} **x**", "W" * 20, "Big " * 14 + "do"]
)
def test_a_playsets_name_is_printed_as_it_is(name):
    sheet = printed(basic(6), "a4", False, name).rule_sheet
    assert name in words_on(sheet)
    assert_tidy(sheet)


@pytest.mark.parametrize(
    "name", ["\u0e14\u0e32\u0e27", "Boom \U0001f4a3", "a\u202eb", "\x00", "\ud800"]
)
def test_a_name_that_the_font_lacks_gives_way_to_the_edition(name):
    assert "Standard edition" in words_on(printed(basic(6), "a4", False, name).rule_sheet)
