"""A card written as a group's own, so that the editor can start from it."""

from typing import get_args

from msgspec.structs import replace

from tworooms.decks.own_cards import OwnCard, OwnCondition, OwnPower, definitions_in, power_of
from tworooms.engine import objectives as want
from tworooms.engine.objectives import Objective, leaves
from tworooms.engine.traits import HONOUR_CALL, Card, Cleanses, Edition, Gives, Written
from tworooms.text.language import Language
from tworooms.text.message import Message

_CONDITIONS: tuple[OwnCondition, ...] = get_args(OwnCondition)
_EFFECTS = (Cleanses(), *map(Gives, _CONDITIONS))
_POWERS = tuple(map(power_of, get_args(OwnPower)))
_PARTS = (
    *(want.With, want.Met, want.OutcomeIs, want.WasHostage),
    *(want.Alive, want.Leads, want.Stayed, want.CalledYes),
)


def as_own(edition: Edition, card: Card, language: Language) -> OwnCard | None:
    """None if an own card could not do all that this one does."""
    if card.deck.basic or card != _with_own_traits_only(card):
        return None
    if not card.own:
        name = language.render(Message("server_card_kind", card=card.name))
        text = card.text
        if card.deck.repeatable and not card.written:
            # The two colours of a copy share one text.
            text = Message(f"cards_{card.entry}.text", team="either")
        card = replace(
            card,
            entry="own",
            written=Written(name, language.render(text)),
            objective=_one_share_a_part(card.objective) if card.objective else None,
        )
    (definition,) = definitions_in(replace(edition, cards={card.id: card}))
    return definition


def _with_own_traits_only(card: Card) -> Card:
    """Built up from nothing, so that a trait that is added later stops a copy."""
    expressible = all(isinstance(part, _PARTS) for part, _ in leaves(card.objective))
    return Card(
        id=card.id,
        team=card.team,
        colour=card.team,
        emblem=card.emblem,
        entry=card.entry,
        written=card.written,
        difficulty=card.difficulty,
        deck=card.deck,
        objective=card.objective if expressible else None,
        starts=card.starts.intersection(_CONDITIONS),
        on_share=tuple(effect for effect in card.on_share if effect in _EFFECTS),
        power=card.power if card.power in _POWERS else None,
        call=card.call if card.call == HONOUR_CALL else None,
        # It matters only under a house rule that names the boxed cards.
        second_chance=card.second_chance,
        # Without an objective, a card watches the one that needs it.
        watches=card.watches if card.objective else (),
    )


def _one_share_a_part(objective: Objective) -> Objective:
    match objective:
        case want.Met(cards, of) if len(cards) > 1:
            shares = tuple(want.Met((card,)) for card in cards)
            return want.AllOf(shares) if of == "all" else want.AnyOf(shares)
        case want.AllOf(parts) | want.AnyOf(parts):
            return type(objective)(tuple(map(_one_share_a_part, parts)))
        case want.Not(part):
            return want.Not(_one_share_a_part(part))
    return objective
