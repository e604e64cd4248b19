"""Which cards belong together."""

from functools import lru_cache

from tworooms.engine.terms import CardId
from tworooms.engine.traits import Card, Edition


def kind_of(card: Card) -> frozenset[CardId]:
    """The two colours of a card are one thing to learn."""
    twin = card.deck.counterpart if card.deck.repeatable else None
    return frozenset((card.id, twin or card.id))


@lru_cache(maxsize=1024)
def group(edition: Edition, card_id: CardId) -> tuple[CardId, ...]:
    """A card and all that must enter the deck with it, in catalogue order."""
    found: set[CardId] = set()
    waiting = [card_id]
    while waiting:
        if (card := waiting.pop()) not in found:
            found.add(card)
            rules = edition.cards[card].deck
            waiting += filter(None, (rules.counterpart, *rules.linked, *rules.needs))
    return tuple(card for card in edition.cards if card in found)
