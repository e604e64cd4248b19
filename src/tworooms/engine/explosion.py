"""How the bombs fall and who survives, from the few facts that decide it.

The facts come from a refereed game, or from the answers of players with printed cards.
Each is asked for only when it matters.
"""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from tworooms.engine.terms import CardId, Outcome, Room
from tworooms.engine.traits import Card, Edition
from tworooms.engine.verdict import Detail, DetailKind


class Facts(Protocol):
    """A role is named by its own card, even when another card stands in for it."""

    def acting(self, role: CardId) -> CardId | None:
        """The card that plays this role at the end, if anyone holds it."""

    def room_of(self, role: CardId) -> Room: ...

    def has_met(self, role: CardId, other: CardId) -> bool: ...


class Ending(NamedTuple):
    """Everyone in a blast dies, but for the card that is `spared`; the `fallen` die anywhere.

    If a share won the game at once, the holder of `alone` is the only winner.
    """

    outcome: Outcome
    steps: tuple[Detail, ...]
    blasts: tuple[Room, ...]
    fallen: tuple[CardId, ...] = ()
    spared: CardId | None = None
    alone: CardId | None = None


def conclude(edition: Edition, deck: Collection[CardId], facts: Facts) -> Ending:
    cards = [card for card in edition.cards.values() if card.id in deck]
    story = _Story(deck, facts)
    for card in cards:
        story.tell_stand_in(card)
    lives = [card for card in cards if card.life and facts.acting(card.id)]
    bombs = [card for card in cards if card.bomb and facts.acting(card.id)]
    fallen = [card.id for card in lives if story.falls(card)]
    for card in sorted(bombs, key=lambda card: bool(card.bomb and card.bomb.unless_hit)):
        story.detonate(card, lives[0])
    survivors = [card for card in lives if card.id not in fallen and story.survives(card)]
    outcome: Outcome = "blue" if survivors else "red" if story.blasts else "neither"
    steps = (*story.steps, Detail("outcome", sides=(outcome,)))
    acting = tuple(filter(None, map(facts.acting, fallen)))
    return Ending(outcome, steps, tuple(dict.fromkeys(story.blasts)), acting)


class _Story:
    def __init__(self, deck: Collection[CardId], facts: Facts) -> None:
        self.deck = deck
        self.facts = facts
        self.steps: list[Detail] = []
        self.blasts: list[Room] = []

    def tell(
        self, kind: DetailKind, *roles: CardId, so: bool = True, room: Room | None = None
    ) -> None:
        cards = tuple(self.facts.acting(role) or role for role in roles)
        self.steps.append(Detail(kind, so, cards, room=room))

    def tell_stand_in(self, card: Card) -> None:
        role = card.stands_in_for
        if role and role in self.deck and self.facts.acting(role) == card.id:
            self.steps.append(Detail("stood_in", cards=(role, card.id)))

    def lacks(self, card: Card, helper: CardId | None, kind: DetailKind) -> bool:
        if helper is None or helper not in self.deck:
            return False
        met = self.facts.has_met(card.id, helper)
        self.tell(kind, card.id, helper, so=met)
        return not met

    def falls(self, card: Card) -> bool:
        assert card.life
        return self.lacks(card, card.life.needs, "treated")

    def detonate(self, card: Card, quarry: Card) -> None:
        assert card.bomb
        if card.bomb.unless_hit and self.is_hit(card.bomb.unless_hit):
            self.tell("held_back", card.id)
        elif not self.lacks(card, card.bomb.needs, "mended"):
            room = self.facts.room_of(card.id)
            self.blasts.append(room)
            self.tell("blew_up", card.id, quarry.id, so=self.is_hit(quarry.id), room=room)

    def is_hit(self, role: CardId) -> bool:
        return bool(self.blasts) and self.facts.room_of(role) in self.blasts

    def survives(self, card: Card) -> bool:
        if not self.blasts:
            self.tell("lived", card.id)
            return True
        hit = self.is_hit(card.id)
        self.tell("in_blast", card.id, so=hit, room=self.facts.room_of(card.id))
        return not hit
