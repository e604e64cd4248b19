"""The questions that settle a game with printed cards: only those that this ending needs.

Answers are stored by their place, so a question that is added goes after those of earlier
releases, or has answers by which it is known.
"""

from collections.abc import Iterator
from functools import cached_property

from tworooms.engine.aims import conversions, may_lose_early
from tworooms.engine.conditions import BONDS
from tworooms.engine.explosion import Ending, conclude
from tworooms.engine.rules.calls import YES_OR_NO
from tworooms.engine.state import Game
from tworooms.engine.terms import ROOMS, CardId, Room
from tworooms.engine.traits import Call, Card, Swaps
from tworooms.engine.unrefereed import sudden
from tworooms.engine.unrefereed.view_types import Question
from tworooms.engine.verdict import OUTCOMES, Detail, DetailKind, VerdictFacts
from tworooms.engine.verdict_view import tell
from tworooms.engine.view_types import Answer
from tworooms.text.message import Message, listing, sentences

OTHER = "other"
_ROOMS = tuple(Answer(room, Message("unrefereed_room", room=room)) for room in ROOMS)
_PLAYED_OUT = Answer("played_out", Message("terms_no"))


class _Unanswered(Exception):
    pass


def interview(game: Game) -> Question | VerdictFacts:
    """Works the ending out from the answers so far, and stops at the first fact that is missing."""
    try:
        return _Interview(game).verdict()
    except _Unanswered as gap:
        question: Question = gap.args[0]
        return question


class _Interview:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = [card for card in game.edition.cards.values() if card.id in game.deck]
        self.asked: dict[Message, str] = {}
        self.conversions = conversions(game)
        self.bonds = tuple(each for each in self.conversions if each in BONDS)
        self.catching = tuple(each for each in self.conversions if each not in BONDS)

    def ask(self, text: Message, answers: tuple[Answer, ...], hint: Message | None = None) -> str:
        if text not in self.asked:
            number = len(self.asked)
            if number == len(self.game.answers):
                raise _Unanswered(Question(number, text, answers, hint))
            self.asked[text] = self.game.answers[number]
        return self.asked[text]

    def is_so(self, text: Message, hint: Message | None = None) -> bool:
        return self.ask(text, YES_OR_NO, hint) == "yes"

    def verdict(self) -> VerdictFacts:
        callers, early = self.callers(), self.sudden_ending()
        if early and early.alone:
            headline = Detail("won_alone", cards=(early.alone,))
            return VerdictFacts(early.outcome, headline, early.steps, (), {}, early=True)
        calls = [] if early else [(card, self.hear_call(card, call)) for card, call in callers]
        ending = early or conclude(self.game.edition, self.game.deck, self)
        steps, headline = [*ending.steps], Detail("outcome", sides=(ending.outcome,))
        betting = [card for card, answer in calls if answer != OTHER]
        hopefuls = (card for card in self.cards if card.wins_alone and card not in betting)
        alone = next((card for card in hopefuls if self.prevails(card, bool(early))), None)
        if alone:
            headline = Detail("won_alone", cards=(alone.id,))
            steps.append(Detail("avoided", cards=(alone.id, *map(self.acting, alone.watches))))
        else:
            if self.catching and self.all_caught_it(ending):
                headline = Detail("contagion_won", conditions=self.catching)
                steps.append(Detail("only_infected", conditions=self.catching))
            elif self.catching:
                steps.append(Detail("infected_lose", conditions=self.catching))
            if self.bonds:
                steps.append(Detail("bonds_count", conditions=self.bonds))
            if early and callers:
                steps.append(Detail("no_calls"))
            steps += self.bets(calls, ending)
        return VerdictFacts(
            ending.outcome, headline, tuple(steps), ending.blasts, {}, early=bool(early)
        )

    def callers(self) -> list[tuple[Card, Call]]:
        """A timer knows no seats, so calls of one kind come in the order of their cards."""
        calls = [(card, card.call) for card in self.cards if card.call]
        calls += [
            (card, call) for card in may_lose_early(self.game) if (call := card.second_chance)
        ]
        return sorted(calls, key=lambda each: (each[1].order, each[0].call is None, each[0].id))

    def sudden_ending(self) -> Ending | None:
        shares = sudden.shares(self.game)
        answers = (_PLAYED_OUT, *shares)
        given = self.game.answers
        # A stored game may have begun its answers without this question.
        if not shares or (given and all(given[0] != each.answer for each in answers)):
            return None
        text = Message("unrefereed_ask_sudden_end")
        card = self.ask(text, answers, Message("unrefereed_ask_sudden_end.hint"))
        if card == _PLAYED_OUT.answer:
            return None
        if any(share.answer == card and share.at_once for share in shares):
            return sudden.ending(self.game, card, None)
        place = self.ask(Message("unrefereed_ask_share_room"), _ROOMS)
        return sudden.ending(self.game, card, next((room for room in ROOMS if room == place), None))

    def hear_call(self, card: Card, call: Call) -> str:
        about = call.about if card.call else "second_chance"
        text = Message("unrefereed_ask_call", card=card.name, about=about)
        if call.about != "outcome":
            return self.ask(text, (Answer(OTHER, Message("unrefereed_done")),))
        outcomes = (Answer(side, Message("terms_side", side=side)) for side in call.outcomes)
        return self.ask(text, (*outcomes, Answer(OTHER, Message("unrefereed_no_caller"))))

    def bets(self, calls: list[tuple[Card, str]], ending: Ending) -> Iterator[Detail]:
        """A caller who may have gained a new objective is told only whether the call was right."""
        kind: DetailKind = "bet_judged" if self.conversions else "bet_settled"
        for card, answer in calls:
            if answer != OTHER:
                yield Detail(kind, answer == ending.outcome, (card.id,), sides=(OUTCOMES[answer],))

    def prevails(self, card: Card, early: bool) -> bool:
        """A card that wins alone does so by sharing with none of the cards that it watches."""
        waiting = [each for each in self.cards if each.takes_set_aside and early]
        unheld = self.game.deal.settings.bury or waiting
        answers = (
            (*YES_OR_NO, Answer(OTHER, Message("unrefereed_no_holder"))) if unheld else YES_OR_NO
        )
        shunned = listing(map(self.name, card.watches), "or")
        text = Message("unrefereed_ask_shared", card=card.name, other=shunned)
        if self.ask(text, answers, self.since_dealt(card.name)) != "no":
            return False
        if any(
            self.is_so(Message("unrefereed_ask_set_aside", card=shunned, taker=each.name))
            for each in waiting
        ):
            return False
        states = listing((Message(f"conditions_{id}") for id in self.conversions), "or")
        text = Message("unrefereed_ask_condition", card=card.name, conditions=states)
        return not (self.conversions and self.is_so(text))

    def all_caught_it(self, ending: Ending) -> bool:
        condition = Message(f"conditions_{self.game.edition.contagion.condition}")
        if self.game.edition.contagion.among == "everyone":
            return self.is_so(
                Message("unrefereed_ask_all_players", condition=condition),
                Message("unrefereed_ask_all_players.hint"),
            )
        cards = self.game.edition.cards
        roamers = [Message("unrefereed_skip_roamers")] * any(card.roams for card in self.cards)
        fallen = [Message("unrefereed_skip_fallen", card=cards[id].name) for id in ending.fallen]
        dead = [tell(self.game.deal, sudden.toll(room, ending.spared)) for room in ending.blasts]
        hint = [*dead, *fallen, *roamers]
        return self.is_so(
            Message("unrefereed_ask_all_survivors", condition=condition),
            sentences(*hint) if hint else None,
        )

    def since_dealt(self, name: Message) -> Message | None:
        swaps = (isinstance(effect, Swaps) for card in self.cards for effect in card.on_share)
        if any(swaps) or any(card.takes_set_aside for card in self.cards):
            return Message("unrefereed_since_dealt", card=name)
        return None

    @cached_property
    def buried(self) -> str:
        if not self.game.deal.settings.bury:
            return OTHER
        roles = {card.stands_in_for for card in self.cards}
        answers = [Answer(card.id, card.name) for card in self.cards if card.id in roles]
        return self.ask(
            Message("unrefereed_ask_buried"),
            (*answers, Answer(OTHER, Message("unrefereed_another_card"))),
        )

    def acting(self, role: CardId) -> CardId:
        if role != self.buried:
            return role
        return next(card.id for card in self.cards if card.stands_in_for == role)

    def name(self, role: CardId) -> Message:
        return self.game.edition.cards[self.acting(role)].name

    def room_of(self, role: CardId) -> Room:
        text = Message("unrefereed_ask_room", card=self.name(role))
        return "A" if self.ask(text, _ROOMS) == "A" else "B"

    def has_met(self, role: CardId, other: CardId) -> bool:
        text = Message("unrefereed_ask_shared", card=self.name(role), other=self.name(other))
        return self.is_so(text, self.since_dealt(self.name(role)))
