"""A group's own hostages and odd card, and the deck rules of the expansion."""

import pytest

from tests.decks.choices import OWN_CARDS, choose, own
from tworooms.decks.arithmetic import can_take_odd_place
from tworooms.decks.dealer_kit import kit
from tworooms.decks.plan import edition_of
from tworooms.decks.planning import plan
from tworooms.decks.rulebook import rulebook
from tworooms.text.language import ENGLISH

AMBASSADORS = ("blue_ambassador", "red_ambassador")


@pytest.mark.parametrize(
    ("settings", "seconds", "words"),
    [
        ({"hostages": (2,)}, [60], "One round of 1 minute. After it, each leader sends 2 hostages"),
        ({"hostages": (1, 2), "rounds": 5}, [120, 60], "2 rounds, of 2 and 1 minutes."),
        ({"hostages": (1,) * 9}, [*range(540, 0, -60)], "9 rounds, of 9, 8,"),
        ({"hostages": (1,) * 4, "timing": "equal"}, [180] * 4, "4 rounds of 3 minutes each."),
        ({"hostages": (1,), "timing": "untimed"}, [None], "One round with no clock"),
        ({"hostages": (2, 1), "timing": (45, 10)}, [45, 10], "2 rounds, of 45 and 10 seconds."),
    ],
)
def test_a_list_of_hostages_sets_the_rounds_for_any_number(settings, seconds, words):
    made = plan(choose(**settings), 6)
    assert not made.problems
    assert tuple(each.hostages for each in made.schedule) == settings["hostages"]
    assert [each.seconds for each in made.schedule] == seconds
    assert " ".join(ENGLISH.plain(made.rules)).startswith(words)


@pytest.mark.parametrize(
    ("choice", "people", "words"),
    [
        (choose(hostages=(1, 3)), 7, "each room can send 2 at most"),
        (choose(*AMBASSADORS, hostages=(3,)), 9, "With 7 players in the rooms"),
        (choose(hostages=(10**30,)), 8, "can send 3 at most"),
        (choose(hostages=(1, 0)), 8, "at least one hostage"),
        (choose(hostages=()), 8, "1 to 9 rounds"),
        (choose(hostages=(1,) * 10), 8, "1 to 9 rounds"),
        (choose(hostages=(1, 1), timing=(60,) * 3), 8, "2 rounds, but 3 round lengths"),
        (choose(odd_card="romeo"), 8, "Romeo cannot take the place"),
        (choose(odd_card="intren"), 8, 'Did you mean "intern"?'),
        (choose(odd_card="intern", edition="parlour"), 8, "is in the standard edition"),
        (choose("intern", odd_card="intern"), 8, "the Intern is already in"),
        (choose(odd_card="intern", showing="none"), 7, "secret cards"),
        (choose("yog_sothoth", odd_card="illuminati"), 8, "cannot be in a deck with"),
        (choose("illuminati", "the_black"), 8, "cannot be in a deck with"),
        (choose("the_black", showing="card"), 7, "only where colours may be shown"),
    ],
)
def test_an_illegal_choice_has_one_problem_and_each_fix_makes_it_legal(choice, people, words):
    (problem,) = plan(choice, people).problems
    assert words in ENGLISH.render(problem.text)
    assert problem.fixes
    for fix in problem.fixes:
        assert not plan(fix.choice, people).problems, ENGLISH.render(fix.label)


def test_a_room_may_send_all_but_its_leader():
    assert not plan(choose(hostages=(3,)), 8).problems


def test_the_odd_card_is_grey_and_needs_nothing():
    cards = edition_of(choose(own_cards=OWN_CARDS)).cards
    able = {id for id, card in cards.items() if can_take_odd_place(card)}
    assert able >= {"gambler", "intern", "mi6", "hot_potato", "illuminati", "telepath", "star"}
    assert able.isdisjoint(
        {"romeo", "sniper", "private_eye", "drunk", "the_black", "zombie", "poet", "fan", "sheriff"}
    )


def test_the_odd_card_is_dealt_only_for_a_place_that_is_left_over():
    assert "intern" not in plan(choose(odd_card="intern"), 8).deck
    assert plan(choose(odd_card="intern"), 9).deck == plan(choose("intern"), 9).deck
    assert plan(choose("gambler", odd_card="intern"), 8).deck.keys() >= {"gambler", "intern"}
    assert not plan(choose("yog_sothoth", odd_card="illuminati"), 9).problems
    assert not plan(choose(odd_card="intern", showing="none"), 8).problems


@pytest.mark.parametrize(
    ("choice", "people", "showing"),
    [
        (choose(odd_card="intern"), 11, "colour"),
        (choose(odd_card="intern"), 12, "card"),
        (choose(odd_card="illuminati"), 7, "colour"),
        (choose(odd_card="illuminati"), 8, "card"),
        (choose(odd_card="hot_potato", edition="parlour"), 7, "card"),
        (choose(odd_card="hot_potato", edition="parlour"), 8, "none"),
        (choose("the_black"), 7, "colour"),
        (choose("yog_sothoth"), 7, "colour"),
        (choose("yog_sothoth", showing="card"), 7, "card"),
        (choose("telepath"), 7, "card"),
    ],
)
def test_showing_follows_the_cards_that_are_dealt(choice, people, showing):
    made = plan(choice, people)
    assert (made.showing, made.problems, made.warnings) == (showing, (), ())


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        (choose("blue_tentaclese", "red_tentaclese"), "rooms will be equal"),
        (choose("blue_usurper", "red_usurper", hostages=(1,)), "only round is the last"),
        (choose("mastermind", hostages=(1,)), "can never win"),
        (choose(variations=("premature_loss",)), "no card in this game can lose early"),
        (choose("star", own_cards=(own("star", wins={"hostage": 4}),)), "too few rounds"),
        (choose("star", own_cards=(own("star", name="bomber"),)), "Two different cards"),
        (
            choose(
                "zombie", "star", edition="parlour", own_cards=(own("star", starts=["immune"]),)
            ),
            "nothing bites the Star",
        ),
    ],
)
def test_a_poor_choice_is_legal_but_warned_of(choice, words):
    made = plan(choice, 10)
    (warning,) = made.warnings
    assert words in ENGLISH.render(warning.text)
    assert not made.problems
    assert warning.fixes
    assert not any(plan(fix.choice, 10).warnings for fix in warning.fixes)


@pytest.mark.parametrize(("cards", "people"), [((), 7), (("clone",), 7), (("clone",), 8)])
def test_the_fix_for_one_phone_leaves_no_odd_card_that_it_cannot_play(cards, people):
    ((fix,),) = (
        p.fixes for p in plan(choose(*cards, odd_card="mi6"), people, one_phone=True).problems
    )
    assert not plan(fix.choice, people, one_phone=True).problems


def test_the_rules_for_paper_tell_of_every_call_and_upset():
    choice = choose(
        *("the_black", "traveler", "poet", "sheriff", "deputy"),
        own_cards=OWN_CARDS,
        variations=("premature_loss",),
        odd_card="star",
    )
    made = plan(choice, 10)
    rules = str(ENGLISH.plain(rulebook(made)))
    for words in (
        "The Black wins alone, at once, if anyone shares colours",
        "Though on a team, the Deputy",
        "The Star takes the place",
        "A holder of the Traveler who had lost",
        "whoever holds the Poet says, on their honour",
    ):
        assert words in rules
    stand_ins = [card for cards in kit(made).playing_cards.values() for card in cards]
    assert len(set(stand_ins)) == 10
