"""The powers that are aimed at the other room."""

import pytest

from tests.engine.staged_game import StagedGame


def smaller_room(a="", b="intern rival", **more):
    return StagedGame(f"Ten:blue_tentaclese {a}", b, **more)


def foreseeing(a="", b="", **more):
    return StagedGame(f"Tel:telepath {a}", b, **more).to_last_round()


def test_a_pull_shows_one_player_the_card_and_moves_them_but_not_as_a_hostage():
    staged = smaller_room().play("Ten power Bo")
    assert (staged["Bo"].room, staged["Bo"].record.times_hostage) == ("A", 0)
    assert [name for name in staged.ids if staged.seen(name)] == ["Bo"]
    assert staged.seen("Bo") == {"Ten": ["blue_tentaclese"]}
    assert staged.notes() == ["Bo goes to room A at once."]


@pytest.mark.parametrize("others", ["", "intern"])
def test_a_pull_needs_the_smaller_room(others):
    assert smaller_room(b=others).why("Ten power Bo") == "Your room must be the smaller one."


@pytest.mark.parametrize("target", ["Ann", "Ten", "red_ambassador"])
def test_a_target_must_be_in_the_other_room(target):
    staged = smaller_room(
        "Tel:telepath", "intern rival queen", roaming="red_ambassador", hostages=(1, 1)
    )
    assert staged.why(f"Ten power {target}") == f"{target} is not in the other room."
    assert staged.to_last_round().refusal(f"Tel power {target}") == "not_across"
    assert staged.refusal("Tel power stranger") == "no_such_player"


def test_a_pull_works_once_a_round_but_not_in_the_last():
    staged = smaller_room(b="Red:red_tentaclese intern").play("Ten power Bo", "Red power Bo")
    assert staged.refusal("Ten power Bo") == "spent"
    staged.exchange().play("Ten power Bo", "Red power Bo").exchange()
    assert staged.refusal("Ten power Bo") == "last_round"


def test_a_pull_has_the_bouncers_effects_on_the_room_that_is_left_and_on_no_other():
    staged = smaller_room().vote("Ann", "Pat").vote("Bo", "Pia")
    staged.play("Lea pick Ann", "Lou pick Bo", "Lou offer_lead Pia", "Bo ask Pia card")
    staged.play("rival ask Bo card", "Ten power Bo")
    assert (staged.votes("B"), staged.pick("B"), staged.room("B").offer) == ({}, [], None)
    assert (staged["Bo"].asking, staged["rival"].asking) == (None, None)
    assert (staged.votes("A"), staged.pick("A")) == ({"Pat": "Ann"}, ["Ann"])


def test_a_pulled_leader_leaves_no_leader_and_the_pullers_room_is_not_told_so():
    staged = smaller_room()
    told = staged.notes("Ten")
    assert (staged.play("Ten power Lou").leader("B"), staged.leader("A")) == (None, "Lea")
    assert staged.notes("Ten") == told


def test_a_held_player_is_pulled_and_a_face_up_card_is_seen_on_arrival():
    staged = smaller_room(b="Sec:red_security Red:red_tentaclese").play("Sec power Bo")
    assert staged.play("Ten power Bo")["Bo"].room == "A"
    assert staged.play("Red power Ann").seen("Ann")["Sec"] == ["red_security"]


def test_an_immune_player_is_shown_the_card_and_stays():
    staged = smaller_room(b="invincible intern").play("Ten power invincible")
    assert (staged["invincible"].room, staged.notes()) == ("B", [])
    assert staged.seen("invincible") == {"Ten": ["blue_tentaclese"]}
    assert staged.refusal("Ten power Bo") == "spent"


@pytest.mark.parametrize("send", ["Lea send Pat", "Lou send Pia"])
def test_nobody_is_pulled_once_either_room_has_sent(send):
    assert smaller_room(timing="untimed").play(send).refusal("Ten power Bo") == "committed"


@pytest.mark.parametrize("card", ["blue_tentaclese", "telepath"])
def test_the_offer_says_nothing_of_the_other_room(card):
    staged = StagedGame(f"Me:{card}", "Sec:red_security invincible")
    if card == "telepath":
        staged.to_last_round()
    offer = staged.can("Me").power
    assert (offer.why, offer.target_room, offer.barred, offer.warnings) == (None, "B", {}, None)
    staged.play("Sec power Bo", "Lou pick Pia").hand_over("Lou", "Bo")
    assert staged.can("Me").power == offer
    assert {
        staged.refusal(f"Me power {name}") for name in staged.names(staged.game.rooms["B"].members)
    } == {None}


@pytest.mark.parametrize("giver", ["red_mummy", "red_criminal", "red_thug"])
def test_a_cursed_or_guarded_player_can_use_neither(giver):
    pulling = smaller_room(giver, "intern rival queen").share("Ten", giver)
    naming = foreseeing(giver).share("Tel", giver)
    assert pulling.refusal("Ten power Bo") == naming.refusal("Tel power Bo") == "condition"


def test_a_room_that_lost_a_player_can_still_send_the_most_hostages_allowed():
    staged = smaller_room(b="Sec:red_security intern", hostages=(3, 3))
    staged.play("Sec power Bo", "Ten power Lou", "host bell", "Bo appoint Pia")
    assert staged.exchange("Ann Pat Ten", "Bo Sec intern").game.round == 2


def test_the_telepath_acts_once_and_only_in_the_last_round():
    early = StagedGame("Tel:telepath")
    assert early.why("Tel power Bo") == "Your power can be used only in the last round."
    assert foreseeing().play("Tel power Bo").refusal("Tel power Pia") == "spent"


def test_the_telepaths_room_sees_the_card_and_hears_the_name_and_the_other_room_nothing():
    staged = foreseeing("red_blind")
    before, public = [staged.hand(name) for name in ("Bo", "Lou", "Pia")], staged.public
    staged.play("Tel power Bo")
    assert [staged.hand(name) for name in ("Bo", "Lou", "Pia")] == before
    assert (staged.seen("Ann"), staged.public) == ({"Tel": ["telepath"]}, public)
    assert staged.notes("Ann")[-1] == "Tel foresees that Bo will be sent in the last exchange."
    assert staged.notes("red_blind")[-1] == "Tel showed something that you cannot see."
    assert [task.text for task in staged.hand("Tel").tasks] == [
        "Name a hostage of the last exchange: Bo"
    ]


@pytest.mark.parametrize(
    ("sent", "won", "reason"),
    [
        ("invincible", True, "Named invincible, who was a hostage in the last exchange."),
        ("Pia", False, "Named invincible, who was not sent in the last round."),
    ],
)
def test_the_telepath_wins_if_the_named_player_is_sent_immune_or_not(sent, won, reason):
    staged = foreseeing(b="invincible").play("Tel power invincible").finish(from_b=sent)
    assert (staged.result("Tel").won, staged.result("Tel").reason) == (won, reason)


def test_an_earlier_exchange_is_not_the_last_one():
    staged = foreseeing("dr_boom").play("Tel power Pia").share("dr_boom", "Ann")
    assert staged.ids["Pia"] in staged.game.sent
    assert not staged.result("Tel").won


def test_a_swap_forgets_the_name_and_lets_the_new_holder_name_someone():
    def swapped():
        return foreseeing("Hot:hot_potato").play("Tel power Pia").share("Tel", "Hot")

    result = swapped().finish().result("Hot")
    assert (result.won, result.reason) == (False, "Named nobody with this card's power.")
    assert swapped().play("Hot power Bo").finish(from_b="Bo").result("Hot").won


def test_a_telepath_may_name_someone_after_the_other_room_has_sent():
    staged = foreseeing(timing="untimed").play("Lou send Pia", "Tel power Pia", "Lea send Pat")
    assert staged.result("Tel").won
