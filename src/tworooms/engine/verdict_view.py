"""Puts a stored verdict into words."""

from functools import cache, partial

from msgspec.structs import replace

from tworooms.engine.settings import Deal
from tworooms.engine.verdict import Detail, VerdictFacts
from tworooms.engine.view_types import Result, Verdict
from tworooms.text.message import Argument, Message, listing, sentences


def verdict_view(deal: Deal, facts: VerdictFacts) -> Verdict:
    headline, reason = facts.headline, cache(partial(_reason, deal))
    return Verdict(
        outcome=facts.outcome,
        headline=tell(deal, headline),
        title=title_of(deal, facts),
        winning_team=facts.winning_team,
        steps=tuple(tell(deal, _as_told(deal, facts, step)) for step in facts.steps),
        blasts=facts.blasts,
        results={
            id: Result(each.card, each.won, reason(each.reason), each.dead, each.conditions)
            for id, each in facts.results.items()
        },
        buried=facts.buried,
        early=facts.early,
        alone=facts.alone,
        at_once=facts.early and facts.steps[0].kind in ("player_won_it", "card_won_it"),
    )


def title_of(deal: Deal, facts: VerdictFacts) -> Message:
    return Message(f"verdict_that_{facts.headline.kind}.title", **_arguments(deal, facts.headline))


def _as_told(deal: Deal, facts: VerdictFacts, step: Detail) -> Detail:
    """Done here and not in judging, so that it holds for verdicts that are already stored."""
    if step.kind == "outcome" and facts.headline.kind != "outcome":
        return replace(step, kind="came_out_ahead")
    if step.kind == "held_back":
        bomb = deal.edition.cards[step.cards[0]].bomb
        assert bomb
        assert bomb.unless_hit
        return replace(step, cards=(*step.cards, bomb.unless_hit))
    return step


def tell(deal: Deal, detail: Detail) -> Message:
    return Message(f"verdict_that_{detail.kind}", **_arguments(deal, detail))


def _reason(deal: Deal, details: tuple[Detail, ...]) -> Message:
    """The usual pairs of details have one sentence; any others have one each."""
    if len(details) == 2:
        # The player is the subject of a reason, so what it says of them comes first.
        first, second = sorted(details, key=lambda detail: detail.kind != "with_card")
        if (first.kind, second.kind) in _PAIRS:
            later = {f"then_{name}": value for name, value in _arguments(deal, second).items()}
            return Message(
                f"verdict_pair_{first.kind}_and_{second.kind}",
                contrast=first.helps != second.helps,
                **_arguments(deal, first),
                **later,
            )
    return sentences(*(tell(deal, detail) for detail in details))


_PAIRS = {
    ("with_card", "with_card"),
    ("with_card", "cards_together"),
    ("with_card", "unheld"),
}


def _arguments(deal: Deal, detail: Detail) -> dict[str, Argument]:
    cards = [deal.edition.cards[id].name for id in detail.cards]
    sides = [Message("terms_side", side=side) for side in detail.sides]
    names = [seat.name for id in detail.players for seat in deal.seats if seat.id == id]
    conditions = (Message(f"conditions_{id}") for id in detail.conditions)
    return {
        **dict(zip(("card", "second_card"), cards, strict=False)),
        **dict(zip(("name", "second_name"), names, strict=False)),
        **dict(zip(("side", "second_side"), sides, strict=False)),
        "so": detail.so,
        "cards": listing(cards, "and" if detail.so else "or"),
        "later_cards": listing(cards[1:], "or"),
        "card_count": len(cards),
        "outcome": detail.sides[-1] if sides else "",
        "room": detail.room or "unknown",
        "conditions": listing(conditions, "or"),
        "count": detail.count,
        "rounds": len(deal.schedule),
        "because": _reason(deal, detail.because),
        "text": detail.text,
        "what": detail.what or "card",
    }
