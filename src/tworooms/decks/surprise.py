"""Draws a deck at random that makes a good game for a number of people."""

from itertools import chain
from random import Random

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import Draft
from tworooms.decks.balance import out_of_place, plain_cards, teamless_cards, with_cards
from tworooms.decks.doubts import doubts
from tworooms.decks.faults import faults
from tworooms.decks.groups import group
from tworooms.decks.plan import Choice
from tworooms.engine.settings import Settings
from tworooms.engine.terms import EditionId
from tworooms.engine.traits import Card, Edition

DIFFICULTIES = (1, 2, 3)
_MOST_TO_LEARN = {1: 5, 2: 9, 3: 13}


def surprise(
    people: int, difficulty: int, edition: EditionId, rng: Random, *, one_phone: bool = False
) -> Choice:
    """For six or more people. The deck has no problem or warning, and no harder card than asked."""
    draft_so_far = Draft(Choice(Settings(edition=edition)), people, one_phone=one_phone)
    to_learn = 0
    for card in _shuffled(EDITIONS[edition], difficulty, rng):
        if card.id in draft_so_far.copies:
            continue
        draft = draft_so_far.changed_to(with_cards(draft_so_far, [card.id]))
        # The two colours of a card share an emblem, and are one thing to learn.
        kinds = len({each.emblem for each in draft.cards})
        if kinds <= _MOST_TO_LEARN[difficulty] and _is_good(draft):
            draft_so_far, to_learn = draft, kinds
        if to_learn == _MOST_TO_LEARN[difficulty]:
            break
    return draft_so_far.choice


def _shuffled(edition: Edition, difficulty: int, rng: Random) -> list[Card]:
    """One card of each group, with the harder ones likelier to come early."""
    groups = {
        group(edition, card.id): card
        for card in edition.cards.values()
        if card.difficulty <= difficulty and not card.deck.basic
    }
    return sorted(groups.values(), key=lambda card: rng.expovariate(card.difficulty**2))


def _is_good(draft: Draft) -> bool:
    return (
        plain_cards(draft) >= max(2, draft.people // 4)
        and teamless_cards(draft) <= draft.people // 4
        and not out_of_place(draft)
        and not any(chain(faults(draft), doubts(draft)))
    )
