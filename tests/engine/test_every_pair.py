"""Every two cards that a legal deck can hold share once, by card and by colour."""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.engine.invariants import check_invariants
from tests.engine.staged_game import own_card
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import Draft
from tworooms.decks.faults import faults
from tworooms.decks.groups import group
from tworooms.decks.own_cards import OwnCondition, cards_of
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.decide import decide, open_game
from tworooms.engine.settings import Deal, RoundPlan, Seat, Settings
from tworooms.engine.terms import Refusal

ONE, TWO, ENFORCER = 1, 2, 3
ROUNDS = (RoundPlan(hostages=1, seconds=60),) * 3


@cache
def legal_together(edition, cards):
    bury = any(edition.cards[card].deck.needs_bury for card in cards)
    choice = Choice(Settings(edition.id, bury=bury), (*cards, *{*group(edition, "martyr")} - cards))
    return any(not any(faults(Draft(choice, people))) for people in (20, 21))


def pairs(edition):
    in_rooms = [card for card in edition.cards.values() if not card.roams]
    for one, two in combinations_with_replacement(in_rooms, 2):
        cards = frozenset(group(edition, one.id) + group(edition, two.id))
        if (one is not two or one.deck.repeatable) and legal_together(edition, cards):
            yield one.id, two.id


def seated(edition, one, two):
    """The two, and a third who can force them to share where the edition has such a card."""
    cards = (one, two, "red_enforcer" if "red_enforcer" in edition.cards else "red_team")
    seats = tuple(Seat(id, f"P{id}", card, "A") for id, card in enumerate(cards, start=ONE))
    deal = Deal(edition, Settings(edition.id), "colour", ROUNDS, seats, set_aside="blue_team")
    return decide(open_game(deal).game, None, do.Begin(), 0).game


def after_share(game, what):
    """None if the rules keep these two from sharing."""
    result = decide(game, ONE, do.Ask(TWO, what), 0)
    if not isinstance(result, Refusal) and result.game.players[ONE].asking:
        result = decide(result.game, TWO, do.Accept(ONE), 0)
    if not isinstance(result, Refusal):
        return result.game
    assert result.code == "condition"
    return decide(game, ENFORCER, do.UsePower((ONE, TWO)), 0).game if what == "card" else None


def check_share(before, after, what):
    check_invariants(after)
    assert after.players[ENFORCER].seen == {}
    pair = (before.players[ONE], before.players[TWO])
    forced_in_vain = after.players[ENFORCER].tenure.power_used_in and any(
        "immune" in player.conditions for player in pair
    )
    for me, other in (pair, pair[::-1]):
        now = after.players[me.id]
        blind = "blind" in me.conditions
        assert (other.id in now.seen) == (not blind and not forced_in_vain)
        if what == "card" and other.id in now.seen:
            assert now.seen[other.id] == (other.card,)
        if "immune" in me.conditions:
            assert (now.card, now.conditions) == (me.card, me.conditions)
        if after.verdict and after.verdict.alone:
            assert (now.card, now.conditions) == (me.card, me.conditions) or after.verdict.blasts
        if now.card != me.card:
            assert now.conditions == after.card_of(now).starts


@pytest.mark.parametrize(
    ("edition", "at_least"),
    # 102 cards sit in a room, and 52 can be repeated. The Zombie shuns two, and three each other.
    [("standard", 102 * 101 // 2 + 52 - 2 - 3), ("parlour", 18 * 17 // 2 + 8)],
)
def test_every_pair_shares_in_good_order(edition, at_least):
    edition = EDITIONS[edition]
    met = list(pairs(edition))
    assert len(met) >= at_least
    check_pairs(edition, met)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_own_cards_share_in_good_order_with_each_other_and_with_all_that_act_in_a_share(edition):
    traits = product((None, "immune", "blind", "shy", "foolish"), (None, *get_args(OwnCondition)))
    made = [
        card
        for n, (start, gift) in enumerate(traits)
        for card in cards_of(
            own_card(f"own{n}", starts=[start] if start else [], gives=gift, cleanses=n % 2 == 0)
        )
    ]
    acting = [c for c in edition.cards.values() if (c.on_share or c.starts) and not c.roams]
    (forcer,) = cards_of(own_card("red_enforcer", "red", power="enforcer"))
    edition = replace(edition, cards={**edition.cards, **{c.id: c for c in (*made, forcer)}})
    check_pairs(edition, [(one.id, two.id) for one in made for two in (*made[::3], *acting)])


def check_pairs(edition, met):
    for one, two in met:
        game = seated(edition, one, two)
        for what in ("card", "colour"):
            if after := after_share(game, what):
                try:
                    check_share(game, after, what)
                except AssertionError as failure:
                    failure.add_note(f"{one} and {two} shared by {what}")
                    raise
