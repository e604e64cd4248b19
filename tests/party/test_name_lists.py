import pytest

from tworooms.party.name_lists import read_names


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBo Li\nCy",
        "\ufeffAnn\r\n\r\n  Bo Li \r\nCy\r\n",
        "Ann,Bo Li,,Cy,",
        "Ann; Bo Li; Cy",
        "Ann, Bo Li and Cy",
        "Ann, Bo Li, and Cy",
        "Ann, Bo Li\nCy",
        "Ann\tBo Li\tCy",
        "1. Ann\n2. Bo Li\n3. Cy",
        "1) Ann 2) Bo Li 3) Cy",
        "1 Ann\n2 Bo Li\n3 Cy",
        "1 - Ann\n2 - Bo Li\n3 - Cy\n4.",
        "a) Ann\nb) Bo Li\nc) Cy",
        "- Ann\n* Bo Li\n\u2022\tCy",
        "- [x] Ann\n- [ ] Bo Li\n- [ ] Cy",
        "Name\nAnn\nBo Li\n\nCy",
        "Coming tonight:\nAnn\nBo Li\nCy",
        '"Ann"\n"Bo Li"\n"Cy"',
        "#\tFirst name\tSurname\n1\tAnn\t\n2\tBo\tLi\n3\tCy\t",
        "id,name\n1,Ann\n2,Bo Li\n3,Cy",
        "Ann\u3001Bo\u00a0Li\uff0cCy",
    ],
)
def test_a_list_as_people_write_it(text):
    assert read_names(text) == ["Ann", "Bo Li", "Cy"]


def test_names_that_only_look_like_markup_stay_whole():
    names = ["J. R.", "Mary-Ann", "Sandy", "Tom & Jerry", "50 Cent", "<b>", "D'Arcy"]
    assert read_names("\n".join(names)) == names


def test_repeats_get_a_number():
    assert read_names("Sam, sam, Sam 2, Sam") == ["Sam", "sam 2", "Sam 2 2", "Sam 3"]


def test_nothing_is_nobody():
    assert read_names(" \n,\n") == read_names("") == []


def test_names_that_run_together_are_explained():
    assert "comma" in read_names("Annabel Bartholomew Cyrus Diana Edward Florence").reason
