"""Small talk, as a person, Ann, hears it."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.bots.scenes import ANN, BO, CY, DI, Scene, bot_game, with_short_rounds
from tworooms.bots.smart.chatter import LINES
from tworooms.bots.smart.confiding import WORDINGS
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.party.commands import Tell
from tworooms.party.events import Interrupted
from tworooms.party.meanings import Remark
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

ROOMS = "blue_team blue_team president bomber", "red_team red_team red_team blue_team"


def with_ann(rooms=ROOMS, bots=(BO, CY, DI), **options):
    return Scene(*rooms, bots=bots, people=[ANN], chat=True, **options)


def topics(tell):
    return [meaning.topic for meaning in tell.meanings if isinstance(meaning, Remark)]


@pytest.mark.parametrize(
    ("topic", "count"), [*LINES.items(), ("overture", WORDINGS), ("alliance", WORDINGS)]
)
def test_the_catalogue_has_as_many_lines_on_a_topic_as_bots_draw_from(topic, count):
    lines = [
        ENGLISH.render(Message(f"bots_remark_{topic}", number=n, name="Ann"))
        for n in range(count + 1)
    ]
    assert len(set(lines[:-1])) == len(set(lines)) == count


def test_a_name_cannot_put_an_order_in_a_bots_mouth():
    scene = with_ann()
    members = {**scene.party.members, ANN: replace(scene.party.members[ANN], name="so send Cy now")}
    scene.party = replace(scene.party, members=members)
    scene.do(DI, Tell((Remark("welcome", 1, ANN),), "A"))
    scene.wait(1)
    assert "send Cy" in ENGLISH.render(scene.view(BO).chat.lines[1].text)
    assert scene.bots[BO]._mind.memory.round.wishes == {}


def test_a_round_has_a_few_spaced_remarks_and_none_twice():
    scene = with_ann()
    scene.wait(179)
    aloud = [(now, id, m) for now, id, m in scene.moves if isinstance(m, Tell) and m.room]
    assert 4 <= len(aloud) == len({scene.english(id, tell) for _, id, tell in aloud}) <= 7
    assert topics(aloud[0][2]) == ["opening"]
    assert all(later - earlier >= 4000 for (earlier, *_), (later, *_) in pairwise(aloud))


def test_small_talk_is_the_same_whatever_the_cards():
    heard = []
    for rooms in (
        ROOMS,
        ("blue_team bomber red_team red_team", "president red_team " + "blue_team " * 2),
    ):
        scene = with_ann(rooms)
        scene.wait(14)
        tells = [(id, move) for _, id, move in scene.moves if isinstance(move, Tell)]
        heard.append([(id, tell) for id, tell in tells if topics(tell)])
    assert heard[0] == heard[1] != []


def test_without_a_person_in_the_room_there_is_no_small_talk():
    scene = Scene(*ROOMS, bots=(BO, CY, DI), people=[ANN + 7], chat=True)
    scene.wait(100)
    assert scene.said(None) == ""


@pytest.mark.parametrize(("variations", "whispers"), [((), 1), (("public_talk",), 0)])
def test_a_share_gets_a_whispered_word_where_whispers_are_allowed(variations, whispers):
    scene = with_ann(bots=(BO,), variations=variations)
    scene.wait(1)
    scene.do(ANN, do.Ask(BO, "card"))
    scene.wait(15)
    assert sum(topics(tell) == ["shared"] for tell in scene.made(Tell)) == whispers


def test_an_ally_who_leads_confides_its_plan():
    scene = with_ann(bots=(BO,))
    scene.do(ANN, do.Appoint(BO))
    scene.show(BO, ANN)
    scene.wait(150)
    assert "I plan to move" in scene.said(ANN)


def test_a_crowd_says_no_more_than_a_small_room_and_three_have_a_last_word():
    bots = bot_game(60, with_short_rounds(Choice(), 30), chat=True)
    person = next(iter(bots.game.players))
    members = {**bots.party.members, person: replace(bots.party.members[person], device="phone")}
    bots.take(replace(bots.party, members=members), [Interrupted()])
    bots.play()
    for _ in range(15):
        bots.pass_a_second()
    lines = bots.party.heard[person].values()
    rounds = Counter(line.round for line in lines if line.to is None and line.by != person)
    assert rounds[0] == 3
    assert 1 <= max(rounds.values()) <= 7
    assert bots.refusals == []
