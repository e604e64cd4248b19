"""Own cards and house rules in print."""

import pytest

from tests.decks.choices import choose, own
from tests.printing.printouts import MM, assert_tidy, cut, lines_in, printed, words_on
from tworooms.decks.own_cards import LONGEST_NAME, LONGEST_TEXT
from tworooms.printing.order import printable_plan
from tworooms.text.language import ENGLISH

PROSE = ("Find the President before the second bell and stay close. " * 9)[:LONGEST_TEXT].strip()


def with_card(**fields):
    return printed(printable_plan(choose("star", own_cards=(own("star", **fields),)), 7))


def face(printout):
    page = printout.secret_faces[0]
    (found,) = ((box, lines_in(page, box)) for box in cut(page) if is_grey(page, box))
    return found


def is_grey(page, box):
    return lines_in(page, box)[0]["text"] == "GREY"


@pytest.mark.parametrize(
    ("name", "text", "smallest"),
    [
        ("The Keeper of the Second Best Teaspoons", PROSE, 7),
        ("W" * LONGEST_NAME, "W" * LONGEST_TEXT, 4.5),
        ("<b>{ $name }</b>", "**bold** {nb} (a) \\n <script>alert(1)</script> %s", 8.5),
    ],
    ids=["longest", "widest", "markup"],
)
def test_any_words_are_printed_whole_inside_their_card(name, text, smallest):
    printout = with_card(name=name, text=text)
    (left, top, right, bottom), lines = face(printout)
    letters = "".join(line["text"] for line in lines).replace(" ", "")
    assert letters == f"GREY{name.upper()}{text}".replace(" ", "")
    for line in lines:
        room = line["x0"] - left, right - line["x1"], line["top"] - top, bottom - line["bottom"]
        assert min(room) >= 3 * MM
        assert min(letter["size"] for letter in line["chars"]) >= smallest
    assert_tidy(printout.rule_sheet)


@pytest.mark.parametrize(
    ("name", "text", "read", "listed"),
    [
        ("Шпион", "Żółć", "ШПИОН Żółć", "Шпион"),
        ("Star \U0001f31f", "Be \U0001f468\u200d\U0001f373 kind", "STAR Be kind", "Star"),
        ("\u03a9 Man", "Say \u0e14\u0e01", "_ MAN Say __", "_ Man"),
        ("\u0e14", "Hi", "STAR Hi", "star"),
        ("5 \u00b5m", "Hi", "5 \u00b5M Hi", "5 \u00b5m"),
    ],
    ids=["other alphabets", "emoji", "gaps", "no letter left", "no capital"],
)
def test_letters_that_the_fonts_lack_leave_a_gap(name, text, read, listed, caplog):
    printout = with_card(name=name, text=text)
    assert " ".join(line["text"] for line in face(printout)[1]) == f"GREY {read}"
    assert f"1 {listed}." in words_on(printout.rule_sheet).replace("\u00a0", " ")
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_a_long_text_changes_nothing_in_the_top_of_the_card():
    tops = []
    for text in ("Short.", PROSE):
        printout = with_card(text=text)
        (left, top, right, _), _ = face(printout)
        picture = printout.picture(0)
        scale = picture.width / printout.pages[0].width
        tops.append(picture.crop([edge * scale for edge in (left, top, right, top + 20 * MM)]))
    assert tops[0].tobytes() == tops[1].tobytes()


def test_an_illegal_card_is_not_printed():
    refusal = printable_plan(choose(own_cards=(own("star", name="x" * 41),)), 7)
    assert ENGLISH.render(refusal.message).startswith("own_cards[0].name: ")


@pytest.mark.parametrize(
    ("hostages", "row"),
    [((2,), "Hostages 1 1:00 2"), ((5, 4, 4, 3, 3, 2, 2, 3, 1), "8 2:00 3 9 1:00 1")],
)
def test_the_chart_has_a_groups_own_hostages(hostages, row):
    printout = printed(printable_plan(choose(hostages=hostages), 12))
    for page in (printout.leader_face, printout.rule_sheet):
        assert row in words_on(page)
        assert_tidy(page)
