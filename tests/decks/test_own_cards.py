"""Own cards: which are legal, and how they enter a deck."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.decks.choices import OWN_CARDS, choose, own
from tworooms.decks.dealing import deal
from tworooms.decks.groups import group
from tworooms.decks.own_cards import Goal, definitions_in
from tworooms.decks.own_checks import IllegalCard, checked_own_cards
from tworooms.decks.plan import edition_of
from tworooms.decks.planning import plan
from tworooms.text.language import ENGLISH

FAMILY = "\U0001f468\u200d\U0001f373"


def nested(depth):
    wins = "alive"
    for _ in range(depth):
        wins = Goal(not_=wins)
    return replace(own("a"), wins=wins)


def with_own(*cards, **settings):
    return choose(*cards, own_cards=OWN_CARDS, **settings)


@pytest.mark.parametrize(
    ("cards", "place", "words"),
    [
        ([own("intern")], "[0].id", "identifier of the Intern"),
        ([own("Hot-Potato")], "[0].id", "identifier of the Hot Potato"),
        ([own("team", "both")], "[0].id", '"blue_team" is already'),
        ([own("intern", "both")], "[0].id", "identifier of the Intern"),
        ([own("a"), own("A")], "[1].id", "another own card"),
        ([own("a", "both"), own("red_a")], "[1].id", "another own card"),
        ([own("red_a"), own("a", "both")], "[1].id", "another own card"),
        ([own("black")], "[0].id", "taken for a colour"),
        ([own("__proto__")], "[0].id", "Begin with a letter"),
        ([own("a,b")], "[0].id", "cannot be an identifier"),
        ([own("a" * 41)], "[0].id", "40 characters"),
        ([own("a", name=FAMILY * 41)], "[0].name", "40 characters"),
        ([own("a", name=" \u200b")], "[0].name", "needs a name"),
        ([own("a", text="x" * 501)], "[0].text", "500 characters"),
        ([own("a", text="")], "[0].text", "needs a text"),
        ([own("a", emblem="../x")], "[0].emblem", "not the name of an emblem"),
        ([own("a", starts=["paranoid", "blind", "foolish"])], "[0].starts", "paranoid and foolish"),
        ([own("a", power="mayor")], "[0].power", "on a team"),
        ([own("a", "green", wins=None)], "[0].wins", "must say how it wins"),
        ([nested(9)], "[0].wins", "8 deep"),
        ([nested(5000)], "[0].wins", "8 deep"),
        ([own("a", wins={"any": ["alive"] * 100})], "[0].wins", "100 parts"),
        ([own("a", wins={"not": "honour"})], "[0].wins.not", "cannot be part"),
        ([own("a", wins={})], "[0].wins", "exactly one of"),
        ([own("a", wins={"with": "bomber", "hostage": 1})], "[0].wins", "exactly one of"),
        ([own("a", wins={"any": []})], "[0].wins.any", "one objective or more"),
        ([own("a", wins={"hostage": 0})], "[0].wins.hostage", "from 1 to"),
        ([own("a", wins={"shared": "red_team"})], "[0].wins.shared", "can have several"),
        (
            [own("a", wins={"all": ["alive", {"together": ["a", "red_b"]}]}), own("b", "both")],
            "[0].wins.all[1].together[1]",
            "can have several",
        ),
        ([own(f"a{n}") for n in range(33)], "", "32 own cards"),
        ([own(f"a{n}", text="\u661f" * 500) for n in range(14)], "", "20,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_card_names_the_place_and_the_cause(cards, place, words):
    with pytest.raises(IllegalCard) as refusal:
        checked_own_cards("standard", cards)
    assert refusal.value.place == f"own_cards{place}"
    assert words in ENGLISH.render(refusal.value.cause)


@pytest.mark.parametrize(
    "card",
    [
        nested(8),
        own("a", name=FAMILY * 40, text=FAMILY * 500),
        own("agent"),
        own("intern"),
        own("\u0448\u043f\u0438\u043e\u043d-007"),
        own("a", starts=["honest", "liar", "savvy", "foolish"], gives="shy", cleanses=True),
        own("a", "both", power="mayor", wins="honour"),
    ],
)
def test_a_card_at_the_edge_of_the_rules_is_legal(card):
    assert checked_own_cards("parlour", [card]) == (card,)


def test_words_are_kept_as_one_plain_line():
    (card,) = checked_own_cards("standard", [own("a", name=" A\u202e\x1b  B ", text="x\r\ny")])
    assert (card.name, card.text) == ("A B", "x y")


@pytest.mark.parametrize(
    ("cards", "people", "plain", "left"),
    [
        (("sheriff",), 8, (2, 3), 4),
        (("sheriff", "outlaw"), 8, (2, 2), 4),
        (("sheriff", "deputy"), 6, (0, 2), 0),
        (("sheriff", "deputy", "outlaw", "star"), 9, (1, 2), 2),
    ],
)
def test_a_lone_team_card_takes_the_place_of_a_plain_one(cards, people, plain, left):
    made = plan(with_own(*cards), people)
    assert not made.problems
    assert (made.deck.get("blue_team", 0), made.deck["red_team"]) == plain
    assert (made.places_left, sum(made.deck.values())) == (left, people)


def test_the_smallest_game_has_room_for_the_plain_cards_that_match():
    made = plan(with_own("sheriff", "deputy", "star"), 6)
    assert "smallest game with these cards has 7" in ENGLISH.render(made.problems[0].text)


def test_a_pair_comes_in_both_colours_and_may_repeat():
    assert "needs the Red Gossip" in ENGLISH.render(
        plan(with_own("blue_gossip"), 8).problems[0].text
    )
    assert plan(with_own(*("blue_gossip", "red_gossip") * 3), 8).deck["red_gossip"] == 3


def test_a_named_card_must_be_in_the_deck_if_only_as_the_odd_card():
    assert not plan(with_own("fan", "star"), 9).problems
    (problem,) = plan(with_own("fan", "star"), 8).problems
    assert ENGLISH.render(problem.text) == "The Fan needs the Gambler in the deck."


def test_a_card_that_names_a_deleted_one_matters_only_in_the_deck():
    fan = (own("fan", wins={"with": "star"}),)
    assert not plan(choose(own_cards=fan), 8).problems
    (problem,) = plan(choose("fan", own_cards=fan), 8).problems
    assert 'There is no card "star"' in ENGLISH.render(problem.text)
    assert [fix.choice for fix in problem.fixes] == [choose(own_cards=fan)]


def test_no_fix_leads_to_an_edition_that_has_an_own_cards_identifier():
    choice = choose("victim", edition="parlour", own_cards=(own("intern"),))
    assert [ENGLISH.render(fix.label) for fix in plan(choice, 8).problems[0].fixes] == ["Drop it"]


@pytest.mark.parametrize(
    ("fields", "showing"),
    [
        ({}, "none"),
        ({"wins": "honour"}, "none"),
        ({"starts": ["blind"]}, "card"),
        ({"gives": "liar"}, "card"),
        ({"cleanses": True}, "card"),
        ({"power": "usurper"}, "card"),
        ({"wins": {"not": {"shared": "bomber"}}}, "card"),
    ],
)
def test_in_the_parlour_a_card_needs_showing_by_its_traits(fields, showing):
    made = plan(choose("a", edition="parlour", own_cards=(own("a", **fields),)), 7)
    assert made.showing == showing


def test_an_own_card_is_not_one_of_the_basic_five():
    assert (plan(with_own("star"), 11).showing, plan(with_own(), 11).showing) == ("colour", "card")
    assert plan(with_own("star", showing="none"), 7).problems


@pytest.mark.parametrize(
    ("name", "red"), [("The Sheriff", "Red Sheriff"), ("the Law", "Red Law"), ("Thea", "Red Thea")]
)
def test_a_pair_has_its_colour_in_place_of_an_article(name, red):
    cards = edition_of(choose(own_cards=(own("a", "both", name=name),))).cards
    assert ENGLISH.render(cards["red_a"].name) == red


def test_an_own_card_can_be_buried():
    made = plan(with_own("daughter", "martyr", "star", bury=True), 6)
    names = dict.fromkeys(range(6), "x")
    assert "star" in {deal(made, names, Random(seed)).buried for seed in range(40)}


def test_one_phone_plays_the_own_cards_whose_traits_allow():
    assert not plan(with_own("star", "poet"), 8, one_phone=True).problems
    assert plan(with_own("sheriff"), 8, one_phone=True).problems


def test_the_cards_in_play_give_their_definitions_back():
    more = (
        own("a", wins={"any": ["leader", "stayed", {"hostage": 2}, {"shared": "bomber"}]}),
        *(own(f"my_{each}", power=each) for each in ("enforcer", "eris", "cupid", "tentaclese")),
    )
    assert definitions_in(edition_of(choose(own_cards=OWN_CARDS + more))) == OWN_CARDS + more


def test_two_groups_cards_of_one_identifier_are_kept_apart():
    lone, pair = (choose("red_a", own_cards=(card,)) for card in (own("red_a"), own("a", "both")))
    assert [group(edition_of(each), "red_a") for each in (lone, pair)] == [
        ("red_a",),
        ("blue_a", "red_a"),
    ]
