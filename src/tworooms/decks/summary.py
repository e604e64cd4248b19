"""What is in force, in plain words for the lobby."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tworooms.decks.arithmetic import Draft
from tworooms.engine.settings import RoundPlan, Variation
from tworooms.text.message import Message, listing


def summary(draft: Draft, schedule: Sequence[RoundPlan]) -> Iterator[Message]:
    yield _rounds(schedule)
    yield _hostages(schedule)
    if draft.edition.bell_commits_pick and schedule[0].seconds:
        yield Message("rules_pick_before_bell")
    yield Message("rules_showing", showing=draft.showing)
    if draft.showing == "none" and (envoys := [card.id for card in draft.cards if card.envoy]):
        yield Message("decks_only_envoys", cards=draft.names(envoys))
    for variation in get_args(Variation):
        if variation in draft.settings.variations:
            yield Message(f"rules_variation_{variation}")
    yield from _cards(draft)


def _rounds(schedule: Sequence[RoundPlan]) -> Message:
    rounds = len(schedule)
    seconds = [each.seconds for each in schedule if each.seconds]
    if not seconds:
        return Message("rules_rounds_untimed", rounds=rounds)
    equal = len(set(seconds)) == 1
    if any(each % 60 for each in seconds):
        return Message(
            "rules_rounds_equal_seconds" if equal else "rules_rounds_seconds",
            rounds=rounds,
            lengths=str(seconds[0]) if equal else listing(seconds),
        )
    minutes = [each // 60 for each in seconds]
    if equal:
        return Message("rules_rounds_equal_minutes", rounds=rounds, minutes=minutes[0])
    return Message("rules_rounds_minutes", rounds=rounds, lengths=listing(minutes))


def _hostages(schedule: Sequence[RoundPlan]) -> Message:
    counts = [each.hostages for each in schedule]
    if len(counts) == 1:
        return Message("rules_hostages_once", count=counts[0])
    if set(counts) == {1}:
        return Message("rules_one_hostage")
    return Message("rules_hostage_counts", counts=listing(counts))


def _cards(draft: Draft) -> Iterator[Message]:
    cards = draft.dealt
    for card in cards:
        if card.life and card.life.needs and card.life.needs in draft.copies:
            yield Message("decks_dies_without", card=card.name, helper=draft.name(card.life.needs))
        elif card.life and not card.deck.basic:
            yield Message("decks_second_life", card=card.name)
        if card.bomb and card.bomb.needs and card.bomb.needs in draft.copies:
            yield Message("decks_dud_without", card=card.name, helper=draft.name(card.bomb.needs))
        elif card.bomb and card.bomb.unless_hit:
            yield Message(
                "decks_second_bomb",
                card=card.name,
                quarry=draft.name(card.bomb.unless_hit),
                may_be_dud=any(each.bomb and each.bomb.needs in draft.copies for each in cards),
            )
        if card.takes_set_aside:
            yield Message("decks_sober_card", card=card.name)
    if draft.odd_fills and not draft.odd.deck.basic:
        yield Message("decks_odd_card", card=draft.odd.name)
    if draft.settings.bury:
        yield Message("rules_buried_card")
    if draft.roamers:
        yield Message("rules_ambassadors")
