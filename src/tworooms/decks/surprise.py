"""Draws a deck at random that makes a good game for a number of people."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import FILLERS, PRINCIPALS, Draft
from tworooms.decks.doubts import doubts
from tworooms.decks.faults import faults
from tworooms.decks.groups import group
from tworooms.decks.one_phone import why_not_on_one_phone
from tworooms.decks.plan import Choice
from tworooms.engine.settings import Settings
from tworooms.engine.terms import CardId, EditionId
from tworooms.engine.traits import Card, Edition, WinsAtOnce

DIFFICULTIES = (1, 2, 3)
_MOST_TO_LEARN = {1: 5, 2: 9, 3: 13}
_CROWD = 18
_PEOPLE_A_COPY = 30


def surprise(
    people: int, difficulty: int, edition: EditionId, rng: Random, *, one_phone: bool = False
) -> Choice:
    """For six or more people. The deck has no problem or warning, and no harder card than asked."""
    choice = Choice(Settings(edition=edition))
    to_learn = 0
    for card in _shuffled(EDITIONS[edition], difficulty, rng):
        if card.id in choice.cards:
            continue
        draft = Draft(_with(choice, card, people), people)
        if one_phone and any(why_not_on_one_phone(draft.edition, each) for each in draft.cards):
            continue
        # The two colours of a card share an emblem, and are one thing to learn.
        kinds = len({each.emblem for each in draft.cards})
        if kinds <= _MOST_TO_LEARN[difficulty] and _is_good(draft):
            choice, to_learn = draft.choice, kinds
        if to_learn == _MOST_TO_LEARN[difficulty]:
            break
    return choice


def _shuffled(edition: Edition, difficulty: int, rng: Random) -> list[Card]:
    """One card of each group, with the harder ones likelier to come early."""
    groups = {
        group(edition, card.id): card
        for card in edition.cards.values()
        if card.difficulty <= difficulty and not card.deck.basic
    }
    return sorted(groups.values(), key=lambda card: rng.expovariate(card.difficulty**2))


def _with(choice: Choice, card: Card, people: int) -> Choice:
    edition = EDITIONS[choice.settings.edition]
    buries = card.deck.needs_bury or card.stands_in_for is not None
    wanted = dict.fromkeys((*group(edition, card.id), *(_heirs(edition) if buries else ())))
    new = tuple(each for each in wanted if each not in choice.cards)
    # In a very large game, a single pair would meet hardly anybody.
    copies = max(1, people // _PEOPLE_A_COPY) if card.deck.repeatable and not card.roams else 1
    settings = replace(choice.settings, bury=True) if buries else choice.settings
    return replace(choice, settings=settings, cards=choice.cards + new * copies)


def _heirs(edition: Edition) -> Iterator[CardId]:
    return (card.id for card in edition.cards.values() if card.stands_in_for in PRINCIPALS)


def _cuts_short(card: Card) -> bool:
    """In a crowd, somebody would share with it in the first minute."""
    return any(isinstance(effect, WinsAtOnce) for effect in card.on_share)


def _is_good(draft: Draft) -> bool:
    deck = draft.deck
    plain = sum(deck.get(card, 0) for card in FILLERS)
    teamless = sum(draft.edition.cards[card].team not in ("blue", "red") for card in deck)
    return (
        plain >= max(2, draft.people // 4)
        and teamless <= draft.people // 4
        and not (draft.roamers and draft.people < _CROWD)
        and not any(_cuts_short(card) and draft.people > _CROWD for card in draft.cards)
        and not (draft.showing != "none" and any(card.envoy for card in draft.cards))
        and not any(chain(faults(draft), doubts(draft)))
    )
