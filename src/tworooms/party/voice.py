"""Who is in a call with whom: those who would hear a line of chat, less those who stand apart.

Each member is in one circle at most, so no loudspeaker can carry one circle's talk to another.
Nothing here asks who must be silent, since a voice that was cut off would give a card away.
"""

from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId, Refusal, Room
from tworooms.party import chat
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling
from tworooms.party.state import Party
from tworooms.text.message import Message

MOST_IN_A_CALL = 12
OUT_OF_EARSHOT = Refusal("out_of_earshot", Message("voice_out_of_earshot"))
_NO_PHONE = Refusal("no_phone", Message("voice_no_phone"))


def room_of(party: Party, id: PlayerId) -> Room | None:
    """Whoever may talk in both rooms stands in one at a time."""
    rooms = chat.rooms_of(party, id)
    return party.voices.standing.get(id, rooms[0]) if rooms else None


class Circles:
    """The calls in one state of a party."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._rooms: dict[Room | None, tuple[PlayerId, ...] | Refusal] = {}

    def of(self, id: PlayerId) -> tuple[PlayerId, ...] | Refusal:
        """Those who hear this member and are heard by them, with the member."""
        near, asides = self.in_room_with(id), self._party.voices.asides
        if isinstance(near, Refusal):
            return near
        if id in asides:
            return tuple(sorted((id, asides[id])))
        return tuple(each for each in near if each not in asides)

    def in_room_with(self, id: PlayerId) -> tuple[PlayerId, ...] | Refusal:
        if refusal := chat.why_not_say(self._party, id):
            return refusal
        if self._party.members[id].device is None:
            return _NO_PHONE
        room = room_of(self._party, id)
        if room not in self._rooms:
            self._rooms[room] = self._gather(id, room)
        return self._rooms[room]

    def _gather(self, speaker: PlayerId, room: Room | None) -> tuple[PlayerId, ...] | Refusal:
        party = self._party
        hearers = chat.hearers(party, ev.Said(speaker, room=room))
        near = tuple(
            id
            for id, member in party.members.items()
            if member.device and id in hearers and room_of(party, id) == room
        )
        # A visitor is not counted, or could end a room's call by walking in.
        if sum(len(chat.rooms_of(party, id)) < 2 for id in near) <= MOST_IN_A_CALL:
            return near
        if room:
            return Refusal("too_many", Message("voice_room_too_large", most=MOST_IN_A_CALL))
        return Refusal("too_many", Message("voice_lobby_too_large", most=MOST_IN_A_CALL))


def why_not_step_aside(party: Party, id: PlayerId) -> Refusal | None:
    if id in party.voices.asides:
        return Refusal("aside", Message("voice_already_aside"))
    return chat.why_not_whisper(party, id)


def step_aside(party: Party, sender: Sender, command: do.StepAside, context: Context) -> Ruling:
    id, other = sender.id, command.player
    assert id is not None
    circle = why_not_step_aside(party, id) or Circles(party).of(id)
    if isinstance(circle, Refusal):
        return circle
    if other == id or other not in circle:
        return OUT_OF_EARSHOT
    asked = party.voices.asked
    if asked.get(other) != id:
        return [] if asked.get(id) == other else [ev.AsideAsked(id, other)]
    return [*untying(party, {id, other}), ev.SteppedAside(id, other)]


def step_back(party: Party, sender: Sender, command: do.StepBack, context: Context) -> Ruling:
    id, other, voices = sender.id, command.player, party.voices
    assert id is not None
    if voices.asides.get(id) == other:
        return [ev.SteppedBack(id, other)]
    pairs = (id, other), (other, id)
    return [ev.AsideDropped(asker) for asker, asked in pairs if voices.asked.get(asker) == asked]


def visit(party: Party, sender: Sender, command: do.Visit, context: Context) -> Ruling:
    id = sender.id
    assert id is not None
    if refusal := chat.why_not_say(party, id):
        return refusal
    if command.room not in chat.rooms_of(party, id):
        return Refusal("other_room", Message("voice_not_your_room"))
    if command.room == room_of(party, id):
        return []
    return [*untying(party, {id}), ev.Visited(id, command.room)]


def partings(party: Party, before: Game) -> list[ev.PartyEvent]:
    """The asides and requests that a step of the game has ended. `party` has taken the step."""
    game, voices = party.game, party.voices
    assert game is not None
    tied = {*voices.asides, *voices.asked, *voices.asked.values()}
    if game.exchanges == before.exchanges:
        tied = {
            id
            for id in tied
            if game.players[id].room != before.players[id].room or chat.why_not_whisper(party, id)
        }
    return untying(party, tied)


def untying(party: Party, ids: set[PlayerId]) -> list[ev.PartyEvent]:
    """Undoes every aside and request that has one of these players in it."""
    asides, asked = party.voices.asides.items(), party.voices.asked.items()
    return [
        *(ev.SteppedBack(one, two) for one, two in asides if one < two and ids & {one, two}),
        *(ev.AsideDropped(one) for one, two in asked if ids & {one, two}),
    ]
