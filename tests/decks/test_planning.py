from random import Random

import pytest

from tests.decks.choices import careless_choice, choose
from tworooms.decks.planning import plan
from tworooms.decks.schedule import rounds_of
from tworooms.text.language import ENGLISH

AMBASSADORS = ("blue_ambassador", "red_ambassador")
HEIRS = ("daughter", "martyr")
SPIES = ("blue_spy", "red_spy")


def test_team_cards_fill_the_deck_and_the_gambler_takes_an_odd_place():
    even = {"president": 1, "bomber": 1, "blue_team": 3, "red_team": 3}
    assert plan(choose(), 8).deck == even
    assert plan(choose(), 9).deck == even | {"gambler": 1}
    assert plan(choose("intern"), 9).deck == even | {"intern": 1}


def test_listing_the_cards_that_are_always_dealt_changes_nothing():
    assert plan(choose("president", "bomber", "red_team"), 8).deck == plan(choose(), 8).deck


def test_burying_and_the_drunk_each_add_a_card():
    made = plan(choose(*HEIRS, "drunk", bury=True), 8)
    assert not made.problems
    assert sum(made.deck.values()) == 10


def test_cards_in_both_colours_may_repeat():
    made = plan(choose(*SPIES, *SPIES), 6)
    assert not made.problems
    assert made.deck == {"president": 1, "bomber": 1, "blue_spy": 2, "red_spy": 2}


@pytest.mark.parametrize(
    ("rounds", "sizes", "hostages"),
    [
        (3, (6, 10), [1, 1, 1]),
        (3, (11, 21), [2, 1, 1]),
        (3, (22, 256), [3, 2, 1]),
        (5, (11, 13), [2, 2, 1, 1, 1]),
        (5, (14, 17), [3, 2, 2, 1, 1]),
        (5, (18, 21), [4, 3, 2, 1, 1]),
        (5, (22, 256), [5, 4, 3, 2, 1]),
    ],
)
def test_hostages_follow_the_number_of_players(rounds, sizes, hostages):
    for people in sizes:
        assert [each.hostages for each in plan(choose(rounds=rounds), people).schedule] == hostages


@pytest.mark.parametrize(
    ("timing", "seconds", "words"),
    [
        ("classic", [180, 120, 60], "Three rounds, of 3, 2 and 1 minutes."),
        ("equal", [180] * 3, "Three rounds of 3 minutes each."),
        ("untimed", [None] * 3, "Three rounds with no clock"),
        ((10, 45, 3600), [10, 45, 3600], "Three rounds, of 10, 45 and 3600 seconds."),
    ],
)
def test_timings(timing, seconds, words):
    made = plan(choose(timing=timing), 6)
    assert not made.problems
    assert [each.seconds for each in made.schedule] == seconds
    assert ENGLISH.render(made.rules[0]).startswith(words)


@pytest.mark.parametrize(
    ("choice", "people", "showing"),
    [
        (choose(), 10, "card"),
        (choose("gambler"), 11, "card"),
        (choose("intern"), 10, "card"),
        (choose("intern"), 11, "colour"),
        (choose(*AMBASSADORS), 12, "card"),
        (choose(*AMBASSADORS), 13, "colour"),
        (choose("spouse", "martyr", edition="parlour"), 10, "none"),
        (choose(edition="parlour"), 11, "colour"),
        (choose("zombie", edition="parlour"), 10, "card"),
        (choose("hot_potato", edition="parlour"), 10, "card"),
        (choose("doctor", "engineer", edition="parlour"), 10, "card"),
        (choose(edition="parlour", variations=("opening_reveal",)), 10, "card"),
    ],
)
def test_auto_showing(choice, people, showing):
    assert plan(choice, people).showing == showing


def test_ambassadors_count_toward_no_number_of_players():
    assert ENGLISH.render(plan(choose(*AMBASSADORS), 7).problems[0].text) == (
        "Needs 1 more player: a game takes 6 or more, not counting Ambassadors."
    )
    assert plan(choose(*AMBASSADORS, rounds=5), 12).players == 13
    assert plan(choose(*AMBASSADORS), 12).schedule[0].hostages == 1


def test_too_few_people_are_shown_the_smallest_game():
    made = plan(choose(), 2)
    assert (made.players, sum(made.deck.values())) == (6, 6)
    assert [(ENGLISH.render(p.text), p.fixes) for p in made.problems] == [
        ("Needs 4 more players: a game takes 6 or more.", ())
    ]
    assert plan(choose("gambler"), 0).players == 7


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        (choose("intren"), 'Did you mean "intern"?'),
        (choose("spouse"), "is in the parlour edition"),
        (choose("doctor"), "The Doctor needs the Engineer"),
        (choose("sniper", "decoy"), "needs the Target"),
        (choose("nurse", "tinkerer"), "needs the Doctor and the Engineer"),
        (choose("intern", "intern"), "only once"),
        (choose("doctor", "engineer", "doctor"), "only once"),
        (choose(*SPIES, "red_spy"), "must be equal"),
        (choose("invincible", "immunologist", "zombie"), "cannot be in a deck with the Zombie"),
        (choose("private_eye"), "needs a buried card"),
        (choose(bury=True), "needs the Daughter and the Martyr"),
        (choose(bury=True, edition="parlour"), "has no buried card"),
        (choose("intern", showing="none"), "secret cards"),
        (choose("zombie", showing="none", edition="parlour"), "secret cards"),
        (choose(showing="none", variations=("opening_reveal",)), "opening reveal"),
        (choose(timing=(60, 60)), "3 rounds, but 2 round lengths"),
        (choose(timing=(9, 60, 60)), "from 10 to 3600"),
        (choose(timing=(60, 60, 3601)), "from 10 to 3600"),
        (choose(rounds=5, timing=(60,) * 5), "five rounds take 11"),
        (choose("gambler"), "Add or drop a grey card"),
        (choose(*SPIES * 5), "Needs 2 more players"),
    ],
)
def test_an_illegal_choice_says_why_and_each_fix_makes_it_legal(choice, words):
    problem = plan(choice, 10).problems[0]
    assert words in ENGLISH.render(problem.text)
    assert problem.fixes
    for fix in problem.fixes:
        assert not plan(fix.choice, 10).problems, fix.label


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        (choose(*SPIES), "spoils the Blue Spy"),
        (choose("zombie", "hot_potato", edition="parlour"), "can never win"),
        (choose(showing="colour"), "fewer than 11"),
        (choose(*HEIRS), "no buried card"),
        (choose("blue_medic", "red_medic"), "needs curing"),
        (choose("blue_psychologist", "red_psychologist", "zombie"), "needs curing"),
        (choose("blue_bouncer", "red_bouncer"), "rooms will be equal"),
        (choose("blue_mayor", "red_mayor"), "both rooms will have 5"),
    ],
)
def test_a_poor_choice_is_legal_but_warned_of(choice, words):
    made = plan(choice, 10)
    (warning,) = made.warnings
    assert words in ENGLISH.render(warning.text)
    assert not made.problems
    assert warning.fixes
    for fix in warning.fixes:
        mended = plan(fix.choice, 10)
        assert warning.text not in [each.text for each in mended.warnings]
        assert not mended.problems


def test_a_sound_deck_has_no_warning():
    cards = (*SPIES, "zombie", "hot_potato", "blue_medic", "red_medic", "blue_mayor", "red_mayor")
    assert not plan(choose(*cards), 12).warnings


def test_the_rules_name_what_is_in_force():
    choice = choose("doctor", "engineer", edition="parlour", variations=("public_talk",))
    rules = " ".join(ENGLISH.plain(plan(choice, 8).rules))
    for words in ("before the bell", "No whispering", "The VIP dies", "a dud", "whole card"):
        assert words in rules
    assert "buried" not in rules


def test_every_fix_removes_its_problem_and_fixes_lead_to_a_legal_deck():
    rng = Random(1)
    for _ in range(200):
        people = rng.randrange(6, 20)
        made = plan(careless_choice(rng), people)
        for _ in range(20):
            if not made.problems:
                break
            for problem in made.problems:
                for fix in problem.fixes:
                    assert fix.choice != made.choice
                    assert fix.choice.own_cards == made.choice.own_cards
            problem = next(problem for problem in made.problems if problem.fixes)
            made = plan(rng.choice(problem.fixes).choice, people)
            assert problem.text not in [each.text for each in made.problems]
        assert not made.problems


def test_any_choice_has_a_plan_for_any_number():
    rng = Random(2)
    for people in (0, 1, 5, 256):
        for _ in range(30):
            made = plan(careless_choice(rng), people)
            assert made.players >= max(people, 6)
            assert len(made.schedule) == rounds_of(made.choice.settings)
