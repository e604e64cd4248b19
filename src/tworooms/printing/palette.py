"""The colours and team symbols of the client's base.css and Marks.tsx."""

from typing import NamedTuple

from tworooms.engine.terms import Colour, Room

Ink = tuple[int, int, int]


def _ink(code: str) -> Ink:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def mixed(base: Ink, other: Ink, share: float) -> Ink:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


WHITE, BLACK = _ink("ffffff"), _ink("000000")
NIGHT, DUSK, PLUM = _ink("190e20"), _ink("2b1a36"), _ink("432c53")
EDGE, CREAM = _ink("8b729e"), _ink("f8eed8")
AMBER, MINT = _ink("ffb627"), _ink("6fe0b8")
ROOM_INKS: dict[Room, Ink] = {"A": AMBER, "B": MINT}


class Mark(NamedTuple):
    """The symbol is SVG path data in a 24 by 24 box."""

    ink: Ink
    symbol: str


MARKS: dict[Colour, Mark] = {
    "blue": Mark(
        _ink("1d5bc9"), "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z"
    ),
    "red": Mark(_ink("c4212b"), "M12 2l11 19H1z"),
    "grey": Mark(_ink("5c5f68"), "M12 2a10 10 0 100 20 10 10 0 000-20z"),
    "green": Mark(_ink("1b7339"), "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z"),
    "black": Mark(BLACK, "M3 3h18v18H3z"),
    "unknown": Mark(PLUM, "M12 1l11 11-11 11L1 12zm0 6l-5 5 5 5 5-5z"),
}
