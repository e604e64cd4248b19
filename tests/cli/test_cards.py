import pytest
from typer.testing import CliRunner

from tests.files.small_games import encode
from tworooms.cards.catalogue import PARLOUR, STANDARD
from tworooms.cli import app
from tworooms.cli.playsets import load_playset
from tworooms.decks.shipped import PLAYSETS
from tworooms.text.language import ENGLISH, language_for


def run(*arguments, charset="utf-8"):
    command = ["cards", *map(str, arguments)]
    return CliRunner(charset=charset).invoke(app, command, catch_exceptions=False)


@pytest.mark.parametrize(
    ("options", "edition"), [((), STANDARD), (("--edition", "PARLOR"), PARLOUR)]
)
def test_every_card_is_listed_in_plain_lines_of_80(options, edition):
    listed = run(*options, charset="ascii").stdout
    assert max(map(len, listed.splitlines())) <= 80
    assert "\x1b" not in listed
    for card in edition.cards.values():
        assert f"\n{ENGLISH.render(card.name)} (" in listed
        assert ENGLISH.render(card.text) in " ".join(listed.split())


@pytest.mark.parametrize("language", [ENGLISH, language_for("en-XA")], ids=lambda each: each.tag)
def test_each_shipped_playset_is_found_by_its_name_in_any_case(language):
    for playset in PLAYSETS:
        for name in ENGLISH.render(playset.name).upper(), language.render(playset.name):
            assert load_playset(name, language) == playset.worded(language)


def test_a_playset_lists_its_settings_and_only_its_cards():
    listed = run("--playset", "second-fuse").stdout
    assert "players: 6 to 14\n  edition: parlour\n" in listed
    assert "Spouse (blue; medium)" in listed
    assert "Zombie" not in listed
    assert "Problem" not in listed


def test_a_file_shows_its_problems_and_cannot_upset_the_console(tmp_path):
    path = tmp_path / "mine.json"
    path.write_bytes(encode({"name": "\u591c\x1b[2J", "cards": ["doctor"]}))
    listed = run("--playset", path, charset="cp1252").stdout
    assert listed.startswith("\\u591c\\x1b[2J\n")
    assert "Problem: The Doctor needs the Engineer in the deck." in listed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--edition", "deluxe"), 'Use "standard" or "parlour".'),
        (("--playset", "first nite"), 'no such file or playset. Did you mean "First Night"?'),
        (("--playset", "x.json"), "The playsets are First Night, "),
        (("--playset", "."), "This is a folder."),
        (("--playset", __file__), "test_cards.py: line 1, column 1: This is not valid JSON"),
        (("--playset", "Quarantine", "--edition", "parlour"), "is for the standard edition"),
    ],
)
def test_a_mistake_is_explained(options, message):
    result = run(*options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_list_of_cards_is_taken_typed_or_from_a_file(tmp_path):
    file = tmp_path / "friday.txt"
    file.write_text("- Doctor\r\n- Engineer\r\n- 2x Spy\r\n", encoding="utf-16")
    typed = run("--playset", "Doctor/Engineer, 4 spies")
    assert typed.stdout == run("--playset", file).stdout
    assert all(name in typed.stdout for name in ("Doctor (", "Engineer (", "Red Spy"))


@pytest.mark.parametrize(
    ("playset", "cause"),
    [("Doctor, Enginer", "The nearest is Engineer."), ("./spies", "no such file or playset")],
)
def test_a_list_that_is_misspelt_is_told_from_a_file_that_is_missing(playset, cause):
    result = run("--playset", playset)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_house_rules_and_own_cards_are_listed_as_text(tmp_path):
    own = {"id": "cat", "name": "[b]Cat", "colour": "grey", "text": "Stay put.", "wins": "stayed"}
    settings = {"hostages": [2, 1], "odd_card": "intern", "variations": ["premature_loss"]}
    file = tmp_path / "friday.json"
    file.write_bytes(
        encode({"name": "F", "settings": settings, "cards": ["cat"], "own_cards": [own]})
    )
    lines = [line.strip() for line in run("--playset", file).stdout.splitlines()]
    told = ["rounds: 2", "hostages: 2, 1", "odd_card: intern", "variations: premature_loss"]
    assert {*told, "Stay put."} <= set(lines)
    assert any(line.startswith("[b]Cat (") for line in lines)
