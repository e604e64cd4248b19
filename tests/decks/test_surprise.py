from random import Random

import pytest
from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS, STANDARD
from tworooms.decks.planning import plan
from tworooms.decks.surprise import DIFFICULTIES, surprise


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_surprise_is_a_good_game_at_any_size(edition, difficulty):
    rng, cards = Random(difficulty), EDITIONS[edition].cards
    for people in (*range(6, 42), 60, 61, 127, 255, 256):
        planned = plan(surprise(people, difficulty, edition, rng), people)
        assert (planned.problems, planned.warnings) == ((), ()), planned.choice
        assert planned.choice.settings.edition == edition
        assert all(cards[card].difficulty <= difficulty for card in planned.deck)
        assert planned.deck["blue_team"] + planned.deck["red_team"] >= max(2, people // 4)
        assert sum(cards[card].team in ("grey", "green") for card in planned.deck) <= people / 4
        assert planned.showing == "colour" or "blue_spy" not in planned.deck
        assert planned.choice.cards or edition == "parlour"


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_surprise_suits_whatever_clock_and_variations_the_host_keeps(edition):
    rng = Random(0)
    for people in range(6, 30):
        drawn = surprise(people, 3, edition, rng)
        kept = replace(
            drawn.settings,
            rounds=5 if people > 10 else 3,
            timing="untimed",
            variations=("public_talk", "new_leader", "opening_reveal"),
        )
        planned = plan(replace(drawn, settings=kept), people)
        assert (planned.problems, planned.warnings) == ((), ()), planned.choice


def test_any_card_can_come_up():
    rng = Random(0)
    sizes = (15, 25) * 150
    drawn = {card for people in sizes for card in surprise(people, 3, "standard", rng).cards}
    assert drawn == {card.id for card in STANDARD.cards.values() if not card.deck.basic}


def test_a_crowd_gets_no_card_that_one_share_wins():
    rng = Random(0)
    drawn = {card for _ in range(60) for card in surprise(19, 3, "standard", rng).cards}
    assert drawn.isdisjoint({"illuminati", "the_black", "yog_sothoth"})


def test_the_same_seed_gives_the_same_deck():
    first, again, other = (surprise(20, 2, "standard", Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
