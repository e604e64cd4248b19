"""What a room may be called, and that no sentence can call a named one by its letter."""

import random
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from tests.parties import HOST, after, attempt, dealt, lobby, random_setup, random_step, view_of
from tests.text.test_catalogues import ENTRIES
from tworooms.party import commands as ask
from tworooms.text.language import ENGLISH

HOUSE = {"A": "Kitchen", "B": "Garden"}
BY_LETTER = re.compile(r"\b(?i:rooms?)\s*[AB]\b")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ({"A": "  The\n\u202eshed ", "B": "Hall"}, {"A": "The shed", "B": "Hall"}),
        ({"A": "\u200b ", "B": "Fred's bedroom"}, {"B": "Fred's bedroom"}),
        ({"A": "room a", "B": "B"}, None),
        ({"A": "👨‍👩‍👧" * 16}, {"A": "👨‍👩‍👧" * 16}),
        ({"A": "!", "B": "?"}, {"A": "!", "B": "?"}),
        ({}, None),
    ],
)
def test_names_are_tidied_and_everyone_sees_them(typed, kept):
    party = after(after(lobby(6), HOST, ask.NameRooms(HOUSE)), HOST, ask.NameRooms(typed))
    assert view_of(party, 2).party.room_names == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"A": "x" * 17}, "up to 16 characters"),
        ({"B": "x" * 100_000}, "up to 16 characters"),
        ({"A": "Back room", "B": "BACK-R00M"}, "look too alike"),
        ({"A": "Cave", "B": "\u0421\u0430v\u0435"}, "look too alike"),
        ({"A": "Room B"}, "the other room"),
        ({"A": "\u0412."}, "the other room"),
        ({"A": "Hall", "B": "room-a"}, "the other room"),
        ({"A": "The Red Room"}, "without red or blue"),
        ({"B": "BLUE!"}, "without red or blue"),
        ({"B": "Красная комната"}, "without red or blue"),
    ],
)
def test_a_name_that_would_mislead_is_refused(typed, cause):
    refusal = attempt(lobby(6), HOST, ask.NameRooms(typed))
    assert refusal.code == "bad_name"
    assert cause in refusal.reason


def test_only_the_host_names_them_and_only_between_games():
    assert attempt(lobby(6), 2, ask.NameRooms(HOUSE)).code == "host_only"
    assert attempt(dealt(), HOST, ask.NameRooms(HOUSE)).code == "in_game"


@pytest.mark.parametrize("seed", range(6))
def test_no_view_of_a_named_party_calls_a_room_by_its_letter(seed):
    rng, named = random.Random(seed), 0
    party = after(lobby(*random_setup(rng)), HOST, ask.NameRooms(HOUSE))
    party = after(party, HOST, ask.DealCards())
    while party.running:
        party = after(party, *random_step(party, rng))
        if not party.running or rng.random() < 0.1:
            view = view_of(party, rng.choice(list(party.members)))
            text = ENGLISH.naming(HOUSE).encode((view.game, view.can, view.hand)).decode()
            assert not BY_LETTER.search(text)
            named += "Kitchen" in text or "Garden" in text
    assert named
    assert party.game.deal.room_names == after(party, HOST, ask.Abandon()).room_names == HOUSE


class Lettered(Visitor):
    """Finds a room that is written out, or whose letter is shown without ROOM()."""

    found = False

    def visit_TextElement(self, node):  # noqa: N802
        self.found |= bool(BY_LETTER.search(node.value))

    def visit_Pattern(self, node):  # noqa: N802
        before = ""
        for each in node.elements:
            shown = getattr(each, "expression", None)
            if isinstance(shown, ftl.VariableReference):
                self.found |= "room" in shown.id.name.lower() or before.lower().endswith("room ")
            before = getattr(each, "value", "")
        self.generic_visit(node)


def test_no_catalogue_spells_out_a_room():
    spelt = set()
    for key, entry in ENTRIES.items():
        (finder := Lettered()).visit(entry)
        spelt |= {key} if finder.found else set()
    forms = {key for key in ENTRIES if key.startswith("rooms_")}
    # These tell the writer of a game file what its `room` fields must hold.
    assert spelt - forms == {"decks_deal_room", "files_no_such"}
