from collections import Counter
from random import Random

import pytest

from tests.decks.choices import OWN_CARDS, careful_choice, careless_choice, choose
from tworooms.decks.arithmetic import Draft
from tworooms.decks.changes import told_fitting
from tworooms.decks.fitting import fit
from tworooms.decks.planning import plan
from tworooms.decks.shipped import PLAYSETS
from tworooms.text.language import ENGLISH

MEDICS = ("doctor", "engineer")
SPIES = ("blue_spy", "red_spy")


def test_any_choice_is_made_legal_by_taking_away_and_a_legal_one_is_left_alone():
    rng = Random(5)
    choices = [draw(rng) for draw in (careful_choice, careless_choice) for _ in range(100)]
    for choice in (*choices, *(playset.choice for playset in PLAYSETS * 2)):
        people, one_phone = rng.randrange(6, 20), rng.random() < 0.3
        fitted = fit(Draft(choice, people, one_phone=one_phone)).choice
        assert not plan(fitted, people, one_phone=one_phone).problems
        assert Counter(fitted.cards) <= Counter(choice.cards)
        assert (fitted == choice) != bool(plan(choice, people, one_phone=one_phone).problems)


@pytest.mark.parametrize(
    ("cards", "people", "left"),
    [
        ((*MEDICS, *SPIES, "intern", "victim"), 7, (*MEDICS, *SPIES, "intern")),
        (("intern", *MEDICS, *SPIES), 6, (*MEDICS, *SPIES)),
        ((*SPIES * 3, *MEDICS), 8, (*SPIES * 2, *MEDICS)),
        ((*MEDICS, *SPIES, "star"), 6, (*MEDICS, *SPIES)),
        (
            ("intern", "victim", "rival", "survivor", "star"),
            6,
            ("intern", "victim", "rival", "star"),
        ),
        (("gambler", *MEDICS), 8, MEDICS),
    ],
)
def test_it_takes_no_more_than_it_must(cards, people, left):
    fitted = fit(Draft(choose(*cards, own_cards=OWN_CARDS), people))
    assert sorted(fitted.choice.cards) == sorted(left)


def test_the_host_is_told_of_each_change_and_of_what_it_spoils():
    choice = choose(*MEDICS, *SPIES, rounds=5)
    assert told_fitting(Draft(choice, 12), Draft(choice, 12)) is None
    assert ENGLISH.render(told_fitting(Draft(choice, 12), fit(Draft(choice, 9)))) == (
        "The deck is fitted to 9 players. It gains the Gambler. It has 2 plain team cards."
        " Whole cards may now be shown, but not colours alone. There are now 3 rounds."
        " Colours are never shown alone here, which spoils the Blue Spy and the Red Spy."
    )
