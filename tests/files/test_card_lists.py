"""Cards by the names that people know, and plain lists of them as people pass them round."""

import json
from collections import Counter

import pytest

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ALWAYS_DEALT
from tworooms.decks.shipped import PLAYSETS
from tworooms.files.card_lists import MAX_CHARACTERS
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game
from tworooms.files.playsets import read_playset
from tworooms.text.language import ENGLISH

SPIES = "blue_spy red_spy"
USUAL = f"doctor engineer {SPIES}"


def cards_of(text):
    return Counter(read_playset(text.encode()).choice.cards)


def refusal(text):
    with pytest.raises(Unreadable) as refused:
        read_playset(text.encode())
    return str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "Doctor, Engineer, Spies",
        "doctor;engineer;spy",
        "Doctor\r\nEngineer\r\n\r\nBlue Spy\r\nRed Spy\r\n",
        "- Doctor\n- Engineer\n- Spy (red)\n- Spy (blue)",
        "• Doctor\n• Engineer\n• Spy (both)",
        "• Doctor • Engineer • Spies",
        "* **Doctor**\n* **Engineer**\n* _Spies_",
        "**Doctor**\n**Engineer**\n**Spies**",
        "1. Doctor\n2. Engineer\n3) Spy",
        "- [x] Doctor\n- [ ] Engineer\n- [x] Spy",
        "“Doctor”, “Engineer”, \u2018Spies\u2019",
        '["doctor", "engineer", "blue_spy", "red_spy"]',
        "The Doctor, the Engineer, and the Spies.",
        "a doctor, an engineer and two spies",
        "Doctor & Engineer\nRed/Blue Spy",
        "Doctor + Engineer, Red and Blue Spies",
        "Doctor/Engineer\nSpy (Red/Blue)",
        "Doctor, Engineer, Spy red/blue",
        "Doctor vs. Engineer\nSpy - red\nSpy \u2013 blue",
        "1x Doctor\n1 x Engineer\n1\u00d7 Spy",
        "Doctor x1, Engineer (1), 2 Spies (1 red, 1 blue)",
        "Doctor, Engineer, Spies (1 red, 1 blue)",
        "Doctor, Engineer, 1 pair of Spies",
        "Doctor (blue), Engineer (Red Team), Spies (one of each)",
        "President, Bomber, Doctor, Engineer, 3x Blue Team, 3x Red Team, Spies",
        "President\nBomber\nBlue Team\nSpy\nRed Team\nDoctor\nEngineer",
        "Doctor, Engineer, Spies, 4 blue, 4 reds",
        "Doctor\nEngineer\nSpies\nBlue Team: 4\nRed Team: 4",
        "Blue: President, Doctor, Spy\nRed: Bomber, Engineer, Spy",
        "Blue Team\n- President\n- Doctor\n- Spy\n\nRed Team\n- Bomber\n- Engineer\n- Spy",
        "## Blue cards\nDoctor\nSpy\n## Red cards\nEngineer\nSpy",
        "🔵 Doctor\n🔴 Engineer\n🔵 Spy\n🔴 Spy",
        "Doctor - finds the President\nEngineer: mends it, or else\nSpies (they lie a lot)",
        "Card,Count\nDoctor,1\nEngineer,1\nSpy,1",
        "1\tDoctor\n1\tEngineer\n1\tSpy\tred\n1\tSpy\tblue",
        "| Card | Count |\n|---|---|\n| Doctor | 1 |\n| Engineer | 1 |\n| Spy | 1 |",
        "```\nDoctor\nEngineer\nSpies\n```",
        "\uff24\uff4f\uff43\uff54\uff4f\uff52\uff0cEngineer、\u00a0Spies\u200b",
        "Doctor, Engineer, Spies, 0x Zombie",
        "BLUE TEAM\nPresident\nDoctor\nSpy\n\nRED TEAM\nBomber\nEngineer\nSpy",
        "Blue\nDoctor\nSpy\nRed\nEngineer\nSpy",
        "Blue Team (3)\n- President\n- Doctor\n- Spy\nRed Team (3)\n- Bomber\n- Engineer\n- Spy",
        "Blue (2): Doctor, Spy\nRed (2): Engineer, Spy",
        "3x Blue Team\n3x Red Team\nDoctor\nEngineer\nSpy",
        "| Blue | Red |\n|---|---|\n| Doctor | Engineer |\n| Spy | Spy |",
        "Blue\tRed\nDoctor\tEngineer\nSpy\tSpy",
        "Doctor - heals the President, Engineer - mends the bomb, Spies - lie a lot",
        "Doctor: 1, Engineer: 1, Spy: 1",
        "Doctor: must meet with the President\nEngineer: finds Bomber and Martyr\nSpies",
        "1 Doctor\n2 Engineer\n3 Spy\n4 Bomber",
        "1 - Doctor\n2 - Engineer\n3 - Spy",
        "#1 Doctor\n#2 Engineer\n#3 Spy",
        "1 Doctor\n2 Spies\n3 Reds\nEngineer",
        "Doctor\nEngineer\nSpies (10+)",
        "Doctor, Engineer, Spy (11+ players)",
        "Doctor\n~~Zombie~~\nEngineer, ~~Mimes~~, Spies",
    ],
)
def test_a_list_gives_the_same_cards_however_it_is_written(text):
    assert cards_of(text) == Counter(USUAL.split())


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("President\u2019s Daughter, Martyr", "daughter martyr"),
        ("Presidents daughter", "daughter"),
        ("Doctor Boom, Dr Boom, dr. boom", "dr_boom " * 3),
        ("Traveller, Bomb Bot, MI-6, M.I.6, MI 6", "traveler bomb_bot mi6 mi6 mi6"),
        ("Captain Ahab and Moby Dick", "ahab moby"),
        ("3x Coy Boy (red)", "red_coy_boy " * 3),
        ("3 red Coy Boys", "red_coy_boy " * 3),
        ("2x Spy", f"{SPIES} " * 2),
        ("2xSpy", f"{SPIES} " * 2),
        ("Spy \u00d72", f"{SPIES} " * 2),
        ("2 pairs of Spies", f"{SPIES} " * 2),
        ("4 Spies", f"{SPIES} " * 2),
        ("Con Men, Paparazzi", "blue_conman red_conman blue_paparazzo red_paparazzo"),
        ("Gambler (if odd number), Zombies", "gambler zombie"),
        ("Red:\nSpy\nGrey:\nIntern\nAlso:\nMime", "red_spy intern blue_mime red_mime"),
        ("President, Bomber", ""),
        ("Blue\nSpy\nRed\nSpy\nMime", f"{SPIES} blue_mime red_mime"),
        ("Red:\n3x Red Team\nSpy", "red_spy"),
        ("1 Gambler\n2 Spy", f"gambler {SPIES} {SPIES}"),
    ],
)
def test_names_counts_and_colours(text, cards):
    assert cards_of(text) == Counter(cards.split())


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_card_is_found_by_its_name_and_its_identifier(edition):
    special = Counter(id for id in edition.cards if id not in ALWAYS_DEALT)
    assert cards_of("\n".join(ENGLISH.render(c.name) for c in edition.cards.values())) == special
    assert cards_of(", ".join(edition.cards)) == special


def test_a_shipped_playset_can_be_passed_round_as_a_list():
    for playset in PLAYSETS:
        listed = ", ".join(("president", *playset.choice.cards)).replace("_", " ")
        assert cards_of(listed) == Counter(playset.choice.cards)


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        ("Doctor, Engineer", "standard"),
        ("Spouse, Martyr, Spies", "parlour"),
        ("VIP, Bomber, Doctor, Engineer", "parlour"),
        ("VIP, Bomber, Coy Boys", "standard"),
    ],
)
def test_the_cards_decide_the_edition(text, edition):
    assert read_playset(text.encode()).choice.settings.edition == edition


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Doctor, Engineer", "Listed cards"),
        ("Friday  night:\nDoctor\nEngineer", "Friday night"),
        ("Friday night: Doctor, Engineer", "Friday night"),
        ("# Spies and lies\nDoctor\nEngineer", "Spies and lies"),
        ("Friday (12 players)\n- Doctor\n- Engineer", "Friday (12 players)"),
        ("Playset for 10-14 players\nDoctor\nEngineer", "Playset for 10-14 players"),
        ("No mercy: Doctor, Engineer", "No mercy"),
        ("Cards:\nDoctor\nEngineer", "Listed cards"),
    ],
)
def test_a_title_names_the_playset(text, name):
    playset = read_playset(text.encode("utf-16"))
    assert (playset.name, playset.choice.cards) == (name, ("doctor", "engineer"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Docter, Engineer", 'line 1: There is no card "Docter". The nearest is Doctor.'),
        (
            "Doctor\n\n2x Koy Boy",
            'line 3: There is no card "2x Koy Boy". The nearest is Coy Boy.',
        ),
        ("Spy (rde)", 'line 1: There is no card "Spy (rde)".'),
        (
            "Doctor, qqqq\nSnipper",
            '"qqqq". line 2: There is no card "Snipper". The nearest is Sniper.',
        ),
        ("q1, q2, q3, q4, q5, q6, q7", "2 more entries are not understood."),
        ("Doctor (red)", 'The Doctor does not come in the colour that "Doctor (red)" gives.'),
        ("3 Spies", '"3 Spies" cannot be half blue and half red.'),
        ("Spies (2 red, 1 blue)", "Spies (2 red, 1 blue)"),
        ("Doctor, 2, Spy", 'It is not clear which card "2" counts.'),
        ("Spouse, Coy Boys", "The Spouse is only in the parlour edition, and the Coy Boy is not"),
        ("Doctor\nRemoved: Spies", 'line 2: "Removed" seems to leave cards out.'),
        ("Doctor\nDon't use:\n- Zombie", "seems to leave cards out."),
        ("Doctor\n(add Gambler if odd)", 'There is no card "(add Gambler if odd)".'),
        ("Romeo & Juliet - doomed lovers, Ahab & Moby", 'There is no card "doomed lovers".'),
        ("Doctor\nAdd Spies for 11+ players", 'line 2: There is no card "Add Spies for".'),
        ("---", "This names no card."),
        ("999x Spy", "line 1: A list can have 256 cards at most."),
        ("Spy\n" * 257, "A list can have 256 cards at most."),
        ("x" * (MAX_CHARACTERS + 1), "A list can have 8,000 characters at most."),
    ],
    ids=lambda text: text[:24],
)
def test_what_is_not_understood_is_named(text, reason):
    assert reason in refusal(text)


def test_a_file_takes_the_same_names():
    cards = ["President's Daughter", "Doctor Boom", "Traveller", "Spies", "Coy Boy (red)"]
    expected = f"daughter dr_boom traveler {SPIES} red_coy_boy"
    assert cards_of(json.dumps({"name": "Friday", "cards": cards})) == Counter(expected.split())


def test_a_seat_holds_one_colour_of_a_pair():
    game = {"seats": [{"name": "Ann", "card": "Spy", "room": "A"}], "steps": []}
    with pytest.raises(Unreadable) as refused:
        read_game(json.dumps(game).encode())
    assert str(refused.value) == (
        'seats[0].card: "Spy" comes in both colours. Write "blue_spy" or "red_spy".'
    )
