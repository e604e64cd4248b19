"""What makes a legal deck a good one for its number of people."""

from collections.abc import Iterable

from msgspec.structs import replace

from tworooms.decks.arithmetic import FILLERS, Draft
from tworooms.decks.groups import group
from tworooms.decks.plan import Choice
from tworooms.engine.terms import CardId
from tworooms.engine.traits import Card, WinsAtOnce

_CROWD = 18
_PEOPLE_A_COPY = 30


def with_cards(draft: Draft, ids: Iterable[CardId]) -> Choice:
    """They come with their companions, and with burying if they have no use without it."""
    cards = draft.edition.cards
    wanted = [each for id in ids for each in group(draft.edition, id)]
    buries = any(cards[id].deck.needs_bury or cards[id].stands_in_for for id in wanted)
    new = [id for id in dict.fromkeys(wanted + draft.heirs * buries) if id not in draft.copies]
    copies = (id for id in new for _ in range(_copies(cards[id], draft.people)))
    settings = replace(draft.settings, bury=True) if buries else draft.settings
    return replace(draft.choice, settings=settings, cards=(*draft.choice.cards, *copies))


def _copies(card: Card, people: int) -> int:
    """In a very large game, a single pair would meet hardly anybody."""
    return max(1, people // _PEOPLE_A_COPY) if card.deck.repeatable and not card.roams else 1


def plain_cards(draft: Draft) -> int:
    return sum(draft.deck.get(card, 0) for card in FILLERS)


def teamless_cards(draft: Draft) -> int:
    return sum(card.team not in ("blue", "red") for card in draft.dealt)


def out_of_place(draft: Draft) -> set[CardId]:
    """The cards that would spoil a game of this size, or be no different from a plain one."""
    return {
        card.id
        for card in draft.cards
        if (card.roams and draft.people < _CROWD)
        or (_cuts_short(card) and draft.people > _CROWD)
        or (card.envoy and draft.showing != "none")
    }


def _cuts_short(card: Card) -> bool:
    """In a crowd, somebody would share with it in the first minute."""
    return any(isinstance(effect, WinsAtOnce) for effect in card.on_share)
