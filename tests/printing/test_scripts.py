"""Arabic's joining and direction, and where Chinese, Japanese and Korean lines end."""

import random
from unicodedata import name, normalize

import pytest

from tests.decks.choices import choose, own
from tests.printing.printouts import printed
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.fonts import BODY, FONTS, candidates, folders_for
from tworooms.printing.line_breaks import words
from tworooms.printing.order import printable_plan
from tworooms.printing.right_to_left import from_the_left, isolated, joined
from tworooms.printing.typesetting import wrap
from tworooms.text.language import ENGLISH

TEXT = Type(BODY, 10)
WITH, ROOM = "مع", "غرفة"


def seen(line):
    return "".join(letter for letter in line if letter.isprintable())


def own_text(text):
    """The letters of an own card's text, as they are drawn."""
    card = own("star", name="Star", text=text)
    page = printed(printable_plan(choose("star", own_cards=(card,)), 7)).secret_faces[0]
    return [letter for letter in page.chars if "vazirmatn" in letter["fontname"]]


def test_arabic_is_drawn_joined_and_from_the_right():
    letters = sorted(own_text("سلام لك"), key=lambda letter: -letter["x0"])
    assert [name(letter["text"]).removeprefix("ARABIC ") for letter in letters] == [
        "LETTER SEEN INITIAL FORM",
        "LIGATURE LAM WITH ALEF FINAL FORM",
        "LETTER MEEM ISOLATED FORM",
        "LETTER LAM INITIAL FORM",
        "LETTER KAF FINAL FORM",
    ]


def test_a_vowel_mark_takes_no_room_and_parts_no_letters():
    plain, marked = own_text("كتب"), own_text("كُتِّب")
    places = {(letter["text"], round(letter["x0"], 1)) for letter in marked}
    assert places > {(letter["text"], round(letter["x0"], 1)) for letter in plain}
    assert len(places) == 6


def test_the_arabic_font_has_every_form_of_every_letter():
    canvas = Canvas("a4", False, ENGLISH)
    alphabet = [*map(chr, [*range(0x621, 0x63B), *range(0x641, 0x64B)])]
    for form in set(joined(" ".join(f"{a} {a * 3} \u0644{a} \u0628\u0644{a}" for a in alphabet))):
        assert canvas.writable(form, BODY) == form.strip()


@pytest.mark.parametrize(
    ("line", "right_to_left", "drawn"),
    [
        (f"{WITH} 12 {ROOM}.", True, f".{ROOM[::-1]} 12 {WITH[::-1]}"),
        (f"{WITH} (3:00)", True, f"(3:00) {WITH[::-1]}"),
        (f"«{ROOM}»", True, f"«{ROOM[::-1]}»"),
        (f"{WITH} {isolated('Ann Lee!')} 2", True, f"2 Ann Lee! {WITH[::-1]}"),
        (f"{isolated('Ann')} {isolated('Bo')}", True, "Bo Ann"),
        (f"In {isolated(ROOM + '!')} 2 stay", False, f"In !{ROOM[::-1]} 2 stay"),
    ],
    ids=["number", "brackets", "quotes", "Latin name", "two names", "Arabic name"],
)
def test_what_runs_the_other_way_keeps_its_order(line, right_to_left, drawn):
    assert seen(from_the_left(line, right_to_left)) == drawn


def test_a_text_keeps_its_direction_on_a_line_that_starts_in_another():
    canvas = Canvas("a4", False, ENGLISH)
    second = f"Wilhelmina {WITH}."
    lines = wrap(canvas, isolated(f"{ROOM} {ROOM} {second}"), TEXT, canvas.measure(second, TEXT))
    assert seen(from_the_left(lines[1], False)) == f".{WITH[::-1]} Wilhelmina"


def test_an_isolate_is_neither_drawn_nor_measured():
    def page_with(text):
        canvas = Canvas("a4", False, ENGLISH)
        canvas.add_page()
        canvas.label(text, TEXT, canvas.area)
        assert not any(font.missing_glyphs for font in canvas.fonts.values())
        return canvas.pages[1].contents

    assert page_with(f"Ask {isolated('Ann')}\u200f") == page_with("Ask Ann")


@pytest.mark.parametrize(
    "parted",
    [
        "あなたは|大統領と|同じ|部屋に|います。",
        "游戏|结束\uff0c|蓝队|获胜。",
        "대통령과 |같은 |방에",
        "Dites |« oui » |ou |non !",
        "карты — |и |вы",
        "2\u00a0Blue |Team",
    ],
)
def test_a_line_may_end_between_phrases(parted):
    assert "|".join(words(parted.replace("|", ""))) == parted


def test_no_line_starts_with_a_stop_or_ends_with_an_opening_bracket():
    canvas, chance = Canvas("a4", False, ENGLISH), random.Random(1)
    pieces = [
        "大統領",
        "「部屋」",
        "です。",
        "カード、",
        "リーダー",
        "\uff08总统\uff09",
        "ショック",
        "12人",
    ]
    for _ in range(200):
        text, width = "".join(chance.choices(pieces, k=12)), chance.uniform(15, 50)
        lines = wrap(canvas, text, TEXT, width)
        assert "".join(lines) == text
        for line in lines:
            assert canvas.measure(line, TEXT) <= width
            assert line[0] not in "。、」\uff09ーョッ"
            assert line[-1] not in "「\uff08"


def test_a_language_draws_a_shared_character_in_its_own_font():
    assert [next(candidates("直", BODY, tag)).folder for tag in ("ja", "zh-Hans")] == [
        "ja",
        "zh-Hans",
    ]


@pytest.mark.parametrize(
    ("tag", "typed", "folders"),
    [
        ("en", "Café “Шпион”…", []),
        ("ar", "Kitchen", ["ar"]),
        ("ja", "台所", ["ja"]),
        ("de", f"{ROOM} {normalize('NFD', '부엌')}", ["ar", "ko"]),
    ],
)
def test_a_printout_needs_the_fonts_of_its_language_and_its_names(tag, typed, folders):
    assert folders_for(tag, typed) == folders


def test_the_fonts_stay_small():
    assert 1_000_000 < sum(font.stat().st_size for font in FONTS.rglob("*.woff")) < 2_500_000
