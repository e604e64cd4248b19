"""Ann, a person, asks Bo, a bot."""

import pytest

from tests.bots.scenes import ANN, BO, CY, DI, ED, Scene
from tworooms.engine import commands as do
from tworooms.party.commands import Say, SayPhrase

ROOMS = "blue_team blue_team president bomber red_team", "red_team " * 3 + "blue_team " * 2


def among_friends(**options):
    scene = Scene(*ROOMS, bots=[BO], people=[ANN], chat=True, **options)
    scene.do(BO, do.Appoint(ANN))
    scene.show(BO, ANN, CY, DI, ED)
    scene.wait(170)
    scene.moves.clear()
    return scene


def answer(scene, *lines):
    for line in lines:
        scene.do(ANN, Say(line, to=BO))
    scene.wait(9)
    return scene.said(ANN)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Should I send Cy?", "Don't send Cy."),
        ("Should I send Ed?", "Please send Ed."),
        ("Who should I send?", "Please send Ed."),
        ("Who should I vote for?", "I'd leave Ann in charge."),
        ("are you red?", "I am a Blue Team."),
    ],
)
def test_a_friend_gets_an_answer(question, reply):
    assert answer(among_friends(), question) == reply


def test_a_question_is_no_order():
    scene = Scene(*ROOMS, bots=[BO], people=[ANN], chat=True)
    scene.do(ANN, do.Appoint(BO))
    scene.show(BO, ANN, CY, DI, ED)
    scene.do(ANN, Say("Should you send me?", to=BO))
    scene.wait(190)
    assert ANN not in scene.made(do.Send)[0].players


@pytest.mark.parametrize(
    "lines",
    [
        ["Who is the Bomber?", "Who is the President?"],
        ["Who is the Bomber? Who is the President?"],
        ["who is the bomber and who is the president"],
    ],
)
def test_two_questions_are_both_answered(lines):
    assert answer(among_friends(), *lines) == "Di is the Bomber. Cy is the President."


def test_a_stranger_is_told_a_story_and_no_more():
    scene = Scene(*ROOMS, bots=[BO], people=[ANN], chat=True)
    scene.show(BO, DI)
    said = answer(scene, "Are you red? Who is the Bomber?")
    assert said.startswith("I am ")
    assert "Show me your card first." in said
    assert "Di is the Bomber" not in said


def test_a_clock_that_waits_for_hostages_is_not_a_longer_round():
    scene = Scene(*ROOMS, bots=[BO])
    view, bot = scene.view(BO), scene.bots[BO]
    bot.look(view, view.game.clock.ends_at - view.game.clock.total - 20_000)
    assert (bot._mind.time_left, bot._mind.time_spent) == (view.game.clock.total, 0)


def test_a_chosen_phrase_is_answered_like_a_typed_one():
    scene = among_friends()
    scene.do(ANN, SayPhrase("who_is", face="president", to=BO))
    scene.wait(9)
    assert scene.said(ANN) == answer(among_friends(), "who is the President?")
    assert "Cy is the President." in scene.said(ANN)
