"""A group's own objectives, and traits that no boxed card has together."""

import pytest

from tests.engine.staged_game import BLUES, StagedGame, own_card

ANN, BO, STAR = ({"with": card} for card in ("president", "bomber", "star"))


def wanting(wins, a="", b="", **more):
    return StagedGame(
        f"Me:mine {a}", b, own=[own_card("mine", wins=wins), own_card("star")], **more
    )


def result(staged, name="Me"):
    return staged.result(name).won, staged.result(name).reason


@pytest.mark.parametrize("edition", ["standard", "parlour"])
@pytest.mark.parametrize("negated", [False, True])
@pytest.mark.parametrize(
    ("wins", "sent", "holds", "reason"),
    [
        (ANN, "Pat", True, "Ended in room A with the President."),
        (ANN, "Me", False, "Ended in room B away from the President."),
        (
            {"together": ["president", "bomber"]},
            "Ann",
            True,
            "The President ended with the Bomber.",
        ),
        ({"together": ["bomber", "mine"]}, "Pat", False, "The Bomber ended away from the Mine."),
        ({"shared": "president"}, "Pat", True, "Shared cards with the President."),
        ({"shared": "bomber"}, "Pat", False, "Never shared cards with the Bomber."),
        ({"outcome": "red"}, "Ann", True, "The game went to Red."),
        ({"outcome": "neither"}, "Pat", False, "The game went to Blue."),
        ("alive", "Pat", True, "Survived in room A."),
        ("alive", "Me", False, "Died in the blast in room B."),
        ("leader", "Pat", False, "Was not a leader at the end."),
        ("stayed", "Pat", True, "Never left room A."),
        ("stayed", "Me", False, "Changed rooms 1 time."),
        ({"hostage": 1}, "Me", True, "Was a hostage in 1 of the 3 rounds."),
        ({"hostage": 2}, "Me", False, "Was a hostage in 1 of the 3 rounds."),
    ],
)
def test_each_objective_has_a_reason_that_is_true_either_way(
    wins, sent, holds, reason, negated, edition
):
    staged = wanting({"not": wins} if negated else wins, edition=edition)
    staged.share("Me", "Ann").finish(sent)
    reason = reason.replace("President", "VIP") if edition == "parlour" else reason
    assert result(staged) == (holds != negated, reason)


def test_only_the_lead_at_the_end_counts():
    staged = wanting("leader").hand_over("Lea", "Me")
    assert result(staged.finish()) == (True, "Led room A at the end.")
    staged = wanting("leader").hand_over("Lea", "Me").hand_over("Me", "Ann")
    assert not staged.finish().result("Me").won


def test_a_bounce_is_a_move_but_no_turn_as_a_hostage():
    staged = wanting({"any": ["stayed", {"hostage": 1}]}, "red_bouncer", "intern").play(
        "red_bouncer power Me"
    )
    assert not staged.finish().result("Me").won


def test_a_dud_kills_nobody():
    assert wanting("alive", "doctor", "engineer").finish("Me").result("Me").won


@pytest.mark.parametrize(
    ("wins", "won", "reason"),
    [
        (
            {"all": [ANN, "leader"]},
            False,
            "Ended in room A with the President. Was not a leader at the end.",
        ),
        ({"all": [ANN, "alive", "leader"]}, False, "Was not a leader at the end."),
        ({"any": [BO, "leader", "stayed"]}, True, "Never left room A."),
        ({"not": {"any": [BO, "leader", "alive"]}}, False, "Survived in room A."),
        ({"any": ["alive", {"not": "alive"}]}, True, "Survived in room A."),
        (
            {"all": [{"not": {"together": ["president", "bomber"]}}, BO]},
            False,
            "Ended in room A away from the Bomber, but the President ended away from the Bomber.",
        ),
    ],
)
def test_a_long_objective_is_explained_by_what_decided_it(wins, won, reason):
    assert result(wanting(wins).finish()) == (won, reason)


@pytest.mark.parametrize(
    "wins",
    [
        {"not": STAR},
        {"not": {"shared": "star"}},
        {"not": {"together": ["star", "bomber"]}},
        {"any": ["alive", STAR]},
        {"any": ["alive", "stayed", {"not": {"all": ["leader", STAR]}}]},
    ],
)
def test_a_card_that_nobody_holds_fails_the_whole_objective(wins):
    won, reason = result(wanting(wins, "daughter", "martyr", buried="star").finish())
    assert not won
    assert reason.endswith("Nobody held the Star at the end, so a goal that names it fails.")


def test_a_stand_in_counts_for_the_card_that_is_named():
    wins = {"all": [ANN, {"shared": "president"}, {"together": ["president", "mine"]}]}
    staged = wanting(wins, "daughter", "martyr", buried="president").share("Me", "daughter")
    assert staged.finish().result("Me").won


def test_a_share_is_no_credit_to_the_next_holder_of_the_card():
    staged = wanting({"shared": "president"}, "hot_potato").share("Me", "Ann")
    assert not staged.share("Me", "hot_potato").finish().result("hot_potato").won


def test_the_checklist_tells_a_share_to_seek_from_one_to_avoid():
    wins = {"all": [{"shared": "bomber"}, {"not": {"shared": "president"}}]}
    staged = wanting(wins, "daughter", buried="star").share("Me", "Ann")
    assert [(task.text, task.done) for task in staged.hand("Me").tasks] == [
        ("Share cards with the Bomber", False),
        ("Share cards with the President, which counts against you", True),
        ("Avoid sharing cards with the Daughter, if the President is buried", False),
    ]


def test_an_early_ending_judges_things_as_they_stand():
    wins = {"all": [{"outcome": "red"}, {"not": "alive"}, "stayed"]}
    assert wanting(wins, "dr_boom").share("dr_boom", "Ann").result("Me").won


def test_a_team_card_with_an_objective_wins_by_that_alone():
    pair = own_card("homebody", "both", wins="stayed")
    staged = StagedGame("blue_homebody red_homebody Red:red_homebody", own=[pair])
    assert staged.finish("blue_homebody").winners == BLUES | {"red_homebody", "Red"}


def test_honour_is_asked_last_in_seat_order_of_every_holder():
    pair = own_card("poet", "both", wins="honour")
    staged = StagedGame("One:red_poet Two:blue_poet", "sniper Three:red_poet", own=[pair]).finish()
    assert staged.refusal("One call yes") == "not_your_turn"
    offer = staged.play("sniper call Ann").can("One").call
    assert offer.text == "On your honour: have you met the goal on your card?"
    assert [(each.answer, each.label) for each in offer.answers] == [("yes", "Yes"), ("no", "No")]
    assert staged.why("One call blue") == "That is not a possible call. Call Yes or No."
    assert staged.refusal("Two call yes") == "not_your_turn"
    staged.play("One call yes", "Two call no", "host move_on call")
    assert staged.winners == BLUES | {"One"}
    assert staged.verdict.steps[1] == "One, the Red Poet, said yes, on their honour."
    assert [staged.result(name).reason for name in ("One", "Two", "Three")] == [
        "Said, on their honour, that they had met their goal.",
        "Said, on their honour, that they had not met their goal.",
        "Made no call.",
    ]


def test_nobody_is_asked_on_their_honour_after_an_early_ending():
    assert result(wanting("honour", "dr_boom").share("dr_boom", "Ann")) == (False, "Made no call.")


@pytest.mark.parametrize("id", ["yes", "no", "neither", "team", "power", "own", "spouse"])
def test_an_identifier_is_mistaken_for_nothing_else(id):
    card = own_card(id, name="Spouse", text="{ $x } <b>", wins="honour")
    staged = StagedGame(f"Me:{id} gambler", own=[card])
    stored = staged.game.edition.in_play(staged.game.deck).cards[id]
    assert (stored.name.key, stored.text.key) == ("text_verbatim", "text_verbatim")
    staged.finish().play("gambler call neither", "Me call yes")
    assert staged.verdict.steps[:2] == (
        "gambler, the Gambler, called Neither.",
        "Me, the Spouse, said yes, on their honour.",
    )


def test_the_private_eye_can_call_an_own_card_whatever_its_identifier():
    staged = StagedGame("private_eye daughter martyr", buried="yes", own=[own_card("yes")])
    staged.finish().play("private_eye call yes")
    assert result(staged, "private_eye") == (True, "Called the Yes, which was the buried card.")


def holding(a="", b="", edition="standard", **traits):
    return StagedGame(f"Me:mine {a}", b, own=[own_card("mine", "red", **traits)], edition=edition)


def test_an_immune_card_acts_on_others_and_stays_untouched():
    staged = holding("red_criminal", starts=["immune"], power="agent", gives="cursed")
    staged.play("Me power red_criminal")
    assert (staged.conditions("Me"), staged.conditions("red_criminal")) == ({"immune"}, {"cursed"})


def test_a_blind_agent_forces_a_share_and_sees_nothing():
    staged = holding(starts=["blind"], power="agent").play("Me power Ann")
    assert (staged.seen("Me"), staged.shared("Me")) == ({}, {"Ann": "card"})


def test_a_shy_card_has_its_power_only_once_it_is_cured():
    staged = holding("red_psychologist", starts=["shy"], power="usurper")
    assert staged.refusal("Me power") == "condition"
    staged.play("red_psychologist reveal Me card").share("Me", "red_psychologist")
    assert staged.play("Me power").leader() == "Me"


def test_a_card_that_cleanses_and_gives_leaves_only_its_gift():
    staged = holding("Lep:nuclear_tyrant zombie", cleanses=True, gives="shy")
    assert staged.share("Me", "Lep").conditions("Lep") == {"shy"}
    assert staged.share("Me", "zombie").conditions("zombie") == {"shy", "zombie"}


def test_immunity_that_a_share_gives_stops_the_swap_that_would_follow():
    staged = holding("hot_potato", gives="immune").share("Me", "hot_potato")
    assert (staged["hot_potato"].card, staged.conditions("hot_potato")) == (
        "hot_potato",
        {"immune"},
    )


def test_a_player_who_becomes_paranoid_has_one_share_from_then_on():
    staged = holding(gives="paranoid").share("Ann", "Pat").share("Ann", "Me").share("Ann", "Lea")
    assert staged.refusal("Ann ask Pat card") == "condition"


def test_a_player_who_is_blinded_saw_that_share_and_sees_no_more():
    staged = holding(gives="blind").share("Ann", "Me").share("Ann", "Pat")
    assert staged.seen("Ann") == {"Me": ["mine"]}


@pytest.mark.parametrize("gift", ["blind", "immune"])
def test_the_drunk_sobers_clean_and_sees_what_lies_face_up(gift):
    own = [own_card("mine", gives=gift)]
    staged = StagedGame("mine drunk red_usurper", sober="intern", own=own).share("mine", "drunk")
    staged.play("red_usurper power").to_last_round()
    assert (staged["drunk"].card, staged.conditions("drunk")) == ("intern", set())
    assert staged.seen("drunk")["red_usurper"] == ["red_usurper"]


def test_love_replaces_a_team_in_the_parlour_edition_too():
    staged = holding(power="cupid", edition="parlour").play("Me power Ann Pat").finish()
    assert staged.winners == {"Lea", "Pia"}


def test_the_parlour_bell_does_not_send_a_held_player_once_another_is_free():
    own = [own_card("guard", power="security"), own_card("door", power="bouncer")]
    staged = StagedGame("guard", "door Bob:blue_team", own=own, edition="parlour", hostages=(3, 1))
    staged.play("guard power Ann", "Lea pick Ann Pat guard", "door power Bob", "host bell")
    assert not staged.public.ready["A"]
    assert staged.play("Lea send Bob Pat guard").public.ready["A"]
