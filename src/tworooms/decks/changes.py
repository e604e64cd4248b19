"""How one deck differs from the one before it, in words."""

from collections.abc import Iterator

from tworooms.decks.arithmetic import ALWAYS_DEALT, Draft
from tworooms.decks.balance import plain_cards
from tworooms.decks.doubts import doubts
from tworooms.decks.schedule import rounds_of
from tworooms.engine.terms import CardId
from tworooms.text.message import Message, listing, sentences

_MOST_NAMED = 6


def told_step(last: Draft, new: Draft, idea: str) -> Message:
    return sentences(
        Message("steps_adds", cards=new.names(_only_in(new, last))),
        Message(f"steps_idea.{idea}") if idea else None,
        *_losses(last, new),
        *_settings(last, new),
    )


def told_fitting(last: Draft, new: Draft) -> Message | None:
    if (last.choice, last.people) == (new.choice, new.people):
        return None
    gained = _only_in(new, last)
    known = {finding.key for finding in doubts(last)}
    return sentences(
        Message("steps_fitted", players=new.people),
        Message("steps_gains", cards=new.names(gained)) if gained else None,
        *_losses(last, new),
        *_plain_cards(last, new),
        *_settings(last, new),
        *(finding.text for finding in doubts(new) if finding.key not in known),
    )


def _only_in(draft: Draft, other: Draft) -> list[CardId]:
    return [id for id in draft.deck if id not in other.deck and id not in ALWAYS_DEALT]


def _losses(last: Draft, new: Draft) -> Iterator[Message]:
    gone = _only_in(last, new)
    if len(gone) > _MOST_NAMED or last.unknown:
        yield Message("steps_drops_many", count=len(gone) + len(last.unknown))
    elif gone:
        yield Message("steps_drops", cards=last.names(gone))
    if fewer := [id for id, copies in new.copies.items() if copies < last.copies[id]]:
        yield Message("steps_fewer_copies", cards=new.names(fewer))


def _plain_cards(last: Draft, new: Draft) -> Iterator[Message]:
    if new.pairs != last.pairs and last.people != new.people:
        yield Message("steps_plain_cards", count=plain_cards(new))


def _settings(last: Draft, new: Draft) -> Iterator[Message]:
    before, now = last.settings, new.settings
    if new.showing != last.showing:
        yield Message("steps_showing", showing=new.showing)
    if now.bury != before.bury:
        yield Message("steps_burying", bury=now.bury)
    if rounds_of(now) != rounds_of(before):
        yield Message("steps_rounds", count=rounds_of(now))
    if now.hostages != before.hostages and now.hostages:
        yield Message("steps_hostages", counts=listing(now.hostages, "commas"))
    if now.timing != before.timing:
        yield Message("steps_timing")
    if now.variations != before.variations:
        yield Message("steps_no_opening")
    if now.odd_card != before.odd_card:
        yield Message("steps_odd_card", card=new.odd.name)
