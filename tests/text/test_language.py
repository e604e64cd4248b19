import re

import pytest

from tworooms.text.language import ENGLISH, language_for
from tworooms.text.message import Message, listing, quoted, sentences, verbatim

PSEUDO = language_for("en-XA")


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [
        (None, "en"),
        ("", "en"),
        ("en-xa", "en-XA"),
        ("en_XA", "en-XA"),
        ("en-GB,en-XA;q=0.9", "en"),
        ("en;q=0.5, en-XA", "en-XA"),
        ("tlh, en-XA;q=0.1", "en-XA"),
        ("en-XA;q=0", "en"),
        ("*;q=nonsense,,../cards", "en"),
        pytest.param("x" * 497 + ",de;q=0", "en", id="cut before a weight"),
        pytest.param("x" * 497 + ",fry", "en", id="cut in a tag"),
        pytest.param("de," + "x" * 10_000, "de", id="very long"),
        ("*, de;q=0.5", "de"),
        ("es-MX", "es"),
        ("pt", "pt-BR"),
        ("pt-PT,en;q=0.8", "pt-BR"),
        ("pt-BR;q=0,pt,fr;q=0.5", "fr"),
        ("zh", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW", "en"),
        ("zh-Hant-CN,ja;q=0.1", "ja"),
        ("nl,de;q=0.7,fr;q=0.8", "fr"),
        ("ar-EG-u-nu-arab", "ar"),
    ],
)
def test_the_best_language_is_chosen(wishes, tag):
    assert language_for(wishes).tag == tag


def test_lists_are_joined_as_the_language_joins_them():
    names = ["Ann", "{0}", "Cy"]
    assert ENGLISH.render(listing(names)) == "Ann, {0} and Cy"
    assert ENGLISH.render(listing(names[:2], "or")) == "Ann or {0}"
    assert ENGLISH.render(listing([3, 2, 1], "commas")) == "3, 2, 1"
    assert PSEUDO.render(listing(names)) == "Ann, {0} ááñđ Cy"


def test_peoples_text_is_kept_whatever_its_length():
    text = "{ $text } <b> " * 1000
    assert PSEUDO.render(sentences(verbatim(text), None, verbatim("So."))) == f"{text} So."
    assert ENGLISH.render(Message("text_form.the", noun=listing([text]))) == f"the {text}"
    assert ENGLISH.render(quoted("x" * 41)) == f'"{"x" * 40}..."'


def test_a_message_is_text_on_the_wire():
    message = Message("text_form.the", noun="Ann")
    assert ENGLISH.encode({"why": message}) == b'{"why":"the Ann"}'
    assert not re.search("[a-z]", PSEUDO.plain([message])[0].removesuffix("Ann"))


def test_a_missing_argument_is_an_error_that_holds_no_other():
    with pytest.raises(LookupError, match=r"^The message text_quoted does not fit its arguments.$"):
        ENGLISH.render(Message("text_quoted", secret="bomber"))


def test_a_message_cannot_be_joined_to_other_text():
    with pytest.raises(TypeError, match="no text until a language renders it"):
        f"Even so: {verbatim('Ann wins.')}"


@pytest.mark.parametrize(("tag", "other", "same"), [("en", "علي", "Ann"), ("ar", "Ann", "علي")])
def test_a_name_that_runs_the_other_way_is_isolated(tag, other, same):
    language = language_for(tag)
    for name, shown in (other, f"\u2068{other}\u2069"), (same, same):
        for given in name, verbatim(name), listing([name]):
            text = language.render(Message("bots_send", own=False, name=given))
            assert shown in text
            assert text.count("\u2068") == shown.count("\u2068")
        assert language.render(verbatim(name)) == name


def test_a_selector_is_not_isolated():
    arabic = language_for("ar")
    colours = {arabic.render(Message("terms_colour", colour=each)) for each in ("red", "blue")}
    assert len(colours) == 2
