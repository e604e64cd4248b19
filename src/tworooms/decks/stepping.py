"""The next deck for a group that wants a little more.

Nothing is remembered between steps. A step drops only cards from earlier stages than the one that
it adds, and so no run of steps can come back to a deck.
"""

from collections.abc import Collection, Iterator
from functools import cache, cached_property
from itertools import accumulate, islice
from operator import or_
from typing import NamedTuple

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.cards.learning import STAGES
from tworooms.decks.arithmetic import ALWAYS_DEALT, Draft
from tworooms.decks.balance import out_of_place, plain_cards, teamless_cards, with_cards
from tworooms.decks.changes import told_step
from tworooms.decks.doubts import doubts
from tworooms.decks.faults import faults
from tworooms.decks.fitting import fit
from tworooms.decks.groups import group, kind_of
from tworooms.decks.one_phone import why_not_on_one_phone
from tworooms.decks.plan import Choice
from tworooms.engine.terms import CardId, EditionId, Refusal, Value
from tworooms.text.message import Message

MOST_NEW_KINDS = 3
_MOST_KINDS = 12
_GENTLE = 3
_UNRANKED = -1


class Step(Value, frozen=True):
    """`adds` says in words what is new, what has left, and any setting that had to change."""

    choice: Choice
    adds: Message


class _Stage(NamedTuple):
    rank: int
    idea: str
    cards: tuple[CardId, ...]


@cache
def _stages(id: EditionId) -> tuple[_Stage, ...]:
    edition = EDITIONS[id]
    named = [(idea, [card.removeprefix(f"{id}:") for card in cards]) for idea, cards in STAGES]
    special = (card for card in edition.cards.values() if not card.deck.basic)
    rest = [("", [card.id]) for card in sorted(special, key=lambda card: card.difficulty)]
    stages: list[_Stage] = []
    placed: set[CardId] = set()
    for idea, ids in named + rest:
        cards = (each for id in ids if id in edition.cards for each in group(edition, id))
        if new := tuple(card for card in cards if card not in placed):
            stages.append(_Stage(len(stages), idea, new))
            placed.update(new)
    return tuple(stages)


def step_up(last: Draft) -> Step | Refusal:
    """`last` need not be legal for its number of people, as long as they are enough for a game."""
    start = fit(last)
    if fault := next(faults(start), None):
        return Refusal("bad_deck", fault.text)
    for stage, draft in _Climb(last, start).steps():
        return Step(draft.choice, told_step(last, draft, stage.idea))
    return Refusal("no_step", Message("steps_none_left", players=last.people))


def _kinds(draft: Draft) -> set[frozenset[CardId]]:
    return {kind_of(card) for card in draft.dealt}


class _Climb:
    def __init__(self, last: Draft, start: Draft) -> None:
        self.start = start
        self.stages = _stages(start.edition.id)
        self.ranks = {card: stage.rank for stage in self.stages for card in stage.cards}
        self.had = {last.odd.id}.union(*map(kind_of, last.chosen))
        # Of an illegal choice, nobody can say whether the odd place was taken.
        sure = last.dealt if start is last else map(last.edition.cards.get, ALWAYS_DEALT)
        self.known = {kind_of(card) for card in (*sure, *last.chosen) if card}
        # A variation that no card uses any more does no harm.
        self.doubts = {("premature_loss",), *(finding.key for finding in doubts(start))}
        self.misplaced = out_of_place(start)

        # A host's own deck may be richer than the steps would make one, and can stay so.
        people = start.people
        self.most_kinds = max(min(_MOST_KINDS, 4 + people // 3), self._special_kinds(start))
        self.fewest_plain = min(people // 8 * 2, plain_cards(start))
        self.most_teamless = max(people // 4, 2 + people % 2, teamless_cards(start))

        absent = [stage for stage in self.stages if self._is_open(stage)]
        self.usual = [parting for parting in self._partings if not self._is_dear(parting)]
        # Whatever came before the oldest card has had its turn.
        oldest = min((rank for rank in map(self._rank, self.usual) if rank >= 0), default=_UNRANKED)
        self.ahead = [stage for stage in absent if stage.rank > oldest]
        self.behind = [stage for stage in absent if stage.rank <= oldest]

    def steps(self) -> Iterator[tuple[_Stage, Draft]]:
        """The best comes first."""
        if self._skipped_the_basics():
            yield from self._first_to_fit(self.behind, [])
        # A stage that would empty half the deck waits until older cards have made way.
        for stage, draft in self._first_to_fit(self.ahead, self.usual, most_partings=_GENTLE):
            # Nor may it leave a deck so bare that the next step would start over.
            if not _Climb(draft, draft)._skipped_the_basics():
                yield stage, draft
        yield from self._first_to_fit(self.ahead, self.usual)
        if self._has_room_for_latest(1):
            yield from self._first_to_fit(self.behind, [])
        if len(self.usual) < len(self._partings):
            yield from self._first_to_fit(self.ahead, self._partings)

    def _skipped_the_basics(self) -> bool:
        """Several stages can leave at once, so a deck of several has to show more room."""
        held = len({self.ranks.get(id) for id in self.start.copies})
        return self._has_room_for_latest(1 if held == 1 else 3)

    def _has_room_for_latest(self, count: int) -> bool:
        """Steps drop cards only when they must. If the latest to go would fit, they never came."""
        everything = self.start.copies
        possible = (s for s in self.behind[::-1] if self._is_sound(self._with(s, everything)))
        cards = [card for stage in islice(possible, count) for card in stage.cards]
        draft = self._with(_Stage(_UNRANKED, "", tuple(cards)), ())
        return bool(cards) and self._has_room(draft) and self._is_sound(draft)

    def _is_open(self, stage: _Stage) -> bool:
        start = self.start
        cards = [start.edition.cards[id] for id in stage.cards if id not in self.had]
        barred = start.one_phone and any(why_not_on_one_phone(start.edition, c) for c in cards)
        return bool(cards) and not barred

    @cached_property
    def _partings(self) -> list[frozenset[CardId]]:
        """The sets of cards that can leave together, the first to go first."""
        partings = dict.fromkeys(frozenset(self.start.leaving_with(id)) for id in self.start.copies)
        return sorted(partings, key=lambda each: (self._is_dear(each), self._rank(each)))

    def _rank(self, cards: frozenset[CardId]) -> int:
        return max(self.ranks.get(id, _UNRANKED) for id in cards)

    def _is_dear(self, cards: frozenset[CardId]) -> bool:
        """A group's own cards, and those that burying needs, go only if nothing else will do."""
        start = self.start
        buries = start.settings.bury and not cards.isdisjoint(start.heirs)
        return buries or any(start.edition.cards[id].own for id in cards)

    def _first_to_fit(
        self,
        stages: list[_Stage],
        partings: list[frozenset[CardId]],
        most_partings: int | None = None,
    ) -> Iterator[tuple[_Stage, Draft]]:
        for stage in stages:
            older = [cards for cards in partings if self._rank(cards) < stage.rank]
            if draft := self._making_room(stage, older, most_partings):
                yield stage, draft

    def _making_room(
        self, stage: _Stage, older: list[frozenset[CardId]], most: int | None
    ) -> Draft | None:
        draft = self._with(stage, set())
        if not (self._has_room(draft) and self._is_small_step(draft)):
            tries: Iterator[frozenset[CardId]] = accumulate(older[:most], or_)
        elif self._is_sound(draft):
            return draft
        else:
            tries = iter(older)
        return next(filter(self._is_good, (self._with(stage, gone) for gone in tries)), None)

    def _with(self, stage: _Stage, gone: Collection[CardId]) -> Draft:
        start = self.start
        rest = start.changed_to(start.without(gone)) if gone else start
        draft = start.changed_to(with_cards(rest, (id for id in stage.cards if id not in self.had)))
        if draft.settings.showing == "none" and draft.needing_showing:
            settings = replace(draft.settings, showing="auto")
            return start.changed_to(replace(draft.choice, settings=settings))
        return draft

    @staticmethod
    def _special_kinds(draft: Draft) -> int:
        return len({kind_of(card) for card in draft.chosen})

    def _is_good(self, draft: Draft) -> bool:
        return self._has_room(draft) and self._is_small_step(draft) and self._is_sound(draft)

    def _is_small_step(self, draft: Draft) -> bool:
        return len(_kinds(draft) - self.known) <= MOST_NEW_KINDS

    def _has_room(self, draft: Draft) -> bool:
        return (
            draft.seats == draft.people
            and self._special_kinds(draft) <= self.most_kinds
            and plain_cards(draft) >= self.fewest_plain
            and teamless_cards(draft) <= self.most_teamless
        )

    def _is_sound(self, draft: Draft) -> bool:
        return (
            out_of_place(draft) <= self.misplaced
            and all(finding.key in self.doubts for finding in doubts(draft))
            and not any(faults(draft))
        )
