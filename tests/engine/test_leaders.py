"""Appointing, handing over and voting."""

import pytest

from tests.engine.table import Table


def test_the_first_player_whom_someone_else_appoints_leads():
    table = Table(stage="begun")
    assert table.refusal("Ann appoint Ann") == "yourself"
    table.play("Ann appoint Pat")
    assert (table.leader("A"), table.leader("B")) == ("Pat", None)
    assert table.refusal("Pat appoint Lea") == "has_leader"


@pytest.mark.parametrize(
    "line",
    [
        "Lea offer_lead {}",
        "Lea vote {}",
        "Lea pick {}",
        "Lea ask {} card",
        "Lea reveal {} card",
        "blue_agent power {}",
        "Pia appoint {}",
    ],
)
def test_every_action_stays_within_a_room(line):
    table = Table("blue_agent", stage="begun").play("Pat appoint Lea")
    outsider = "Ann" if line.startswith("Pia") else "Bo"
    assert table.refusal(line.format(outsider)) == "other_room"
    assert table.refusal(line.format("stranger")) == "no_such_player"


def test_players_and_the_host_each_have_their_own_commands():
    table = Table()
    assert table.refusal("Lea bell") == "host_only"
    assert table.refusal("host vote Ann") == "players_only"
    assert table.refusal("stranger vote Ann") == "no_such_player"


def test_a_leader_stays_from_round_to_round():
    table = Table().exchange()
    assert (table.game.round, table.leader("A"), table.leader("B")) == (2, "Lea", "Lou")


def test_an_offer_changes_nothing_until_it_is_taken():
    table = Table().play("Lea offer_lead Ann")
    assert table.leader() == "Lea"
    assert table.names([table.room().offer.by, table.room().offer.to]) == ["Lea", "Ann"]
    table.play("Ann take_lead")
    assert (table.leader(), table.room().offer) == ("Ann", None)


def test_a_refused_offer_is_gone():
    table = Table().play("Lea offer_lead Ann", "Ann refuse_lead")
    assert table.leader() == "Lea"
    assert table.refusal("Ann take_lead") == "no_offer"


def test_only_the_leader_offers_and_only_to_another():
    table = Table()
    assert table.refusal("Ann offer_lead Pat") == "not_leader"
    assert table.refusal("Lea offer_lead Lea") == "yourself"


def test_only_the_newest_offer_is_open():
    table = Table().play("Lea offer_lead Ann", "Lea offer_lead Pat")
    assert table.refusal("Ann take_lead") == table.refusal("Ann refuse_lead") == "no_offer"
    assert table.play("Pat take_lead").leader() == "Pat"


def test_the_lead_goes_back_to_its_giver_only_in_a_later_round():
    table = Table().hand_over("Lea", "Ann")
    assert table.refusal("Ann offer_lead Lea") == "hand_back"
    assert table.exchange().hand_over("Ann", "Lea").leader() == "Lea"


def test_the_lead_can_come_back_by_way_of_a_third_player():
    table = Table().hand_over("Lea", "Ann").hand_over("Ann", "Pat").hand_over("Pat", "Lea")
    assert table.leader() == "Lea"
    assert table.hand_over("Lea", "Ann").refusal("Ann offer_lead Lea") == "hand_back"


def test_the_lead_can_be_handed_to_whoever_appointed_or_elected_the_leader():
    assert Table().refusal("Lea offer_lead Pat") is None
    assert Table().vote("Pat", "Ann Pat").refusal("Pat offer_lead Ann") is None


def test_anyone_votes_for_anyone_but_the_leader():
    table = Table().play("Ann vote Ann", "Lea vote Pat")
    assert table.votes() == {"Ann": "Ann", "Lea": "Pat"}
    assert table.votes("B") == {}
    assert table.refusal("Pat vote Lea") == "is_leader"


def test_a_vote_can_be_changed_or_dropped():
    table = Table().play("Ann vote Ann", "Ann vote Pat")
    assert table.votes() == {"Ann": "Pat"}
    assert table.play("Ann vote nobody").votes() == {}


def test_a_hand_that_is_not_raised_can_be_lowered():
    assert Table().play("Ann vote nobody").votes() == {}


@pytest.mark.parametrize(("extras", "needed"), [("", 2), ("intern", 3), ("intern rival", 3)])
def test_more_than_half_of_the_room_makes_a_leader(extras, needed):
    table = Table(extras)
    *first, last = ["Ann", "Pat", "Lea"][:needed]
    assert table.room().majority == needed
    assert table.vote("Ann", " ".join(first)).leader() == "Lea"
    assert table.vote("Ann", last).leader() == "Ann"


def test_split_votes_make_no_leader():
    assert Table().play("Ann vote Pat", "Pat vote Ann").leader() == "Lea"


def test_a_vote_in_a_room_with_no_leader_unseats_nobody():
    table = Table("minion", stage="begun").vote("Lea", "Ann Pat minion")
    assert table.leader() == "Lea"
    assert "minion" in table.play("Pia appoint Lou").finish().winners


@pytest.mark.parametrize("change", ["Ann take_lead", "Pat vote Pat"])
def test_a_change_of_leader_clears_the_votes_the_offer_and_the_pick(change):
    table = Table().play("Lea pick Pat", "Lea offer_lead Ann", "Ann vote Pat", "Lou pick Bo")
    table.play(change)
    assert (table.votes(), table.room().offer, table.pick()) == ({}, None, [])
    assert table.pick("B") == ["Bo"]
