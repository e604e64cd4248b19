"""The rules that make a deck illegal, each with the changes that might put it right."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import ODD_ONE, PRINCIPALS, Draft, Finding, can_take_odd_place
from tworooms.decks.groups import group
from tworooms.decks.one_phone import one_phone_faults
from tworooms.decks.own_cards import named_by
from tworooms.decks.own_checks import fit_edition
from tworooms.decks.plan import Fix
from tworooms.decks.schedule import FEWEST_PLAYERS, fewest_players
from tworooms.decks.schedule_faults import schedule_faults
from tworooms.engine.terms import CardId, EditionId
from tworooms.engine.traits import Card
from tworooms.text.message import Message, quoted, sentences
from tworooms.text.spelling import closest


def faults(draft: Draft) -> Iterator[Finding]:
    yield from one_phone_faults(draft)
    yield from _unknown_cards(draft)
    yield from _odd_card(draft)
    for card in draft.chosen:
        yield from _repeats(draft, card)
        yield from _companions(draft, card)
    for card in draft.cards:
        yield from _clashes(draft, card)
    yield from _absent_names(draft)
    yield from _burying(draft)
    yield from _showing(draft)
    yield from schedule_faults(draft)
    yield from _headcount(draft)


def _named(edition: EditionId) -> Message:
    return Message("terms_edition", edition=edition)


def no_such_card(edition: EditionId, card: str, own: Iterable[CardId] = ()) -> Message:
    for other in EDITIONS.values():
        if card in other.cards:
            name, home = other.cards[card].name, _named(other.id)
            return Message("decks_other_edition", card=name, home=home, edition=_named(edition))
    meant = closest(card, dict.fromkeys((*EDITIONS[edition].cards, *own)))
    return sentences(
        Message("decks_no_such_card", typed=quoted(card)),
        Message("decks_did_you_mean", meant=meant) if meant else None,
    )


def _unknown_cards(draft: Draft) -> Iterator[Finding]:
    if not draft.unknown:
        return
    first, *others = draft.unknown
    text = no_such_card(draft.edition.id, first, draft.edition.cards)
    if others:
        text = sentences(text, Message("decks_more_unknown", count=len(others)))
    fixes = [
        draft.setting(Message("decks_fix_edition", edition=_named(other.id)), edition=other.id)
        for other in EDITIONS.values()
        if first in other.cards and fit_edition(other.id, draft.choice.own_cards)
    ]
    if not fixes and (meant := closest(first, draft.edition.cards)):
        copies = {first: 0, meant: max(draft.copies[first], draft.copies[meant])}
        fixes.append(draft.recounting(Message("decks_fix_use", card=draft.name(meant)), copies))
    label = Message("decks_fix_drop_unknown", several=bool(others))
    drop = draft.recounting(label, dict.fromkeys(draft.unknown, 0))
    yield Finding(("unknown", first), text, (drop, *fixes) if others else (*fixes, drop))


def _repeats(draft: Draft, card: Card) -> Iterator[Finding]:
    copies, twin = draft.copies[card.id], card.deck.counterpart
    if copies > 1 and not card.deck.repeatable:
        text = Message("decks_only_once", card=card.name, count=copies)
        keep = draft.recounting(Message("decks_fix_keep_one"), {card.id: 1})
        yield Finding(("repeat", card.id), text, (keep,))
    elif twin and 0 < (fewer := draft.copies[twin]) < copies:
        text = Message(
            "decks_unequal_pair", card=card.name, count=copies, twin=draft.name(twin), fewer=fewer
        )
        fixes = tuple(
            draft.recounting(Message("decks_fix_of_each", count=each), {card.id: each, twin: each})
            for each in (fewer, copies)
        )
        yield Finding(("unequal", card.id), text, fixes)


def _companions(draft: Draft, card: Card) -> Iterator[Finding]:
    missing = [each for each in group(draft.edition, card.id) if each not in draft.copies]
    if not missing:
        return
    copies, names = draft.copies[card.id] if card.deck.repeatable else 1, draft.names(missing)
    add = draft.recounting(Message("decks_fix_add", cards=names), dict.fromkeys(missing, copies))
    text = Message("decks_needs_companions", card=card.name, cards=names)
    yield Finding(("missing", *missing), text, (add, draft.dropping(card.id)))


def _clashes(draft: Draft, card: Card) -> Iterator[Finding]:
    for other in card.deck.excludes:
        if other in draft.deck:
            text = Message("decks_clash", card=card.name, other=draft.name(other))
            mutual = card.id in draft.edition.cards[other].deck.excludes
            key = ("clash", *sorted((other, card.id))) if mutual else ("clash", other)
            yield Finding(key, text, (draft.dropping(other), draft.dropping(card.id)))


def _absent_names(draft: Draft) -> Iterator[Finding]:
    """The cards that an own card's objective names must be in the deck with it."""
    for index, own in enumerate(draft.choice.own_cards):
        dealt = next((id for id in own.teams if id in draft.deck), None)
        if dealt is None:
            continue
        for path, id in named_by(own):
            if id in draft.deck:
                continue
            place, drop = f"own_cards[{index}].{path}", draft.dropping(dealt)
            if id in draft.edition.cards:
                text = Message(
                    "decks_needs_companions", card=draft.name(dealt), cards=draft.name(id)
                )
                yield Finding(("absent", id), text, (draft.adding(id), drop), place)
            else:
                text = sentences(
                    Message("decks_names_unknown", card=draft.name(dealt)),
                    no_such_card(draft.edition.id, id, draft.edition.cards),
                )
                yield Finding(("absent", id, dealt), text, (drop,), place)


def _odd_card(draft: Draft) -> Iterator[Finding]:
    wanted = draft.settings.odd_card
    if wanted == draft.odd.id:
        return
    text = (
        Message("decks_not_odd_card", card=draft.name(wanted))
        if wanted in draft.edition.cards
        else no_such_card(draft.edition.id, wanted, draft.edition.cards)
    )
    yield Finding(("odd_card",), text, (_usual_odd_card(draft),), "settings.odd_card")


def _usual_odd_card(draft: Draft) -> Fix:
    return draft.setting(Message("decks_fix_odd_card", card=draft.name(ODD_ONE)), odd_card=ODD_ONE)


def _burying(draft: Draft) -> Iterator[Finding]:
    heirs = draft.heirs
    missing = [card for card in heirs if card not in draft.copies]
    wanting = [card.id for card in draft.cards if card.deck.needs_bury]
    if not draft.settings.bury:
        if wanting:
            settings, cards = replace(draft.settings, bury=True), (*draft.choice.cards, *missing)
            bury = replace(draft.choice, settings=settings, cards=cards)
            label = Message(
                "decks_fix_bury_and_add" if missing else "decks_fix_bury",
                cards=draft.names(missing),
            )
            text = Message("decks_needs_burying", cards=draft.names(wanting))
            yield Finding(
                ("bury",), text, (Fix(label, bury), draft.dropping(*wanting)), "settings.bury"
            )
        return
    stop = draft.setting(Message("decks_fix_bury_none"), bury=False)
    if not heirs:
        text = Message("decks_edition_buries_none", edition=_named(draft.edition.id))
        yield Finding(("bury",), text, (stop,), "settings.bury")
    elif missing:
        principals = draft.names(PRINCIPALS, "or")
        text = Message("decks_burying_needs", cards=draft.names(heirs), principals=principals)
        yield Finding(("bury",), text, (draft.adding(missing[0]), stop), "settings.bury")


def _showing(draft: Draft) -> Iterator[Finding]:
    if draft.showing != "colour":
        for card in (card for card in draft.cards if card.deck.needs_colours):
            allow = draft.setting(Message("decks_fix_allow_colours"), showing="colour")
            text = Message("decks_needs_colours", card=card.name)
            yield Finding(("colours",), text, (allow, draft.dropping(card.id)), "settings.showing")
    if draft.settings.showing != "none":
        return
    allow = draft.setting(Message("decks_fix_allow_showing"), showing="auto")
    if "opening_reveal" in draft.settings.variations:
        others = tuple(each for each in draft.settings.variations if each != "opening_reveal")
        skip = draft.setting(Message("decks_fix_skip_opening"), variations=others)
        text = Message("decks_secret_opening")
        yield Finding(("showing", "opening_reveal"), text, (allow, skip), "settings.showing")
    if cards := [card.id for card in draft.needing_showing]:
        text = Message("decks_needs_showing", card=draft.name(cards[0]))
        yield Finding(("showing",), text, (allow, draft.dropping(*cards)), "settings.showing")


def _headcount(draft: Draft) -> Iterator[Finding]:
    if draft.people < draft.seats:
        yield Finding(("too_few",), _too_few(draft), (*_smaller(draft),))
    elif draft.left_over and not draft.odd_fills:
        text = Message("decks_odd_place", card=draft.odd.name)
        yield Finding(("odd",), text, (*_one_more_or_less(draft),))


def _too_few(draft: Draft) -> Message:
    fewest, short = fewest_players(draft.settings), draft.seats - draft.people
    if draft.players > fewest:
        return Message("decks_too_few_for_cards", count=short, fewest=draft.seats)
    five_rounds = fewest == FEWEST_PLAYERS[5]
    return Message(
        "decks_too_few_for_five_rounds" if five_rounds else "decks_too_few_for_a_game",
        count=short,
        fewest=fewest,
        ambassadors=bool(draft.roamers),
    )


def _smaller(draft: Draft) -> Iterator[Fix]:
    if draft.people < min(FEWEST_PLAYERS.values()):
        return
    settings, fewest = draft.settings, fewest_players(draft.settings)
    if draft.people - draft.roamers < fewest == FEWEST_PLAYERS[5]:
        timing = settings.timing if isinstance(settings.timing, str) else settings.timing[-3:]
        settings = replace(settings, rounds=3, timing=timing)
        yield Fix(Message("decks_fix_three_rounds"), replace(draft.choice, settings=settings))
    newest = [card for card in reversed(draft.copies) if card in draft.edition.cards][:3]
    yield from map(draft.dropping, newest)
    if draft.copies:
        unchanged = settings is draft.settings
        label = Message("decks_fix_basic" if unchanged else "decks_fix_basic_three_rounds")
        basic = replace(settings, bury=False, odd_card=ODD_ONE)
        yield Fix(label, replace(draft.choice, settings=basic, cards=()))


def _one_more_or_less(draft: Draft) -> Iterator[Fix]:
    odd = draft.odd
    singles = [card for card in draft.edition.cards.values() if can_take_odd_place(card)]
    absent = [card for card in singles if card.id not in draft.copies]
    yield draft.recounting(Message("decks_fix_drop", cards=odd.name), {odd.id: 0})
    if absent:
        yield draft.adding(min(absent, key=lambda card: card.difficulty).id)
    if present := [card.id for card in singles if card.id in draft.copies and card.id != odd.id]:
        yield draft.dropping(present[-1])
