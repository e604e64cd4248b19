from random import Random

import pytest

from tests.bots.scenes import ALL_SMART, bot_game, with_short_rounds
from tests.inventing import invented_setup
from tests.parties import EVERY_CARD, card_name, random_setup
from tworooms.bots.policies import POLICIES
from tworooms.bots.smart.bot import SmartBot
from tworooms.decks.plan import Choice
from tworooms.decks.shipped import PLAYSETS
from tworooms.simulation.tally import Tally, Trial, play


@pytest.mark.parametrize("playset", PLAYSETS, ids=lambda playset: playset.name.key)
def test_bots_finish_a_shipped_playset_at_every_size(playset):
    choice = with_short_rounds(playset.choice, 10)
    for players in range(playset.fewest, playset.most + 1):
        bots = bot_game(players, choice, seed=players, chat=players % 4 == 0)
        assert bots.play().verdict, players
        assert bots.refusals == []


@pytest.mark.parametrize("favourite", EVERY_CARD, ids=card_name)
def test_bots_play_every_card_legally_under_any_settings(favourite):
    rng = Random(card_name(favourite))
    players, choice = random_setup(rng, favourite)
    bots = bot_game(players, with_short_rounds(choice, 45), rng.random(), chat=rng.random() < 0.5)
    assert bots.play().verdict
    assert bots.refusals == []


@pytest.mark.parametrize("seed", range(60))
def test_bots_play_own_cards_legally_under_house_rules(seed):
    rng = Random(seed)
    players, choice = invented_setup(rng)
    policies = {team: POLICIES[rng.choice(["smart", "smart", "random"])] for team in ALL_SMART}
    bots = bot_game(players, with_short_rounds(choice, 45), seed, seed % 2 == 0, policies)
    assert bots.play().verdict
    assert bots.refusals == []


@pytest.mark.parametrize("setup", [random_setup, invented_setup])
@pytest.mark.parametrize("seed", range(8))
def test_bots_that_keep_losing_their_memory_still_finish(seed, setup):
    rng = Random(seed)
    players, choice = setup(rng)
    bots = bot_game(players, with_short_rounds(choice, 45), seed, chat=True)
    for _ in range(5):
        for _ in range(25):
            bots.pass_a_second()
        bots.crew.bots = {id: SmartBot(rng) for id in bots.crew.bots}
    assert bots.play().verdict
    assert bots.refusals == []


@pytest.mark.parametrize(("team", "rival"), [("blue", "red"), ("red", "blue")])
def test_a_smart_team_beats_a_random_one(team, rival):
    tally = Tally()
    for game in play(Trial(12, Choice(), games=80, seed=1, **{rival: "random"})):
        tally.add(game)
    assert tally.stuck == 0
    assert tally.rate(team).low > 0.75
