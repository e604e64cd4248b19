"""What the host calls the rooms. No rule reads a name: a room is always A or B."""

from collections.abc import Iterator, Mapping

import regex

from tworooms.engine.terms import ROOMS, Room, other_room
from tworooms.text.language import languages
from tworooms.text.message import Message
from tworooms.text.typed import is_blank, is_longer, likeness, tidy

LONGEST_ROOM_NAME = 16


class BadRoomName(Exception):
    def __init__(self, room: Room, cause: Message) -> None:
        super().__init__(room)
        self.room, self.cause = room, cause


def checked_room_names(typed: Mapping[Room, str]) -> dict[Room, str]:
    """Tidied. A room that is left blank, or is called what it is anyway, has no name."""
    names: dict[Room, str] = {}
    for room in ROOMS:
        name = tidy(typed.get(room, ""))
        if is_longer(name, LONGEST_ROOM_NAME):
            raise BadRoomName(room, Message("naming_too_long", most=LONGEST_ROOM_NAME))
        if is_blank(name) or _look(name) in _usual_looks(room):
            continue
        if _look(name) in _usual_looks(other_room(room)):
            raise BadRoomName(room, Message("naming_other_room", name=name))
        if set(_words(name)) & set(_team_colours()):
            raise BadRoomName(room, Message("naming_team_colour", name=name))
        if (other := names.get(other_room(room))) and _look(other) == _look(name):
            raise BadRoomName(room, Message("naming_alike", name=other, other=name))
        names[room] = name
    return names


def _words(name: str) -> list[str]:
    return [likeness(word) for word in regex.split(r"[\s\p{P}]+", name)]


def _look(name: str) -> str:
    return "".join(_words(name)) or likeness(name)


def _usual_looks(room: Room) -> set[str]:
    """In every language, since each guest reads in their own."""
    usual = Message("rooms_opening", named=False, name=room)
    return {_look(room), *(_look(each.render(usual)) for each in languages().values())}


def _team_colours() -> Iterator[str]:
    for language in languages().values():
        for words in Message("names_team_red"), Message("names_team_blue"):
            yield from map(_look, language.render(words).split(","))
