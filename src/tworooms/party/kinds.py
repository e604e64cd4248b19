"""A deck and its rules in the units that people learn them in."""

from collections.abc import Hashable

from tworooms.decks.own_cards import cards_of
from tworooms.decks.plan import Plan
from tworooms.engine.terms import CardId, Value
from tworooms.engine.traits import Card
from tworooms.text.message import Message, verbatim

_SUBJECTS = ("rounds", "hostage", "showing")


class Kind(Value, frozen=True):
    """One card, or the same card in both colours."""

    cards: tuple[CardId, ...]
    name: Message
    text: Message


def kinds_in(plan: Plan) -> dict[Hashable, Kind]:
    """Each under what makes it the same card: for a group's own, its whole definition."""
    own = {card.id: each for each in plan.choice.own_cards for card in cards_of(each)}
    alike: dict[Hashable, list[Card]] = {}
    for id in plan.deck:
        card = plan.edition.cards[id]
        alike.setdefault(own.get(id) or card.entry or id, []).append(card)
    return {same: _kind(cards) for same, cards in alike.items()}


def _kind(cards: list[Card]) -> Kind:
    first, ids = cards[0], tuple(card.id for card in cards)
    if len(cards) > 1 and first.own and first.written:
        return Kind(ids, verbatim(first.written.name), first.text)
    if len(cards) > 1 and first.text.key == f"cards_{first.entry}.text":
        text = Message(f"cards_{first.entry}.text", team="either")
        return Kind(ids, Message(f"cards_{first.entry}.kind"), text)
    return Kind(ids, first.name, first.text)


def subject_of(rule: Message) -> str | None:
    """What a rule settles, if it is one of the things that every game has a rule for."""
    return next((subject for subject in _SUBJECTS if subject in rule.key), None)
