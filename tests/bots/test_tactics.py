import pytest

from tests.bots.scenes import ANN, BO, CY, DI, ED, FLO, GUS, HAL, HOST, Scene
from tworooms.bots.smart.bot import SmartBot
from tworooms.engine import commands as do


def led_by_ann(room_a, room_b, rounds_played=0, volunteered=True, **options):
    """Rooms of four. Ann has seen hers, and Di and Hal have changed places in each past round."""
    scene = Scene(room_a, room_b, bots=[ANN], **options)
    scene.do(BO, do.Appoint(ANN))
    scene.do(FLO, do.Appoint(ED))
    for going in [(DI, HAL), (HAL, DI)][:rounds_played]:
        scene.exchange(*going)
    for id in (id for id in scene.game.rooms["A"].members if id != ANN):
        if volunteered:
            scene.show(ANN, id)
        else:
            scene.do(ANN, do.Ask(id, "card"))
            scene.do(id, do.Accept(ANN))
    return scene


def sent_after_the_bell(scene):
    scene.do(HOST, do.Bell())
    scene.wait(10)
    (send,) = scene.made(do.Send)
    return set(send.players)


def test_colours_come_first_where_they_are_allowed():
    scene = Scene(
        "blue_team president red_team", "bomber blue_team red_team", [ANN], showing="colour"
    )
    scene.wait(10)
    assert scene.moves[0][2].what == "colour"


def test_the_president_shares_cards_only_with_a_proven_friend():
    scene = Scene("president blue_team red_team", "bomber blue_team red_team", [ANN])
    scene.do(BO, do.Ask(ANN, "card"))
    scene.wait(10)
    assert scene.made(do.Decline) == [do.Decline(BO)]
    scene.show(ANN, BO, CY)
    scene.do(BO, do.Ask(ANN, "card"))
    scene.do(CY, do.Ask(ANN, "card"))
    scene.wait(60)
    assert ANN in scene.game.players[BO].seen
    assert ANN not in scene.game.players[CY].seen


@pytest.mark.parametrize("showing", ["card", "colour"])
def test_helpers_find_their_principals(showing):
    rooms = "president doctor red_team", "bomber engineer blue_team"
    scene = Scene(*rooms, bots=range(ANN, GUS), showing=showing)
    scene.wait(90)
    assert "doctor" in scene.game.players[ANN].tenure.met
    assert "engineer" in scene.game.players[DI].tenure.met


def test_the_president_foils_a_tyrant_and_keeps_away_from_dr_boom():
    scene = Scene("president nuclear_tyrant dr_boom", "bomber tuesday_knight gambler", [ANN, CY])
    scene.show(ANN, BO)
    scene.wait(120)
    assert scene.game.players[ANN].tenure.met == {"nuclear_tyrant"}
    assert do.Ask(ANN, "card") in scene.made(do.Ask, by=CY)


@pytest.mark.parametrize("card", ["zombie", "hot_potato", "mi6"])
def test_those_who_live_by_shares_ask_everyone(card):
    scene = Scene(f"{card} president red_team blue_team", "bomber blue_team red_team", [ANN])
    scene.wait(90)
    assert {ask.player for ask in scene.made(do.Ask)} == {BO, CY, DI}


def test_a_known_zombie_is_turned_down():
    scene = Scene("blue_team zombie red_team blue_team", "bomber president red_team", [ANN])
    scene.show(ANN, BO)
    scene.do(BO, do.Ask(ANN, "card"))
    scene.wait(10)
    assert scene.made(do.Decline) == [do.Decline(BO)]


def test_friends_unseat_a_hostile_leader():
    rooms = "red_team blue_team blue_team president", "bomber red_team red_team blue_team"
    scene = Scene(*rooms, bots=[BO, CY, DI])
    scene.do(BO, do.Appoint(ANN))
    scene.do(ANN, do.Reveal(None, "card"))
    scene.wait(120)
    assert scene.game.rooms["A"].leader in (BO, CY)


def test_blue_parts_the_president_from_the_bomber_at_the_last_exchange():
    rooms = "blue_team president bomber red_team", "red_team red_team blue_team blue_team"
    assert sent_after_the_bell(led_by_ann(*rooms, rounds_played=2)) <= {BO, CY}


def test_red_keeps_them_together():
    rooms = "red_team president bomber blue_team", "red_team red_team blue_team blue_team"
    assert sent_after_the_bell(led_by_ann(*rooms, rounds_played=2)) == {DI}


@pytest.mark.parametrize("forgets", [False, True])
def test_red_sends_the_bomber_after_a_president_who_must_be_in_the_other_room(forgets):
    rooms = "red_team blue_team bomber blue_team", "red_team red_team president blue_team"
    scene = led_by_ann(*rooms, rounds_played=2, volunteered=False)
    scene.wait(20)
    if forgets:
        scene.bots[ANN] = SmartBot(scene.bots[ANN]._rng)
    assert sent_after_the_bell(scene) == {CY}


def test_against_a_team_that_plays_for_itself_the_last_exchange_cannot_be_read():
    rooms = "red_team blue_team bomber blue_team", "red_team red_team president blue_team"
    scenes = (led_by_ann(*rooms, rounds_played=2, seed=seed) for seed in range(12))
    assert {CY in sent_after_the_bell(scene) for scene in scenes} == {True, False}


def test_a_leader_sends_the_doctor_to_the_president():
    rooms = "blue_team red_team doctor engineer", "president bomber red_team blue_team"
    assert sent_after_the_bell(led_by_ann(*rooms)) == {CY}


def test_a_grey_leader_sends_for_its_own_objective():
    rooms = "survivor red_team bomber blue_team", "president gambler red_team blue_team"
    assert sent_after_the_bell(led_by_ann(*rooms, rounds_played=2)) == {CY}


def test_hate_replaces_the_objective_of_a_team_card():
    rooms = "red_team president bomber eris", "red_team cupid blue_team blue_team"
    scene = led_by_ann(*rooms, rounds_played=2)
    scene.do(DI, do.UsePower((ANN, BO)))
    assert sent_after_the_bell(scene) == {BO}


def test_a_parlour_leader_has_picked_by_the_bell():
    rooms = "red_team blue_team bomber blue_team", "red_team red_team president blue_team"
    scene = led_by_ann(*rooms, edition="parlour", showing="card")
    scene.wait(180)
    assert scene.game.rooms["A"].committed
    assert scene.made(do.Send) == []


def test_cupid_binds_the_president_to_the_bomber():
    scene = led_by_ann("cupid president bomber blue_team", "eris red_team red_team blue_team")
    scene.wait(20)
    assert scene.game.players[BO].partner == CY


def test_an_enforcer_brings_the_doctor_to_the_president():
    rooms = "blue_enforcer president doctor engineer", "bomber red_enforcer red_team blue_team"
    scene = led_by_ann(*rooms)
    scene.wait(20)
    assert "doctor" in scene.game.players[BO].tenure.met


def test_a_sniper_calls_the_target_that_it_saw():
    scene = led_by_ann("sniper decoy target president", "bomber gambler red_team blue_team", 2)
    scene.exchange(DI, HAL)
    scene.do(FLO, do.MakeCall("red"))
    scene.wait(10)
    assert scene.made(do.MakeCall) == [do.MakeCall(CY)]


def test_a_gambler_calls_what_it_can_deduce():
    scene = led_by_ann(
        "gambler bomber president blue_team", "intern red_team red_team blue_team", 2
    )
    scene.exchange(DI, HAL)
    scene.wait(10)
    assert scene.made(do.MakeCall) == [do.MakeCall("red")]
