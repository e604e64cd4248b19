"""Reveals, requests and shares."""

import pytest

from tests.engine.table import Table


@pytest.mark.parametrize(("what", "face"), [("card", "president"), ("colour", "blue")])
def test_a_reveal_goes_one_way_to_one_player(what, face):
    table = Table().play(f"Ann reveal Pat {what}")
    assert [table.seen(name) for name in ("Pat", "Ann", "Lea")] == [{"Ann": [face]}, {}, {}]


@pytest.mark.parametrize(("what", "face"), [("card", "president"), ("colour", "blue")])
def test_a_reveal_to_the_room_stays_in_the_room(what, face):
    table = Table().play(f"Ann reveal room {what}")
    assert table.seen("Pat") == table.seen("Lea") == {"Ann": [face]}
    assert table.seen("Ann") == table.seen("Bo") == table.exchange().seen("Pia") == {}


def test_nobody_shows_anything_to_themselves():
    table = Table()
    assert table.refusal("Ann reveal Ann card") == table.refusal("Ann ask Ann card") == "yourself"


@pytest.mark.parametrize(
    ("what", "faces"), [("card", ("president", "red_team")), ("colour", ("blue", "red"))]
)
def test_both_see_when_a_request_is_accepted(what, faces):
    table = Table().play(f"Ann ask Pat {what}")
    assert table.seen("Pat") == table.seen("Ann") == {}
    table.play("Pat accept Ann")
    assert (table.seen("Pat"), table.seen("Ann")) == ({"Ann": [faces[0]]}, {"Pat": [faces[1]]})
    assert table.refusal("Pat accept Ann") == "no_request"


@pytest.mark.parametrize("line", ["Pat decline Ann", "Ann withdraw", "Ann ask Lea card"])
def test_a_request_ends_when_it_is_declined_withdrawn_or_replaced(line):
    table = Table().play("Ann ask Pat card", line)
    assert table.refusal("Pat accept Ann") == table.refusal("Pat decline Ann") == "no_request"
    assert table.seen("Pat") == {}


def test_only_an_open_request_can_be_withdrawn():
    assert Table().refusal("Ann withdraw") == "no_request"


def test_a_player_can_be_asked_by_several_and_keeps_their_own_request():
    table = Table().play("Ann ask Pat card", "Lea ask Pat colour", "Pat ask Lea card")
    table.play("Pat accept Ann", "Pat accept Lea", "Lea accept Pat")
    assert table.seen("Pat") == {"Ann": ["president"], "Lea": ["blue", "blue_team"]}


def test_two_who_ask_each_other_for_the_same_thing_have_shared():
    table = Table().play("Ann ask Pat card", "Pat ask Ann card")
    assert table.seen("Pat") == {"Ann": ["president"]}
    assert table.hand("Ann").asking is table.hand("Pat").asking is None


def test_two_who_ask_each_other_for_different_things_have_not():
    table = Table().play("Ann ask Pat card", "Pat ask Ann colour")
    assert table.seen("Pat") == {}
    assert (table.hand("Ann").asking.what, table.hand("Pat").asking.what) == ("card", "colour")


def test_a_crossed_request_that_cannot_complete_just_goes_out():
    table = Table("red_criminal red_enforcer")
    table.play("Ann ask Pat card", "red_enforcer power Ann red_criminal", "Pat ask Ann card")
    assert table.seen("Pat") == {}
    assert table.refusal("Ann accept Pat") == "condition"


def test_accepting_a_crossed_request_closes_both():
    table = Table("red_criminal blue_medic Eve:red_enforcer Eli:blue_enforcer")
    table.play("Ann ask Pat card", "Eve power Ann red_criminal", "Pat ask Ann card")
    table.play("Eli power Ann blue_medic", "Ann accept Pat")
    assert table.hand("Ann").asking is table.hand("Pat").asking is None


def test_only_a_share_triggers_a_share_effect():
    table = Table("red_criminal hot_potato zombie")
    for name in ("red_criminal", "hot_potato", "zombie"):
        table.play(f"{name} reveal Ann card", f"Ann reveal {name} card")
    assert (table["Ann"].card, table.conditions("Ann")) == ("president", set())


def test_nobody_else_learns_of_a_share():
    table = Table("hot_potato")

    def known_to_others():
        return table.public, table.room(), table.hand("Lea"), table.can("Lea"), table.can("host")

    before = known_to_others()
    table.share("Ann", "hot_potato")
    assert known_to_others() == before


def test_a_request_goes_out_to_one_who_may_not_accept_it_and_stays_open():
    table = Table("red_shy_guy").play("Ann ask red_shy_guy card")
    assert table.refusal("red_shy_guy accept Ann") == "condition"
    assert table.name(table.hand("Ann").asking.player) == "red_shy_guy"
    assert table.play("red_shy_guy decline Ann").hand("Ann").asking is None


def test_the_askers_conditions_are_checked_again_on_acceptance():
    table = Table("red_criminal").play("Ann ask Pat card", "red_criminal ask Ann card")
    table.play("Ann accept red_criminal")
    assert table.refusal("Pat accept Ann") == "lapsed"


def test_what_was_seen_is_remembered_as_it_was():
    table = Table("hot_potato").share("Pat", "Ann").share("Ann", "hot_potato").exchange()
    assert table.seen("Pat") == {"Ann": ["president"]}


def test_the_newest_sight_comes_last_and_none_is_listed_twice():
    table = Table().play("Ann reveal Pat card", "Ann reveal Pat colour", "Ann reveal Pat card")
    assert table.seen("Pat") == {"Ann": ["blue", "president"]}


@pytest.mark.parametrize("line", ["Ann ask Pat {}", "Ann reveal Pat {}", "Ann reveal room {}"])
@pytest.mark.parametrize(
    ("showing", "card", "colour"),
    [
        ("none", "secret_cards", "secret_cards"),
        ("card", None, "no_colours"),
        ("colour", None, None),
    ],
)
def test_the_setting_says_what_may_be_shown(line, showing, card, colour):
    table = Table(showing=showing)
    assert table.refusal(line.format("card")) == card
    assert table.refusal(line.format("colour")) == colour


@pytest.mark.parametrize("edition", ["standard", "parlour"])
def test_a_spy_shows_the_other_colour_and_wins_with_their_own_team(edition):
    table = Table("blue_spy red_spy", edition=edition).share("blue_spy", "red_spy", "colour")
    assert table.seen("red_spy") == {"blue_spy": ["red"]}
    assert table.seen("blue_spy") == {"red_spy": ["blue"]}
    assert table.finish().winners & {"blue_spy", "red_spy"} == {"blue_spy"}


@pytest.mark.parametrize(
    ("card", "colour"),
    [("intern", "grey"), ("zombie", "green"), ("leprechaun", "green"), ("drunk", "unknown")],
)
def test_the_colours_of_those_on_no_team(card, colour):
    table = Table(card, sober="rival" if card == "drunk" else None)
    assert table.play(f"{card} reveal Ann colour").seen("Ann") == {card: [colour]}


def test_with_secret_cards_only_parlour_negotiators_show():
    table = Table("blue_negotiator red_negotiator", edition="parlour", showing="none")
    table.play("blue_negotiator reveal Pat card", "red_negotiator ask Ann card")
    assert table.seen("Pat") == {"blue_negotiator": ["blue_negotiator"]}
    assert table.refusal("Ann accept red_negotiator") == "secret_cards"
    assert table.refusal("Ann ask red_negotiator card") == "secret_cards"
    assert table.refusal("red_negotiator reveal room colour") == "secret_cards"
    table.share("red_negotiator", "blue_negotiator")
    assert table.seen("blue_negotiator") == {"red_negotiator": ["red_negotiator"]}


def test_otherwise_parlour_negotiators_are_ordinary():
    table = Table("blue_negotiator", edition="parlour").share("blue_negotiator", "Pat", "colour")
    assert table.seen("Pat") == {"blue_negotiator": ["blue"]}
