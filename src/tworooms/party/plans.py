"""The deck that a party's choice comes to."""

from functools import lru_cache

from tworooms.decks.plan import Choice, Plan, edition_of
from tworooms.decks.planning import plan
from tworooms.engine.traits import Card, Edition
from tworooms.party.state import Mode, Party, Setup


def plan_of(party: Party) -> Plan:
    """The present game's, with its cards as they were dealt, or else the next one's."""
    return plan_for(party.mode, setup_of(party))


def setup_of(party: Party) -> Setup:
    game = party.game
    people = party.heads if party.mode == "timer" else len(game.players if game else party.playing)
    return Setup(party.choice, people, game.edition if game else None)


def plan_for(mode: Mode, setup: Setup) -> Plan:
    definitions = _changed(setup.edition, setup.choice) if setup.edition else ()
    return _plan(mode, setup.choice, setup.people, definitions)


def next_plan(party: Party) -> Plan:
    people = party.heads if party.mode == "timer" else len(party.playing)
    return _plan(party.mode, party.choice, people, ())


@lru_cache(maxsize=256)
def _changed(dealt: Edition, choice: Choice) -> tuple[Card, ...]:
    return dealt.changed_in(edition_of(choice))


@lru_cache(maxsize=256)
def _plan(mode: Mode, choice: Choice, people: int, definitions: tuple[Card, ...]) -> Plan:
    return plan(choice, people, definitions, one_phone=mode == "one_phone")
