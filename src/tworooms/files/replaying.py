"""A documented import: a replay in English, in the shape that programs were written against.

The engine's own values hold messages and facts, so each is given here as the release had it.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any

from msgspec.structs import asdict, replace

import tworooms.replay.replaying
from tworooms.cards.catalogue import EDITIONS
from tworooms.engine import events as ev
from tworooms.engine import state
from tworooms.engine.notes import Note
from tworooms.engine.settings import Deal
from tworooms.engine.terms import EditionId, PlayerId, Value
from tworooms.engine.traits import Card
from tworooms.engine.verdict import VerdictFacts
from tworooms.engine.verdict_view import verdict_view
from tworooms.files.games import GameFile
from tworooms.replay.replaying import Replay
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message, verbatim

__all__ = ["Replay", "replay"]

_say = ENGLISH.render
_BOOKKEEPING = (ev.Cleared, ev.Dropped, ev.UnseatingCounted)


class Refusal(Value, frozen=True):
    code: str
    reason: str

    @property
    def message(self) -> Message:
        return verbatim(self.reason)


class Ended(ev.Ended, frozen=True, kw_only=True):
    """Its `verdict` is in English, and was told from these `facts`."""

    facts: VerdictFacts


class RoomState(state.RoomState, frozen=True):
    turns: tuple[PlayerId, ...] = ()
    """Who is still to have their turn in the opening reveal."""


class Game(state.Game, frozen=True):
    @property
    def edition(self) -> Any:
        """The whole catalogue."""
        return _edition(self.deal.edition.id)


def replay(file: GameFile) -> Replay:
    played = tworooms.replay.replaying.replay(file)
    say = _english(file.deal)
    refused: Any = {n: Refusal(r.code, say(r.message)) for n, r in played.refused.items()}
    opening, *events = (_events(file.deal, each) for each in (played.opening, *played.events))
    return Replay(file, _game(played.game), opening, tuple(events), refused)


def _english(deal: Deal) -> Callable[[Message], str]:
    return ENGLISH.naming(deal.room_names).render


def _events(deal: Deal, events: tuple[ev.Event, ...]) -> tuple[ev.Event, ...]:
    return tuple(
        Ended(_verdict(deal, each.verdict), facts=each.verdict)
        if isinstance(each, ev.Ended)
        else each
        for each in events
        if not isinstance(each, _BOOKKEEPING)
    )


def _game(game: state.Game) -> Game:
    players = {
        id: replace(
            each, notes=_notes(game.deal, each.notes), invited_by=frozenset(each.invited_by)
        )
        for id, each in game.players.items()
    }
    rooms = {name: _room(room, game.phase == "opening") for name, room in game.rooms.items()}
    verdict = game.verdict and _verdict(game.deal, game.verdict)
    changed = replace(
        game, players=players, rooms=rooms, notes=_notes(game.deal, game.notes), verdict=verdict
    )
    return Game(**asdict(changed))


def _room(room: state.RoomState, opening: bool) -> RoomState:
    turns = tuple(id for id in room.members if opening and id not in room.had_turn)
    return RoomState(**asdict(room), turns=turns)


def _notes(deal: Deal, notes: Mapping[int, Note]) -> dict[int, Note]:
    return {number: replace(note, text=_english(deal)(note.text)) for number, note in notes.items()}


def _verdict(deal: Deal, facts: VerdictFacts) -> Any:
    verdict, say = verdict_view(deal, facts), _english(deal)
    return replace(
        verdict,
        headline=say(verdict.headline),
        title=say(verdict.title),
        steps=tuple(map(say, verdict.steps)),
        results={id: replace(r, reason=say(r.reason)) for id, r in verdict.results.items()},
    )


@cache
def _edition(id: EditionId) -> SimpleNamespace:
    edition = EDITIONS[id]
    return _with(
        edition,
        name=id.capitalize(),
        cards={card.id: _card(card) for card in edition.cards.values()},
        bites_on=edition.contagion.on,
        zombies_need=edition.contagion.among,
    )


def _card(card: Card) -> SimpleNamespace:
    name, proper = _say(card.name), ENGLISH.has(f"{card.name.key}.the")
    return _with(
        card,
        name=name,
        proper_name=proper,
        title=name if proper else f"the {name}",
        text=_say(card.text),
        advice=_say(card.advice),
        power=card.power and _with(card.power, text=_say(card.power.text)),
        call=card.call and _with(card.call, question=_say(card.question)),
        sobers=card.takes_set_aside,
    )


def _with(value: Value, **fields: object) -> SimpleNamespace:
    return SimpleNamespace(**asdict(value) | fields)
