"""Naming the rooms. It is done between games, so that a game has the same names throughout."""

from tworooms.engine.room_names import BadRoomName, checked_room_names
from tworooms.engine.terms import Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lobby import Ruling
from tworooms.party.state import Party
from tworooms.text.message import Message


def why_not_name_rooms(party: Party) -> Refusal | None:
    return Refusal("in_game", Message("naming_in_lobby")) if party.game else None


def name_rooms(party: Party, sender: Sender, command: do.NameRooms, context: Context) -> Ruling:
    try:
        return why_not_name_rooms(party) or [ev.RoomsNamed(checked_room_names(command.names))]
    except BadRoomName as bad:
        return Refusal("bad_name", bad.cause)
