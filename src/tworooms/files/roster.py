"""Finds players by their names, as a person might type them."""

import unicodedata
from collections.abc import Iterable

from tworooms.engine.settings import Seat
from tworooms.engine.terms import PlayerId
from tworooms.files.document import Node, did_you_mean
from tworooms.text.message import Message, listing, quoted
from tworooms.text.typed import loose


def exact(name: str) -> str:
    """An accent is the same accent, whether or not it is stored apart from its letter."""
    return unicodedata.normalize("NFC", name)


class Roster:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self._exact = {exact(seat.name): seat for seat in seats}
        self._alike: dict[str, list[Seat]] = {}
        for seat in self._exact.values():
            self._alike.setdefault(loose(seat.name), []).append(seat)

    def _candidates(self, name: str) -> list[Seat]:
        seat = self._exact.get(exact(name))
        return [seat] if seat else self._alike.get(loose(name), [])

    def find(self, name: str) -> PlayerId | None:
        seats = self._candidates(name)
        return seats[0].id if len(seats) == 1 else None

    def read(self, node: Node) -> PlayerId:
        name = node.text()
        match self._candidates(name):
            case [seat]:
                return seat.id
            case []:
                raise node.no_such("player", [name], did_you_mean(name, self._exact))
            case several:
                names = listing((quoted(seat.name) for seat in several[:3]), "or")
                raise node.error(Message("files_name_unclear", name=quoted(name), names=names))
