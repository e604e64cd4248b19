"""What each policy is worth. The docs have the figures of longer runs."""

from functools import partial

import pytest

from tests.bots.scenes import ALL_SMART, bot_game
from tworooms.bots.policies import POLICIES
from tworooms.bots.smart.bot import SmartBot
from tworooms.bots.smart.wits import HONEST
from tworooms.decks.plan import Choice
from tworooms.engine.commands import Send
from tworooms.party.meanings import Challenge, Clash, Holds
from tworooms.simulation.tally import Tally, Trial, play


def tally_of(trial):
    tally = Tally()
    for game in play(trial):
        tally.add(game)
    assert tally.stuck == 0
    return tally


@pytest.mark.parametrize(
    ("rival", "chat", "games"), [("honest", False, 50), ("trusting", True, 25)]
)
def test_smart_bots_win_most_games_from_the_two_sides(rival, chat, games):
    trial = Trial(12, Choice(), games, seed=1, chat=chat)
    as_blue = tally_of(trial._replace(red=rival)).outcomes["blue"]
    as_red = tally_of(trial._replace(blue=rival)).outcomes["red"]
    assert as_blue + as_red > 1.15 * games


@pytest.mark.parametrize(
    ("players", "cards"),
    [
        (9, ("zombie",)),
        (12, ("mastermind", "anarchist")),
        (12, ("nuclear_tyrant", "gambler")),
    ],
)
def test_a_card_that_everyone_is_against_sometimes_wins(players, cards):
    games = play(Trial(players, Choice(cards=cards), games=60, seed=1))
    results = (each for game in games for each in game.verdict.results.values())
    assert any(result.won for result in results if result.card == cards[0])


@pytest.mark.parametrize(("policy", "lies"), [("honest", False), ("smart", True)])
def test_only_honest_bots_never_lie(policy, lies):
    bots = bot_game(12, chat=True, policies=dict.fromkeys(ALL_SMART, POLICIES[policy]))
    game = bots.play()
    said = [
        m for lines in bots.party.heard.values() for line in lines.values() for m in line.meanings
    ]
    cards = {id: game.card_of(player) for id, player in game.players.items()}
    claims = [(each.face, cards[each.player]) for each in said if isinstance(each, Holds)]
    assert claims
    assert any(face not in (card.id, card.team) for face, card in claims) == lies
    assert any(isinstance(each, Challenge | Clash) for each in said) == lies


@pytest.mark.parametrize(
    ("number", "chat", "count", "sent"),
    [
        (0, False, 142, [(9, 12), (5, 6), (3,), (5,), (10,), (13,)]),
        (1, False, 149, [(2, 7), (6, 4), (6,), (3,), (5,), (13,)]),
        (0, True, 175, [(9, 12), (5, 6), (11,), (8,), (13,), (10,)]),
        (1, True, 182, [(2, 7), (6, 4), (4,), (13,), (3,), (9,)]),
    ],
)
def test_honest_bots_play_as_those_of_the_first_release(number, chat, count, sent):
    """The count of moves, and the hostages, are what the bots of 0.1.0 made of the same deals."""
    moves = []

    class Recorded(SmartBot):
        def look(self, view, now):
            move = super().look(view, now)
            moves.extend(filter(None, [move]))
            return move

    policies = dict.fromkeys(ALL_SMART, partial(Recorded, wits=HONEST))
    bot_game(12, seed=f"1 {number}", chat=chat, policies=policies).play()
    assert len(moves) == count
    assert [move.players for move in moves if isinstance(move, Send)] == sent
