"""Reads an entry of an older log as one of today's. The stored bytes stay as they were written.

Each entry has its own version, because a party that an older release founded plays on in this one.
"""

from collections.abc import Callable

from tworooms.cards.catalogue import EDITIONS
from tworooms.party.version_1_rules import Stored, with_effects


def _dealt(event: Stored) -> list[Stored]:
    """A deal only named its cards, so it gets their definitions from today's catalogue."""
    old = event["deal"]
    seated = (seat["card"] for seat in old["seats"])
    deck = {*seated, *old.get("cards", ()), old.get("buried"), old.get("sober")} - {None}
    edition = EDITIONS[old["settings"]["edition"]].in_play(deck)
    return [{**event, "deal": {**old, "edition": edition}}]


_STEPS: dict[str, Stored] = {
    "Blue wins.": {"kind": "outcome", "sides": ["blue"]},
    "Red wins.": {"kind": "outcome", "sides": ["red"]},
    "Neither team wins.": {"kind": "outcome", "sides": ["neither"]},
    "The Martyr was not needed.": {"kind": "held_back", "cards": ["martyr"]},
}


def _ended(event: Stored) -> list[Stored]:
    """A verdict was stored in English. It stays so, but for the steps that can mislead."""
    old = event["verdict"]
    results = {
        id: {**result, "reason": [_as_written(result["reason"])]}
        for id, result in old["results"].items()
    }
    steps = [_STEPS.get(step) or _as_written(step) for step in old["steps"]]
    verdict = {**old, "headline": _headline(old), "steps": steps, "results": results}
    return [{**event, "verdict": verdict}]


def _as_written(text: str) -> Stored:
    return {"kind": "as_written", "text": text}


def _headline(verdict: Stored) -> Stored:
    if verdict["headline"] == "The zombies win.":
        return {"kind": "contagion_won", "conditions": ["zombie"]}
    if verdict["headline"].endswith(" wins alone."):
        winners = [each["card"] for each in verdict["results"].values() if each["won"]]
        return {"kind": "won_alone", "cards": winners or [verdict["alone"]]}
    return {"kind": "outcome", "sides": [verdict["outcome"]]}


_FROM_VERSION_1: dict[str, Callable[[Stored], list[Stored]]] = {
    "Dealt": _dealt,
    "Ended": _ended,
}
"""What an event becomes, by its tag. The others are unchanged."""


def from_version_1(entry: Stored) -> Stored:
    events = [
        new
        for stored in entry["events"]
        for old in with_effects(stored)
        for new in _FROM_VERSION_1.get(old["e"], lambda event: [event])(old)
    ]
    return {**entry, "events": events, "bare": True}
