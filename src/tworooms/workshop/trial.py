"""Bot games with a card that is being edited, in steps so small that nothing waits for one."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tworooms.decks.plan import Choice, Plan
from tworooms.decks.planning import plan
from tworooms.engine.objectives import CalledYes
from tworooms.engine.settings import Settings
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId, Refusal, Value
from tworooms.simulation.tally import CardTally, Trial, set_up
from tworooms.text.message import Message
from tworooms.workshop.drafts import DraftCard

MOST_GAMES = 200
MOST_BOTS = 40
_USUAL_BOTS = 10
_LONGEST_ROUND_MINUTES = 5
_MOST_MENDS = 4


class CardTrial(Value, frozen=True):
    """Bot play. `games` are those that ended with the card in someone's hand.

    The two of a pair share one game's win, so `wins` can be a fraction. `low` and `high` bound a
    95% interval of `rate`. For a card that wins on its holder's `honour`, these say nothing.
    """

    players: int
    deck: dict[CardId, int]
    games: int
    wins: float
    rate: float
    low: float
    high: float
    summary: Message
    notes: tuple[Message, ...]
    honour: bool = False


class _Deck(NamedTuple):
    plan: Plan
    notes: list[Message]


class Tryout:
    """Iterating over it plays the games. It may be stopped after any step."""

    def __init__(self, draft: DraftCard, players: int | None) -> None:
        self._draft = draft
        self._players = min(players or _USUAL_BOTS, MOST_BOTS)
        self._deck: _Deck | None = None
        self._by_card = {card.id: CardTally() for card in draft.cards}
        self.tally = CardTally()
        self.refusal = Refusal("server_full", Message("workshop_too_slow"))

    def __iter__(self) -> Iterator[None]:
        yield from self._find_deck()
        if self._deck is None:
            return
        planned = self._deck.plan
        for bots in set_up(Trial(planned.players, planned.choice, MOST_GAMES, seed=0)):
            yield from bots.seconds()
            self._count(bots.game)

    def _find_deck(self) -> Iterator[None]:
        draft = self._draft
        hosts = replace(draft.choice, cards=(*draft.choice.cards, *self._missing(draft.choice)))
        small = replace(hosts, cards=(), settings=Settings(edition=hosts.settings.edition))
        small = replace(small, cards=self._missing(small))
        for choice in (hosts, small):
            for planned in self._attempts(choice, mend=choice is small):
                yield
                if not planned.problems:
                    notes = [] if choice is hosts else [Message("workshop_trial_small_deck")]
                    if choice is hosts and draft.lacking:
                        notes += [Message("workshop_trial_added", cards=draft.names(draft.lacking))]
                    self._deck = _with_short_rounds(planned, notes)
                    return
                cause = planned.problems[0].text
                self.refusal = Refusal("illegal_card", Message("workshop_no_deck", cause=cause))

    def _missing(self, choice: Choice) -> tuple[CardId, ...]:
        return tuple(id for id in self._draft.needed if id not in choice.cards)

    def _attempts(self, choice: Choice, mend: bool) -> Iterator[Plan]:
        """With the host's number of players if the cards allow it, or else the next that does."""
        for _ in range(_MOST_MENDS if mend else 1):
            yield (planned := plan(choice, self._players))
            fewest = max(planned.players, 2 * max(choice.settings.hostages or [0]) + 2)
            for players in (fewest, fewest + 1):
                if self._players < players <= MOST_BOTS:
                    yield (planned := plan(choice, players))
            fixes = (fix.choice for problem in planned.problems for fix in problem.fixes)
            choice = next((fixed for fixed in fixes if not self._missing(fixed)), choice)

    def _count(self, game: Game) -> None:
        results = game.verdict.results.values() if game.verdict else ()
        held = [result for result in results if result.card in self._by_card]
        self.tally.add([result.won for result in held])
        for id, tally in self._by_card.items():
            tally.add([result.won for result in held if result.card == id])

    def report(self) -> CardTrial | Refusal:
        if self._deck is None:
            return self.refusal
        if not self.tally.games:
            return Refusal("server_full", Message("workshop_too_slow"))
        (planned, notes), tally, cards = self._deck, self.tally, self._draft.cards
        rate, low, high = (round(each, 4) for each in tally.rate)
        honour = cards[0].objective == CalledYes()
        summary = Message(
            "workshop_trial_on_honour" if honour else "workshop_trial",
            games=tally.games,
            players=planned.players,
            percent=_percent(rate),
            low=_percent(low),
            high=_percent(high),
        )
        sides = [
            Message("workshop_trial_of_one", card=card.name, percent=_percent(each.rate.rate))
            for card, each in zip(cards, self._by_card.values(), strict=True)
            if len(cards) > 1 and not honour
        ]
        notes = [*sides, *notes, *[Message("workshop_trial_caveat")] * (not honour)]
        figures = tally.games, round(tally.wins, 2), rate, low, high
        return CardTrial(planned.players, planned.deck, *figures, summary, (*notes,), honour)


def _percent(share: float) -> int:
    return round(100 * share)


def _with_short_rounds(planned: Plan, notes: list[Message]) -> _Deck:
    """Bots have done all that they will do long before an hour's round is over."""
    longest = 60 * _LONGEST_ROUND_MINUTES
    lengths = [round.seconds for round in planned.schedule if round.seconds]
    if max(lengths, default=0) <= longest:
        return _Deck(planned, notes)
    settings = replace(planned.choice.settings, timing=tuple(min(s, longest) for s in lengths))
    cut = Message("workshop_trial_short_rounds", minutes=_LONGEST_ROUND_MINUTES)
    return _Deck(plan(replace(planned.choice, settings=settings), planned.players), [*notes, cut])
