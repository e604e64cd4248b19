import random

import pytest

from tworooms.engine.terms import Refusal
from tworooms.party.codes import new_code, read_code
from tworooms.party.names import clean_name
from tworooms.text.typed import likeness

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.mark.parametrize(
    "name", ["Sam", "<b>", "\u0645\u062d\u0645\u062f", FAMILY * 40, "x" * 40, "O'Neil & Co", "李"]
)
def test_a_name_is_kept_whole(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Jose\u0301", "Jos\u00e9"),
        ("\u202eSam\x1b", "Sam"),
        ("Sam\u00a0B", "Sam B"),
        ("Q" + "\u0336" * 50, "Q" + "\u0336" * 4),
    ],
)
def test_a_name_is_tidied(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("typed", ["", "   ", "\u200b\u200d", "\u3164", "\u2800", "x" * 41])
def test_a_blank_or_endless_name_is_refused(typed):
    assert isinstance(clean_name(typed), Refusal)


@pytest.mark.parametrize("twin", ["sam", "SAM", "S a m", "S\u0430m", "\uff33am", "Sa\u200dm"])
def test_names_that_look_alike(twin):
    assert likeness(twin) == likeness("Sam")


def test_names_that_differ():
    names = ["Sam", "Sam B", "Sami", "\U0001f600", "\U0001f601", "Ian", "Lan", "Rene", "Ren\u00e9"]
    assert len(set(map(likeness, names))) == len(names)


@pytest.mark.parametrize(
    "typed",
    ["bdfgh", " B D F G H ", "bdf-gh", "http://192.168.1.5:8000/BDFGH", "party.test/bdfgh/?x=1#y"],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "BDFGH"


@pytest.mark.parametrize("typed", ["", "BDFG", "BDFGHJ", "HELLO", "http://192.168.1.5:8000/"])
def test_what_is_no_code(typed):
    assert read_code(typed) is None


def test_codes_have_no_vowels_or_digits_and_read_back():
    rng = random.Random(1)
    codes = [new_code(rng) for _ in range(5000)]
    assert all(read_code(code) == code for code in codes)
    assert not set("".join(codes)) & set("AEIOUY0123456789")
    assert not any("KKK" in code for code in codes)
