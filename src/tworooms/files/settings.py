"""Reads the settings and the own cards that game files and playsets have in common."""

from typing import Literal, get_args

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.arithmetic import can_take_odd_place
from tworooms.decks.plan import Choice, edition_of
from tworooms.decks.schedule import MOST_ROUNDS
from tworooms.engine.settings import Settings, Variation
from tworooms.files.card_names import read_card
from tworooms.files.document import Node, did_you_mean, match
from tworooms.files.own_cards import read_own_cards
from tworooms.text.message import Message, listing

_Timing = Literal["classic", "equal", "untimed"]
_Showing = Literal["auto", "none", "card", "colour"]
_TIMINGS: tuple[_Timing, ...] = get_args(_Timing)
_SHOWINGS: tuple[_Showing, ...] = get_args(_Showing)
_VARIATIONS: tuple[Variation, ...] = get_args(Variation)
_KEYS = ("edition", "rounds", "timing", "showing", "variations", "bury", "hostages", "odd_card")
_LONGEST_LIST = 16


def read_choice(root: Node) -> Choice:
    """The settings and the own cards, which the odd card may be one of. No card is chosen yet."""
    node = root.get("settings")
    settings = _settings(node) if node else Settings()
    choice = Choice(settings, own_cards=read_own_cards(root.get("own_cards"), settings))
    if node and (odd := node.get("odd_card")):
        edition = edition_of(choice)
        card = edition.cards[read_card(odd, edition)]
        if not can_take_odd_place(card):
            raise odd.error(Message("decks_not_odd_card", card=card.name))
        return replace(choice, settings=replace(settings, odd_card=card.id))
    return choice


def _settings(node: Node) -> Settings:
    default = Settings()
    if unknown := node.other_fields(_KEYS):
        every = Message("files_the_settings", settings=listing(_KEYS))
        raise node.no_such("setting", unknown, did_you_mean(unknown[0], _KEYS) or every)
    edition, rounds, timing, showing, variations, bury, hostages, _ = map(node.get, _KEYS)
    return Settings(
        edition=edition.word("edition", EDITIONS) if edition else default.edition,
        rounds=_rounds(rounds, ignored=bool(hostages)) if rounds else default.rounds,
        timing=_timing(timing) if timing else default.timing,
        showing=showing.word("showing", _SHOWINGS) if showing else default.showing,
        variations=_variations(variations) if variations else default.variations,
        bury=bury.boolean() if bury else default.bury,
        hostages=_hostages(hostages) if hostages else default.hostages,
    )


def _hostages(node: Node) -> tuple[int, ...]:
    counts = tuple(count.integer(least=1) for count in node.items(MOST_ROUNDS))
    if not counts:
        raise node.error(Message("decks_hostage_rounds", most=MOST_ROUNDS, count=0))
    return counts


def _rounds(node: Node, *, ignored: bool) -> Literal[3, 5]:
    rounds = node.integer()
    if rounds not in (3, 5) and not ignored:
        raise node.error(Message("files_rounds", rounds=str(rounds)))
    return 5 if rounds == 5 else 3


def _timing(node: Node) -> _Timing | tuple[int, ...]:
    if isinstance(node.value, str):
        return node.word("timing", _TIMINGS)
    return tuple(seconds.integer() for seconds in node.items(_LONGEST_LIST))


def _variations(node: Node) -> tuple[Variation, ...]:
    if isinstance(node.value, str):
        return () if match(node.text(), ["none"]) else (node.word("variation", _VARIATIONS),)
    named = (each.word("variation", _VARIATIONS) for each in node.items(_LONGEST_LIST))
    return tuple(dict.fromkeys(named))
