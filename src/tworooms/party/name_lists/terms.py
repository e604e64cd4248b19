"""What the readers of a list take, give and raise."""

from typing import NamedTuple

from tworooms.text.message import Message, quoted
from tworooms.text.typed import tidy


class TypedLine(NamedTuple):
    number: int
    text: str


class Person(NamedTuple):
    """`noted` is the name with the note that followed it."""

    name: str
    noted: str = ""
    address: str = ""


class Unclear(Exception):
    """Any reading of the list would be a guess."""

    def __init__(self, line: TypedLine, doubt: str) -> None:
        text = quoted(tidy(line.text))
        self.message = Message(f"party_unclear_{doubt}", line=str(line.number), text=text)
