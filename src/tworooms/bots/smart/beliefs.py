"""Who probably holds what, from what a bot saw, what it was told and what is left in the deck."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from copy import copy

from tworooms.bots.smart.lore import Lore
from tworooms.engine.terms import CardId, PlayerId
from tworooms.engine.traits import Card

_SUSPICION = 4
"""How much likelier it is that someone who refused to share cards holds a secret one."""
OWN_WORD = 0.75
"""How far a player's word on their own team is taken, where nothing can be shown."""

Leads = Mapping[tuple[PlayerId, CardId], float]
"""What to multiply a player's odds of holding a secret card by."""


def _plays_for(card: Card, team: str) -> bool:
    return card.team == team and card.objective is None


class Beliefs:
    """`faces` are taken as true, the earlier first, and `professed` teams as far as `own_word`."""

    def __init__(
        self,
        lore: Lore,
        players: Collection[PlayerId],
        faces: Iterable[tuple[PlayerId, str]],
        suspects: Collection[PlayerId] = (),
        professed: Mapping[PlayerId, str] | None = None,
        own_word: float = OWN_WORD,
    ) -> None:
        self.cards: dict[PlayerId, CardId] = {}
        self.colours: dict[PlayerId, str] = {}
        self._lore = lore
        self._players = players
        self._suspects = suspects
        self._professed = professed or {}
        self._own_word = own_word
        self._leads: tuple[Leads, ...] = ()
        self._spare = dict(lore.copies)
        for id, face in faces:
            self._take(id, face)
        self._pools = self._share_out_spare_cards()
        self._teams: dict[tuple[str | None, str], float] = {}
        self._holders: dict[CardId, dict[PlayerId, float]] = {}

    def following(self, *leads: Leads) -> "Beliefs":
        led = copy(self)
        led._leads, led._holders = leads, {}
        return led

    def _take(self, id: PlayerId, face: str) -> None:
        if id in self.cards:
            return
        card = self._lore.cards.get(face)
        if card is None:
            self.colours.setdefault(id, face)
        elif self._spare[face] and self.colours.get(id) in (None, card.colour, card.team):
            self._spare[face] -= 1
            self.cards[id], self.colours[id] = face, card.colour

    def _share_out_spare_cards(self) -> dict[str | None, dict[CardId, float]]:
        """The odds of each card for a player of each known colour, and for a stranger."""
        by_colour: dict[str, dict[CardId, int]] = {}
        for id, count in self._spare.items():
            if count:
                by_colour.setdefault(self._lore.cards[id].colour, {})[id] = count
        placed = Counter(colour for id, colour in self.colours.items() if id not in self.cards)
        pools: dict[str | None, dict[CardId, float]] = {}
        unplaced: dict[CardId, float] = {}
        for colour, counts in by_colour.items():
            total = sum(counts.values())
            pools[colour] = {id: count / total for id, count in counts.items()}
            if (free := total - placed[colour]) > 0:
                unplaced |= {id: share * free for id, share in pools[colour].items()}
        everything = sum(unplaced.values())
        pools[None] = {id: weight / everything for id, weight in unplaced.items()}
        return pools

    def holds(self, id: PlayerId, cards: Collection[CardId]) -> float:
        """The chance that the player holds one of these cards."""
        if id in self.cards:
            return self.cards[id] in cards
        pool = self._pools.get(self.colours.get(id), {})
        return sum(odds for card, odds in pool.items() if card in cards) if cards else 0

    def on_team(self, id: PlayerId, team: str) -> float:
        """The chance that the player wins with this team. A card with an objective does not."""
        cards = self._lore.cards
        if id in self.cards:
            return _plays_for(cards[self.cards[id]], team)
        colour = self.colours.get(id)
        if (odds := self._teams.get((colour, team))) is None:
            pool = self._pools.get(colour, {})
            odds = sum(share for card, share in pool.items() if _plays_for(cards[card], team))
            self._teams[colour, team] = odds
        word = self._own_word
        if colour is None and id in self._professed and 0 < odds < word:
            return word if self._professed[id] == team else min(odds, 1 - word)
        return odds

    def holders(self, card: CardId) -> dict[PlayerId, float]:
        """Who may hold a unique card. What the chances lack of 1 is the chance that nobody does."""
        if card not in self._holders:
            self._holders[card] = self._weigh_holders(card)
        return self._holders[card]

    def _weigh_holders(self, card: CardId) -> dict[PlayerId, float]:
        if not self._spare.get(card):
            return {id: 1.0 for id, held in self.cards.items() if held == card}
        odds = {
            id: chance
            for id in self._players
            if id not in self.cards
            and (chance := self._pools.get(self.colours.get(id), {}).get(card))
        }
        total = min(1.0, sum(odds.values()))
        if card in self._lore.secret:
            odds = {id: p * (_SUSPICION if id in self._suspects else 1) for id, p in odds.items()}
            for leads in self._leads:
                odds = {id: p * leads.get((id, card), 1) for id, p in odds.items()}
        weight = sum(odds.values())
        return {id: p * total / weight for id, p in odds.items()}

    def set_aside(self, card: CardId) -> float:
        """How likely it is that a copy of this card is in nobody's hand, as a relative weight."""
        colour = self._lore.cards[card].colour
        return self._pools[None].get(card, 0) if colour in self._pools else 0

    def acting(self, role: CardId) -> dict[PlayerId, float]:
        """Who may play this role at the end, as its holder or as a stand-in."""
        holders = self.holders(role)
        buried = 1 - sum(holders.values())
        if role not in self._lore.stand_ins or buried < 1e-9:
            return holders
        understudies = self.holders(self._lore.stand_ins[role])
        return holders | {id: holders.get(id, 0) + buried * p for id, p in understudies.items()}
