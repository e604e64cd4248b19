"""Holders who cannot win any more call the outcome instead."""

import pytest

from tests.engine.staged_game import BLUES, StagedGame

TOLD = "Your card's goal is out of reach"


def with_variation(*rooms, variations=(), **more):
    return StagedGame(*rooms, variations=("premature_loss", *variations), **more)


def lost(staged):
    return {name for name in staged.ids if staged.hand(name).lost_early}


def test_an_agoraphobe_who_moved_is_told_calls_and_wins_by_the_call():
    staged = with_variation("Ag:agoraphobe").exchange("Ag")
    assert lost(staged) == set()
    assert lost(staged.exchange("Pat", "Ag")) == {"Ag"}
    assert staged.notes("Ag")[-1].startswith(TOLD)
    assert "call the outcome" in staged.hand("Ag").objective
    offer = staged.finish().can("Ag").call
    assert offer.text == "Which team has won?"
    assert [each.answer for each in offer.answers] == ["blue", "red", "neither"]
    assert staged.play("Ag call blue").winners == BLUES | {"Ag"}
    assert staged.verdict.steps[0] == "Ag, the Agoraphobe, called Blue."
    assert staged.result("Ag").reason == (
        "Had lost already when the last round began, so could win only by calling the outcome. "
        "Called Blue, and was right."
    )


def test_without_the_variation_nobody_is_told_or_calls():
    staged = StagedGame("Ag:agoraphobe").exchange("Ag").exchange("Pat", "Ag")
    assert (lost(staged), staged.notes("Bo")[1:]) == (set(), [])
    assert not staged.finish().result("Ag").won


def test_a_bounce_is_a_move_too():
    staged = with_variation("Ag:agoraphobe blue_bouncer", "intern").play("blue_bouncer power Ag")
    assert lost(staged.to_last_round()) == {"Ag"}


@pytest.mark.parametrize("moved", [True, False])
def test_everyone_gets_one_secret_and_nobody_else_can_tell_who_lost(moved):
    staged = with_variation("Ag:agoraphobe").exchange("Ag" if moved else None)
    before = {name: len(staged.notes(name)) for name in staged.ids}
    staged.exchange("Pat" if moved else None, "Ag" if moved else None)
    for name in staged.ids:
        (note,) = [*staged.hand(name).notes.values()][before[name] :]
        assert (note.kind, note.secret) == ("change", True)
        assert note.text.startswith(TOLD) == (moved and name == "Ag")
    assert set(staged.notes()) == {"The host rang the bell early."}


def test_a_deck_in_which_nobody_can_lose_early_hears_nothing_of_it():
    assert with_variation("intern").to_last_round().notes("Bo")[1:] == []


def test_a_minion_has_lost_only_by_an_unseating_in_their_own_room():
    here = with_variation("minion").vote("Ann", "Ann Pat minion").to_last_round()
    there = with_variation("minion").vote("Bo", "Bo Pia").to_last_round()
    assert (lost(here), lost(there)) == ({"minion"}, set())


@pytest.mark.parametrize(
    ("rounds", "times", "has_lost"),
    [
        (2, 0, True),
        (2, 1, False),
        (3, 0, True),
        (3, 1, False),
        (4, 1, True),
        (4, 2, False),
        (9, 3, True),
        (9, 4, False),
    ],
)
def test_a_traveler_and_an_anarchist_need_their_number_within_reach(rounds, times, has_lost):
    traveling = with_variation("Tra:traveler", hostages=(1,) * rounds)
    voting = with_variation("Ana:anarchist", hostages=(1,) * rounds)
    for turn in range(times):
        traveling.exchange(*(("Tra", "Pia") if turn % 2 == 0 else ("Pia", "Tra")))
        voting.vote("Lea" if turn % 2 else "Ann", "Ana Ann Lea").exchange()
    assert lost(traveling.to_last_round()) == ({"Tra"} if has_lost else set())
    assert lost(voting.to_last_round()) == ({"Ana"} if has_lost else set())


def test_in_a_game_of_one_round_nobody_has_lost_and_the_drunk_sobers_at_the_start():
    staged = with_variation("anarchist Dru:drunk", sober="traveler", hostages=(1,))
    assert (staged["Dru"].card, lost(staged)) == ("traveler", set())
    assert staged.finish("Dru").result("Dru").won
    assert staged.result("Dru").reason == "Was a hostage in the only round."
    assert staged.result("anarchist").reason == "Voted out no leader in the only round."


@pytest.mark.parametrize(("call", "winners"), [("blue", BLUES | {"Ty"}), ("red", BLUES)])
def test_a_tyrant_who_was_found_gambles_and_never_wins_alone(call, winners):
    staged = with_variation("Ty:nuclear_tyrant").share("Ann", "Ty").finish()
    assert staged.play(f"Ty call {call}").winners == winners
    assert staged.verdict.alone is None


def test_a_tyrant_who_only_shared_colours_still_wins_alone():
    staged = with_variation("Ty:nuclear_tyrant").share("Ann", "Ty", "colour").finish()
    assert staged.winners == {"Ty"}


@pytest.mark.parametrize(("buried", "losers"), [("president", {"Ty"}), ("intern", set())])
def test_a_stand_in_finds_the_tyrant_only_while_standing_in(buried, losers):
    staged = with_variation("Ty:nuclear_tyrant daughter", "martyr", buried=buried)
    assert lost(staged.share("daughter", "Ty").to_last_round()) == losers


def test_a_loss_within_the_last_round_comes_too_late():
    staged = with_variation("Ty:nuclear_tyrant").to_last_round().share("Ann", "Ty").finish()
    assert staged.winners == BLUES


def test_the_sober_card_is_judged_by_its_holders_whole_game_but_has_no_shares():
    moved = with_variation("Dru:drunk", sober="agoraphobe").exchange("Dru").to_last_round()
    found = with_variation("Dru:drunk", sober="nuclear_tyrant").share("Dru", "Ann").to_last_round()
    assert (lost(moved), lost(found)) == ({"Dru"}, set())
    assert [note[:14] for note in moved.notes("Dru")[-2:]] == ["You sobered up", TOLD[:14]]


def test_they_call_after_the_gambler_and_before_the_sniper_in_seat_order():
    staged = with_variation(
        "sniper traveler anarchist", "gambler target decoy", hostages=(1, 1)
    ).finish()
    waiting = ["gambler", "traveler", "anarchist", "sniper"]
    while waiting:
        assert [name for name in staged.ids if staged.can(name).call] == waiting[:1]
        assert staged.public.waiting == "Waiting for the final calls."
        caller = waiting.pop(0)
        assert {staged.refusal(f"{name} call red") for name in waiting} <= {"not_your_turn"}
        staged.play(f"{caller} call {'Ann' if caller == 'sniper' else 'red'}")
    assert staged.game.phase == "over"


def test_a_swap_ends_it_for_both_players():
    staged = with_variation("Ag:agoraphobe", "Hot:hot_potato").exchange("Ag").exchange("Pat", "Bo")
    assert lost(staged) == {"Ag"}
    assert lost(staged.share("Ag", "Hot")) == set()
    assert staged.hand("Ag").objective is None
    assert staged.finish().result("Hot").reason == "Never left room B."


def test_a_new_objective_comes_first_though_the_call_is_still_made():
    staged = with_variation("Tra:traveler cupid").play("cupid power Tra Ann").to_last_round()
    assert staged.hand("Tra").objective == "You win only if you end in the same room as Ann."
    result = staged.finish().play("Tra call red").result("Tra")
    assert (result.won, result.reason) == (True, "In love with Ann, and ended in the same room.")


def test_the_second_chance_is_there_again_when_love_is_cured():
    staged = with_variation("Tra:traveler cupid blue_medic").play("cupid power Tra Ann")
    staged.to_last_round().share("Tra", "blue_medic").finish().play("Tra call blue")
    assert staged.result("Tra").won


def test_an_early_ending_leaves_no_call_to_win_by():
    staged = with_variation("traveler dr_boom").to_last_round().share("dr_boom", "Ann")
    result = staged.result("traveler")
    assert (result.won, result.reason.endswith("Made no call.")) == (False, True)


def test_the_parlour_agoraphobe_calls_as_the_parlour_gambler_does():
    staged = with_variation("Ag:agoraphobe", edition="parlour").exchange("Ag").exchange("Pat", "Ag")
    staged.finish()
    assert staged.refusal("Ag call neither") == "bad_answer"
    assert staged.play("Ag call blue").result("Ag").won


def test_it_waits_for_new_leaders_but_not_for_the_end_of_a_pause():
    staged = with_variation("traveler", variations=("new_leader",), hostages=(1, 1))
    staged.play("host bell", "host pause").exchange()
    assert lost(staged) == set()
    staged.play("Lea appoint Ann", "Ann take_lead", "Lou appoint Bo", "Bo take_lead")
    assert (lost(staged), staged.game.paused) == ({"traveler"}, True)
