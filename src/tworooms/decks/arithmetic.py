"""The arithmetic of a deck: what a choice comes to for a number of people, legal or not."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from tworooms.cards.catalogue import STANDARD
from tworooms.decks.groups import group
from tworooms.decks.own_cards import named_by
from tworooms.decks.plan import Choice, Fix, edition_of
from tworooms.decks.schedule import fewest_players
from tworooms.engine.terms import CardId, Showing
from tworooms.engine.traits import Card, Edition
from tworooms.text.message import Joint, Message, listing

# The basic cards have the same identifiers in every edition.
_BASIC = [card for card in STANDARD.cards.values() if card.deck.basic]
PRINCIPALS = tuple(card.id for card in _BASIC if card.life or card.bomb)
FILLERS = tuple(card.id for card in _BASIC if card.deck.repeatable)
(ODD_ONE,) = (card.id for card in _BASIC if not card.deck.counterpart)
ALWAYS_DEALT = (*PRINCIPALS, *FILLERS)
FEWEST_FOR_COLOURS = 11

FindingKey = tuple[str, ...]
"""The kind of finding, and then any cards that tell it from others of its kind."""


class Finding(NamedTuple):
    """Something wrong with a draft. The `key` stays the same until it is put right.

    `place` is where a game file has the cause.
    """

    key: FindingKey
    text: Message
    fixes: tuple[Fix, ...] = ()
    place: str = "seats"


def can_take_odd_place(card: Card) -> bool:
    """It is grey, enters the deck alone, and needs no other card or setting."""
    named = {id for rule in card.rules for id in rule.named}
    return (
        card.colour == "grey"
        and named <= {*PRINCIPALS, card.id}
        and not (card.deck.linked or card.deck.needs or card.deck.needs_bury)
    )


def _odd_card(edition: Edition, wanted: CardId) -> Card:
    card = edition.cards.get(wanted)
    return card if card and can_take_odd_place(card) else edition.cards[ODD_ONE]


class Draft:
    """`seats` is the number of people, or the size of the smallest game if that is larger.

    `players` leaves out those who roam, as every rule about a number of players does.
    `cards` are those `chosen`, and the `odd` card if it is a special one and has a place to take.
    """

    def __init__(
        self,
        choice: Choice,
        people: int,
        definitions: tuple[Card, ...] = (),
        *,
        one_phone: bool = False,
    ) -> None:
        self.choice = choice
        self.one_phone = one_phone
        self.people = people
        self.settings = choice.settings
        self.edition = edition_of(choice, definitions)
        self.copies = Counter(card for card in choice.cards if card not in ALWAYS_DEALT)
        self.unknown = [card for card in self.copies if card not in self.edition.cards]
        self.chosen = [card for card in self.edition.cards.values() if card.id in self.copies]
        self.odd = _odd_card(self.edition, self.settings.odd_card)

        # A team card with no counterpart is matched by a plain card of the other team.
        lone = Counter(card.team for card in self.chosen if not card.deck.counterpart)
        teams = {id: self.edition.cards[id].team for id in FILLERS}
        ahead = max(lone[team] for team in teams.values())
        self.matching = Counter({id: ahead - lone[team] for id, team in teams.items()})

        self.roamers = sum(self.copies[card.id] for card in self.chosen if card.roams)
        set_aside = self.settings.bury + any(card.takes_set_aside for card in self.chosen)
        special = sum(self.copies[card.id] for card in self.chosen)
        self.taken = len(PRINCIPALS) + special + self.matching.total() - set_aside
        smallest = max(self.taken, fewest_players(self.settings) + self.roamers)
        if people < smallest and self.odd.id in self.copies:
            smallest += (smallest - self.taken) % 2
        self.seats = max(people, smallest)
        self.players = self.seats - self.roamers
        self.pairs, self.left_over = divmod(self.seats - self.taken, 2)
        self.odd_fills = bool(self.left_over) and self.odd.id not in self.copies
        special_odd = self.odd_fills and not self.odd.deck.basic
        self.cards = [*self.chosen, self.odd] if special_odd else self.chosen

    def changed_to(self, choice: Choice) -> "Draft":
        return Draft(choice, self.people, one_phone=self.one_phone)

    @cached_property
    def deck(self) -> dict[CardId, int]:
        counts = self.copies + self.matching + Counter(dict.fromkeys(FILLERS, self.pairs))
        counts.update((*PRINCIPALS, self.odd.id) if self.odd_fills else PRINCIPALS)
        return {card: counts[card] for card in self.edition.cards if counts[card]}

    @property
    def places_left(self) -> int:
        return 2 * self.pairs + self.left_over

    @property
    def needing_showing(self) -> list[Card]:
        """Only the basic game of the standard edition can be played with secret cards."""
        standard = self.edition.id == "standard"
        return [
            card
            for card in self.cards
            if card.deck.needs_showing or (standard and not card.deck.basic)
        ]

    @property
    def showing(self) -> Showing:
        if self.settings.showing != "auto":
            return self.settings.showing
        if any(card.deck.prefers_colours for card in self.cards):
            return "colour"
        parlour = self.edition.id == "parlour"
        if self.players >= FEWEST_FOR_COLOURS:
            basic_game = not parlour and all(card.deck.basic for card in self.cards)
            return "card" if basic_game else "colour"
        shown = self.needing_showing or "opening_reveal" in self.settings.variations
        return "none" if parlour and not shown else "card"

    @property
    def dealt(self) -> list[Card]:
        """One of each card in the deck, the basic ones included."""
        return [self.edition.cards[card] for card in self.deck]

    def name(self, card: CardId) -> Message:
        return self.edition.cards[card].name

    def names(self, cards: Iterable[CardId], joint: Joint = "and") -> Message:
        return listing(map(self.name, cards), joint)

    def setting(self, label: Message, **changes: object) -> Fix:
        return Fix(label, replace(self.choice, settings=replace(self.settings, **changes)))

    def recounting(self, label: Message, copies: dict[CardId, int]) -> Fix:
        kept = (card for card in self.choice.cards if card not in copies)
        return Fix(label, replace(self.choice, cards=(*kept, *Counter(copies).elements())))

    def adding(self, card: CardId) -> Fix:
        new = [each for each in group(self.edition, card) if each not in self.copies]
        return self.recounting(
            Message("decks_fix_add", cards=self.names(new)), dict.fromkeys(new, 1)
        )

    @cached_property
    def heirs(self) -> list[CardId]:
        """The edition's cards without which none can be buried."""
        return [card.id for card in self.edition.cards.values() if card.stands_in_for in PRINCIPALS]

    @cached_property
    def _wants(self) -> dict[CardId, set[CardId]]:
        """For each special card, those that it cannot stay without."""
        wants = {card.id: set(group(self.edition, card.id)) for card in self.cards}
        for card in self.cards:
            if card.deck.needs_bury:
                wants[card.id].update(self.heirs)
        for own in self.choice.own_cards:
            for id in wants.keys() & own.teams:
                wants[id].update(named for _, named in named_by(own))
        return wants

    def leaving_with(self, *cards: CardId) -> list[CardId]:
        """These cards, and whatever cannot stay without them."""
        gone = set(cards)
        while more := {id for id, wanted in self._wants.items() if wanted & gone} - gone:
            gone |= more
        return [id for id in self._wants if id in gone]

    def without(self, gone: Collection[CardId]) -> Choice:
        """None of them stays the odd card, and burying goes with the cards that allow it."""
        settings = self.settings
        if settings.odd_card in gone:
            settings = replace(settings, odd_card=ODD_ONE)
        if settings.bury and any(heir in gone for heir in self.heirs):
            settings = replace(settings, bury=False)
        kept = tuple(card for card in self.choice.cards if card not in gone)
        return replace(self.choice, settings=settings, cards=kept)

    def dropping(self, *cards: CardId) -> Fix:
        gone = self.leaving_with(*cards)
        label = (
            Message("decks_fix_drop", cards=self.names(gone))
            if len(gone) <= 4
            else Message("decks_fix_drop_many", count=len(gone))
        )
        return Fix(label, self.without(gone))

    def starting_over(self) -> Fix:
        settings = replace(self.settings, bury=False, odd_card=ODD_ONE)
        return Fix(Message("decks_fix_basic"), replace(self.choice, settings=settings, cards=()))
