"""Plays many games, and counts who won."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import NamedTuple

from tworooms.bots.policies import POLICIES
from tworooms.decks.plan import Choice
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId, Outcome
from tworooms.simulation.bot_game import BotGame, lobby_of_bots

GREY_POLICY = "smart"
_Z_95 = 1.959964


class Trial(NamedTuple):
    players: int
    choice: Choice
    games: int
    seed: int
    blue: str = "smart"
    red: str = "smart"
    chat: bool = False


def play(trial: Trial) -> Iterator[Game]:
    return (bots.play() for bots in set_up(trial))


def set_up(trial: Trial) -> Iterator[BotGame]:
    """Each game has its own seed, so a longer run starts with the games of a shorter one."""
    lobby = lobby_of_bots(trial.players, trial.choice, trial.chat)
    names = {"blue": trial.blue, "red": trial.red, "grey": GREY_POLICY, "green": GREY_POLICY}
    policies = {team: POLICIES[name] for team, name in names.items()}
    for number in range(trial.games):
        yield BotGame(lobby, policies, Random(f"{trial.seed} {number}"))


class Rate(NamedTuple):
    """A share, with its 95% interval."""

    rate: float
    low: float
    high: float


def wilson(wins: float, trials: int) -> Rate:
    if not trials:
        return Rate(0, 0, 1)
    rate, spread = wins / trials, _Z_95**2 / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return Rate(rate, max(0, middle - half), min(1, middle + half))


@dataclass
class CardTally:
    """Copies of a card mostly win together, so a game counts once however many were dealt."""

    games: int = 0
    wins: float = 0

    def add(self, copies_won: list[bool]) -> None:
        if copies_won:
            self.games += 1
            self.wins += sum(copies_won) / len(copies_won)

    @property
    def rate(self) -> Rate:
        return wilson(self.wins, self.games)


@dataclass
class Tally:
    """A player counts for the card that they were dealt. A stuck game counts for nobody."""

    games: int = 0
    stuck: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    cards: dict[CardId, CardTally] = field(default_factory=dict)

    def add(self, game: Game) -> None:
        self.games += 1
        if game.verdict is None:
            self.stuck += 1
            return
        self.outcomes[game.verdict.outcome] += 1
        results: dict[CardId, list[bool]] = {}
        for seat in game.deal.seats:
            results.setdefault(seat.card, []).append(game.verdict.results[seat.id].won)
        for card, won in results.items():
            self.cards.setdefault(card, CardTally()).add(won)

    def rate(self, outcome: Outcome) -> Rate:
        return wilson(self.outcomes[outcome], self.games - self.stuck)
