from random import Random

import pytest
from msgspec.structs import replace

from tests.decks.choices import OWN_CARDS, careful_choice, careless_choice, choose
from tworooms.cards.catalogue import EDITIONS
from tworooms.cards.learning import STAGES
from tworooms.decks.arithmetic import Draft
from tworooms.decks.planning import plan
from tworooms.decks.shipped import PLAYSETS
from tworooms.decks.stepping import step_up
from tworooms.engine.terms import Refusal
from tworooms.text.language import ENGLISH


def kinds(cards):
    return {card.removeprefix("blue_").removeprefix("red_") for card in cards}


def climb(choice, people, one_phone=False, most=200):
    """Each step's deck, checked against what is promised of every step."""
    decks, seen = [], {choice}
    last = plan(choice, people, one_phone=one_phone)
    while len(decks) < most:
        step = step_up(Draft(choice, people, one_phone=one_phone))
        if isinstance(step, Refusal):
            assert step.code == "no_step"
            break
        made = plan(step.choice, people, one_phone=one_phone)
        assert not made.problems
        assert 1 <= len(kinds(made.deck) - kinds(last.deck)) <= 3
        assert kinds(step.choice.cards) - kinds(choice.cards)
        assert step.choice not in seen
        assert step.choice.settings.edition == choice.settings.edition
        assert step.choice.own_cards == choice.own_cards
        said = ENGLISH.render(step.adds)
        for card in set(step.choice.cards) - {*last.deck, *choice.cards}:
            assert ENGLISH.render(made.edition.cards[card].name).removeprefix("The ") in said
        choice, last = step.choice, made
        seen.add(choice)
        decks.append(made)
    return decks


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("people", [*range(6, 61), 100, 256])
def test_from_the_basic_game_the_steps_go_deep_and_end_and_no_card_comes_back(edition, people):
    decks = climb(choose(edition=edition), people)
    assert 7 <= len(decks) < 60
    played, last = set(), set()
    for made in decks:
        assert not made.warnings
        cards = set(made.choice.cards)
        assert played.isdisjoint(cards - last)
        played, last = played | cards, cards
    first_five = [made.edition.cards[id] for made in decks[:5] for id in made.deck]
    assert max(card.difficulty for card in first_five) < 3


@pytest.mark.parametrize("people", [6, 7, 10, 11, 20, 60])
def test_one_phone_gets_only_what_it_can_play(people):
    assert len(climb(choose(), people, one_phone=True)) >= 15
    # These are all the parlour cards that one phone can play.
    assert len(climb(choose(edition="parlour"), people, one_phone=True)) == 4


@pytest.mark.parametrize("playset", PLAYSETS, ids=lambda playset: playset.name.key)
def test_every_playset_leads_on_even_outside_its_range(playset):
    standard = playset.choice.settings.edition == "standard"
    for people in (6, 9, playset.fewest, playset.most, 60):
        assert len(climb(playset.choice, people, most=5)) >= (5 if standard else 1), people


@pytest.mark.parametrize("draw", [careful_choice, careless_choice])
def test_any_choice_steps_to_a_legal_one(draw):
    rng, steps = Random(4), 0
    for _ in range(150):
        steps += len(climb(draw(rng), rng.randrange(6, 61), rng.random() < 0.3, most=4))
    assert steps > 400


def test_a_group_learns_trust_then_disguise_then_the_greys():
    added = [made.choice.cards for made in climb(choose(), 12, most=3)]
    assert added[-1] == ("doctor", "engineer", "blue_spy", "red_spy", "intern", "victim")
    assert climb(choose("intern", "victim"), 12, most=1)[0].choice.cards[2:] == added[0]
    assert climb(choose("tuesday_knight", "dr_boom"), 8, most=1)[0].choice.cards[2:] == added[0]


def test_the_hosts_settings_and_own_cards_stay():
    choice = choose(
        *("daughter", "martyr", "star"),
        own_cards=OWN_CARDS,
        bury=True,
        rounds=5,
        timing="equal",
        showing="card",
        variations=("public_talk",),
        odd_card="rival",
    )
    decks = climb(choice, 14)
    assert len(decks) > 20
    for made in decks:
        assert made.choice.settings == choice.settings
        assert "star" in made.deck


@pytest.mark.parametrize(
    ("settings", "changed", "words"),
    [
        ({"showing": "none"}, {"showing": "auto"}, "Whole cards may now be shown"),
        ({"rounds": 5}, {"rounds": 3}, "There are now 3 rounds."),
        ({"hostages": (6, 1)}, {"hostages": (3, 1)}, "The hostages are now 3, 1."),
    ],
)
def test_a_setting_that_has_to_change_is_named(settings, changed, words):
    step = step_up(Draft(choose(**settings), 8))
    assert step.choice.settings == replace(choose(**settings).settings, **changed)
    assert words in ENGLISH.render(step.adds)


def test_every_stage_names_real_cards_and_has_its_words():
    real = {f"{by}{id}" for e in EDITIONS.values() for id in e.cards for by in ("", f"{e.id}:")}
    for idea, cards in STAGES:
        assert real >= set(cards)
        assert ENGLISH.has(f"steps_idea.{idea}")
