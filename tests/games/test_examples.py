"""Every game file in this folder gives the result under its `expect`."""

import json
from pathlib import Path

import pytest

from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game, write_game
from tworooms.files.replaying import replay
from tworooms.files.report import report
from tworooms.files.story import story

EXAMPLES = {
    f"{path.parent.name}/{path.stem}": path.read_bytes()
    for path in sorted(Path(__file__).parent.rglob("*.json"))
}
ERRORS = {
    "basic/a-deck-needs-a-bomber": "seats: The deck needs one Bomber, but has 0.",
    "basic/teams-must-be-equal": (
        "seats: The teams must be equal, but the deck has 2 Blue Team and 4 Red Team."
    ),
    "characters/burying-needs-stand-ins": (
        "settings.bury: Burying a card needs the Daughter and the Martyr, "
        "who stand in if it is the President or the Bomber."
    ),
    "characters/linked-cards-enter-together": "seats: Romeo needs Juliet in the deck.",
    "characters/no-zombie-beside-the-invincible": (
        "seats: The Invincible cannot be in a deck with the Zombie."
    ),
    "expansion/one-winner-at-once-is-enough": (
        "seats: The Illuminati cannot be in a deck with Yog-Sothoth."
    ),
    "expansion/the-black-needs-colours": (
        "settings.showing: The Black can be played only where colours may be shown."
    ),
    "house/a-leader-must-be-left-behind": (
        "settings.hostages[0]: With 6 players in the rooms, each room can send 2 at most, "
        "as its leader stays."
    ),
    "own/an-own-card-cannot-take-a-boxed-identifier": (
        'own_cards[0].id: "intern" is already the identifier of the Intern.'
    ),
    "own/own-cards-keep-the-teams-equal": (
        "seats: The teams must be equal, but Blue has 4 cards and Red has 3."
    ),
    "parlour/team-cards-come-in-pairs": (
        "seats: The teams must be equal, but the deck has 2 Blue Team and 3 Red Team."
    ),
    "parlour/the-doctor-needs-showing": (
        "settings.showing: The Doctor cannot be played with secret cards."
    ),
    "parlour/the-parlour-edition-has-no-agent": (
        "seats[1].card: The Blue Agent is in the standard edition, not the parlour one."
    ),
    "variations/five-rounds-need-eleven-players": (
        "seats: Needs 1 more player: five rounds take 11 or more."
    ),
    "variations/the-opening-reveal-needs-showing": (
        "settings.showing: The opening reveal cannot be played with secret cards."
    ),
}
ILLEGAL = [name for name, data in EXAMPLES.items() if "error" in json.loads(data)["expect"]]
LEGAL = [name for name in EXAMPLES if name not in ILLEGAL]


def comparable(value):
    """Lists of names have no order, and an empty entry is as good as none."""
    if isinstance(value, dict):
        return {key: comparable(each) for key, each in value.items() if each}
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return sorted(value)
    return value


@pytest.mark.parametrize("name", LEGAL)
def test_a_game_gives_its_expected_result(name):
    expected = json.loads(EXAMPLES[name])["expect"]
    result = report(replay(read_game(EXAMPLES[name])))
    assert all(refusal["reason"] for refusal in result["refused"])
    result["refused"] = [refusal["step"] for refusal in result["refused"]]
    for player, fields in expected.pop("players", {}).items():
        for field, value in fields.items():
            assert comparable(result["players"][player][field]) == comparable(value), player
    for key, value in expected.items():
        assert comparable(result[key]) == comparable(value), key


@pytest.mark.parametrize("name", ILLEGAL)
def test_an_illegal_game_is_refused_for_its_own_fault(name):
    with pytest.raises(Unreadable) as error:
        read_game(EXAMPLES[name])
    assert str(error.value) == ERRORS[name]


def test_every_game_survives_being_written_and_is_told_in_sentences():
    for name in LEGAL:
        file = read_game(EXAMPLES[name])
        assert read_game(write_game(file)) == file, name
        for line in story(replay(file)):
            assert line.text[0].isupper(), line
            assert line.text.endswith("."), line
