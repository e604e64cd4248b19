"""What is new in a game, against the games that its party has begun."""

import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.parties import HOST, STRANGER, after, lobby, random_setup, view_of
from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.novelty import novelty_of
from tworooms.party.view import Views
from tworooms.text.language import ENGLISH

DOCTOR = Choice(cards=("doctor", "engineer"))
ANGELS = Choice(cards=("blue_angel", "red_angel"))
BY_ROOM = "Red wins if the Bomber ends in the same room as the President. If not, Blue wins."
OR_NEITHER = (
    "At the end the Bomber blows up their room. Blue wins if the President lives. "
    "If not, Red wins if a bomb went off, and otherwise neither team wins."
)


def choosing(party, choice):
    return after(party, HOST, ask.Choose(choice))


def having_played(*choices, people=8):
    party = lobby(people)
    for choice in choices:
        party = choosing(party, choice)
        for command in (ask.DealCards(), do.Begin(), ask.Abandon()):
            party = after(party, HOST, command)
    return party


def told(party):
    novelty = novelty_of(party)
    parts = {
        "new": [kind.name for kind in novelty.kinds],
        **{part: getattr(novelty, part) for part in ("rules", "left", "lifted")},
    }
    return {part: list(map(ENGLISH.render, said)) for part, said in parts.items() if said}


def test_a_first_game_is_compared_with_the_basic_one():
    assert novelty_of(lobby(7)) is None
    assert told(lobby(8, DOCTOR)) == {"new": ["Doctor", "Engineer"]}


def test_a_pair_is_one_card_and_its_sentence_takes_no_side():
    party = choosing(having_played(Choice(), DOCTOR), ANGELS)
    assert told(party) == {"new": ["Angel"], "left": ["Doctor", "Engineer"]}
    (angel,) = novelty_of(party).kinds
    assert angel.cards == ANGELS.cards
    assert ENGLISH.render(angel.text).startswith("You are on a team, and honest")


def test_a_card_that_comes_back_is_not_new():
    assert novelty_of(having_played(DOCTOR)) is None
    assert told(choosing(having_played(DOCTOR, ANGELS), DOCTOR)) == {"left": ["Angel"]}
    assert told(choosing(having_played(DOCTOR, ANGELS, DOCTOR), ANGELS)) == {
        "left": ["Doctor", "Engineer"]
    }


def test_a_way_to_win_is_told_when_the_party_first_meets_it():
    assert told(choosing(having_played(Choice()), DOCTOR))["rules"] == [OR_NEITHER]
    assert told(choosing(having_played(DOCTOR), ANGELS))["rules"] == [BY_ROOM]
    assert "rules" not in told(choosing(having_played(Choice()), ANGELS))


def test_a_rule_is_lifted_unless_a_new_one_takes_its_place():
    party = having_played(Choice(Settings(variations=("public_talk",))))
    assert told(choosing(party, Choice(Settings(showing="none")))) == {
        "rules": ["Cards stay secret: say what you like, but show nothing."],
        "lifted": ["No whispering: the whole room must be able to hear whatever you say."],
    }


def test_it_lasts_until_the_clock_starts_and_a_deal_alone_is_not_a_game():
    party = after(choosing(having_played(Choice()), DOCTOR), HOST, ask.DealCards())
    assert told(party) == told(after(party, HOST, ask.Abandon()))
    assert told(party)["new"] == ["Doctor", "Engineer"]
    assert novelty_of(after(party, HOST, do.Begin())) is None


def test_only_the_host_is_told_who_has_yet_to_read_it_and_each_deal_asks_again():
    def readers(party, viewer=HOST):
        present = {party.members[id].device for id in range(1, 5)}
        return Views(party, present).of(Sender(viewer, party.members[viewer].device)).yet_to_read

    party = choosing(having_played(Choice()), DOCTOR)
    assert readers(party) == readers(after(choosing(lobby(8), DOCTOR), HOST, ask.DealCards())) == ()
    party = after(after(party, 2, ask.ReadNovelty()), HOST, ask.DealCards())
    assert (readers(party), readers(party, 2)) == ((2, 3, 4), ())
    party = after(party, 3, ask.ReadNovelty())
    assert readers(party) == (2, 4)
    assert after(party, 3, ask.ReadNovelty()) == party
    assert readers(after(party, HOST, do.Begin())) == ()
    assert readers(after(after(party, HOST, ask.Abandon()), HOST, ask.DealCards())) == (2, 3, 4)


def test_an_own_card_is_new_again_once_it_is_edited():
    poet = OwnCard(id="poet", name="Poet", colour="both", text="Speak in rhyme.")
    choice = Choice(cards=("blue_poet", "red_poet"), own_cards=(poet,))
    party = having_played(choice)
    assert novelty_of(party) is None
    edited = replace(choice, own_cards=(replace(poet, text="Speak in haiku."),))
    assert told(choosing(party, edited)) == {"new": ["Poet"]}
    assert told(choosing(party, Choice())) == {"left": ["Poet"]}


@pytest.mark.parametrize("seed", range(20))
def test_it_is_the_same_for_everyone_however_the_cards_fall(seed):
    people, choice = random_setup(random.Random(seed))
    party = choosing(having_played(Choice(), people=people), choice)
    before = novelty_of(party)
    for shuffle in range(3):
        dealt = after(party, HOST, ask.DealCards(), seed=shuffle)
        assert all(view_of(dealt, who).novelty == before for who in (HOST, 2, STRANGER))


@pytest.mark.parametrize("name", ["v1-phones", "v1-timer", "v1-one-phone"])
def test_a_party_stored_by_the_release_knows_what_it_played(name):
    stored = (Path(__file__).parent / "logs" / f"{name}.jsonl").read_bytes().splitlines()
    party = log.restore(log.decode(stored))
    if party.game and party.game.phase == "dealt":
        assert novelty_of(after(after(party, HOST, ask.Abandon()), HOST, ask.Choose(ANGELS))).first
        party = after(party, HOST, do.Begin())
    if party.game:
        party = after(party, party.host, ask.Abandon())
    party = after(party, party.host, ask.Choose(ANGELS))
    assert not novelty_of(party).first
    assert "Angel" in told(party)["new"]
    assert "Bomber" not in told(party)["new"]
