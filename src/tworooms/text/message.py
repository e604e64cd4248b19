"""A sentence before it has a language: a key in the catalogues, and typed arguments."""

from collections.abc import Iterable
from typing import Any, Literal, Union

Argument = Union[str, int, "Message"]
_LONGEST_QUOTE = 40


class Message:
    """The start of the key, up to its first `_`, names its file. `key.name` is an attribute.

    A string argument is a name, a selector or a person's own text, and is never translated.
    This is no msgspec struct, so that an encoder has to ask a language for its text.
    """

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        self.key = key
        self.arguments: tuple[tuple[str, Argument], ...] = tuple(arguments.items())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Message)
            and self.key == other.key
            and self.arguments == other.arguments
        )

    def __hash__(self) -> int:
        return hash((self.key, self.arguments))

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{dict(self.arguments)!r})"

    def __str__(self) -> str:
        raise TypeError(f"The message {self.key} has no text until a language renders it.")


Joint = Literal["and", "or", "commas", "sentences", "lines"]


class Series(Message):
    """Items in a row. Its key says how a language is to join them."""

    __slots__ = ()

    def __init__(self, joint: Joint, items: Iterable[Argument]) -> None:
        self.key = joint
        self.arguments = tuple(("", item) for item in items)


def listing(items: Iterable[Argument], joint: Joint = "and") -> Message:
    return Series(joint, items)


def sentences(*whole: Message | None) -> Message:
    """Whole sentences, one after another. Never parts of one."""
    return Series("sentences", filter(None, whole))


def verbatim(text: str) -> Message:
    """Text that is the same in every language, such as what a person typed."""
    return Message("text_verbatim", text=text)


def as_received(kind: type, text: str) -> Message:
    """msgspec's `dec_hook`, for a program that reads views back from the wire."""
    return verbatim(text)


def as_list(message: Message) -> list[object]:
    """With `from_list`, msgspec's hooks for a cache that only this build reads."""
    return [isinstance(message, Series), message.key, message.arguments]


def from_list(kind: type, listed: list[Any]) -> Message:
    in_series, key, pairs = listed
    arguments = [(name, from_list(kind, it) if type(it) is list else it) for name, it in pairs]
    return (
        Series(key, (it for _, it in arguments)) if in_series else Message(key, **dict(arguments))
    )


def quoted(text: str) -> Message:
    """Someone's own text, made short and encodable so that it cannot spoil a message."""
    start = text[:_LONGEST_QUOTE].encode(errors="replace").decode()
    return Message(
        "text_quoted" if len(text) <= _LONGEST_QUOTE else "text_quoted_start", text=start
    )
