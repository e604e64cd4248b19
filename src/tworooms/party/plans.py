"""The deck that a party's choice comes to."""

from functools import lru_cache

from msgspec.structs import replace

from tworooms.decks.arithmetic import Draft
from tworooms.decks.changes import told_fitting
from tworooms.decks.fitting import fit
from tworooms.decks.plan import Choice, Plan, edition_of
from tworooms.decks.planning import plan
from tworooms.engine.traits import Card, Edition
from tworooms.party.state import Mode, Party, Setup
from tworooms.text.message import Message


def plan_of(party: Party) -> Plan:
    """The present game's, with its cards as they were dealt, or else the next one's."""
    if party.game is None:
        return next_plan(party)
    dealt = plan_for(party.mode, setup_of(party))
    if party.game.phase != "dealt" or party.wanted is None or party.wanted == party.choice:
        return dealt
    people = party.fitted_to
    return replace(dealt, fitted=_told(party.wanted, people, party.choice, people))


def setup_of(party: Party) -> Setup:
    game = party.game
    if game is None:
        return next_setup(party)
    people = party.heads if party.mode == "timer" else len(game.players)
    return Setup(party.choice, people, game.edition)


def next_setup(party: Party) -> Setup:
    people = party.heads if party.mode == "timer" else len(party.playing)
    return Setup(
        _fitted(party.mode, party.wanted, people) if party.wanted else party.choice, people
    )


def plan_for(mode: Mode, setup: Setup) -> Plan:
    definitions = _changed(setup.edition, setup.choice) if setup.edition else ()
    return _plan(mode, setup.choice, setup.people, definitions)


def next_plan(party: Party) -> Plan:
    setup = next_setup(party)
    coming = plan_for(party.mode, setup)
    if party.wanted is None or coming.problems:
        return coming
    fitted = _told(party.choice, party.fitted_to, setup.choice, setup.people)
    return replace(coming, fitted=fitted) if fitted else coming


@lru_cache(maxsize=256)
def _fitted(mode: Mode, wanted: Choice, people: int) -> Choice:
    return fit(Draft(wanted, people, one_phone=mode == "one_phone")).choice


@lru_cache(maxsize=256)
def _told(before: Choice, people_before: int, choice: Choice, people: int) -> Message | None:
    return told_fitting(Draft(before, people_before), Draft(choice, people))


@lru_cache(maxsize=256)
def _changed(dealt: Edition, choice: Choice) -> tuple[Card, ...]:
    return dealt.changed_in(edition_of(choice))


@lru_cache(maxsize=256)
def _plan(mode: Mode, choice: Choice, people: int, definitions: tuple[Card, ...]) -> Plan:
    return plan(choice, people, definitions, one_phone=mode == "one_phone")
