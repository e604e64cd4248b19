"""Whichever fixes a host taps, they lead to a legal deck and never back."""

from random import Random

import pytest

from tests.decks.choices import careful_choice, careless_choice, choose, own
from tworooms.decks.mending import MOST_BYTES_OF_FIXES
from tworooms.decks.planning import plan
from tworooms.text.language import ENGLISH

SPIES = ("blue_spy", "red_spy")


def offered(made):
    return [fix for each in (*made.problems, *made.warnings) for fix in each.fixes]


@pytest.mark.parametrize("one_phone", [False, True])
@pytest.mark.parametrize("draw", [careful_choice, careless_choice])
def test_any_run_of_fixes_ends_in_a_legal_deck_and_repeats_none(draw, one_phone):
    rng = Random(3)
    for _ in range(60):
        people, choice, seen = rng.randrange(6, 24), draw(rng), set()
        while fixes := offered(made := plan(choice, people, one_phone=one_phone)):
            assert choice not in seen
            seen.add(choice)
            if not made.problems:
                assert not any(plan(f.choice, people, one_phone=one_phone).problems for f in fixes)
            choice = rng.choice(fixes).choice
        assert not made.problems, (people, choice)


@pytest.mark.parametrize("people", [3, 6, 10])
@pytest.mark.parametrize("showing", ["auto", "card", "colour"])
def test_no_fix_for_the_spies_undoes_another(people, showing):
    def follow(choice, path):
        assert choice not in path
        for fix in offered(plan(choice, people)):
            follow(fix.choice, [*path, choice])

    start = choose(*SPIES, showing=showing)
    assert offered(plan(start, people))
    follow(start, [])


def test_a_card_that_names_a_dropped_one_goes_with_it():
    hunter = own("hunter", wins={"with": "zombie"})
    choice = choose("invincible", "immunologist", "zombie", "hunter", own_cards=(hunter,))
    left = [set(fix.choice.cards) for fix in plan(choice, 12).problems[0].fixes]
    assert left == [{"invincible", "immunologist"}, {"zombie", "hunter"}]


def test_a_bulky_choice_is_not_repeated_without_end():
    cards = tuple(own(f"own{number}", text="x" * 500) for number in range(32))
    lone = ("doctor", "sniper", "romeo", "ahab", "wife", "butler", *SPIES, "blue_medic")
    made = plan(choose(*lone, own_cards=cards), 10)
    assert made.problems[0].fixes[0].choice.own_cards == cards
    assert len(ENGLISH.encode(made)) < MOST_BYTES_OF_FIXES + 25_000
