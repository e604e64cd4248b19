"""One party of bots, with the referee that a server has and a clock that does not wait."""

from collections.abc import Iterator, Mapping
from random import Random

from tworooms.bots.policies import Policy
from tworooms.decks.plan import Choice
from tworooms.engine.commands import Begin
from tworooms.engine.state import Game
from tworooms.engine.terms import Refusal
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import commands as ask
from tworooms.party.context import Context, Sender
from tworooms.party.decide import AnyCommand, PartyDecision, decide
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.party.log import VERSION
from tworooms.party.state import Party

_HOST = Sender(1, "host")
_SECOND = 1000
_GRACE_A_ROUND = 3600
"""Seconds that a round may take beyond its clock before the game counts as stuck."""


def _by_the_host(party: Party, command: AnyCommand, rng: Random) -> Party:
    decision = decide(party, _HOST, command, Context(0, rng))
    if isinstance(decision, Refusal):
        raise ValueError(decision.reason)
    return decision.party


def lobby_of_bots(players: int, choice: Choice, chat: bool) -> Party:
    party = founded(Founded(VERSION, "BOTS", "host"))
    for command in (ask.AddBots(players), ask.Choose(choice), ask.SetRemote(chat)):
        party = _by_the_host(party, command, Random(0))
    return party


class BotGame(LiveParty):
    """`policies` are by the team of the card that a player is dealt."""

    def __init__(self, lobby: Party, policies: Mapping[str, Policy], rng: Random) -> None:
        party = _by_the_host(_by_the_host(lobby, ask.DealCards(), rng), Begin(), rng)
        super().__init__(party, rng, Crew(rng, policies))
        self.now = 0
        self.refusals: list[Refusal] = []

    @property
    def game(self) -> Game:
        assert self.party.game is not None
        return self.party.game

    def play(self) -> Game:
        """The game at its end, or with no verdict if it is stuck."""
        for _ in self.seconds():
            pass
        return self.game

    def seconds(self) -> Iterator[None]:
        """Plays the game, and gives way after each of its seconds."""
        limit = sum((round.seconds or 0) + _GRACE_A_ROUND for round in self.game.deal.schedule)
        while self.party.running and self.now < limit * _SECOND:
            self.pass_a_second()
            yield

    def pass_a_second(self) -> None:
        self.now += _SECOND
        if due := self.overdue(self.now):
            self._settle(due[0])
        for move in filter(None, self.bot_looks(self.now)):
            self._settle(self.decide(move.sender, move.command, self.now, move.at))

    def _settle(self, decision: PartyDecision | Refusal) -> None:
        if isinstance(decision, Refusal):
            self.refusals.append(decision)
        else:
            self.take(decision.party, decision.events)
