from random import Random

import pytest
from msgspec.structs import replace

from tests.inventing import random_card
from tests.workshop.drafting import draft, every, no, some
from tworooms.cards.catalogue import EDITIONS, STANDARD
from tworooms.decks.own_cards import cards_of
from tworooms.decks.own_checks import checked_own_cards
from tworooms.decks.plan import Choice
from tworooms.text.language import ENGLISH, language_for
from tworooms.workshop.copying import as_own
from tworooms.workshop.drafts import DraftCard


def outline(lines, depth=0):
    for line in lines:
        yield "  " * depth + ENGLISH.render(line.text)
        yield from outline(line.parts, depth + 1)


def test_nesting_is_shown_and_nothing_is_denied_twice():
    either = some({"shared": "bomber"}, no(no({"hostage": 2})), every(no("stayed")))
    neither = no(some("leader", {"outcome": "neither"}))
    wins = every(either, neither, no(every("alive", no({"together": ["queen", "bomber"]}))))
    assert list(outline(draft(wins).reading)) == [
        "You win if all of these are true at the end:",
        "  At least one of these is true:",
        "    You have shared cards with the Bomber.",
        "    You have been a hostage at least 2 times.",
        "    You have left your first room at least once.",
        "  None of these is true:",
        "    You lead a room.",
        "    Neither team has won.",
        "  At least one of these is false:",
        "    You are alive.",
        "    The Queen and the Bomber are in different rooms.",
        "If nobody holds the Queen at the end, you lose whatever else is true.",
    ]


def test_every_trait_is_read():
    traits = {"starts": ["liar"], "gives": "shy", "cleanses": True, "power": "bouncer"}
    assert list(outline(draft(None, colour="both", **traits).reading)) == [
        "You win if your team wins.",
        "At the start, you are a liar. Say only what is false.",
        "Whoever shares cards with you loses all their conditions.",
        'Whoever shares cards with you becomes shy, and is told: "You may show nothing."',
        "You have a power:",
        "  Show one player your card, and send them to the other room at once.",
        "  You can use it again and again.",
        "  Your room must be the larger one.",
        "  You cannot use it in the last round.",
    ]


def test_a_team_card_with_an_objective_is_told_that_its_team_does_not_count():
    honour, team = outline(draft("honour", colour="red").reading)
    assert ("on your honour" in honour, "do not win just because" in team) == (True, True)


@pytest.mark.parametrize(
    ("traits", "warning"),
    [
        ({"starts": ["savvy"], "power": "usurper"}, "power while it is savvy"),
        ({"starts": ["cursed"], "power": "agent"}, "power while it is cursed"),
        ({"starts": ["coy"], "gives": "shy"}, "its effect will seldom work"),
        ({"power": "usurper", "settings": {"hostages": [1]}}, "this game has no other"),
    ],
)
def test_a_trait_that_defeats_another_is_warned_of(traits, warning):
    (text,) = draft("alive", **traits).warnings()
    assert warning in ENGLISH.render(text)


def test_any_own_card_can_be_read_in_any_language_and_copied_exactly():
    for seed in range(200):
        own = random_card(Random(seed), "standard", "mine", ["president", "romeo"])
        made = DraftCard(Choice(), own)
        assert language_for("en-XA").encode((made.reading, [*made.warnings()]))
        copy = as_own(made.edition, made.cards[-1], ENGLISH)
        assert cards_of(copy) == cards_of(own)


def copies(edition):
    made = {id: as_own(edition, card, ENGLISH) for id, card in edition.cards.items()}
    return {id: copy for id, copy in made.items() if copy}


def test_a_boxed_card_is_offered_as_a_start_only_if_its_traits_allow():
    offered = copies(STANDARD)
    assert offered.keys() >= {"queen", "romeo", "mi6", "agoraphobe", "cupid", "red_clown"}
    beyond = "president doctor nurse red_spy gambler traveler zombie drunk hot_potato dr_boom"
    beyond += " nuclear_tyrant red_ambassador red_mime red_conman telepath illuminati decoy"
    assert offered.keys().isdisjoint(beyond.split())
    assert (offered["red_thug"].name, offered["red_thug"].colour) == ("Thug", "both")
    assert offered["red_thug"].text.startswith("You are on a team.")
    assert all(offered[id] == offered[f"red{id[4:]}"] for id in offered if id.startswith("blue_"))


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
def test_every_start_is_a_legal_card_with_the_same_traits(edition):
    for id, copy in copies(edition).items():
        (kept,) = checked_own_cards(edition.id, [replace(copy, id="copy")])
        made, card = cards_of(kept)[0], edition.cards[id]
        assert (made.starts, made.on_share, made.power) == (card.starts, card.on_share, card.power)
