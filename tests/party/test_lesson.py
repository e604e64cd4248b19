"""The lesson: what its pages hold, and how a party moves through them."""

import random

import pytest

from tests.parties import (
    EVERY_CARD,
    HOST,
    STRANGER,
    after,
    attempt,
    dealt,
    lobby,
    random_setup,
    view_of,
)
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.party import commands as ask
from tworooms.party.context import Sender
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.party.lesson_pages import lesson_for
from tworooms.text.language import ENGLISH

SPIES = Choice(Settings(showing="colour"), ("blue_spy", "red_spy"))
WORDS_IN_TWO_MINUTES = 280


def prose(choice=None, mode="phones", people=8):
    pages = lesson_for(plan(choice or Choice(), people), mode).pages
    said = (
        message
        for page in pages
        for message in (page.title, *page.lines, *(m for k in page.kinds for m in (k.name, k.text)))
    )
    return " ".join(map(ENGLISH.render, said))


def joined(party, name):
    return after(party, Sender(None, f"device{party.last_id + 1}"), ask.Join(name))


@pytest.mark.parametrize("mode", ["phones", "timer", "one_phone"])
@pytest.mark.parametrize("people", [6, 7, 21])
def test_the_basic_game_is_read_in_two_minutes(mode, people):
    assert len(prose(mode=mode, people=people).split()) <= WORDS_IN_TWO_MINUTES


def test_it_has_only_what_the_deck_the_settings_and_the_mode_need():
    assert "Gambler" in prose(people=7)
    assert "Gambler" not in prose(people=8)
    assert "ask to share" in prose()
    assert "share" not in prose(Choice(Settings(showing="none")))
    assert "tap a name" in prose()
    assert "phone" not in prose(mode="timer")
    assert "The phone goes round" in prose(mode="one_phone")
    assert "each leader sends 3 and 1 hostages" in prose(
        Choice(Settings(hostages=(3, 1))), people=20
    )
    assert "President" not in prose(Choice(Settings("parlour")))


@pytest.mark.parametrize("favourite", EVERY_CARD[::3], ids=lambda each: each[1])
def test_every_rule_and_special_card_is_taught_once(favourite):
    people, choice = random_setup(random.Random(favourite[1]), favourite)
    planned = plan(choice, people)
    pages = lesson_for(planned, "phones").pages
    lines = [line for page in pages for line in page.lines]
    taught = [id for page in pages for kind in page.kinds for id in kind.cards]
    assert [lines.count(rule) for rule in (*planned.rules, *planned.victory)] == [1] * (
        len(planned.rules) + len(planned.victory)
    )
    assert sorted(taught) == sorted(
        planned.deck.keys() - {"president", "bomber", "blue_team", "red_team"}
    )
    assert "{" not in prose(choice, people=people)


def test_everyone_is_on_the_hosts_page_until_the_deal():
    party = after(after(lobby(6), HOST, ask.Teach()), HOST, ask.Teach(3, aloud=True))
    for viewer in (HOST, 4, STRANGER):
        lesson = view_of(party, viewer).lesson
        assert (lesson.number, lesson.page, lesson.reader) == (1, 3, HOST)
    assert view_of(after(party, HOST, ask.DealCards()), 4).lesson is None
    again = after(after(party, HOST, ask.EndLesson()), HOST, ask.Teach())
    assert view_of(again, 4).lesson.number == 2


def test_refusals():
    party = lobby(6)
    taught = after(party, HOST, ask.Teach())
    assert attempt(party, 2, ask.Teach()).code == "host_only"
    assert attempt(taught, 2, ask.EndLesson()).code == "host_only"
    assert attempt(party, HOST, ask.Teach(2)).code == "no_lesson"
    assert attempt(dealt(), HOST, ask.Teach()).code == "in_game"
    for page in (0, 7):
        assert attempt(taught, HOST, ask.Teach(page)).reason == "This lesson has pages 1 to 6."


def test_a_deck_that_shrinks_leaves_the_lesson_on_its_last_page():
    party = after(after(lobby(8, SPIES), HOST, ask.Teach()), HOST, ask.Teach(7))
    assert view_of(after(party, HOST, ask.Choose(Choice())), 2).lesson.page == 6


def test_of_two_timers_only_the_last_to_ask_reads_aloud():
    party = joined(founded(Founded(2, "BDFGH", "device1", "timer")), "Timer")
    party = after(after(party, HOST, ask.Teach(aloud=True)), 2, ask.Teach(aloud=True))
    assert view_of(party, HOST).lesson.reader == 2


def test_a_latecomer_missed_the_start_of_a_lesson_or_of_a_game():
    def late(party):
        return view_of(party, HOST).party.latecomers

    assert late(joined(lobby(6), "Early")) == ()
    party = after(joined(after(lobby(6), HOST, ask.Teach()), "Late"), HOST, ask.AddBots())
    assert late(party) == (7,)
    party = joined(after(party, HOST, ask.DealCards()), "Later")
    assert late(party) == (7, 9)
    assert late(after(party, HOST, do.Begin())) == (9,)


@pytest.mark.parametrize(("people", "has_a_gambler"), [(8, False), (9, True)])
def test_cards_on_neither_team_are_mentioned_only_if_the_deck_has_one(people, has_a_gambler):
    assert ("a card on neither team" in prose(people=people)) == has_a_gambler
