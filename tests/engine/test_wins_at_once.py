"""The cards that end the game with a share, and win it alone."""

import pytest

from tests.engine.staged_game import BLUES, StagedGame, own_card

WINNING = [
    ("illuminati", "card"),
    ("the_black", "colour"),
    ("yog_sothoth", "card"),
    ("yog_sothoth", "colour"),
]
winning_shares = pytest.mark.parametrize(("card", "what"), WINNING)


@winning_shares
@pytest.mark.parametrize("pair", [("Win", "Pat"), ("Pat", "Win")])
def test_the_share_wins_whoever_asked(card, what, pair):
    staged = StagedGame(f"Win:{card} gambler doctor leprechaun", "nuclear_tyrant engineer")
    verdict = staged.share(*pair, what).verdict
    assert (staged.winners, staged.dead) == ({"Win"}, set())
    assert (verdict.outcome, verdict.blasts, verdict.alone) == ("neither", (), card)
    assert (verdict.early, verdict.at_once) == (True, True)
    assert staged.seen("Win") == {"Pat": ["red_team" if what == "card" else "red"]}
    assert staged.refusal("gambler call neither") == "not_now"


def test_everyone_is_told_why():
    staged = StagedGame("Win:the_black").share("Ann", "Win", "colour")
    assert staged.verdict.steps == (
        "Win (The Black) shared colours with Ann (President), which ends the game. Nobody dies.",
        "The Black wins alone.",
    )
    assert staged.result("Win").reason == "Made a share that won the game at once."
    assert staged.result("Bo").reason == "The Black wins alone."


@pytest.mark.parametrize(("card", "what"), [("illuminati", "colour"), ("the_black", "card")])
def test_the_other_share_and_any_reveal_win_nothing(card, what):
    staged = StagedGame(f"Win:{card}").share("Win", "Pat", what)
    staged.play("Win reveal room card", "Win reveal Ann colour", "Ann reveal Win card")
    assert staged.finish().winners == BLUES
    assert staged.result("Win").reason == "Never made a share that won the game."


@pytest.mark.parametrize("power", ["red_agent power Win", "red_enforcer power Ann Win"])
@pytest.mark.parametrize("card", ["illuminati", "the_black", "yog_sothoth"])
def test_a_forced_share_is_a_card_share(card, power):
    staged = StagedGame(f"Win:{card} red_agent red_enforcer").play(power)
    assert (staged.game.phase == "over") == (card != "the_black")


@pytest.mark.parametrize("card", ["illuminati", "the_black"])
def test_a_conmans_colour_share_is_still_a_colour_share(card):
    staged = StagedGame(f"Win:{card} red_conman").share("red_conman", "Win", "colour")
    assert staged.seen("red_conman") == {"Win": [card]}
    assert (staged.game.phase == "over") == (card == "the_black")


@winning_shares
@pytest.mark.parametrize("other", ["zombie", "hot_potato", "red_mummy", "invincible", "red_blind"])
def test_it_comes_before_any_condition_or_swap_and_nothing_of_the_other_stops_it(card, what, other):
    staged = StagedGame(f"Win:{card} {other}").share("Win", other, what)
    assert (staged.winners, staged["Win"].card, staged.conditions("Win")) == ({"Win"}, card, set())


def test_an_immune_holder_wins_too():
    staged = StagedGame("Win:the_black nanny", own=[own_card("nanny", gives="immune")])
    assert staged.share("Win", "nanny").conditions("Win") == {"immune"}
    assert staged.share("Win", "Ann", "colour").winners == {"Win"}


def test_a_power_that_immunity_stops_makes_no_share():
    staged = StagedGame("illuminati invincible red_enforcer")
    assert staged.play("red_enforcer power illuminati invincible").game.phase == "round"


@pytest.mark.parametrize("binder", ["cupid", "eris"])
def test_love_or_hate_stops_it_until_a_medic_has_cured_that(binder):
    staged = StagedGame(f"Win:illuminati {binder} red_medic").play(f"{binder} power Win Ann")
    assert staged.share("Win", "red_medic").game.phase == "round"
    assert staged.share("Win", "Pat").winners == {"Win"}


def test_a_bite_from_before_stops_it():
    staged = StagedGame("Win:illuminati zombie").share("Win", "zombie", "colour")
    assert staged.share("Win", "Pat").game.phase == "round"
    assert staged.conditions("Pat") == {"zombie"}


def test_the_card_wins_for_whoever_got_it_in_a_swap_but_not_by_that_swap():
    staged = StagedGame("Old:illuminati New:hot_potato").share("Old", "New", "colour")
    assert (staged["New"].card, staged.game.phase) == ("illuminati", "round")
    assert staged.share("New", "Old").winners == {"New"}


def test_a_lover_and_a_clone_lose_with_everyone_else():
    staged = StagedGame("Win:yog_sothoth clone cupid").play("cupid power Ann Lea")
    assert staged.share("clone", "Win").winners == {"Win"}


def test_it_ends_the_game_in_both_rooms_even_when_one_has_sent():
    staged = StagedGame("Win:yog_sothoth", timing="untimed")
    staged.play("Lea send Win", "Bo ask Pia card").share("Win", "Ann")
    assert (staged.winners, staged["Win"].room) == ({"Win"}, "A")
    assert staged.refusal("Pia accept Bo") == staged.refusal("Lou send Pia") == "not_now"


def test_another_early_ending_is_not_a_win_at_once():
    staged = StagedGame("dr_boom illuminati", "nuclear_tyrant").share("dr_boom", "Ann")
    assert (staged.winners, staged.verdict.at_once) == ({"nuclear_tyrant"}, False)
