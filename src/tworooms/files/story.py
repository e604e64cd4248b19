"""A documented import: `tworooms.replay.story`, in English."""

from collections.abc import Iterable

from msgspec.structs import replace

import tworooms.replay.story as telling
from tworooms.engine.events import Event
from tworooms.engine.settings import Deal
from tworooms.engine.terms import Value
from tworooms.files.replaying import Ended, Replay
from tworooms.text.language import ENGLISH


class Line(Value, frozen=True):
    """The deal is told in round 0."""

    round: int
    kind: telling.Kind
    text: str


def story(replay: Replay) -> list[Line]:
    events = tuple(tuple(map(_as_facts, step)) for step in replay.events)
    return _in_english(telling.story(replay._replace(events=events)), replay.game.deal)


def tell(deal: Deal, events: Iterable[Event]) -> list[Line]:
    return _in_english(telling.Teller(deal).tell(map(_as_facts, events)), deal)


def _as_facts(event: Event) -> Event:
    return replace(event, verdict=event.facts) if isinstance(event, Ended) else event


def _in_english(passages: list[telling.Passage], deal: Deal) -> list[Line]:
    english = ENGLISH.naming(deal.room_names)
    return [Line(each.round, each.kind, english.render(each.text)) for each in passages]
