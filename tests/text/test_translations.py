"""Each translation is whole, fits the English as it is today, and renders."""

import re

import pytest
import regex
from fluent.syntax import ast

from tooling.catalogues import translated
from tooling.translations import Translation
from tworooms.cards.catalogue import EDITIONS
from tworooms.files.card_names import find_named, kind_of
from tworooms.text.language import ENGLISH, language_for
from tworooms.text.message import Message, verbatim

CARDS = [card for edition in EDITIONS.values() for card in edition.cards.values()]
SCRIPTS = {
    "ar": r"\p{Arabic}",
    "ja": r"\p{Han}|\p{Hiragana}|\p{Katakana}",
    "ko": r"\p{Hangul}",
    "ru": r"\p{Cyrillic}",
    "zh-Hans": r"\p{Han}",
}


@pytest.fixture(scope="module", params=translated())
def translation(request):
    return Translation(request.param)


def test_the_languages_are_those_that_the_docs_promise():
    assert translated() == ["ar", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hans"]


def test_a_translation_is_whole_and_up_to_date(translation):
    assert list(translation.faults()) == []
    assert translation.unconfirmed() == [], "see `scripts/translations --help`"


def test_every_message_of_the_server_renders_with_any_noun(translation):
    language, own = language_for(translation.tag), translation.own
    for name, file in own.files.items():
        for key in () if file.startswith("screens/") else own.patterns(name):
            variables = {n.id.name for n in own.nodes(key) if isinstance(n, ast.VariableReference)}
            numbers = dict.fromkeys(re.findall(r"NUMBER\(\$(\w+)", own.source(name)), 3)
            for value in CARDS[0].name, verbatim("Own"), "A":
                text = language.render(Message(key, **dict.fromkeys(variables, value) | numbers))
                assert "{" not in text or "{" in translation.english.source(name), key


def assert_translated(tag, own, english):
    assert own != english
    assert regex.search(SCRIPTS.get(tag, "[a-z]"), own), own


def test_every_card_is_translated(translation):
    language = language_for(translation.tag)
    for card in CARDS:
        for words in filter(None, (card.text, card.advice, card.call and card.question)):
            assert_translated(language.tag, language.render(words), ENGLISH.render(words))


def test_every_sentence_is_translated(translation):
    """Refusals among them. A short label may well be the same word."""
    for name in translation.english.messages.keys() & translation.own.messages.keys():
        english = translation.english.source(name)
        if re.search(r"(?:\b[a-z]+ ){4}[a-z]+", english):
            assert_translated(translation.tag, translation.own.source(name), english)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_either_name_of_a_card_finds_it_and_no_other(translation, edition):
    language = language_for(translation.tag)
    for card in edition.cards.values():
        for spoken in language, ENGLISH:
            assert find_named(edition, spoken.render(card.name), language).cards == (card,)
            assert card in find_named(edition, spoken.render(kind_of(card)), language).cards


ENGLISH_FILE = """
game_sent = { $name } goes to { ROOM($room) }.
game_left =
    { $count ->
        [one] <b>One</b> is left.
       *[other] <b>{ $count }</b> are left.
    }
game_so =
    { $so ->
        [yes] Yes
       *[no] No
    }
"""


def made(folder, change=("", ""), english=ENGLISH_FILE):
    for tag, text in ("en", english), ("de", ENGLISH_FILE.replace(*change)):
        (folder / tag).mkdir(exist_ok=True)
        (folder / tag / "game.ftl").write_text(f"{text}rooms_usual = Room\n")
    return Translation("de", folder, folder / "records")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("game_sent = ", "# "), "game_sent is missing"),
        (("game_sent", "game_old = Alt\ngame_sent"), "game_old is not used"),
        (("game_sent", "game_so = Ja\ngame_sent"), "game_so is given twice"),
        (("{ $name }", "{ $name"), "this is not Fluent"),
        (("{ $name }", "{ $name } { $who }"), "has $who, which the English lacks"),
        (("{ $name }", "Wer"), "does not show $name"),
        (("[yes]", "[ja]"), "lacks the variants yes of $so"),
        (("[one]", "[few]"), "has [few], which no number is"),
        (("b>", "em>"), "has other tags"),
        (("ROOM($room)", 'ROOM($room, "dative")'), "needs rooms_dative"),
        (("ROOM(", "RAUM("), "cannot call RAUM"),
        (("goes", "{ game_goes }"), "refers to game_goes"),
    ],
)
def test_a_fault_is_named(tmp_path, change, fault):
    assert list(made(tmp_path).faults()) == []
    assert any(fault in each for each in made(tmp_path, change).faults())


def test_a_change_of_the_english_outdates_its_translation(tmp_path):
    made(tmp_path).confirm()
    commented = ENGLISH_FILE.replace("game_so =", "# An answer.\ngame_so =")
    assert made(tmp_path, english=commented).unconfirmed() == []
    changed = made(tmp_path, english=ENGLISH_FILE.replace("goes to", "leaves"))
    assert changed.unconfirmed() == ["game_sent"]
    changed.confirm()
    assert changed.unconfirmed() == []
