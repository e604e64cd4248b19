import msgspec

from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice
from tworooms.workshop.drafts import DraftCard


def draft(wins, cards="", settings=None, **traits):
    """A grey card whose identifier is `mine`, from the JSON that a host would write."""
    card = {"id": "mine", "name": "Stray", "colour": "grey", "text": "So.", "wins": wins} | traits
    choice = msgspec.convert({"cards": cards.split(), "settings": settings or {}}, Choice)
    made = DraftCard(choice, msgspec.convert(card, OwnCard))
    assert made.flaws == []
    return made


def every(*parts):
    return {"all": parts}


def some(*parts):
    return {"any": parts}


def no(part):
    return {"not": part}
