from random import Random

import pytest

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.dealing import deal
from tworooms.decks.planning import plan
from tworooms.decks.shipped import PLAYSETS


@pytest.mark.parametrize("playset", PLAYSETS, ids=lambda playset: playset.name.key)
def test_a_playset_deals_cleanly_at_every_size_in_its_range(playset):
    for people in range(playset.fewest, playset.most + 1):
        planned = plan(playset.choice, people)
        assert (planned.problems, planned.warnings) == ((), ()), people
        assert planned.deck["blue_team"] >= 1
        assert len(deal(planned, dict.fromkeys(range(people), "x"), Random(0)).seats) == people


def test_playsets_run_from_easy_to_hard_and_hold_no_harder_card_than_they_say():
    assert [each.difficulty for each in PLAYSETS] == sorted(each.difficulty for each in PLAYSETS)
    for playset in PLAYSETS:
        cards = EDITIONS[playset.choice.settings.edition].cards
        assert all(cards[card].difficulty <= playset.difficulty for card in playset.choice.cards)


@pytest.mark.parametrize("people", range(6, 101))
def test_every_size_has_several_and_one_of_each_difficulty(people):
    fitting = [each for each in PLAYSETS if each.fewest <= people <= each.most]
    assert len(fitting) >= 5
    assert {each.difficulty for each in fitting} == {1, 2, 3}
    assert {each.choice.settings.edition for each in fitting} == set(EDITIONS)


def test_playsets_use_every_published_card_that_suits_a_range_of_sizes():
    """The Bouncer needs an odd number, and the Gambler comes by itself."""
    used = {card for playset in PLAYSETS for card in playset.choice.cards}
    special = {c.id for e in EDITIONS.values() for c in e.cards.values() if not c.deck.basic}
    assert len(special & used) >= 92
    assert used.isdisjoint({"blue_bouncer", "red_bouncer"})
