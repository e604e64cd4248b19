"""The shapes of a host's choice of cards, and of the deck that it makes for a number of players."""

from functools import lru_cache

from msgspec import field
from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.own_cards import OwnCard, cards_of
from tworooms.engine.settings import RoundPlan, Settings
from tworooms.engine.terms import CardId, EditionId, Showing, Value
from tworooms.engine.traits import Card, Edition
from tworooms.text.message import Message


class Choice(Value, frozen=True, forbid_unknown_fields=True):
    """`cards` are the special cards, each copy listed. The basic cards fill the rest.

    `own_cards` are defined here, and are in the deck only if `cards` or `odd_card` name them.
    """

    # A default that comes from a factory is written out, as programs expect of these two.
    settings: Settings = field(default_factory=Settings)
    cards: tuple[CardId, ...] = field(default_factory=lambda: ())
    own_cards: tuple[OwnCard, ...] = ()


class Fix(Value, frozen=True):
    label: Message
    choice: Choice


class Problem(Value, frozen=True):
    text: Message
    fixes: tuple[Fix, ...] = ()


class Plan(Value, frozen=True):
    """A choice worked out for `players`. It can be dealt when it has no `problems`.

    With too few people it shows the smallest game. `deck` counts every card, the buried and the
    sober one included. `places_left` is how many more cards the host could choose. `rules` say
    in plain words what is in force. `victory` says which team wins, and then what upsets that.
    `definitions` are those of a stored game's cards that the catalogue has since changed or lost.
    `fitted` says how the deck was changed for a new number of players.
    """

    choice: Choice
    players: int
    deck: dict[CardId, int]
    places_left: int
    showing: Showing
    schedule: tuple[RoundPlan, ...]
    rules: tuple[Message, ...]
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    victory: tuple[Message, ...] = ()
    definitions: tuple[Card, ...] = ()
    fitted: Message | None = None

    @property
    def edition(self) -> Edition:
        return edition_of(self.choice, self.definitions)


def edition_of(choice: Choice, definitions: tuple[Card, ...] = ()) -> Edition:
    """The catalogue and then the own cards, which have passed `checked_own_cards`."""
    return _extended(choice.settings.edition, choice.own_cards, definitions)


@lru_cache(maxsize=256)
def _extended(id: EditionId, own: tuple[OwnCard, ...], definitions: tuple[Card, ...]) -> Edition:
    catalogue = EDITIONS[id]
    added = {card.id: card for cards in (*map(cards_of, own), definitions) for card in cards}
    return replace(catalogue, cards={**catalogue.cards, **added}) if added else catalogue
