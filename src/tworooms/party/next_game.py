"""The deck of a party's next game: the last one fitted to whoever is there, or one step up."""

from functools import lru_cache

from tworooms.decks import stepping
from tworooms.decks.arithmetic import Draft
from tworooms.engine.terms import Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling, why_not_deal
from tworooms.party.plans import next_setup
from tworooms.party.state import Mode, Party, Setup


def next_step(party: Party) -> stepping.Step | Refusal:
    """From the whole choice, so that a card which had to leave is not offered as new."""
    whole = Setup(party.wanted or party.choice, next_setup(party).people)
    return why_not_deal(party) or _step(party.mode, whole)


@lru_cache(maxsize=256)
def _step(mode: Mode, setup: Setup) -> stepping.Step | Refusal:
    return stepping.step_up(Draft(setup.choice, setup.people, one_phone=mode == "one_phone"))


def adjustment(party: Party, *, up: bool) -> Ruling:
    """What makes the next deck the party's own."""
    setup = next_setup(party)
    if up:
        step = next_step(party)
        return (
            step
            if isinstance(step, Refusal)
            else [ev.Adjusted(step.choice, step.choice, setup.people)]
        )
    if party.wanted is None or setup.choice == party.choice:
        return []
    return [ev.Adjusted(setup.choice, party.wanted, setup.people)]


def step_up(party: Party, sender: Sender, command: do.StepUp, context: Context) -> Ruling:
    events = adjustment(party, up=True)
    return events if isinstance(events, Refusal) or not party.game else [ev.Abandoned(), *events]
