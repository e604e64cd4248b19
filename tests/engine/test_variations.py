"""Untimed rounds, public talk, new leaders and the opening reveal."""

import pytest

from tests.engine.table import Table


def test_an_untimed_round_has_no_clock_and_ends_when_both_leaders_send():
    table = Table(timing="untimed")
    assert table.public.clock is None
    assert table.refusal("host bell") == table.refusal("host add_time") == "untimed"
    assert table.play("Lea send Pat").public.round == 1
    assert table.play("Lou send Pia").public.round == 2


@pytest.mark.parametrize(
    "line",
    [
        "Ann vote Ann",
        "Lea offer_lead Ann",
        "Lea pick Ann",
        "Lea send Ann",
        "blue_mayor power",
        "blue_security power Ann",
        "blue_usurper power",
    ],
)
def test_sending_freezes_the_rooms_leadership_and_hostages(line):
    table = Table("blue_mayor blue_security blue_usurper", timing="untimed")
    assert table.refusal(line) is None
    assert table.play("Lea send Pat").refusal(line) == "committed"


def test_sending_drops_the_rooms_votes_and_offer_and_leaves_the_other_room_free():
    table = Table(timing="untimed").play("Lea offer_lead Ann", "Pat vote Pat", "Lea send Pat")
    assert (table.votes(), table.refusal("Ann take_lead")) == ({}, "no_offer")
    assert table.vote("Bo", "Bo Pia").leader("B") == "Bo"


@pytest.mark.parametrize("send", ["Lea send Pat", "Lou send Pia"])
def test_sending_stops_a_bouncer_in_either_room(send):
    table = Table("blue_bouncer", timing="untimed").play(send)
    assert table.refusal("blue_bouncer power Ann") == "committed"


def test_showing_goes_on_until_the_untimed_exchange():
    table = Table("blue_agent cupid", timing="untimed").play("Lea send Pat").share("Ann", "Pat")
    table.play("blue_agent power Pat", "cupid power Ann Pat", "Ann ask Lea card", "Lou send Pia")
    assert table.seen("Pat").keys() == {"Ann", "blue_agent", "cupid"}
    assert table.refusal("Lea accept Ann") == "no_request"


def test_public_talk_allows_private_showing():
    table = Table(variations=("public_talk",)).play("Ann reveal Pat card")
    assert (table.seen("Pat"), table.seen("Lea")) == ({"Ann": ["president"]}, {})


def between_leaders(a=""):
    return Table(a, variations=("new_leader",)).exchange()


def test_both_rooms_lose_their_leader_after_an_exchange():
    table = between_leaders()
    assert (table.public.phase, table.leader("A"), table.leader("B")) == ("leaders", None, None)


def test_a_new_leader_must_agree_and_cannot_be_the_last_one():
    table = between_leaders()
    assert table.refusal("Ann appoint Lea") == "led_last"
    assert table.refusal("Ann appoint Ann") == "yourself"
    assert table.play("Lea appoint Ann", "Ann refuse_lead", "Ann appoint Pia").leader() is None
    assert table.play("Pia take_lead").leader() == "Pia"


def test_the_clock_and_all_play_wait_for_both_new_leaders():
    table = between_leaders().play("Lea appoint Ann", "Ann take_lead")
    for line in ("Ann pick Pia", "Ann offer_lead Pia", "Bo vote Bo", "Ann ask Pia card"):
        assert table.refusal(line) == "not_now"
    assert (table.public.clock.ends_at, table.public.ready) == (None, {"A": True, "B": False})
    table.play("Lou appoint Bo", "Bo take_lead")
    assert (table.public.phase, table.public.clock.ends_at) == ("round", 120_000)


def with_new_leaders(table, a="Ann", b="Bo"):
    return table.play(f"Lea appoint {a}", f"{a} take_lead", f"Lou appoint {b}", f"{b} take_lead")


def test_the_old_leader_can_then_return_in_the_usual_ways():
    table = with_new_leaders(between_leaders()).hand_over("Ann", "Lea").vote("Lou", "Lou Pat")
    assert (table.leader("A"), table.leader("B")) == ("Lea", "Lou")


def test_the_last_exchange_leaves_the_leaders_and_no_term_counts_as_an_unseating():
    table = with_new_leaders(between_leaders("minion")).exchange()
    table.play("Ann appoint Lea", "Lea take_lead", "Bo appoint Lou", "Lou take_lead").exchange()
    assert (table.leader("A"), table.result("minion").won) == ("Lea", True)


def test_new_leaders_are_found_during_a_pause():
    table = with_new_leaders(between_leaders().play("host pause"))
    assert (table.public.phase, table.public.clock.left) == ("round", 120_000)


def opening(a="", *others):
    return Table(a, stage="begun", variations=("opening_reveal", *others))


def everyone_passes(table):
    for room in "AB":
        table.play(*(f"{name} pass" for name in table.names(table.room(room).order)))
    return table


def test_the_opening_reveal_goes_in_seat_order():
    table = opening()
    assert table.names(table.room().order) == ["Ann", "Lea", "Pat"]
    assert table.refusal("Lea pass") == table.refusal("Lea reveal room card") == "not_your_turn"
    table.play("Ann reveal room card", "Bo pass", "Lea pass")
    assert table.names([table.room("A").turn, table.room("B").turn]) == ["Pat", "Lou"]
    assert (table.seen("Pat"), table.seen("Lou")) == ({"Ann": ["president"]}, {})


@pytest.mark.parametrize(
    "line",
    [
        "Ann reveal room colour",
        "Ann reveal Pat card",
        "Ann ask Pat card",
        "Ann appoint Pat",
        "Ann vote Pat",
        "blue_agent power Pat",
        "host bell",
    ],
)
def test_nothing_else_happens_in_the_opening(line):
    assert opening("blue_agent").refusal(line) == "not_now"


def test_the_clock_waits_for_the_opening_in_both_rooms():
    table = opening().play("Ann pass", "Lea pass", "Pat pass", "Bo pass", "Lou pass")
    assert (table.public.clock.ends_at, table.public.ready) == (None, {"A": True, "B": False})
    table.play("Pia pass")
    assert (table.public.clock.ends_at, table.room().order) == (180_000, ())
    assert table.refusal("Ann pass") == "not_now"


def test_a_player_who_may_not_reveal_must_pass():
    table = opening("blue_coy_boy").play("Ann pass", "Lea pass", "Pat pass")
    assert table.refusal("blue_coy_boy reveal room card") == "condition"
    assert table.play("blue_coy_boy pass").public.ready["A"]


def test_every_round_has_an_opening_after_its_new_leaders_paused_or_not():
    table = everyone_passes(opening("", "new_leader"))
    table.play("Pat appoint Lea", "Pia appoint Lou").exchange("Ann", "Bo").play("host pause")
    assert table.public.phase == "leaders"
    with_new_leaders(table, "Bo", "Ann")
    assert table.names(table.room("B").order) == ["Ann", "Lou", "Pia"]
    assert everyone_passes(table).public.phase == "round"
    assert table.public.clock.ends_at is None


def test_the_drunk_sobers_up_after_the_new_leaders_and_the_opening():
    variations = ("opening_reveal", "new_leader")
    table = Table("drunk", sober="intern", stage="begun", variations=variations)
    everyone_passes(table).play("Pat appoint Lea", "Pia appoint Lou").exchange()
    everyone_passes(with_new_leaders(table)).exchange().play("host pause")
    table.play("Ann appoint Lea", "Lea take_lead", "Bo appoint Lou", "Lou take_lead")
    assert table["drunk"].card == "drunk"
    assert everyone_passes(table)["drunk"].card == "intern"
