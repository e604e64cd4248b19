from random import Random

import pytest
from msgspec.structs import replace

from tests.parties import dealt
from tworooms.bots.smart.lore import lore_of
from tworooms.bots.smart.phrases import Dilemma, Phrasebook
from tworooms.decks.plan import Choice
from tworooms.party.bot_words import worded
from tworooms.party.events import Said
from tworooms.party.meanings import (
    Aside,
    Challenge,
    Clash,
    Holds,
    Inquiry,
    Intention,
    VoteFor,
    WishToKeep,
    WishToSend,
)
from tworooms.party.plans import plan_of
from tworooms.party.state import Member
from tworooms.text.language import ENGLISH

NAMES = {1: "Ann", 2: "Bo", 3: "Bo 2", 4: "Red", 5: "J. R.", 6: "Zoë 🎉", 7: "Al's Mum"}
PARTY = dealt(12, Choice(cards=("dr_boom", "tuesday_knight", "red_spy", "blue_spy")))
LORE = lore_of(plan_of(PARTY))
BOOK = Phrasebook(NAMES, LORE)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Bo is the Bomber", [Holds(2, "bomber")]),
        ("bo\u2019s RED!", [Holds(2, "red")]),
        ("I think Bo 2 is blue, and Red is the vip", [Holds(3, "blue"), Holds(4, "president")]),
        ("im on the red team", [Holds(1, "red")]),
        ("Bo is Dr. Boom. Send me", [Holds(2, "dr_boom"), WishToSend(1)]),
        ("can you send Bo?", [WishToSend(2)]),
        ("don't send Bo", [WishToKeep(2)]),
        ("vote Bo 2", [VoteFor(3)]),
        ("where is the bomber", [Inquiry("bomber")]),
        ("is Bo red?", [Inquiry(2)]),
        ("what do you know?", [Inquiry(None)]),
        ("Should I send Bo?", [Dilemma("send", 2)]),
        ("should i send bo", [Dilemma("send", 2)]),
        ("shall we keep Bo 2?", [Dilemma("keep", 3)]),
        ("should Bo go?", [Dilemma("send", 2)]),
        ("send Bo?", [Dilemma("send", 2)]),
        ("who should I send?", [Dilemma("send")]),
        ("should I vote for Bo?", [Dilemma("lead", 2)]),
        ("should I send Bo and Red?", [Dilemma("send", 2), Dilemma("send", 4)]),
        ("Is Bo red? Who is the Bomber?", [Inquiry(2), Inquiry("bomber")]),
        ("is Bo red and who is the Bomber", [Inquiry(2), Inquiry("bomber")]),
        ("Bo is red, should I send Bo?", [Holds(2, "red"), Dilemma("send", 2)]),
        ("Bo is lying", [Challenge(2)]),
        ("don't trust Bo", [Challenge(2)]),
        ("Bo is not the Bomber", []),
        ("maybe Bo is red", []),
        ("don't vote for Bo", []),
        ("Zed is the Bomber", []),
        ("is", []),
        ("?!", []),
    ],
)
def test_what_a_person_types_is_understood(text, meanings):
    assert BOOK.read(text, speaker=1) == meanings


@pytest.mark.parametrize(
    "text",
    ["are you red?", "Are you blue", "r u red?", "you red?", "what's your card?", "who are you?"],
)
def test_you_is_whoever_reads_the_question(text):
    assert BOOK.read(text, speaker=1, reader=3) == [Inquiry(3)]


@pytest.mark.parametrize(
    ("text", "addressee"),
    [("Bo, are you red?", 2), ("are you red, Bo?", 2), ("Bo 2 send me", 3), ("Bo is red", None)],
)
def test_a_line_is_addressed_by_a_name_at_either_end(text, addressee):
    assert BOOK.addressee(text) == addressee


@pytest.mark.parametrize("seed", range(3))
def test_any_jumble_of_known_words_is_read_without_fault(seed):
    rng = Random(seed)
    words = "is are am you your me not don't send keep vote for who should and , . ? ! the lying"
    words = [*words.split(), *NAMES.values(), "red", "Dr. Boom", "trust", "please", "go", "can"]
    for _ in range(500):
        text = " ".join(rng.choices(words, k=rng.randrange(8)))
        assert BOOK.addressee(text) in (None, *NAMES)
        for meaning in BOOK.read(text, speaker=1, reader=3):
            assert getattr(meaning, "player", None) in (None, *NAMES)


@pytest.mark.parametrize("player", NAMES)
def test_a_person_who_repeats_what_a_bot_said_is_understood(player):
    members = {id: Member(id, name, None) for id, name in NAMES.items()}
    party = replace(PARTY, members=members)
    claims = [Holds(player, face) for face in (*LORE.cards, "red", "grey")]
    for statement in (*claims, WishToSend(player), WishToKeep(player), VoteFor(player)):
        text = ENGLISH.render(worded(party, Said(1), statement))
        assert BOOK.read(text, speaker=1) == [statement]


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        (Holds(1, "red"), "I am red."),
        (Holds(3, "blue_team"), "P3 is a Blue Team."),
        (Aside(Holds(3, "dr_boom")), "For your ears only: P3 is Dr. Boom."),
        (WishToKeep(1), "Don't send me."),
        (Challenge(3, changed=True), "Don't trust P3, whose story has changed."),
        (Clash("bomber", 3, 4), "Both P3 and P4 claim to be the Bomber. That's one too many."),
        (Inquiry("president", 1), "Any sign of the President?"),
        (Intention((2,)), "Between us, I plan to move you across."),
        (Intention((2, 3)), "Between us, I plan to move you and P3 across."),
        (Intention((3, 2)), "Between us, I plan to move P3 and you across."),
        (Intention((3, 4)), "Between us, I plan to move P3 and P4 across."),
    ],
)
def test_a_meaning_in_english(meaning, text):
    assert ENGLISH.render(worded(PARTY, Said(1, to=2), meaning)) == text
