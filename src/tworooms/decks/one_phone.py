"""Which cards can be played when one phone deals and then only keeps the clock."""

from typing import get_args

from msgspec.structs import replace

from tworooms.decks.arithmetic import without
from tworooms.decks.plan import Fix, Plan, Problem
from tworooms.engine.objectives import Sight
from tworooms.engine.traits import Card, Edition
from tworooms.text.message import Message, listing


def why_not_on_one_phone(edition: Edition, card: Card) -> Message | None:
    lacking = [sight for sight in get_args(Sight) if sight in edition.must_see(card)]
    return Message(f"decks_one_phone_{lacking[0]}", card=card.name) if lacking else None


def for_one_phone(plan: Plan) -> Plan:
    edition = plan.edition
    barred = {
        id: text for id in plan.deck if (text := why_not_on_one_phone(edition, edition.cards[id]))
    }
    if not barred:
        return plan
    # With those gone, a place may be left over for an odd card that is as unplayable.
    odd = edition.cards.get(plan.choice.settings.odd_card)
    gone = {*barred, *([odd.id] if odd and why_not_on_one_phone(edition, odd) else [])}
    names = listing(edition.cards[id].name for id in barred)
    label = Message(
        "decks_fix_remove" if len(barred) <= 2 else "decks_fix_remove_such", cards=names
    )
    fix = Fix(label, without(plan.choice, gone))
    return replace(plan, problems=(Problem(next(iter(barred.values())), (fix,)), *plan.problems))
