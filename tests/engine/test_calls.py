"""The calls between the last exchange and the reveal."""

import pytest
from msgspec.structs import astuple

from tests.engine.table import Table


def three_callers():
    return Table("sniper gambler", "private_eye target", buried="intern").finish()


def test_calls_come_after_the_last_exchange_and_before_the_reveal():
    table = Table("gambler")
    assert table.refusal("gambler call blue") == "not_now"
    assert (table.finish().public.phase, table.verdict) == ("calls", None)
    assert table.refusal("Ann call blue") == "no_call"
    assert table.refusal("Ann ask Lea card") == table.refusal("Lea send Ann") == "not_now"
    assert table.play("gambler call blue").public.phase == "over"


def test_the_private_eye_calls_then_the_gambler_then_the_sniper():
    table = three_callers()
    assert table.refusal("gambler call red") == table.refusal("sniper call Bo") == "not_your_turn"
    table.play("private_eye call bomber")
    assert table.refusal("private_eye call intern") == "no_call"
    assert table.refusal("sniper call Bo") == "not_your_turn"
    table.play("gambler call red", "sniper call Ann")
    told = [
        "private_eye, the Private Eye, called the Bomber.",
        "gambler, the Gambler, called Red.",
        "sniper, the Sniper, called Ann.",
    ]
    assert table.notes()[-3:] == list(table.verdict.steps[:3]) == told


def test_the_snipers_shot_kills_nobody():
    table = Table("sniper target").finish().play("sniper call Ann")
    assert (table.verdict.outcome, table.result("Ann").dead) == ("blue", False)


def test_the_sniper_calls_another_player_of_either_room():
    table = Table("sniper target", roaming="blue_ambassador").finish()
    for answer in ("sniper", "blue_ambassador", "stranger", "red"):
        assert table.refusal(f"sniper call {answer}") == "bad_answer"
    labels = {answer.label for answer in table.can("sniper").call.answers}
    assert labels == set(table.ids) - {"sniper", "blue_ambassador"}


def test_the_private_eye_calls_a_card_of_the_deck():
    table = three_callers()
    assert table.why("private_eye call queen") == "That is not a possible call."
    labels = dict(map(astuple, table.can("private_eye").call.answers))
    assert (labels.keys(), labels["intern"]) == (table.game.deck, "Intern")


@pytest.mark.parametrize("edition", ["standard", "parlour"])
@pytest.mark.parametrize("answer", ["blue", "red"])
def test_the_gambler_wins_by_calling_the_outcome(edition, answer):
    table = Table("gambler", edition=edition).finish().play(f"gambler call {answer}")
    reasons = {"blue": "Called Blue, and was right.", "red": "Called Red, but Blue won."}
    assert table.result("gambler").reason == reasons[answer]
    assert table.result("gambler").won == (answer == "blue")


def test_only_the_standard_gambler_may_call_neither():
    standard = Table("gambler doctor", "engineer").finish()
    assert standard.why("gambler call green").endswith(" Call Blue or Red or Neither.")
    assert standard.play("gambler call neither").winners == {"gambler"}
    parlour = Table("gambler doctor", "engineer", edition="parlour").finish()
    assert parlour.why("gambler call neither") == "That is not a possible call. Call Blue or Red."
    assert parlour.play("gambler call red").winners == set()
    assert parlour.result("gambler").reason == "Called Red, but neither team won."


def test_whoever_holds_the_card_makes_the_call():
    table = Table("gambler hot_potato").share("gambler", "hot_potato").finish()
    assert table.refusal("gambler call blue") == "no_call"
    assert table.play("hot_potato call blue").result("hot_potato").won


def test_a_buried_caller_is_not_waited_for():
    assert Table(buried="gambler").finish().public.phase == "over"


def test_nothing_says_who_is_still_to_call():
    table = three_callers()
    assert table.public.waiting == "Waiting for the final calls."
    assert table.can("gambler") == table.can("Ann")
    assert table.can("private_eye").call.text == "Which card is buried?"


def test_a_passed_call_keeps_its_card_secret_until_the_verdict():
    table = three_callers().play("host move_on call")
    assert table.notes()[-1] == "The host stepped in to end the wait for a call."
    table.play("gambler call red", "sniper call Ann")
    assert table.verdict.steps[0] == "private_eye, the Private Eye, made no call."


@pytest.mark.parametrize(
    ("shot", "sniper", "target"),
    [
        ("Tom", "Picked Tom, who was the Target.", "Was picked by the Sniper."),
        ("Ann", "Picked Ann, who was not the Target.", "Was not picked by the Sniper."),
    ],
)
def test_the_shot_is_explained(shot, sniper, target):
    table = Table("sniper Tom:target").finish().play(f"sniper call {shot}")
    assert (table.result("sniper").reason, table.result("Tom").reason) == (sniper, target)
