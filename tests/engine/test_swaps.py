"""The Hot Potato, the Leprechaun and the Drunk."""

import pytest

from tests.engine.table import Table


@pytest.mark.parametrize(
    ("edition", "card", "what", "swaps"),
    [
        ("standard", "hot_potato", "card", True),
        ("standard", "hot_potato", "colour", True),
        ("standard", "leprechaun", "card", True),
        ("standard", "leprechaun", "colour", True),
        ("parlour", "hot_potato", "card", True),
        ("parlour", "hot_potato", "colour", False),
    ],
)
def test_which_shares_swap(edition, card, what, swaps):
    table = Table(f"Zed:{card}", edition=edition).share("Lea", "Zed", what)
    cards = [table.hand("Lea").card, table.hand("Zed").card]
    assert cards == ([card, "blue_team"] if swaps else ["blue_team", card])


def test_both_see_before_the_cards_swap():
    table = Table("Zed:blue_blind hot_potato").share("Zed", "hot_potato")
    assert (table.seen("Zed"), table.seen("hot_potato")) == ({}, {"Zed": ["blue_blind"]})
    assert (table.conditions("Zed"), table.conditions("hot_potato")) == (set(), {"blind"})


@pytest.mark.parametrize("edition", ["standard", "parlour"])
def test_whoever_holds_the_potato_at_the_end_loses(edition):
    table = Table("Zed:hot_potato", edition=edition).share("Zed", "Lea").finish()
    assert table.winners == {"Ann", "Pia", "Zed"}


def test_the_potato_can_be_handed_back():
    table = Table("Zed:hot_potato").share("Zed", "Lea").share("Lea", "Zed")
    assert table["Zed"].card == "hot_potato"


def test_whoever_holds_the_leprechaun_is_foolish_and_wins():
    table = Table("Zed:leprechaun").play("Pat ask Zed colour")
    assert (table.conditions("Pat"), table.conditions("Zed")) == ({"foolish"}, set())
    assert table.finish().winners & {"Pat", "Zed"} == {"Pat"}


def test_nobody_gets_the_leprechaun_twice():
    table = Table("Zed:leprechaun").share("Pat", "Zed").share("Lea", "Pat")
    assert table.share("Zed", "Lea").share("Pat", "Lea")["Lea"].card == "leprechaun"


def test_the_potato_and_the_leprechaun_swap_once_and_not_back():
    table = Table("Zed:leprechaun Hal:hot_potato").share("Hal", "Zed")
    assert table["Hal"].card == "leprechaun"
    assert table.share("Zed", "Hal")["Hal"].card == "leprechaun"


def test_a_swap_that_does_not_come_leaves_the_shares_other_effects():
    table = Table("Zed:leprechaun red_mummy").share("red_mummy", "Zed").share("Zed", "red_mummy")
    assert table.conditions("red_mummy") == {"foolish", "cursed"}


def test_a_swap_leaves_only_the_new_cards_starting_conditions():
    table = Table("Zed:red_criminal red_mummy hot_potato").share("hot_potato", "Zed")
    assert table.conditions("hot_potato") == table.conditions("Zed") == set()
    table = Table("Zed:red_demon red_mummy hot_potato").share("Zed", "red_mummy")
    table.share("Zed", "hot_potato")
    assert (table.conditions("hot_potato"), table.conditions("Zed")) == ({"liar"}, set())


@pytest.mark.parametrize("edition", ["standard", "parlour"])
def test_a_swap_undoes_a_bite_unless_it_brings_the_zombie_card(edition):
    table = Table("zombie hot_potato", edition=edition).share("zombie", "Ann")
    table.share("Ann", "hot_potato")
    assert table.conditions("Ann") == table.conditions("hot_potato") == set()
    table.share("Ann", "zombie")
    assert (table.conditions("Ann"), table.conditions("zombie")) == ({"zombie"}, set())


def test_a_swapped_card_has_its_power_unused():
    table = Table("blue_agent hot_potato").play("blue_agent power hot_potato")
    assert table.refusal("blue_agent power Ann") == "no_power"
    assert table.refusal("hot_potato power Ann") is None


def test_a_new_paranoid_has_their_one_share():
    table = Table("blue_paranoid hot_potato").share("blue_paranoid", "hot_potato")
    assert table.refusal("hot_potato ask Ann card") is None


@pytest.mark.parametrize("edition", ["standard", "parlour"])
@pytest.mark.parametrize(("again", "outcome"), [(False, "red"), (True, "blue")])
def test_a_new_president_needs_the_doctor_again(edition, again, outcome):
    table = Table("doctor Zed:hot_potato", edition=edition).share("Ann", "doctor")
    table.share("Ann", "Zed")
    if again:
        table.share("Zed", "doctor")
    assert table.finish().verdict.outcome == outcome


def test_a_cure_outlasts_a_change_of_doctor():
    table = Table("doctor hot_potato").share("Ann", "doctor").share("doctor", "hot_potato")
    assert table.finish().verdict.outcome == "blue"


def test_a_new_clone_has_no_first_partner_yet():
    table = Table("clone Zed:hot_potato").share("clone", "Ann").share("clone", "Zed")
    assert table.finish().result("Zed").reason == "Never shared with anyone."


def test_movement_counts_for_the_whole_game():
    table = Table("agoraphobe", "Zed:hot_potato").exchange("Pat", "Zed").share("Zed", "agoraphobe")
    assert not table.exchange("agoraphobe", "Pat").finish().result("Zed").won


def test_leaders_count_for_the_whole_game():
    table = Table("Zed:hot_potato", "minion").vote("Ann", "Ann Pat Zed").exchange("Pat", "minion")
    assert not table.share("Zed", "minion").exchange("minion", "Pat").finish().result("Zed").won


def test_the_drunk_gets_the_sober_card_as_the_last_round_begins():
    table = Table("drunk", sober="blue_angel").exchange()
    assert table["drunk"].card == "drunk"
    table.play("host bell", "host pause").exchange()
    assert (table["drunk"].card, table.conditions("drunk")) == ("blue_angel", {"honest"})
    assert table.play("host resume").finish().result("drunk").won


def test_the_sober_card_comes_clean():
    table = Table("drunk zombie cupid", sober="clone").play("cupid power drunk Ann")
    table.share("drunk", "zombie").to_last_round()
    assert table.conditions("drunk") == set()
    assert table.finish().result("drunk").reason == "Never shared with anyone."


def test_the_sober_card_goes_to_whoever_holds_the_drunk():
    table = Table("drunk hot_potato", sober="intern").share("drunk", "hot_potato").to_last_round()
    assert (table["drunk"].card, table["hot_potato"].card) == ("hot_potato", "intern")


@pytest.mark.parametrize(("too_soon", "outcome"), [(True, "red"), (False, "blue")])
def test_a_sober_doctor_counts_only_once_they_are_the_doctor(too_soon, outcome):
    table = Table("drunk", sober="doctor")
    (table if too_soon else table.to_last_round()).share("Ann", "drunk")
    assert table.finish().verdict.outcome == outcome
