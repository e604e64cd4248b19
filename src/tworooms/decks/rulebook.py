"""The rules of a game with this deck, for a group that has no app to referee it."""

from collections.abc import Iterator
from typing import NamedTuple

from tworooms.decks.plan import Plan
from tworooms.engine.burial import can_be_buried, can_be_set_aside
from tworooms.engine.traits import HONOUR_CALL, Card, Gives, Swaps
from tworooms.text.message import Message, listing, sentences


class Topic(NamedTuple):
    """The script has what is `spoken`. The rule sheet has that, and then the `details`."""

    heading: Message
    spoken: tuple[Message, ...] = ()
    details: tuple[Message, ...] = ()


def rulebook(plan: Plan) -> list[Topic]:
    cards = _cards(plan)
    each_round = (
        sentences(Message("rules_rooms"), Message("rules_talk")),
        sentences(Message("rules_leaders"), Message("rules_pointing")),
        Message("rules_exchange"),
    )
    topics = (
        Topic(Message("rules_heading_aim"), (Message("rules_teams"), *plan.victory)),
        Topic(
            Message("rules_heading_setting_up"),
            details=(*dealing_steps(plan), Message("rules_leader_cards")),
        ),
        Topic(
            Message("rules_heading_round"),
            each_round,
            (Message("rules_crossing"), Message("rules_abdication")),
        ),
        Topic(Message("rules_heading_in_force"), plan.rules),
        Topic(Message("rules_heading_showing"), details=tuple(_showing(plan, cards))),
        Topic(Message("rules_heading_end"), details=tuple(_the_end(plan, cards))),
    )
    return [topic for topic in topics if topic.spoken or topic.details]


def _cards(plan: Plan) -> list[Card]:
    return [plan.edition.cards[card] for card in plan.deck]


def dealing_steps(plan: Plan) -> Iterator[Message]:
    edition, cards = plan.edition, _cards(plan)
    if plan.choice.settings.bury:
        barred = [card.name for card in cards if not can_be_buried(edition, card, plan.deck)]
        yield Message("decks_bury_from_rest" if barred else "decks_bury", cards=listing(barred))
    for drunk in (card for card in cards if card.takes_set_aside):
        barred = [card.name for card in cards if not can_be_set_aside(card)]
        yield Message("decks_set_aside", card=drunk.name, cards=listing(barred))
    yield Message("rules_deal")
    yield Message("rules_split")


def _showing(plan: Plan, cards: list[Card]) -> Iterator[Message]:
    if plan.showing == "none":
        return
    yield sentences(Message("rules_audience"), Message("rules_share"))
    if plan.showing == "colour":
        yield Message("rules_colour_band")
    effects = [effect for card in cards for effect in card.on_share]
    if any(card.power for card in cards):
        yield Message("rules_powers")
    conditions = {effect.condition for effect in effects if isinstance(effect, Gives)}
    conditions.update(*(card.starts for card in cards))
    if "foolish" in conditions and (opposed := sorted(conditions & {"shy", "coy", "paranoid"})):
        names = (Message(f"conditions_{each}") for each in opposed)
        yield Message("decks_foolish_cancels", conditions=listing(names, "or"))
    if any(isinstance(effect, Swaps) for effect in effects):
        yield Message("rules_swaps")


def _the_end(plan: Plan, cards: list[Card]) -> Iterator[Message]:
    on_honour = [card for card in cards if card.call == HONOUR_CALL]
    orders = {card.name: card.call.order for card in cards if card.call and card not in on_honour}
    if callers := sorted(orders, key=orders.__getitem__):
        yield Message("decks_calls", count=len(callers), cards=listing(callers))
    early = [card.name for card in cards if card.second_chance]
    if early and "premature_loss" in plan.choice.settings.variations and len(plan.schedule) > 1:
        yield Message("decks_second_chances", cards=listing(early, "or"))
    if on_honour:
        yield Message("decks_honour_calls", cards=listing((card.name for card in on_honour), "or"))
    yield Message("rules_reveal")
