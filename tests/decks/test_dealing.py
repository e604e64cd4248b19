from collections import Counter
from random import Random

import pytest

from tests.decks.choices import careful_choice, choose
from tworooms.decks.dealing import IllegalDeal, checked_deal, deal
from tworooms.decks.planning import plan
from tworooms.engine.settings import Seat, Settings
from tworooms.text.language import ENGLISH

BASIC = "president bomber blue_team red_team blue_team red_team"
BURY = Settings(bury=True)


def names(people):
    return {id: f"Player {id}" for id in range(3 * people, 0, -3)}


def deals(choice, people, times):
    made, rng = plan(choice, people), Random(3)
    return [deal(made, names(people), rng) for _ in range(times)]


def seats(cards, rooms="ABABABABABAB"):
    return [
        Seat(id, f"Player {id}", card, None if room == "-" else room)
        for id, (card, room) in enumerate(zip(cards.split(), rooms, strict=False))
    ]


def assert_even(values, kinds):
    """Chi-squared stays within five standard deviations of its mean."""
    counts = Counter(values)
    expected = counts.total() / kinds
    assert len(counts) == kinds
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    assert spread < kinds - 1 + 5 * (2 * (kinds - 1)) ** 0.5


def test_a_plan_without_problems_deals_its_deck_legally():
    rng = Random(4)
    plans = [plan(careful_choice(rng), rng.randrange(6, 30)) for _ in range(400)]
    legal = [made for made in plans if not made.problems]
    assert len(legal) > 200
    for made in legal:
        dealt = deal(made, names(made.players), rng)
        cards = [seat.card for seat in dealt.seats] + [dealt.buried, dealt.set_aside]
        assert Counter(filter(None, cards)) == made.deck
        assert [seat.id for seat in dealt.seats] == sorted(names(made.players))
        written = dealt.settings, dealt.seats, dealt.buried, dealt.set_aside
        assert checked_deal(*written, made.choice.own_cards) == dealt
        teams = Counter(dealt.edition.cards[card].team for card in filter(None, cards))
        assert teams["blue"] == teams["red"]


def test_cards_and_rooms_are_uniform_and_independent():
    dealt = deals(choose(), 7, 4000)
    presidents = [next(s for s in each.seats if s.card == "president") for each in dealt]
    assert_even(((seat.id, seat.room) for seat in presidents), 7 * 2)
    assert_even((tuple(seat.room for seat in each.seats) for each in dealt), 2 * 35)


def test_the_cards_set_aside_are_uniform_among_those_allowed():
    cards = ("daughter", "martyr", "drunk", "romeo", "juliet", "doctor", "engineer", "private_eye")
    dealt = deals(choose(*cards, "blue_ambassador", "red_ambassador", bury=True), 10, 1500)
    assert {each.buried for each in dealt} == {"president", "bomber", "daughter", "martyr"}
    assert not {each.set_aside for each in dealt} & {"drunk", "blue_ambassador", "red_ambassador"}
    assert_even(((each.buried, each.set_aside) for each in dealt), 4 * 8)


def test_the_doctor_can_be_buried_once_there_is_a_nurse():
    cards = ("daughter", "martyr", "doctor", "engineer", "nurse", "tinkerer")
    assert {"doctor", "engineer"} < {
        each.buried for each in deals(choose(*cards, bury=True), 7, 99)
    }


@pytest.mark.parametrize(("choice", "people"), [(choose("doctor"), 8), (choose(), 9)])
def test_only_a_legal_plan_for_these_people_is_dealt(choice, people):
    with pytest.raises(IllegalDeal):
        deal(plan(choice, 8), names(people), Random(5))


@pytest.mark.parametrize(
    ("place", "words", "seats", "more"),
    [
        ("seats", "one Bomber", seats(BASIC.replace("bomber", "gambler")), {}),
        ("seats", "one President", seats(f"{BASIC} president bomber"), {}),
        ("seats", "must be equal", seats(f"{BASIC} red_team"), {}),
        ("seats", "Needs 2 more", seats(BASIC, "ABAB"), {}),
        ("seats", "needs Juliet", seats(f"{BASIC} romeo"), {}),
        ("seats", "no card", seats(f"{BASIC} jester"), {}),
        ("seats", "A has 4 and B has 2", seats(BASIC, "AAAABB"), {}),
        ("seats[0].room", "room A or B", seats(BASIC, "-BABAB"), {}),
        ("seats[6].room", "no room", seats(f"{BASIC} blue_ambassador red_ambassador"), {}),
        ("settings.timing", "lengths", seats(BASIC), {"settings": Settings(timing=())}),
        ("buried", "not true", seats(BASIC), {"buried": "intern"}),
        ("buried", "no buried card", seats(f"{BASIC} daughter martyr"), {"settings": BURY}),
        (
            "buried",
            "cannot be buried",
            seats(f"{BASIC} daughter martyr engineer"),
            {"settings": BURY, "buried": "doctor"},
        ),
        ("sober", "needs a sober card", seats(f"{BASIC} drunk"), {}),
        ("sober", "no Drunk", seats(BASIC), {"sober": "intern"}),
        ("sober", "cannot be the sober", seats(BASIC), {"sober": "drunk"}),
    ],
)
def test_an_illegal_deal_names_the_place_and_the_cause(place, words, seats, more):
    with pytest.raises(IllegalDeal) as refusal:
        checked_deal(seats=seats, **{"settings": Settings()} | more)
    assert refusal.value.place == place
    assert words in ENGLISH.render(refusal.value.cause)
