"""A line of chat as it is shown. A party keeps the latest for its views, and never stores one."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from tworooms.engine.terms import PlayerId, Room, Value
from tworooms.party.meanings import Meaning
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

_KEPT_LINES = 200
_KEPT_BULKY_LINES = 20
_BULKY_BYTES = 2000


class ChatLine(Value, frozen=True):
    """`game` and `round` say when it was said; the round is 0 outside a running game.

    `heard_in` is the room that its hearer was in, which a whisper would not tell otherwise.
    A bot's line, or a chosen phrase, has the `meanings` that its text puts into words.
    """

    by: PlayerId
    text: Message
    game: int
    round: int
    room: Room | None = None
    to: PlayerId | None = None
    heard_in: Room | None = None
    meanings: tuple[Meaning, ...] = ()

    @property
    def typed(self) -> str:
        """What a person typed, which is the same in every language."""
        return "" if self.meanings else ENGLISH.render(self.text)


Heard = Mapping[PlayerId, Mapping[int, ChatLine]]


def _is_bulky(line: ChatLine) -> bool:
    words = (value for _, value in line.text.arguments if isinstance(value, str))
    return sum(len(each.encode()) for each in words) > _BULKY_BYTES


def distinct(heard: Iterable[Mapping[int, ChatLine]]) -> dict[int, ChatLine]:
    """By identity. All who heard a line in one room hold the same object."""
    return {id(line): line for lines in heard for line in lines.values()}


def with_line(heard: Heard, line: ChatLine, hearers: Mapping[PlayerId, Room | None]) -> Heard:
    """Fewer bulky lines are kept, so that a whole view always fits in a socket's queue."""
    line_in = {room: replace(line, heard_in=room) for room in set(hearers.values())}
    grown = {who: _followed_by(heard.get(who, {}), line_in[room]) for who, room in hearers.items()}
    if _is_bulky(line):
        bulky = {key for key, each in distinct(grown.values()).items() if _is_bulky(each)}
        for lines in grown.values():
            for old in [n for n, each in lines.items() if id(each) in bulky][:-_KEPT_BULKY_LINES]:
                del lines[old]
    return {**heard, **grown}


def _followed_by(earlier: Mapping[int, ChatLine], line: ChatLine) -> dict[int, ChatLine]:
    number = max(earlier, default=0) + 1
    lines = {**earlier, number: line}
    lines.pop(number - _KEPT_LINES, None)
    return lines
