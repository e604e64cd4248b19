"""The four steps of the end, the parlour's second bomb, stand-ins and early endings."""

import pytest

from tests.engine.table import BLUES, REDS, Table


@pytest.mark.parametrize("edition", ["standard", "parlour"])
def test_the_bomb_kills_its_room_and_a_team_wins_in_either_room(edition):
    missed = Table(edition=edition).finish()
    assert (missed.verdict.outcome, missed.verdict.blasts) == ("blue", ("B",))
    assert (missed.winners, missed.dead) == (BLUES, {"Bo", "Lou", "Pat"})
    hit = Table(edition=edition).finish(from_b="Bo")
    assert (hit.verdict.outcome, hit.verdict.blasts) == ("red", ("A",))
    assert (hit.winners, hit.dead) == (REDS, {"Ann", "Lea", "Bo"})


def test_the_verdict_tells_the_story_and_shows_every_card():
    table = Table().finish()
    assert table.verdict.steps == (
        "The Bomber blew up room B, and missed the President.",
        "The President survived in room A.",
        "Blue wins.",
    )
    assert (table.result("Bo").card, table.verdict.buried) == ("bomber", None)
    assert table.result("Bo").reason == "Played for Red, which lost."
    assert table.result("Ann").reason == "Played for Blue, which won."


@pytest.mark.parametrize("edition", ["standard", "parlour"])
@pytest.mark.parametrize(
    ("cure", "repair", "if_apart", "if_together"),
    [
        ("card", "card", "blue", "red"),
        ("colour", "card", "red", "red"),
        ("card", "colour", "blue", "blue"),
        ("colour", "colour", "neither", "neither"),
    ],
)
def test_the_doctor_and_the_engineer_need_a_card_share(
    edition, cure, repair, if_apart, if_together
):
    for last_hostage, outcome in (("Pia", if_apart), ("Bo", if_together)):
        table = Table("doctor", "engineer", edition=edition)
        table.share("doctor", "Ann", cure).share("Bo", "engineer", repair)
        assert table.finish(from_b=last_hostage).verdict.outcome == outcome


def test_when_both_are_missed_only_the_president_dies_and_nobody_wins():
    table = Table("doctor", "engineer").finish()
    assert (table.winners, table.dead, table.verdict.blasts) == (set(), {"Ann"}, ())
    assert table.verdict.steps == (
        "The President never shared cards with the Doctor, and died.",
        "The Bomber never shared cards with the Engineer, so the bomb was a dud.",
        "Neither team wins.",
    )


def test_the_story_of_a_cure_and_a_dud():
    assert Table("doctor", "engineer").share("Ann", "doctor").finish().verdict.steps == (
        "The President shared cards with the Doctor.",
        "The Bomber never shared cards with the Engineer, so the bomb was a dud.",
        "The President survived.",
        "Blue wins.",
    )


def test_the_story_of_the_parlour_martyr():
    table = Table("martyr", "spouse", edition="parlour").finish()
    assert table.verdict.steps == (
        "The Bomber blew up room B, and missed the VIP.",
        "The Martyr blew up room A.",
        "The VIP died in room A.",
        "The Spouse died in room B.",
        "Red wins.",
    )
    assert (table.verdict.blasts, table.dead) == (("B", "A"), set(table.ids))


@pytest.mark.parametrize(
    ("a", "b", "last_hostage", "blasts", "outcome"),
    [
        ("spouse", "martyr", "Pia", ("B",), "blue"),
        ("", "spouse martyr", "Pia", ("B",), "blue"),
        ("spouse martyr", "", "Pia", ("B", "A"), "red"),
        ("spouse", "martyr", "Bo", ("A",), "red"),
        ("", "spouse martyr", "Bo", ("A",), "blue"),
        ("martyr", "spouse engineer", "Bo", ("A",), "blue"),
        ("spouse martyr", "engineer", "Bo", ("A",), "red"),
        ("spouse", "martyr engineer", "Bo", ("B",), "blue"),
        ("spouse doctor", "martyr", "Pia", ("B",), "blue"),
        ("doctor", "spouse martyr engineer", "Pia", ("B",), "red"),
    ],
)
def test_the_martyr_backs_up_the_bomber_and_the_spouse_the_vip(a, b, last_hostage, blasts, outcome):
    verdict = Table(a, b, edition="parlour").finish(from_b=last_hostage).verdict
    assert (verdict.blasts, verdict.outcome) == (blasts, outcome)


def test_the_martyr_holds_back_after_a_hit():
    steps = Table("", "spouse martyr", edition="parlour").finish(from_b="Bo").verdict.steps
    assert steps[:2] == ("The Bomber blew up room A.", "The Martyr was not needed.")


def test_stand_ins_are_ordinary_while_their_principals_are_held():
    table = Table("martyr nurse doctor", "daughter", buried="intern").share("Ann", "nurse")
    assert (table.finish().verdict.blasts, table.dead & {"Ann"}) == (("B",), {"Ann"})
    assert not any("stood in" in step for step in table.verdict.steps)


def test_the_daughter_stands_in_for_a_buried_president():
    table = Table("intern", "daughter rival", buried="president").finish()
    assert table.verdict.steps == (
        "The President was buried, so the Daughter stood in.",
        "The Bomber blew up room B.",
        "The Daughter died in room B.",
        "Red wins.",
    )
    assert table.result("intern").reason == "Ended in room A away from the Daughter."
    assert (table.winners & {"intern", "rival"}, table.verdict.buried) == (set(), "president")


def test_the_martyr_stands_in_for_a_buried_bomber():
    table = Table("martyr victim mi6", buried="bomber").share("mi6", "Ann").share("mi6", "martyr")
    assert table.finish().verdict.outcome == "red"
    assert {"victim", "mi6"} <= table.winners


@pytest.mark.parametrize("met", [True, False])
@pytest.mark.parametrize(
    ("a", "b", "buried", "pair", "outcomes"),
    [
        ("nurse", "", "doctor", ("Ann", "nurse"), ("red", "blue")),
        ("daughter doctor", "", "president", ("daughter", "doctor"), ("red", "blue")),
        ("doctor", "tinkerer", "engineer", ("Bo", "tinkerer"), ("neither", "red")),
        ("martyr engineer", "", "bomber", ("martyr", "engineer"), ("blue", "red")),
    ],
)
def test_a_stand_in_gives_or_needs_the_cure_or_the_repair(a, b, buried, pair, outcomes, met):
    table = Table(a, b, buried=buried).share(*pair, "card" if met else "colour")
    assert table.finish().verdict.outcome == outcomes[met]


def test_a_daughter_who_missed_the_doctor_dies():
    assert "daughter" in Table("daughter doctor", buried="president").finish().dead


def test_the_knight_ends_the_game_and_spares_only_the_president():
    table = Table("doctor", "tuesday_knight").exchange("Ann").share("Bo", "tuesday_knight")
    assert (table.public.phase, table.public.clock, table.verdict.blasts) == ("over", None, ("B",))
    assert table.winners == {*BLUES, "doctor", "tuesday_knight"}
    assert table.dead == {"Bo", "Lou", "tuesday_knight"}
    assert table.verdict.steps == (
        "tuesday_knight (Tuesday Knight) shared cards with Bo (Bomber), which ends the game.",
        "Everyone in room B died, except the President.",
        "Blue wins.",
    )


def test_the_knights_story_spares_no_president_who_was_elsewhere():
    table = Table("", "tuesday_knight").share("tuesday_knight", "Bo")
    assert table.verdict.steps[1] == "Everyone in room B died."


def test_dr_boom_ends_the_game_and_kills_the_room_with_no_engineer():
    table = Table("dr_boom invincible", "engineer").play("Bo ask Lou card").share("dr_boom", "Ann")
    assert table.winners == {*REDS, "dr_boom", "engineer"}
    assert table.dead == {"Ann", "Lea", "Pat", "dr_boom", "invincible"}
    assert (table.refusal("Lou accept Bo"), table.hand("Lou").asked_by) == ("not_now", {})


def test_a_forced_share_ends_the_game_too():
    table = Table("dr_boom red_enforcer").play("red_enforcer power Ann dr_boom")
    assert table.verdict.outcome == "red"


@pytest.mark.parametrize(
    ("other", "what", "buried"),
    [("Ann", "colour", None), ("Lea", "card", None), ("daughter", "card", "president")],
)
def test_only_a_card_share_with_that_very_card_ends_the_game(other, what, buried):
    table = Table("dr_boom daughter", buried=buried).share("dr_boom", other, what)
    assert table.public.phase == "round"


def test_the_knight_neither_stops_the_martyr_nor_spares_the_daughter():
    table = Table("tuesday_knight martyr", buried="bomber").share("tuesday_knight", "martyr")
    assert table.public.phase == "round"
    table = Table("", "tuesday_knight daughter", buried="president").share("tuesday_knight", "Bo")
    assert "daughter" in table.dead


def test_after_an_early_ending_callers_lose_and_nobody_is_shot():
    table = Table("dr_boom gambler private_eye", "sniper target decoy", buried="intern")
    table.share("dr_boom", "Ann")
    assert table.winners - REDS == {"dr_boom", "target"}
    reasons = {table.result(name).reason for name in ("gambler", "private_eye", "sniper")}
    assert reasons == {"Made no call."}


def test_other_objectives_are_judged_as_things_stand_at_an_early_ending():
    table = Table("dr_boom intern traveler", "drunk", sober="rival").exchange("traveler")
    assert table.share("dr_boom", "Ann").winners - REDS == {"dr_boom", "intern"}
