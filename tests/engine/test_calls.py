"""The calls between the last exchange and the reveal."""

import pytest
from msgspec.structs import replace

from tests.engine.staged_game import StagedGame
from tworooms.engine.commands import MakeCall
from tworooms.engine.decide import decide


def three_callers():
    return StagedGame("sniper gambler", "private_eye target", buried="intern").finish()


def test_calls_come_after_the_last_exchange_and_before_the_reveal():
    staged = StagedGame("gambler")
    assert staged.refusal("gambler call blue") == "not_now"
    assert (staged.finish().public.phase, staged.verdict) == ("calls", None)
    assert staged.refusal("Ann call blue") == "no_call"
    assert staged.refusal("Ann ask Lea card") == staged.refusal("Lea send Ann") == "not_now"
    assert staged.play("gambler call blue").public.phase == "over"


def test_the_private_eye_calls_then_the_gambler_then_the_sniper():
    staged = three_callers()
    assert staged.refusal("gambler call red") == staged.refusal("sniper call Bo") == "not_your_turn"
    staged.play("private_eye call bomber")
    assert staged.refusal("private_eye call intern") == "no_call"
    assert staged.refusal("sniper call Bo") == "not_your_turn"
    staged.play("gambler call red", "sniper call Ann")
    told = [
        "private_eye, the Private Eye, called the Bomber.",
        "gambler, the Gambler, called Red.",
        "sniper, the Sniper, called Ann.",
    ]
    assert staged.notes()[-3:] == list(staged.verdict.steps[:3]) == told


def test_the_snipers_shot_kills_nobody():
    staged = StagedGame("sniper target").finish().play("sniper call Ann")
    assert (staged.verdict.outcome, staged.result("Ann").dead) == ("blue", False)


def test_the_sniper_calls_another_player_of_either_room():
    staged = StagedGame("sniper target", roaming="blue_ambassador").finish()
    for answer in ("sniper", "blue_ambassador", "stranger", "red"):
        assert staged.refusal(f"sniper call {answer}") == "bad_answer"
    labels = {answer.label for answer in staged.can("sniper").call.answers}
    assert labels == set(staged.ids) - {"sniper", "blue_ambassador"}


def test_the_private_eye_calls_a_card_of_the_deck():
    staged = three_callers()
    assert staged.why("private_eye call queen") == "That is not a possible call."
    labels = {each.answer: each.label for each in staged.can("private_eye").call.answers}
    assert labels["intern"] == "Intern"


@pytest.mark.parametrize(
    ("extras", "also"),
    [
        ("doctor engineer", ""),
        ("doctor engineer nurse tinkerer", "doctor engineer nurse tinkerer"),
        ("romeo juliet sniper target decoy drunk", ""),
    ],
)
def test_the_private_eye_is_offered_what_can_be_buried_and_may_call_any_card(extras, also):
    staged = StagedGame(
        f"private_eye daughter martyr {extras}",
        roaming="red_ambassador",
        buried="intern",
        sober="rival",
    )
    for _ in range(3):
        staged.play("host bell", "host move_on A", "host move_on B")
    # A real deal keeps only the cards in play, so it has no word of a stand-in that is left out.
    game = staged.game
    staged.game = replace(game, deal=replace(game.deal, edition=game.edition.in_play(game.deck)))
    offered = {answer.answer for answer in staged.can("private_eye").call.answers}
    always = "president bomber blue_team red_team daughter martyr intern rival"
    assert offered == set(f"{always} {also}".split())
    for card in game.deck:
        called = decide(staged.game, staged.ids["private_eye"], MakeCall(card), 0)
        assert called.game.calls[0].answer == card


@pytest.mark.parametrize("edition", ["standard", "parlour"])
@pytest.mark.parametrize("answer", ["blue", "red"])
def test_the_gambler_wins_by_calling_the_outcome(edition, answer):
    staged = StagedGame("gambler", edition=edition).finish().play(f"gambler call {answer}")
    reasons = {"blue": "Called Blue, and was right.", "red": "Called Red, but Blue won."}
    assert staged.result("gambler").reason == reasons[answer]
    assert staged.result("gambler").won == (answer == "blue")


def test_only_the_standard_gambler_may_call_neither():
    standard = StagedGame("gambler doctor", "engineer").finish()
    assert standard.why("gambler call green").endswith(" Call Blue or Red or Neither.")
    assert standard.play("gambler call neither").winners == {"gambler"}
    parlour = StagedGame("gambler doctor", "engineer", edition="parlour").finish()
    assert parlour.why("gambler call neither") == "That is not a possible call. Call Blue or Red."
    assert parlour.play("gambler call red").winners == set()
    assert parlour.result("gambler").reason == "Called Red, but neither team won."


def test_whoever_holds_the_card_makes_the_call():
    staged = StagedGame("gambler hot_potato").share("gambler", "hot_potato").finish()
    assert staged.refusal("gambler call blue") == "no_call"
    assert staged.play("hot_potato call blue").result("hot_potato").won


def test_a_buried_caller_is_not_waited_for():
    assert StagedGame(buried="gambler").finish().public.phase == "over"


def test_nothing_says_who_is_still_to_call():
    staged = three_callers()
    assert staged.public.waiting == "Waiting for the final calls."
    assert staged.can("gambler") == staged.can("Ann")
    assert staged.can("private_eye").call.text == "Which card is buried?"


def test_a_passed_call_keeps_its_card_secret_until_the_verdict():
    staged = three_callers().play("host move_on call")
    assert staged.notes()[-1] == "The host stepped in to end the wait for a call."
    staged.play("gambler call red", "sniper call Ann")
    assert staged.verdict.steps[0] == "private_eye, the Private Eye, made no call."


@pytest.mark.parametrize(
    ("shot", "sniper", "target"),
    [
        ("Tom", "Picked Tom, who was the Target.", "Was picked by the Sniper."),
        ("Ann", "Picked Ann, who was not the Target.", "Was not picked by the Sniper."),
    ],
)
def test_the_shot_is_explained(shot, sniper, target):
    staged = StagedGame("sniper Tom:target").finish().play(f"sniper call {shot}")
    assert (staged.result("sniper").reason, staged.result("Tom").reason) == (sniper, target)
