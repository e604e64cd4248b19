import json
import re

import pytest

from tests.decks.choices import choose
from tests.files.small_games import encode, game
from tooling.reference import DOCS
from tworooms.decks.playset import Playset
from tworooms.decks.shipped import PLAYSETS
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game
from tworooms.files.playsets import read_playset, write_playset
from tworooms.text.language import ENGLISH

CLEAN = {
    "version": 1,
    "name": "Café night",
    "settings": {"edition": "parlour", "showing": "colour"},
    "cards": ["blue_spy", "red_spy", "hot_potato"],
}
TEXT = json.dumps(CLEAN, indent=2, ensure_ascii=False)
MEANT = Playset("Café night", "", choose(*CLEAN["cards"], **CLEAN["settings"]))


def test_what_is_written_reads_back():
    for playset in (*(each.worded(ENGLISH) for each in PLAYSETS), MEANT):
        expected = Playset(playset.name, playset.blurb, playset.choice)
        assert read_playset(write_playset(playset)) == expected


def test_the_documented_example_reads():
    example = re.search(r"```json.*?```", (DOCS / "playsets.md").read_text("utf-8"), re.DOTALL)
    assert read_playset(example[0].encode()).choice.settings.variations == ("public_talk",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_editor_may_save_it(encoding, line_end):
    assert read_playset(TEXT.replace("\n", line_end).encode(encoding)) == MEANT


def test_a_name_s_accents_count_once_however_they_are_stored():
    assert read_playset(encode(CLEAN | {"name": "e\u0301" * 60})).name == "\u00e9" * 60


def test_a_person_may_type_it():
    typed = {
        "Name": " Café\nnight ",
        "SETTINGS": {"Edition": "Parlor", "showing": "Color"},
        "Cards": ["VIP", "Bomber", "Blue Spy", "RED-SPY", "hot potato", "Blue Team"],
    }
    assert read_playset(encode(typed)) == MEANT


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cards": ["zombi"]}, 'cards[0]: There is no card "zombi". Did you mean "zombie"?'),
        ({"cards": ["Blue Agent"]}, "cards[0]: The Blue Agent is in the standard edition, not"),
        ({"cards": ["zombie"] * 257}, "cards: This list is longer than the limit of 256"),
        ({"cards": "zombie"}, "cards: Expected a list"),
        ({"name": " "}, "name: A name cannot be blank."),
        ({"name": "x" * 61}, "name: This name is longer than the limit of 60"),
        ({"blurb": "x" * 201}, "blurb: This text is longer than the limit of 200"),
        ({"settings": {"jokers": 2}}, 'settings: There is no setting "jokers". The set'),
        ({"version": 2}, "version: This file is version 2, and this tworooms reads up to 1. Upgr"),
        ({"notes": "x" * 70_000}, "A playset file has 64 KiB at most"),
    ],
)
def test_an_error_names_its_place_and_cause(change, message):
    with pytest.raises(Unreadable, match=f"^{re.escape(message)}"):
        read_playset(encode(CLEAN | change))


def test_one_kind_of_file_given_as_the_other_is_told_so():
    with pytest.raises(Unreadable, match="This is a game file, not a playset"):
        read_playset(encode(game()))
    with pytest.raises(Unreadable, match="This is a playset, not a game file"):
        read_game(encode(CLEAN))
