"""Cards that do something to whoever shares with them."""

import pytest

from tests.engine.table import Table

GIVERS = {"criminal": "shy", "dealer": "foolish", "mummy": "cursed", "thug": "coy"}


@pytest.mark.parametrize("team", ["blue", "red"])
@pytest.mark.parametrize(("kind", "condition"), GIVERS.items())
def test_a_card_share_gives_a_condition_and_a_colour_share_does_not(team, kind, condition):
    table = Table(f"Zed:{team}_{kind}").share("Ann", "Zed").share("Zed", "Lea")
    table.share("Zed", "Pat", "colour").exchange()
    assert table.conditions("Ann") == table.conditions("Lea") == {condition}
    assert table.conditions("Zed") == table.conditions("Pat") == set()


def test_two_givers_each_give():
    table = Table("blue_criminal red_mummy").share("blue_criminal", "red_mummy")
    assert table.conditions("blue_criminal") == {"cursed"}
    assert table.conditions("red_mummy") == {"shy"}


def test_a_forced_share_has_the_same_effects():
    table = Table("blue_agent red_criminal").play("blue_agent power red_criminal")
    assert table.conditions("blue_agent") == {"shy"}


def test_a_lover_who_gains_a_condition_keeps_their_partner():
    table = Table("cupid red_mummy").play("cupid power Ann Pat").share("Ann", "red_mummy")
    assert table.name(table["Ann"].partner) == "Pat"


@pytest.mark.parametrize("card", ["blue_angel", "red_demon", "red_negotiator", "nuclear_tyrant"])
def test_the_medic_clears_starting_and_gained_conditions(card):
    table = Table(f"{card} red_mummy blue_medic").share(card, "red_mummy")
    assert table.share(card, "blue_medic").conditions(card) == set()


def test_the_medic_cures_nothing_by_colour_and_not_themselves():
    table = Table("blue_coy_boy blue_medic red_mummy").share("blue_coy_boy", "blue_medic", "colour")
    assert table.conditions("blue_coy_boy") == {"coy"}
    table.share("blue_medic", "red_mummy").share("blue_medic", "Ann")
    assert table.conditions("blue_medic") == {"cursed"}


def test_the_medic_cures_a_bite_and_is_bitten_from_the_state_before():
    table = Table("zombie blue_medic").share("zombie", "Ann").share("Ann", "blue_medic")
    assert (table.conditions("Ann"), table.conditions("blue_medic")) == (set(), {"zombie"})


def test_conditions_are_removed_before_they_are_gained():
    table = Table("zombie blue_medic red_demon").share("zombie", "blue_medic")
    assert table.share("blue_medic", "red_demon").conditions("red_demon") == {"zombie"}


def test_the_holder_of_the_zombie_card_stays_a_zombie():
    table = Table("zombie blue_medic").share("zombie", "blue_medic")
    assert table.conditions("zombie") == {"zombie"}


def test_the_medic_is_no_doctor_and_no_engineer():
    table = Table("blue_medic doctor", "red_medic engineer")
    table.share("Ann", "blue_medic").share("Bo", "red_medic")
    assert table.finish().verdict.outcome == "neither"


def with_psychologist(patient, others="", **settings):
    table = Table(f"Zed:{patient} Psy:blue_psychologist {others}", **settings)
    return table.play("Psy reveal Zed card")


@pytest.mark.parametrize("pair", [("Zed", "Psy"), ("Psy", "Zed")])
@pytest.mark.parametrize("patient", ["red_shy_guy", "red_coy_boy", "red_paranoid"])
def test_the_psychologist_cures_whom_they_showed_their_card(patient, pair):
    assert with_psychologist(patient).share(*pair).conditions("Zed") == set()


def test_a_paranoid_patient_may_share_a_second_time_and_keeps_other_conditions():
    table = with_psychologist("red_paranoid", "red_mummy").share("Zed", "red_mummy")
    assert table.share("Zed", "Psy").conditions("Zed") == {"cursed"}


def test_the_psychologist_does_not_cure_the_savvy():
    assert with_psychologist("red_negotiator").share("Zed", "Psy").conditions("Zed") == {"savvy"}


def test_an_invitation_covers_only_a_card_share_with_that_psychologist():
    table = with_psychologist("red_shy_guy", "red_psychologist").play("Psy ask Zed colour")
    for line in ("ask Psy colour", "accept Psy", "ask red_psychologist card", "reveal Psy card"):
        assert table.refusal(f"Zed {line}") == "condition"


@pytest.mark.parametrize(
    "line", ["Psy reveal room card", "Psy reveal Zed colour", "Ann reveal Zed card"]
)
def test_only_the_psychologists_whole_card_shown_in_private_invites(line):
    table = Table("Zed:red_shy_guy Psy:blue_psychologist").play(line)
    assert table.refusal(f"Zed ask {line.split()[0]} card") == "condition"


def test_without_an_invitation_a_share_with_the_psychologist_cures_nothing():
    table = Table("Zed:red_paranoid blue_psychologist").share("Zed", "blue_psychologist")
    assert table.conditions("Zed") == {"paranoid"}


@pytest.mark.parametrize("timing", ["classic", "untimed"])
def test_an_invitation_lasts_one_round(timing):
    table = with_psychologist("red_shy_guy", timing=timing).exchange()
    assert table.refusal("Zed ask Psy card") == "condition"


def test_an_invitation_is_checked_again_at_the_share():
    table = with_psychologist("red_shy_guy", "hot_potato").share("Psy", "hot_potato")
    assert table.play("Zed ask Psy card").refusal("Psy accept Zed") == "lapsed"
    assert table.refusal("Zed ask hot_potato card") == "condition"


@pytest.mark.parametrize("pair", [("Zed", "red_conman"), ("red_conman", "Zed")])
def test_a_colour_share_with_the_conman_shows_whole_cards(pair):
    table = Table("Zed:blue_coy_boy red_conman").share(*pair, "colour")
    assert table.seen("Zed") == {"red_conman": ["red_conman"]}
    assert table.seen("red_conman") == {"Zed": ["blue_coy_boy"]}


def test_the_conman_cannot_trick_the_immune():
    table = Table("invincible red_conman").share("invincible", "red_conman", "colour")
    assert table.seen("invincible") == {"red_conman": ["red"]}
    assert table.seen("red_conman") == {"invincible": ["blue"]}


def test_the_conmans_trick_is_still_a_colour_share():
    table = Table("blue_criminal red_conman").share("blue_criminal", "red_conman", "colour")
    assert (table.conditions("red_conman"), table["red_conman"].tenure.met) == (set(), set())
