"""Each power, and what all of them have in common."""

import pytest

from tests.engine.table import Table
from tworooms.engine.events import PowerUsed

KINDS = {"agent": "{}", "bouncer": "{}", "security": "{}", "enforcer": "{} Pat"}
AIMED = {f"{team}_{kind}": aim for kind, aim in KINDS.items() for team in ("blue", "red")}
AIMED |= {"cupid": "Pat {}", "eris": "{} Pat"}


def test_an_ordinary_card_has_no_power():
    assert Table().refusal("Ann power Pat") == "no_power"


@pytest.mark.parametrize(("card", "aim"), AIMED.items())
def test_a_power_needs_its_number_of_other_players(card, aim):
    table = Table(card)
    assert table.refusal(f"{card} power") == "count"
    assert table.refusal(f"{card} power Lea {aim.format('Ann')}") == "count"
    assert table.refusal(f"{card} power {aim.format(card)}") == "yourself"
    if "Pat" in aim:
        assert table.refusal(f"{card} power Pat Pat") == "repeated"


@pytest.mark.parametrize(("card", "aim"), AIMED.items())
def test_a_power_shows_its_users_card_to_its_targets_alone(card, aim):
    table = Table(card).play(f"{card} power {aim.format('Ann')}")
    assert table.seen("Ann")[card] == [card]
    assert (card in table.seen("Lea")) == card.endswith("security")


@pytest.mark.parametrize(("card", "aim"), AIMED.items())
def test_a_power_aimed_at_the_immune_is_spent_and_only_shows_its_card(card, aim):
    line = f"{card} power {aim.format('invincible')}"
    table = Table(f"{card} invincible").play("Ann vote Ann", line)
    assert table.seen("invincible") == {card: [card]}
    assert "invincible" not in {*table.seen(card), *table.seen("Pat")}
    assert (table.conditions("invincible"), table.conditions("Pat")) == ({"immune"}, set())
    assert (table["invincible"].room, table.room().held, table.votes()) == ("A", (), {"Ann": "Ann"})
    assert table.refusal(line) == (None if card.endswith("bouncer") else "spent")


@pytest.mark.parametrize(
    ("line", "again"),
    [
        ("blue_agent power Ann", None),
        ("blue_enforcer power Ann Lea", None),
        ("blue_mayor power", None),
        ("cupid power Ann Lea", "spent"),
        ("eris power Ann Lea", "spent"),
        ("blue_security power Ann", "spent"),
        ("blue_usurper power", "spent"),
    ],
)
def test_a_power_works_once_a_round_or_once(line, again):
    table = Table(line.split()[0]).play(line)
    assert table.refusal(line) == "spent"
    assert table.exchange().refusal(line) == again


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("blue_agent power Ann", None),
        ("blue_enforcer power Ann Lea", None),
        ("blue_mayor power", None),
        ("cupid power Ann Lea", None),
        ("eris power Ann Lea", None),
        ("blue_security power Ann", None),
        ("blue_bouncer power Ann", "last_round"),
        ("blue_usurper power", "last_round"),
    ],
)
def test_which_powers_work_in_the_last_round(line, code):
    table = Table(line.split()[0]).exchange()
    assert table.refusal(line) is None
    assert table.to_last_round().refusal(line) == code


def test_the_agent_shares_cards_with_their_target():
    table = Table("blue_agent").play("blue_agent power Ann")
    assert table.seen("blue_agent") == {"Ann": ["president"]}


def test_the_enforcer_sees_nothing_of_the_share_which_counts_as_a_cure():
    table = Table("red_enforcer doctor").play("red_enforcer power Ann doctor")
    assert (table.seen("red_enforcer"), table.seen("doctor")["Ann"]) == ({}, ["president"])
    assert table.finish().verdict.outcome == "blue"


def test_a_bouncer_works_only_while_their_room_is_the_larger():
    assert Table("blue_bouncer", "intern").refusal("blue_bouncer power Ann") == "room_size"
    table = Table("blue_bouncer intern", "red_bouncer").play("blue_bouncer power Ann")
    assert table["Ann"].room == "B"
    assert table.refusal("blue_bouncer power Pat") == "room_size"
    assert table.play("red_bouncer power Bo", "blue_bouncer power Pat")["Pat"].room == "B"


def test_a_bounce_is_a_move_but_no_hostage_taking():
    table = Table("blue_bouncer agoraphobe", "red_bouncer").play("blue_bouncer power agoraphobe")
    table.play("red_bouncer power agoraphobe")
    assert table["agoraphobe"].record.times_hostage == 0
    assert table.finish().result("agoraphobe").reason == "Changed rooms 2 times."


def test_a_bounce_clears_the_votes_the_offer_and_that_players_requests_and_place():
    table = Table("blue_bouncer intern rival", "victim survivor")
    table.play("Lea pick Ann Pat", "Lea offer_lead Pat", "Pat vote Pat", "Bo vote Bo")
    table.play("Ann ask Lea card", "Pat ask Ann card", "intern ask rival card")
    table.play("blue_bouncer power Ann")
    assert (table.votes(), table.room().offer, table.pick()) == ({}, None, ["Pat"])
    assert table.hand("Ann").asking is table.hand("Pat").asking is None
    assert (table.refusal("rival accept intern"), table.votes("B")) == (None, {"Bo": "Bo"})


def test_a_bounced_leader_leaves_the_room_without_one_but_is_not_unseated():
    table = Table("blue_bouncer minion", "intern").play("Lea pick Pat", "blue_bouncer power Lea")
    assert (table.leader("A"), table.leader("B"), table.pick()) == (None, "Lou", [])
    assert table.play("Pat appoint Ann").finish().result("minion").won


def test_a_held_player_can_be_bounced_and_stays_held():
    table = Table("blue_bouncer red_security", "intern")
    table.play("red_security power Ann", "blue_bouncer power Ann")
    assert (table.room("A").held, table.names(table.room("B").held)) == ((), ["Ann"])
    assert table.refusal("Lou pick Ann") == "held"


def test_a_bounced_player_sees_the_face_up_cards_of_their_new_room():
    table = Table("blue_bouncer intern", "red_usurper")
    assert "red_usurper" in table.play("red_usurper power", "blue_bouncer power Ann").seen("Ann")


def test_the_mayor_shows_the_room_and_votes_twice_for_one_round():
    table = Table("blue_mayor").play("blue_mayor power")
    assert (table.seen("Pat"), table.seen("Bo")) == ({"blue_mayor": ["blue_mayor"]}, {})
    assert table.names(table.room().doubled) == ["blue_mayor"]
    assert table.vote("Ann", "blue_mayor").leader() == "Lea"
    assert table.vote("Ann", "Ann").leader() == "Ann"
    assert table.vote("Lea", "blue_mayor Lea").leader() == "Lea"
    assert table.exchange().vote("Ann", "blue_mayor Ann").leader() == "Lea"


def test_votes_are_counted_again_when_the_mayor_acts():
    assert Table("red_mayor").vote("Ann", "red_mayor Ann").play("red_mayor power").leader() == "Ann"


def test_the_mayor_needs_a_room_of_even_size():
    assert Table("blue_mayor intern").refusal("blue_mayor power") == "room_size"


def test_the_double_vote_comes_and_goes_with_the_rooms_size():
    table = Table("blue_mayor blue_bouncer intern", "red_bouncer rival").play("blue_mayor power")
    table.play("blue_bouncer power intern").vote("Ann", "blue_mayor Ann")
    assert (table.leader(), table.room().doubled) == ("Lea", ())
    assert table.play("red_bouncer power intern").vote("Ann", "Pat").leader() == "Ann"


def test_a_bounced_mayor_votes_twice_in_neither_room():
    table = Table("blue_mayor blue_bouncer intern", "red_bouncer rival").play("blue_mayor power")
    table.play("blue_bouncer power blue_mayor")
    assert table.room("B").doubled == table.play("red_bouncer power Bo").room("A").doubled == ()


@pytest.mark.parametrize(("second", "leader"), [("red_mayor", "Lea"), ("blue_mayor", "Ann")])
def test_only_a_mayor_of_the_other_team_cancels_the_double_vote(second, leader):
    table = Table(f"May:blue_mayor Max:{second} intern").play("May power", "Max power")
    assert table.vote("Ann", "May Max Ann" if leader == "Lea" else "May Max").leader() == leader


def test_a_mayor_in_the_other_room_cancels_nothing():
    table = Table("blue_mayor", "red_mayor").play("blue_mayor power", "red_mayor power")
    assert table.vote("Ann", "blue_mayor Ann").leader() == "Ann"


def test_the_double_vote_stays_with_a_mayor_who_swaps():
    table = Table("blue_mayor hot_potato intern").play("blue_mayor power")
    assert table.names(table.share("blue_mayor", "hot_potato").room().doubled) == ["blue_mayor"]


def test_a_held_player_leaves_the_pick_and_cannot_be_sent_that_round():
    table = Table("blue_security").play("Lea pick Ann", "blue_security power Ann")
    assert (table.pick(), table.refusal("Lea pick Ann")) == ([], "held")
    assert table.play("host bell").refusal("Lea send Ann") == "held"
    assert table.exchange().exchange("Ann")["Ann"].room == "B"


def test_held_players_stay_while_enough_others_are_free():
    table = Table("Sam:blue_security Sue:red_security Sid:blue_security", "intern rival")
    table.play("Sam power Ann", "Sue power Pat", "Sid power Sam")
    assert (table.refusal("Lea pick Ann"), table.can("Lea").pick.held_places) == ("held", None)


def test_held_players_fill_only_the_places_that_others_cannot():
    crowd = " ".join(f"P{number}:blue_team" for number in range(14))
    table = Table("Sam:blue_security Sue:red_security", crowd)
    table.play("Sam power Ann", "Sue power Pat", "host bell")
    assert (table.can("Lea").send.count, table.can("Lea").send.held_places) == (3, 1)
    assert table.refusal("Lea send Ann Pat Sam") == "held"
    assert table.refusal("Lea send Ann Sue Sam") is None


def test_the_usurper_turns_face_up_and_cannot_be_voted_out_that_round():
    table = Table("red_usurper minion").play("Lea pick Pat", "Ann vote Ann", "red_usurper power")
    assert (table.leader(), table.votes(), table.pick()) == ("red_usurper", {}, [])
    assert table.seen("Ann") == {"red_usurper": ["red_usurper"]}
    assert (table.refusal("Ann vote Ann"), table.refusal("Bo vote Bo")) == ("usurped", None)
    assert table.exchange().refusal("Ann vote Ann") is None
    assert not table.finish().result("minion").won


def test_voting_returns_when_the_usurper_hands_over():
    table = Table("red_usurper").play("red_usurper power").hand_over("red_usurper", "Ann")
    assert table.refusal("Pat vote Pat") is None


def test_a_second_usurper_turns_face_up_for_nothing():
    table = Table("red_usurper blue_usurper").play("red_usurper power", "blue_usurper power")
    assert (table.leader(), len(table.room().face_up)) == ("red_usurper", 2)
    assert table.exchange().refusal("blue_usurper power") == "spent"


def test_a_usurper_can_be_usurped_in_the_next_round():
    table = Table("red_usurper blue_usurper").play("red_usurper power").exchange()
    assert table.play("blue_usurper power").leader() == "blue_usurper"


@pytest.mark.parametrize("first", [[], ["Ann appoint red_usurper", "Ann vote Ann"]])
def test_a_usurper_with_no_other_leader_unseats_nobody(first):
    table = Table("red_usurper minion", stage="begun").play(*first, "red_usurper power")
    assert (table.votes(), table.refusal("Ann vote Ann")) == ({}, "usurped")
    assert table.play("Pia appoint Lou").finish().result("minion").won


def test_an_immune_leader_can_be_usurped():
    table = Table("red_usurper invincible").hand_over("Lea", "invincible")
    assert table.play("red_usurper power").leader() == "red_usurper"


def test_votes_are_counted_again_in_the_room_that_a_bounce_makes_even():
    table = Table("red_bouncer intern", "May:blue_mayor Max:blue_mayor blue_bouncer")
    table.play("May power", "Max power", "blue_bouncer power Pia").vote("Bo", "May Max")
    assert table.leader("B") == "Lou"
    assert table.play("red_bouncer power Pia").leader("B") == "Bo"


def test_the_use_of_a_power_is_recorded_for_the_story():
    table = Table("cupid").play("cupid power Ann Pat")
    ids = table.ids
    assert table.events[0] == PowerUsed(ids["cupid"], "cupid", (ids["Ann"], ids["Pat"]))


def test_a_wrong_number_of_targets_is_told_the_right_one():
    table = Table("blue_agent cupid")
    assert table.why("blue_agent power") == "Your power is aimed at 1 player."
    assert table.why("cupid power Ann") == "Your power is aimed at 2 players."
