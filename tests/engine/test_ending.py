"""The four steps of the end, the parlour's second bomb, stand-ins and early endings."""

import pytest

from tests.engine.staged_game import BLUES, REDS, StagedGame


@pytest.mark.parametrize("edition", ["standard", "parlour"])
def test_the_bomb_kills_its_room_and_a_team_wins_in_either_room(edition):
    missed = StagedGame(edition=edition).finish()
    assert (missed.verdict.outcome, missed.verdict.blasts) == ("blue", ("B",))
    assert (missed.winners, missed.dead) == (BLUES, {"Bo", "Lou", "Pat"})
    hit = StagedGame(edition=edition).finish(from_b="Bo")
    assert (hit.verdict.outcome, hit.verdict.blasts) == ("red", ("A",))
    assert (hit.winners, hit.dead) == (REDS, {"Ann", "Lea", "Bo"})


def test_the_verdict_tells_the_story_and_shows_every_card():
    staged = StagedGame().finish()
    assert staged.verdict.steps == (
        "The Bomber blew up room B, and missed the President.",
        "The President survived in room A.",
        "Blue wins.",
    )
    assert (staged.result("Bo").card, staged.verdict.buried) == ("bomber", None)
    assert staged.result("Bo").reason == "Played for Red, which lost."
    assert staged.result("Ann").reason == "Played for Blue, which won."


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
        staged = StagedGame("doctor", "engineer", edition=edition)
        staged.share("doctor", "Ann", cure).share("Bo", "engineer", repair)
        assert staged.finish(from_b=last_hostage).verdict.outcome == outcome


def test_when_both_are_missed_only_the_president_dies_and_nobody_wins():
    staged = StagedGame("doctor", "engineer").finish()
    assert (staged.winners, staged.dead, staged.verdict.blasts) == (set(), {"Ann"}, ())
    assert staged.verdict.steps == (
        "The President never shared cards with the Doctor, and died.",
        "The Bomber never shared cards with the Engineer, so the bomb was a dud.",
        "Neither team wins.",
    )


def test_the_story_of_a_cure_and_a_dud():
    assert StagedGame("doctor", "engineer").share("Ann", "doctor").finish().verdict.steps == (
        "The President shared cards with the Doctor.",
        "The Bomber never shared cards with the Engineer, so the bomb was a dud.",
        "The President survived.",
        "Blue wins.",
    )


def test_the_story_of_the_parlour_martyr():
    staged = StagedGame("martyr", "spouse", edition="parlour").finish()
    assert staged.verdict.steps == (
        "The Bomber blew up room B, and missed the VIP.",
        "The Martyr blew up room A.",
        "The VIP died in room A.",
        "The Spouse died in room B.",
        "Red wins.",
    )
    assert (staged.verdict.blasts, staged.dead) == (("B", "A"), set(staged.ids))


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
    verdict = StagedGame(a, b, edition="parlour").finish(from_b=last_hostage).verdict
    assert (verdict.blasts, verdict.outcome) == (blasts, outcome)


def test_the_martyr_holds_back_after_a_hit():
    steps = StagedGame("", "spouse martyr", edition="parlour").finish(from_b="Bo").verdict.steps
    assert steps[:2] == (
        "The Bomber blew up room A.",
        "The Martyr did not go off, because the first blast had already hit the VIP.",
    )


def test_stand_ins_are_ordinary_while_their_principals_are_held():
    staged = StagedGame("martyr nurse doctor", "daughter", buried="intern").share("Ann", "nurse")
    assert (staged.finish().verdict.blasts, staged.dead & {"Ann"}) == (("B",), {"Ann"})
    assert not any("stood in" in step for step in staged.verdict.steps)


def test_the_daughter_stands_in_for_a_buried_president():
    staged = StagedGame("intern", "daughter rival", buried="president").finish()
    assert staged.verdict.steps == (
        "The President was buried, so the Daughter stood in.",
        "The Bomber blew up room B.",
        "The Daughter died in room B.",
        "Red wins.",
    )
    assert staged.result("intern").reason == "Ended in room A away from the Daughter."
    assert (staged.winners & {"intern", "rival"}, staged.verdict.buried) == (set(), "president")


def test_the_martyr_stands_in_for_a_buried_bomber():
    staged = (
        StagedGame("martyr victim mi6", buried="bomber").share("mi6", "Ann").share("mi6", "martyr")
    )
    assert staged.finish().verdict.outcome == "red"
    assert {"victim", "mi6"} <= staged.winners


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
    staged = StagedGame(a, b, buried=buried).share(*pair, "card" if met else "colour")
    assert staged.finish().verdict.outcome == outcomes[met]


def test_a_daughter_who_missed_the_doctor_dies():
    assert "daughter" in StagedGame("daughter doctor", buried="president").finish().dead


def test_the_knight_ends_the_game_and_spares_only_the_president():
    staged = StagedGame("doctor", "tuesday_knight").exchange("Ann").share("Bo", "tuesday_knight")
    assert (staged.public.phase, staged.public.clock, staged.verdict.blasts) == (
        "over",
        None,
        ("B",),
    )
    assert staged.winners == {*BLUES, "doctor", "tuesday_knight"}
    assert staged.dead == {"Bo", "Lou", "tuesday_knight"}
    assert staged.verdict.steps == (
        "tuesday_knight (Tuesday Knight) shared cards with Bo (Bomber), which ends the game.",
        "Everyone in room B died, except the President.",
        "Blue wins.",
    )


def test_the_knights_story_spares_no_president_who_was_elsewhere():
    staged = StagedGame("", "tuesday_knight").share("tuesday_knight", "Bo")
    assert staged.verdict.steps[1] == "Everyone in room B died."


def test_dr_boom_ends_the_game_and_kills_the_room_with_no_engineer():
    staged = (
        StagedGame("dr_boom invincible", "engineer").play("Bo ask Lou card").share("dr_boom", "Ann")
    )
    assert staged.winners == {*REDS, "dr_boom", "engineer"}
    assert staged.dead == {"Ann", "Lea", "Pat", "dr_boom", "invincible"}
    assert (staged.refusal("Lou accept Bo"), staged.hand("Lou").asked_by) == ("not_now", {})


def test_a_forced_share_ends_the_game_too():
    staged = StagedGame("dr_boom red_enforcer").play("red_enforcer power Ann dr_boom")
    assert staged.verdict.outcome == "red"


@pytest.mark.parametrize(
    ("other", "what", "buried"),
    [("Ann", "colour", None), ("Lea", "card", None), ("daughter", "card", "president")],
)
def test_only_a_card_share_with_that_very_card_ends_the_game(other, what, buried):
    staged = StagedGame("dr_boom daughter", buried=buried).share("dr_boom", other, what)
    assert staged.public.phase == "round"


def test_the_knight_neither_stops_the_martyr_nor_spares_the_daughter():
    staged = StagedGame("tuesday_knight martyr", buried="bomber").share("tuesday_knight", "martyr")
    assert staged.public.phase == "round"
    staged = StagedGame("", "tuesday_knight daughter", buried="president").share(
        "tuesday_knight", "Bo"
    )
    assert "daughter" in staged.dead


def test_after_an_early_ending_callers_lose_and_nobody_is_shot():
    staged = StagedGame("dr_boom gambler private_eye", "sniper target decoy", buried="intern")
    staged.share("dr_boom", "Ann")
    assert staged.winners - REDS == {"dr_boom", "target"}
    reasons = {staged.result(name).reason for name in ("gambler", "private_eye", "sniper")}
    assert reasons == {"Made no call."}


def test_other_objectives_are_judged_as_things_stand_at_an_early_ending():
    staged = StagedGame("dr_boom intern traveler", "drunk", sober="rival").exchange("traveler")
    assert staged.share("dr_boom", "Ann").winners - REDS == {"dr_boom", "intern"}
