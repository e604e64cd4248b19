"""Which cards can be played when one phone deals and then only keeps the clock."""

from collections.abc import Iterator
from typing import get_args

from tworooms.decks.arithmetic import Draft, Finding
from tworooms.decks.plan import Fix
from tworooms.engine.objectives import Sight
from tworooms.engine.terms import CardId
from tworooms.engine.traits import Card, Edition
from tworooms.text.message import Message


def why_not_on_one_phone(edition: Edition, card: Card) -> Message | None:
    lacking = [sight for sight in get_args(Sight) if sight in edition.must_see(card)]
    return Message(f"decks_one_phone_{lacking[0]}", card=card.name) if lacking else None


def unplayable(draft: Draft) -> dict[CardId, Message]:
    """The odd card counts even while it has no place, since any change may leave it one."""
    cards = (*draft.chosen, draft.odd) if draft.one_phone else ()
    return {card.id: why for card in cards if (why := why_not_on_one_phone(draft.edition, card))}


def one_phone_faults(draft: Draft) -> Iterator[Finding]:
    reasons = unplayable(draft)
    if barred := [id for id in reasons if id in draft.deck]:
        label = Message(
            "decks_fix_remove" if len(barred) <= 2 else "decks_fix_remove_such",
            cards=draft.names(barred),
        )
        fix = Fix(label, draft.without({*reasons, *draft.leaving_with(*reasons)}))
        yield Finding(("one_phone",), reasons[barred[0]], (fix,))
