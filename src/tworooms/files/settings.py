"""Reads the settings that game files and playsets have in common."""

from typing import Literal, get_args

from tworooms.cards.catalogue import EDITIONS
from tworooms.engine.settings import Settings, Variation
from tworooms.files.document import Node, did_you_mean, match
from tworooms.text.message import Message, listing

_Timing = Literal["classic", "equal", "untimed"]
_Showing = Literal["auto", "none", "card", "colour"]
_TIMINGS: tuple[_Timing, ...] = get_args(_Timing)
_SHOWINGS: tuple[_Showing, ...] = get_args(_Showing)
_VARIATIONS: tuple[Variation, ...] = get_args(Variation)
_KEYS = ("edition", "rounds", "timing", "showing", "variations", "bury")
_LONGEST_LIST = 16


def read_settings(node: Node | None) -> Settings:
    default = Settings()
    if node is None:
        return default
    if unknown := node.other_fields(_KEYS):
        every = Message("files_the_settings", settings=listing(_KEYS))
        raise node.no_such("setting", unknown, did_you_mean(unknown[0], _KEYS) or every)
    edition, rounds, timing, showing, variations, bury = map(node.get, _KEYS)
    return Settings(
        edition=edition.word("edition", EDITIONS) if edition else default.edition,
        rounds=_rounds(rounds) if rounds else default.rounds,
        timing=_timing(timing) if timing else default.timing,
        showing=showing.word("showing", _SHOWINGS) if showing else default.showing,
        variations=_variations(variations) if variations else default.variations,
        bury=bury.boolean() if bury else default.bury,
    )


def _rounds(node: Node) -> Literal[3, 5]:
    rounds = node.integer()
    if rounds not in (3, 5):
        raise node.error(Message("files_rounds", rounds=str(rounds)))
    return 3 if rounds == 3 else 5


def _timing(node: Node) -> _Timing | tuple[int, ...]:
    if isinstance(node.value, str):
        return node.word("timing", _TIMINGS)
    return tuple(seconds.integer() for seconds in node.items(_LONGEST_LIST))


def _variations(node: Node) -> tuple[Variation, ...]:
    if isinstance(node.value, str):
        return () if match(node.text(), ["none"]) else (node.word("variation", _VARIATIONS),)
    named = (each.word("variation", _VARIATIONS) for each in node.items(_LONGEST_LIST))
    return tuple(dict.fromkeys(named))
