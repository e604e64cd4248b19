"""A card that is being edited, set among the host's cards: what is wrong with it, or odd."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ALWAYS_DEALT
from tworooms.decks.faults import no_such_card
from tworooms.decks.groups import group
from tworooms.decks.own_cards import LONGEST_NAME, LONGEST_TEXT, OwnCard, named_by
from tworooms.decks.own_checks import Flaw, IllegalCard, checked_own_cards, flaws, tidied
from tworooms.decks.plan import Choice, edition_of
from tworooms.decks.schedule import rounds_of
from tworooms.engine.conditions import GUARDED
from tworooms.engine.terms import CardId, EditionId
from tworooms.text.message import Message, listing
from tworooms.workshop.facts import NO_CARD_SHARES, Table
from tworooms.workshop.fate import Foregone, foregone
from tworooms.workshop.reading import ReadingLine, named, traits, winning

_SPARE_ID = "unnamed-card"


class DraftCard:
    """Whatever is flawed is left out of `cards`, so that the rest can be shown.

    It raises IllegalCard if one of the host's other cards is illegal.
    """

    def __init__(self, choice: Choice, draft: OwnCard) -> None:
        edition, own = choice.settings.edition, tidied(draft)
        ids = [card.id for card in choice.own_cards]
        at = ids.index(own.id) if own.id in ids else len(ids)
        others = _others(choice, at)
        self.flaws = list(flaws(edition, own, others)) or [*_among(choice, (*others, own))]
        flawed = {flaw.place.partition(".")[0] for flaw in self.flaws}
        self.judged = "wins" not in flawed
        own = replace(own, id=_SPARE_ID) if "id" in flawed else own
        own = replace(own, name=own.name[:LONGEST_NAME]) if "name" in flawed else own
        own = replace(own, text=own.text[:LONGEST_TEXT]) if "text" in flawed else own
        self.own = own if self.judged else replace(own, wins=None)
        self.choice = replace(choice, own_cards=(*others, self.own))
        self.edition = edition_of(self.choice)
        self.cards = [self.edition.cards[id] for id in self.own.teams]
        self.flaws += (
            Flaw(place, _why_absent(edition, id))
            for place, id in named_by(self.own)
            if id not in self.edition.cards
        )

    @property
    def reading(self) -> tuple[ReadingLine, ...]:
        card = self.cards[0]
        return (*(winning(self.edition, card) if self.judged else ()), *traits(card))

    def with_company(self, cards: Iterable[CardId]) -> list[CardId]:
        """These cards and all that must be in a deck with them, in the edition's order."""
        known, found = self.edition.cards, set[CardId]()
        waiting = list(cards)
        while waiting:
            if (id := waiting.pop()) in known and id not in found:
                found.add(id)
                waiting += group(self.edition, id)
                waiting += named(known[id].objective) if known[id].own else ()
        return [id for id in known if id in found]

    @cached_property
    def needed(self) -> list[CardId]:
        """What a host has to choose in order to play it."""
        return [id for id in self.with_company(self.own.teams) if id not in ALWAYS_DEALT]

    @cached_property
    def lacking(self) -> list[CardId]:
        """The other cards that it needs, and that the host has not chosen."""
        present = {*self.choice.cards, *self.own.teams}
        return [id for id in self.needed if id not in present]

    @cached_property
    def table(self) -> Table:
        settings = self.choice.settings
        ids = (*ALWAYS_DEALT, settings.odd_card, *self.choice.cards, *self.own.teams)
        deck = {id: self.edition.cards[id] for id in self.with_company(ids)}
        return Table(self.edition, deck, rounds_of(settings), settings.bury)

    @cached_property
    def foregone(self) -> Foregone | None:
        card = self.cards[0]
        known = all(id in self.edition.cards for id in named(card.objective))
        return foregone(self.table, card) if known else None

    def warnings(self) -> Iterator[Message]:
        card = self.cards[0]
        if self.foregone:
            yield self.foregone.warning
        if power := card.power:
            for id in (*GUARDED, *["cursed"] * power.spoken):
                if id in card.starts:
                    yield Message("workshop_power_blocked", condition=Message(f"conditions_{id}"))
            if self.table.rounds == 1 and not power.in_last_round:
                yield Message("workshop_power_one_round")
        if card.on_share and (guards := sorted(card.starts & NO_CARD_SHARES)):
            yield Message("workshop_effect_blocked", condition=Message(f"conditions_{guards[0]}"))
        if self.lacking:
            yield Message("workshop_deck_needs", cards=self.names(self.lacking))

    def names(self, cards: Iterable[CardId]) -> Message:
        return listing(self.edition.cards[id].name for id in cards)


def _why_absent(edition: EditionId, id: CardId) -> Message:
    """The editor makes identifiers up, so that of a deleted card would mean nothing to a host."""
    if any(id in other.cards for other in EDITIONS.values()):
        return no_such_card(edition, id)
    return Message("workshop_names_absent")


def _others(choice: Choice, at: int) -> tuple[OwnCard, ...]:
    """A stand-in keeps the draft's place, so that a fault in a later card has the right one."""
    before, after = choice.own_cards[:at], choice.own_cards[at + 1 :]
    stand_in = (OwnCard(_SPARE_ID, "?", "blue", "?"),) * bool(after)
    checked = checked_own_cards(choice.settings.edition, (*before, *stand_in, *after))
    return (*checked[:at], *checked[at + 1 :])


def _among(choice: Choice, cards: tuple[OwnCard, ...]) -> Iterator[Flaw]:
    """A card that is sound alone may be one too many, or spoil another that names it."""
    try:
        checked_own_cards(choice.settings.edition, cards)
    except IllegalCard as error:
        yield Flaw("own_cards", error.cause)
