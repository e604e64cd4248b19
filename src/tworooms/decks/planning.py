"""Works a host's choice out into a deck, with whatever is wrong with it and how to mend that."""

from tworooms.decks.arithmetic import Draft
from tworooms.decks.mending import report
from tworooms.decks.plan import Choice, Plan
from tworooms.decks.schedule import schedule
from tworooms.decks.summary import summary
from tworooms.decks.victory import team_victory, upsets
from tworooms.engine.traits import Card


def plan(
    choice: Choice, people: int, definitions: tuple[Card, ...] = (), *, one_phone: bool = False
) -> Plan:
    """`people` includes those who will turn out to be Ambassadors."""
    draft = Draft(choice, people, definitions, one_phone=one_phone)
    problems, warnings = report(draft)
    rounds = schedule(choice.settings, draft.players)
    return Plan(
        choice=choice,
        players=draft.seats,
        deck=draft.deck,
        places_left=draft.places_left,
        showing=draft.showing,
        schedule=rounds,
        rules=tuple(summary(draft, rounds)),
        victory=(team_victory(draft), *upsets(draft)),
        problems=problems,
        warnings=warnings,
        definitions=definitions,
    )
