"""Bots in a game with a person, Ann."""

from itertools import pairwise

import pytest

from tests.bots.scenes import ANN, BO, CY, DI, ED, FLO, Scene
from tworooms.engine import commands as do
from tworooms.party.commands import Say, Tell
from tworooms.party.meanings import Remark, VoteFor

ROOMS = "blue_team blue_team president bomber", "red_team red_team red_team blue_team"
CROWDED = (
    "blue_team blue_team blue_team president red_team red_team",
    "bomber red_team red_team red_team blue_team blue_team",
)


def with_ann(rooms=ROOMS, bots=(BO,), **options):
    return Scene(*rooms, bots=bots, people=[ANN], **options)


@pytest.mark.parametrize("seed", range(3))
def test_a_person_is_approached_by_one_bot_at_a_time(seed):
    scene = with_ann(CROWDED, range(BO, FLO + 1), seed=seed, chat=True)
    scene.wait(179)
    at = [
        now
        for now, _, move in scene.moves
        if (isinstance(move, do.Ask | do.Reveal) and move.player == ANN)
        or (isinstance(move, Tell) and move.to == ANN)
    ]
    assert len(at) >= 3
    assert len({now // 8000 for now in at}) == len(at)
    assert scene.game.players[ANN].asked_by == {}
    for bot in scene.bots:
        votes = [now for now, id, move in scene.moves if id == bot and isinstance(move, do.Vote)]
        assert all(later - earlier >= 8000 for earlier, later in pairwise(votes))


def test_a_person_has_time_to_appoint_first():
    scene = with_ann(bots=(BO, CY, DI))
    scene.wait(14)
    assert scene.made(do.Appoint) == []


def test_a_bot_offers_the_lead_to_a_friendly_person_once():
    scene = with_ann()
    scene.do(ANN, do.Appoint(BO))
    scene.show(BO, ANN)
    scene.wait(10)
    scene.do(ANN, do.RefuseLead())
    scene.wait(100)
    assert scene.made(do.OfferLead) == [do.OfferLead(ANN)]


def test_a_person_who_ignores_a_nomination_does_not_stall_the_game():
    scene = with_ann(bots=(BO, CY), variations=("new_leader",))
    scene.do(ANN, do.Reveal(None, "card"))
    scene.do(BO, do.Appoint(DI))
    scene.do(FLO, do.Appoint(ED))
    scene.exchange(CY, FLO)
    scene.wait(15)
    assert scene.made(do.Appoint, by=BO) == [do.Appoint(ANN)]
    scene.wait(30)
    assert scene.game.rooms["A"].offer.to != ANN


def test_a_bot_whispers_what_it_knows_to_a_friend_and_to_nobody_else():
    scene = with_ann(chat=True)
    scene.show(BO, ANN, CY, DI)
    scene.wait(170)
    assert scene.said(ANN).count("Di is the Bomber.") == 1
    assert scene.said(ANN).count("Cy is the President.") == 1
    assert "Cy" not in scene.said(DI)
    assert scene.said(None) == ""


def test_aloud_a_bot_names_the_enemy_and_never_its_own_principal():
    scene = with_ann(chat=True, variations=("public_talk",))
    scene.show(BO, ANN, CY, DI)
    scene.do(ANN, Say("Bo, who is the President?", "A"))
    scene.wait(170)
    assert "Di is the Bomber." in scene.said(None)
    assert "Not out loud." in scene.said(None)
    assert "President" not in scene.said(None)


@pytest.mark.parametrize(
    ("proven", "answer"), [(True, "Di is the Bomber."), (False, "Show me your card first.")]
)
def test_a_question_is_answered_to_a_proven_friend(proven, answer):
    scene = with_ann(chat=True)
    scene.show(BO, DI, *[ANN] * proven)
    scene.do(ANN, Say("who's the bomber?", to=BO))
    scene.wait(8)
    assert (scene.english(BO, first := scene.made(Tell)[0]), first.to) == (answer, ANN)


def test_a_bot_asks_a_friendly_person_what_it_is_missing():
    scene = with_ann(chat=True)
    scene.show(BO, ANN)
    scene.wait(170)
    assert scene.said(ANN).count("Do you know who the President is?") == 1


def test_word_from_a_stranger_counts_only_once_they_prove_a_friend():
    scene = with_ann(chat=True)
    scene.show(BO, CY)
    scene.do(ANN, Say("Di is the Bomber", to=BO))
    scene.wait(60)
    assert "Bomber" not in scene.said(CY)
    scene.show(BO, ANN)
    scene.wait(60)
    assert "Di is the Bomber." in scene.said(CY)


@pytest.mark.parametrize(("words", "sent"), [("send me", ANN), ("please send Ed", ED)])
def test_a_leader_sends_whom_a_friend_asks_for(words, sent):
    scene = with_ann(CROWDED, chat=True)
    scene.do(ANN, do.Appoint(BO))
    scene.show(BO, ANN, CY, DI, ED, FLO)
    scene.do(ANN, Say(words, to=BO))
    scene.wait(190)
    assert sent in scene.made(do.Send)[0].players


@pytest.mark.parametrize(("speaker", "votes"), [(ANN, [do.Vote(CY)]), (DI, [])])
def test_a_bot_votes_as_a_friend_asks_and_not_as_an_enemy_does(speaker, votes):
    scene = with_ann(
        ("blue_team blue_team president bomber red_team", "red_team " * 3 + "blue_team " * 2),
        chat=True,
    )
    scene.do(ANN, do.Appoint(ED))
    scene.show(BO, speaker)
    scene.do(speaker, Say("vote for Cy", "A") if speaker == ANN else Tell((VoteFor(CY),), "A"))
    scene.wait(30)
    assert scene.made(do.Vote) == votes


@pytest.mark.parametrize(
    ("line", "votes"), [(Tell((VoteFor(CY),), "A"), [do.Vote(CY)]), (Say("vote for Cy", "A"), [])]
)
def test_a_bot_heeds_what_another_bot_means_and_never_reads_its_text(line, votes):
    rooms = "blue_team blue_team president bomber red_team", "red_team " * 3 + "blue_team " * 2
    scene = Scene(*rooms, bots=[BO], chat=True)
    scene.do(ANN, do.Appoint(ED))
    scene.show(BO, ANN)
    scene.do(ANN, line)
    scene.wait(30)
    assert scene.made(do.Vote) == votes


def test_a_mime_answers_in_emoji_alone():
    rooms = "blue_team blue_mime president bomber", "red_team red_team red_mime blue_team"
    scene = with_ann(rooms, chat=True)
    scene.show(BO, ANN, DI)
    scene.do(ANN, Say("Cy is the President", to=BO))
    scene.wait(100)
    assert scene.made(Tell) == [Tell((Remark("thumbs_up"),), to=ANN)]
