"""Bots play for objectives that they have never met, and around the expansion's cards."""

import pytest

from tests.bots.scenes import ANN, BO, CY, DI, ED, FLO, Scene, bot_game, with_short_rounds
from tests.workshop.drafting import draft, every, no, some
from tworooms.bots.smart.aims import aim_of_card
from tworooms.bots.smart.beliefs import Beliefs
from tworooms.bots.smart.courses import Progress
from tworooms.bots.smart.lore import lore_of
from tworooms.bots.smart.phrases import Phrasebook
from tworooms.cards.catalogue import STANDARD
from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.party.meanings import Holds

ME = 2
MET = {"shared": "president"}


def choice_with(wins, **traits):
    made = draft(wins, **traits)
    return Choice(made.choice.settings, tuple(made.needed), made.choice.own_cards)


def aim_for(wins, progress=None, **traits):
    return aim_of_card(lore_of(plan(choice_with(wins, **traits), 11)), "mine", ME, progress)


@pytest.mark.parametrize(
    ("wins", "progress", "travel"),
    [
        (some("stayed", {"hostage": 2}), Progress(3), -1),
        (some("stayed", {"hostage": 2}), Progress(2, moves=1), 1),
        (some("stayed", {"hostage": 2}), Progress(1, moves=2), 0),
        (every(some("stayed", "leader"), {"hostage": 1}), Progress(3), 1),
        (some({"hostage": 3}, "leader"), Progress(1), 0),
        (no({"hostage": 2}), Progress(3), 0),
        (no({"hostage": 2}), Progress(2, moves=1), -1),
        (no("stayed"), Progress(2, moves=1), 0),
    ],
)
def test_it_takes_the_way_that_is_still_open(wins, progress, travel):
    assert aim_for(wins, progress).travel == travel


def test_it_seeks_one_card_and_avoids_another():
    aim = aim_for(every(MET, no({"shared": "bomber"})))
    assert (aim.seeks, aim.avoids, aim.hides) == ({"president"}, {"bomber"}, False)


def test_to_live_it_keeps_away_from_the_bomb():
    aim = aim_for("alive")
    endings = [dict(zip(aim.pieces, places, strict=True)) for places in aim.wins]
    assert (len(endings), all(at[ME] != at["bomber"] for at in endings)) == (4, True)


def test_it_joins_the_team_whose_win_is_all_that_it_needs():
    assert aim_for(no({"outcome": "blue"})).team == "red"
    assert aim_for(every({"outcome": "blue"}, "stayed")).team is None


def test_a_team_card_with_its_own_objective_is_nobodys_friend():
    lore = lore_of(plan(choice_with("stayed", colour="blue"), 10))
    assert Beliefs(lore, [ME], [(ME, "mine")]).on_team(ME, "blue") == 0


def test_an_objective_that_names_many_cards_is_still_played():
    loners = [card.id for card in STANDARD.cards.values() if not card.deck.counterpart]
    loners = [id for id in loners if STANDARD.cards[id].difficulty == 1][:12]
    choice = choice_with(some(*({"with": id} for id in ("president", "bomber", *loners))))
    planned = plan(choice, 6)
    assert len(aim_of_card(lore_of(planned), "mine", ME).wins) <= 2**7
    assert bot_game(planned.players, with_short_rounds(choice, 30)).play().verdict


def won_by_the_holder(choice, games, **options):
    results = (bot_game(9, choice, seed, **options).play().verdict.results for seed in range(games))
    return sum(each.won for result in results for each in result.values() if each.card == "mine")


def test_it_gets_what_it_can_get_by_itself():
    assert won_by_the_holder(choice_with(no(some(MET, {"shared": "bomber"}))), 10) == 10
    assert won_by_the_holder(choice_with(no("leader")), 10) >= 9


def test_on_its_honour_it_answers_either_way():
    assert 0 < won_by_the_holder(with_short_rounds(choice_with("honour"), 10), 12) < 12


@pytest.mark.parametrize("card", ["illuminati", "the_black", "yog_sothoth"])
def test_careful_bots_go_on_sharing_but_not_with_a_card_that_wins_at_once(card):
    for seed in range(4):
        game = bot_game(9, Choice(cards=(card, "doctor", "engineer")), seed).play()
        assert not game.verdict.early
        assert any(player.tenure.met for player in game.players.values())


@pytest.mark.parametrize(("card", "what"), [("illuminati", "card"), ("the_black", "colour")])
def test_a_card_that_wins_at_once_asks_for_its_share(card, what):
    scene = Scene(f"{card} president red_team blue_team", "bomber blue_team red_team", bots=[ANN])
    scene.wait(60)
    assert {ask.what for ask in scene.made(do.Ask)} == {what}
    assert scene.made(do.Reveal) == []


def test_a_tentaclese_brings_a_player_over():
    rooms = "red_tentaclese president blue_team", "bomber blue_tentaclese red_team gambler"
    scene = Scene(*rooms, bots=[ANN])
    scene.wait(120)
    assert (len(scene.made(do.UsePower)), len(scene.game.rooms["A"].members)) == (1, 4)


def test_a_telepath_names_someone_across_the_hall():
    rooms = "telepath president red_team", "bomber blue_team red_team blue_team"
    scene = Scene(*rooms, bots=[ANN], hostages=(1,))
    scene.wait(30)
    ((named,),) = (use.players for use in scene.made(do.UsePower))
    assert scene.game.players[named].room == "B"


def test_a_player_who_has_lost_early_gives_up_and_calls_the_outcome():
    rooms = "agoraphobe president red_team", "bomber blue_team red_team blue_team"
    scene = Scene(*rooms, bots=[ANN], hostages=(1, 1), variations=("premature_loss",))
    scene.do(CY, do.Appoint(BO))
    scene.do(ED, do.Appoint(DI))
    scene.exchange(ANN, FLO)
    scene.wait(10)
    assert scene.bots[ANN]._mind.aim.travel == 0
    scene.exchange(CY, ED)
    scene.wait(10)
    assert len(scene.made(do.MakeCall)) == 1


@pytest.mark.parametrize(
    ("name", "typed", "face"),
    [
        ("Bodyguard", "Bo is the bodyguard", "mine"),
        ("The Boss", "Bo is the Boss", "mine"),
        ("Dr. No", "Bo is Dr. No", "mine"),
        ("Man in a Hat Who Is Late", "Bo is a man in a hat who is late", "mine"),
        ("President", "Bo is the President", "president"),
        ("Red", "Bo is red", "red"),
    ],
)
def test_an_own_cards_name_is_understood_unless_it_is_taken(name, typed, face):
    own = OwnCard("mine", name, "grey", "So.", wins="alive")
    book = Phrasebook({BO: "Bo"}, lore_of(plan(Choice(Settings(), ("mine",), (own,)), 7)))
    assert book.read(typed, ANN) == [Holds(BO, face)]
