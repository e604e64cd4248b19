"""A playset's name is text that a user wrote."""

import pytest

from tests.printing.printouts import basic, printed, words_on


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Cafe\u0301 a\u0300 Noe\u0308l", "Café à Noël"),
        ("\u212bngstro\u0308m", "Ångström"),
        ("O\ufb03ce \uff30arty", "Office Party"),
        ("Fri\u00adday\u200b night\ufeff", "Friday night"),
        ("Boom\u202f!\u00a0Boom", "Boom ! Boom"),
        ("\u200b ", "Standard edition"),
        ("\u03a9 on", "Standard edition"),
    ],
    ids=["decomposed", "sign", "ligature", "unseen", "spaces", "blank", "no such letter"],
)
def test_a_name_is_printed_however_its_letters_were_encoded(typed, read):
    assert f"{read} Rules for 6" in words_on(printed(basic(6), "a4", False, typed).rule_sheet)


@pytest.mark.parametrize("name", ["Żółć w Łodzi", "Вечер шпионов", "Қазақ кеші", "Đêm gián điệp"])
def test_a_name_is_printed_in_other_alphabets(name):
    assert f"{name} Rules for 6" in words_on(printed(basic(6), "a4", False, name).rule_sheet)
