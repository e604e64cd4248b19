"""Makes a choice legal for a number of people, by taking as little from it as will do."""

from collections import Counter

from msgspec.structs import replace

from tworooms.decks.arithmetic import Draft
from tworooms.decks.faults import faults
from tworooms.decks.groups import group
from tworooms.decks.mending import Diagnosis
from tworooms.decks.plan import Choice
from tworooms.decks.schedule import FEWEST_PLAYERS
from tworooms.engine.terms import CardId

_NEAR = 3
_OF_NUMBERS = {("too_few",), ("hostages",), ("timing",)}


def fit(draft: Draft) -> Draft:
    """It adds no card and keeps the edition. With too few people for any game, nothing helps."""
    if draft.people < min(FEWEST_PLAYERS.values()):
        return draft
    now = Diagnosis(draft)
    while now.faults:
        if now.faults.keys() <= _OF_NUMBERS and _overfull(now.draft):
            now = Diagnosis(_thinned(now.draft))
        else:
            now = _mended(now)
    return now.draft if now.draft is draft else _refilled(now.draft, draft)


def _refilled(draft: Draft, wanted: Draft) -> Draft:
    """A large set that had to go may have left room for a small one that went before it."""
    for card in wanted.chosen:
        back = [id for id in group(draft.edition, card.id) if id not in draft.copies]
        if 0 < len(back) <= draft.places_left and all(id in wanted.copies for id in back):
            fuller = draft.changed_to(replace(draft.choice, cards=(*draft.choice.cards, *back)))
            draft = draft if any(faults(fuller)) else fuller
    return draft


def _overfull(draft: Draft) -> int:
    return max(0, draft.taken - draft.people)


def _thinned(draft: Draft) -> Draft:
    """Second copies go first, and then the cards that were chosen last."""
    while over := _overfull(draft):
        if spare := _spare_copies(draft, over):
            draft = draft.changed_to(replace(draft.choice, cards=spare))
            continue
        last_first = (id for id in reversed(draft.copies) if not draft.edition.cards[id].own)
        ids = (*last_first, *reversed(draft.copies))
        partings = [draft.leaving_with(id) for id in ids[: len(ids) if over <= _NEAR else 1]]
        # Near the end, a grey card is not to cost a pair its place.
        gone = next((each for each in partings if len(each) <= over), None)
        draft = draft.changed_to(draft.without(gone or min(partings, key=len)))
    return draft


def _spare_copies(draft: Draft, over: int) -> tuple[CardId, ...] | None:
    copies = draft.copies.copy()
    while over > 0 and (most := copies.most_common(1)[0])[1] > 1:
        pair = (most[0], draft.edition.cards[most[0]].deck.counterpart or most[0])
        copies.subtract(pair)
        over -= len(pair)
    return tuple(copies.elements()) if copies != draft.copies else None


def _mended(now: Diagnosis) -> Diagnosis:
    for finding in now.faults.values():
        offered = (fix.choice for fix in finding.fixes)
        tried = (now.after(choice) for choice in offered if _only_takes(now.draft, choice))
        if better := [each for each in tried if each.distance < now.distance]:
            return max(better, key=lambda each: len(each.draft.choice.cards))
    return now.after(now.draft.starting_over().choice)


def _only_takes(draft: Draft, choice: Choice) -> bool:
    same_edition = choice.settings.edition == draft.settings.edition
    return same_edition and Counter(choice.cards) <= Counter(draft.choice.cards)
