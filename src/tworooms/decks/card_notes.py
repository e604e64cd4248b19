"""What a list of cards says about each one, besides its own text."""

from tworooms.decks.groups import group
from tworooms.engine.traits import Card, Edition
from tworooms.text.message import Message, listing

LEVELS = {level: Message("decks_level", level=level) for level in (1, 2, 3)}


def allegiance(card: Card) -> Message:
    team, colour = (Message("terms_colour", colour=each) for each in (card.team, card.colour))
    return team if team == colour else Message("decks_disguise", team=team, colour=colour)


def deck_needs(edition: Edition, card: Card) -> list[Message]:
    """Sentences on what must, or must not, be in a deck with this card."""
    if card.deck.basic:
        return []
    companions = [edition.cards[each].name for each in group(edition, card.id) if each != card.id]
    clashes = [edition.cards[each].name for each in card.deck.excludes]
    return [
        *([Message("decks_comes_with", cards=listing(companions))] if companions else []),
        *([Message("decks_not_with", cards=listing(clashes, "or"))] if clashes else []),
        *([Message("decks_with_burying")] if card.deck.needs_bury else []),
        *([Message("decks_with_colours")] if card.deck.needs_colours else []),
    ]
