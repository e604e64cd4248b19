"""Reads the `own_cards` of a game file or a playset. `decks.own_checks` says which are legal."""

from collections.abc import Sequence
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from tworooms.decks.own_cards import (
    MOST_OBJECTIVE_PARTS,
    MOST_OWN_CARDS,
    Goal,
    GoalWord,
    OwnCard,
    OwnColour,
    OwnCondition,
    OwnPower,
    Wins,
)
from tworooms.decks.own_checks import GOAL_KEYS, IllegalCard, checked_own_cards
from tworooms.decks.plan import Choice, edition_of
from tworooms.engine.settings import Settings
from tworooms.engine.terms import CardId, Outcome
from tworooms.engine.traits import Edition
from tworooms.files.card_names import find_card
from tworooms.files.decoding import MAX_BYTES, Unreadable
from tworooms.files.document import Node, did_you_mean
from tworooms.text.message import Message, listing, quoted

_KEYS: tuple[str, ...] = OwnCard.__struct_fields__
_CONDITIONS: tuple[OwnCondition, ...] = get_args(OwnCondition)
_MOST_CONDITIONS = 2 * len(_CONDITIONS)


def read_own_cards(node: Node | None, settings: Settings) -> tuple[OwnCard, ...]:
    """Objectives are read last, as they may name any of these cards."""
    nodes = node.items(MOST_OWN_CARDS) if node else []
    aimless = _checked(settings, [_card(each) for each in nodes])
    edition = edition_of(Choice(settings, own_cards=aimless))
    objectives = (each.get("wins") for each in nodes)
    cards = [
        replace(card, wins=_ObjectiveReader(wins, edition).read(wins) if wins else None)
        for card, wins in zip(aimless, objectives, strict=True)
    ]
    return _checked(settings, cards)


def _checked(settings: Settings, cards: Sequence[OwnCard]) -> tuple[OwnCard, ...]:
    try:
        return checked_own_cards(settings.edition, cards)
    except IllegalCard as illegal:
        raise Unreadable(illegal.place, illegal.cause) from None


def _card(node: Node) -> OwnCard:
    """With a stand-in for its objective."""
    if unknown := node.other_fields(_KEYS):
        every = Message("files_the_card_fields", fields=listing(_KEYS))
        raise node.no_such("field", unknown, did_you_mean(unknown[0], _KEYS) or every)
    emblem, starts, gives, cleanses, power = map(
        node.get, ("emblem", "starts", "gives", "cleanses", "power")
    )
    return OwnCard(
        id=node["id"].text(MAX_BYTES),
        name=node["name"].text(MAX_BYTES),
        colour=node["colour"].word("colour", get_args(OwnColour)),
        text=node["text"].text(MAX_BYTES),
        emblem=emblem.text().lower() or None if emblem else None,
        starts=_conditions(starts) if starts else (),
        gives=gives.word("condition", _CONDITIONS) if gives else None,
        cleanses=cleanses.boolean() if cleanses else False,
        power=power.word("power", get_args(OwnPower)) if power else None,
        wins="alive",
    )


def _conditions(node: Node) -> tuple[OwnCondition, ...]:
    nodes = [node] if isinstance(node.value, str) else node.items(_MOST_CONDITIONS)
    return tuple(each.word("condition", _CONDITIONS) for each in nodes)


class _ObjectiveReader:
    """It counts the parts as it goes, so that a vast objective is not read to its end."""

    def __init__(self, whole: Node, edition: Edition) -> None:
        self._whole, self._edition, self._parts = whole, edition, 0

    def read(self, node: Node) -> Wins:
        self._parts += 1
        if self._parts > MOST_OBJECTIVE_PARTS:
            raise self._whole.error(Message("own_objective_too_large", most=MOST_OBJECTIVE_PARTS))
        if isinstance(node.value, str):
            word: GoalWord = node.word("objective", get_args(GoalWord))
            return word
        if unknown := node.other_fields(GOAL_KEYS):
            kinds = Message("own_one_kind", kinds=listing(map(quoted, GOAL_KEYS), "or"))
            raise node.no_such("objective", unknown, did_you_mean(unknown[0], GOAL_KEYS) or kinds)
        fields = {key: self._value(key, node[key]) for key in GOAL_KEYS if node.has(key)}
        return msgspec.convert(fields, Goal)

    def _value(self, key: str, node: Node) -> Any:
        match key:
            case "all" | "any":
                return tuple(map(self.read, node.items(MOST_OBJECTIVE_PARTS)))
            case "not":
                return self.read(node)
            case "outcome":
                return node.word("outcome", get_args(Outcome))
            case "hostage":
                return node.integer(least=1)
            case "together":
                if len(cards := node.items(MOST_OBJECTIVE_PARTS)) != 2:
                    raise node.error(Message("files_two_cards", count=len(cards)))
                return tuple(map(self._named, cards))
            case _:
                return self._named(node)

    def _named(self, node: Node) -> CardId:
        """A name that is not known matters only if this card is in the deck."""
        text = node.text()
        return find_card(self._edition, text) or find_card(self._edition, f"blue {text}") or text
