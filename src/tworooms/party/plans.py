"""The deck that a party's choice comes to."""

from functools import lru_cache

from tworooms.decks.one_phone import for_one_phone
from tworooms.decks.plan import Choice, Plan, edition_of
from tworooms.decks.planning import plan
from tworooms.engine.traits import Card, Edition
from tworooms.party.state import Mode, Party


def plan_of(party: Party) -> Plan:
    """The present game's, with its cards as they were dealt, or else the next one's."""
    if party.game is None:
        return next_plan(party)
    people = party.heads if party.mode == "timer" else len(party.game.players)
    return _plan(party.mode, party.choice, people, _changed(party.game.edition, party.choice))


def next_plan(party: Party) -> Plan:
    people = party.heads if party.mode == "timer" else len(party.playing)
    return _plan(party.mode, party.choice, people)


@lru_cache(maxsize=256)
def _changed(dealt: Edition, choice: Choice) -> tuple[Card, ...]:
    return dealt.changed_in(edition_of(choice))


@lru_cache(maxsize=256)
def _plan(mode: Mode, choice: Choice, people: int, definitions: tuple[Card, ...] = ()) -> Plan:
    planned = plan(choice, people, definitions)
    return for_one_phone(planned) if mode == "one_phone" else planned
