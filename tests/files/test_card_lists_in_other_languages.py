import pytest

from tooling.catalogues import translated
from tworooms.cards.catalogue import EDITIONS
from tworooms.files.card_names import kind_of, search_words
from tworooms.files.decoding import Unreadable
from tworooms.files.playsets import read_playset
from tworooms.text.language import ENGLISH, language_for
from tworooms.text.message import listing

CARDS = EDITIONS["standard"].cards
DECK = ("doctor", "engineer", "blue_spy", "red_spy")
TIMES = "\u00d7"


@pytest.fixture(params=translated())
def language(request):
    return language_for(request.param)


def read(text, language):
    return read_playset(text.encode(), language).choice.cards


def names(language):
    return [language.render(kind_of(CARDS[id])) for id in DECK[:3]]


def test_a_list_is_read_as_its_language_writes_one(language):
    doctor, engineer, spy = names(language)
    for joint in "and", "commas", "lines":
        assert read(language.render(listing([doctor, engineer, spy], joint)), language) == DECK
        assert read(language.render(listing([doctor, engineer], joint)), language) == DECK[:2]
    assert read(f"- {doctor}\n- Engineer\n- Spies", language) == DECK


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_card_can_be_listed_by_either_name(language, edition):
    for card in edition.cards.values():
        english = ENGLISH.render(card.name)
        for name in english, language.render(card.name):
            assert read(f"- {name}", language) == read(english, ENGLISH), name


def test_a_dot_parts_cards_but_not_a_name():
    chinese = language_for("zh-Hans")
    assert read("犹格·索托斯·莫比·迪克", chinese) == ("yog_sothoth", "moby")


def test_a_count_needs_no_space(language):
    red_spy = language.render(CARDS["red_spy"].name)
    for text in f"{red_spy}{TIMES}2", f"2{TIMES}{red_spy}", f"2x {red_spy}", f"{red_spy} x2":
        assert read(text, language) == ("red_spy", "red_spy")


@pytest.mark.parametrize(
    ("tag", "count"), [("ko", " 2장"), ("ko", "2장"), ("ja", "2枚"), ("zh-Hans", "2张")]
)
def test_a_count_may_have_its_counter_word(tag, count):
    language = language_for(tag)
    assert read(language.render(CARDS["red_spy"].name) + count, language) == ("red_spy", "red_spy")


def test_what_is_not_understood_is_named_in_that_language(language):
    doctor, engineer, _ = names(language)
    with pytest.raises(Unreadable) as refused:
        read(f"{doctor}\n{engineer}q", language)
    told = language.render(refused.value.message)
    assert f"{engineer}q" in told
    assert told.count(engineer) == 2


def test_a_search_knows_the_english_too(language):
    words = language.render(search_words(CARDS["red_spy"], language)).split(", ")
    assert {"Red Spy", "Spies", "red"} <= set(words)
