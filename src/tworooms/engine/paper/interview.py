"""The questions that settle a game with paper cards: only those that this ending needs."""

from functools import cached_property

from tworooms.engine.cards import Card
from tworooms.engine.ending import HEADLINES, conclude
from tworooms.engine.paper.views import Question
from tworooms.engine.state import Game
from tworooms.engine.terms import ROOMS, CardId, Room
from tworooms.engine.views import Answer, Verdict

_YES_OR_NO = (Answer("yes", "Yes"), Answer("no", "No"))
_OTHER = "other"


class _Unanswered(Exception):
    pass


def interview(game: Game) -> Question | Verdict:
    """Works the ending out from the answers so far, and stops at the first fact that is missing."""
    try:
        return _Table(game).verdict()
    except _Unanswered as gap:
        question: Question = gap.args[0]
        return question


class _Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = [card for card in game.edition.cards.values() if card.id in game.deck]
        self.asked: dict[str, str] = {}

    def ask(self, text: str, answers: tuple[Answer, ...]) -> str:
        if text not in self.asked:
            number = len(self.asked)
            if number == len(self.game.answers):
                raise _Unanswered(Question(number, text, answers))
            self.asked[text] = self.game.answers[number]
        return self.asked[text]

    def verdict(self) -> Verdict:
        callers = sorted((card.call.order, card.id, card) for card in self.cards if card.call)
        calls = [(card, self.hear_call(card)) for _, _, card in callers]
        ending = conclude(self.game.edition, self.game.deck, self)
        bets = [
            f"The {card.name} called {answer.title()}, and "
            f"{'wins' if answer == ending.outcome else 'loses'}."
            for card, answer in calls
            if answer != _OTHER
        ]
        outcome = ending.outcome
        return Verdict(outcome, HEADLINES[outcome], (*ending.steps, *bets), ending.blasts, {})

    def hear_call(self, card: Card) -> str:
        assert card.call is not None
        if card.call.about != "outcome":
            guess = "the buried card" if card.call.about == "buried_card" else "a player"
            text = f"Keep your cards hidden. {card.name}: step forward, and name {guess}."
            return self.ask(text, (Answer(_OTHER, "Done"),))
        text = f"Keep your cards hidden. {card.name}: step forward. Who do you say has won?"
        outcomes = (Answer(outcome, outcome.title()) for outcome in card.call.outcomes)
        return self.ask(text, (*outcomes, Answer(_OTHER, "Nobody steps forward")))

    @cached_property
    def buried(self) -> str:
        if not self.game.deal.settings.bury:
            return _OTHER
        roles = {card.stands_in_for for card in self.cards}
        answers = [Answer(card.id, card.name) for card in self.cards if card.id in roles]
        return self.ask("Which card was buried?", (*answers, Answer(_OTHER, "Another card")))

    def acting(self, role: CardId) -> CardId:
        if role != self.buried:
            return role
        return next(card.id for card in self.cards if card.stands_in_for == role)

    def title(self, role: CardId) -> str:
        return self.game.edition.cards[self.acting(role)].title

    def room_of(self, role: CardId) -> Room:
        rooms = tuple(Answer(room, f"Room {room}") for room in ROOMS)
        return "A" if self.ask(f"Which room is {self.title(role)} in?", rooms) == "A" else "B"

    def has_met(self, role: CardId, other: CardId) -> bool:
        text = f"Did {self.title(role)} share cards with {self.title(other)}?"
        return self.ask(text, _YES_OR_NO) == "yes"
