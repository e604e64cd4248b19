"""Turns messages into text, through Fluent's catalogues and Babel's plurals and lists."""

import sys
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import msgspec
from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from tworooms.text.direction import Isolated, bare_if_alone, runs_against
from tworooms.text.message import Argument, Message, Series
from tworooms.text.negotiation import best_tag
from tworooms.text.pseudo import PSEUDO_TAG, Accenting, accented

CATALOGUES = files(__package__).joinpath("catalogues")
# Fluent's guard against hostile catalogues refuses 2,500 characters, which a list of names can be.
resolver.MAX_PART_LENGTH = sys.maxsize
_RoomNames = tuple[tuple[str, str], ...]


class Language:
    def __init__(self, tag: str, room_names: _RoomNames = ()) -> None:
        self.tag = tag
        self._room_names = dict(room_names)
        self._pseudo = tag == PSEUDO_TAG
        self._folder = "en" if self._pseudo else tag
        # The English is British, whose lists have no comma before "and".
        self.locale = "en-GB" if self._folder == "en" else tag
        self.loaded = False
        self._bundles: dict[str, FluentBundle] = {}
        self.render = lru_cache(maxsize=1024 if room_names else 8192)(self._whole)
        self._part = lru_cache(maxsize=1024 if room_names else 8192)(self._render)
        self.encode = msgspec.json.Encoder(enc_hook=self._text_of).encode

    @cached_property
    def direction(self) -> str:
        return Locale.parse(self.locale, sep="-").text_direction

    def naming(self, room_names: Mapping[Any, str] | None) -> "Language":
        """This language, as it is spoken where the rooms have these names."""
        if (room_names or {}) == self._room_names:
            return self
        return _with_rooms(self.tag, tuple(sorted((room_names or {}).items())))

    def plain(self, value: object) -> Any:
        """The value as dicts, lists and strings, with its messages as text."""
        return msgspec.to_builtins(value, enc_hook=self._text_of, str_keys=True)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        bundle = self._bundle(name)
        if not bundle.has_message(name):
            return False
        entry = bundle.get_message(name)
        return attribute in entry.attributes if attribute else entry.value is not None

    def load(self) -> None:
        """Parses every file now, so that no game has to wait for one."""
        for file in CATALOGUES.joinpath(self._folder).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle(file.name.removesuffix(".ftl"))
        self.loaded = True

    def _text_of(self, value: object) -> str:
        if not isinstance(value, Message):
            raise NotImplementedError
        return self.render(value)

    def _bundle(self, key: str) -> FluentBundle:
        """A file is parsed when it is first needed, so that a command starts quickly."""
        name = key.partition("_")[0]
        if name not in self._bundles:
            functions: dict[str, Any] = {
                "FORM": self._form,
                "CAPITAL": self._capital,
                "GENDER": self._gender,
                "ROOM": self._room,
                "NAMED": self._named,
            }
            bundle = FluentBundle([self.locale], functions, use_isolating=False)
            bundle.add_resource(_parsed(self._folder, name, self._pseudo))
            self._bundles[name] = bundle
        return self._bundles[name]

    def _whole(self, message: Message) -> str:
        return bare_if_alone(self._part(message))

    def _render(self, message: Message) -> str:
        if isinstance(message, Series):
            return self._join(message.key, [self._text(item) for _, item in message.arguments])
        name, _, attribute = message.key.partition(".")
        bundle = self._bundle(name)
        entry = bundle.get_message(name)
        pattern = entry.attributes[attribute] if attribute else entry.value
        assert pattern is not None
        arguments = {name: self._for_fluent(value) for name, value in message.arguments}
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"The message {message.key} does not fit its arguments.")
        return str(text)

    def _text(self, argument: Argument) -> str:
        if isinstance(argument, Message):
            return self._part(argument)
        text = str(argument)
        return Isolated(text).format() if runs_against(text, self.direction) else text

    def _for_fluent(self, argument: Argument) -> object:
        if isinstance(argument, bool):
            return "yes" if argument else "no"
        if isinstance(argument, Message):
            return _Nested(argument, self._text(argument))
        if isinstance(argument, str) and runs_against(argument, self.direction):
            return Isolated(argument)
        return argument

    def _join(self, joint: str, items: list[str]) -> str:
        if joint in ("sentences", "commas"):
            return self.render(Message(f"text_between_{joint}")).join(items)
        if joint == "lines":
            return "\n".join(items)
        places = [f"{{{number}}}" for number in range(len(items))]
        style: Any = "or" if joint == "or" else "standard"
        pattern = format_list(places, style, Locale.parse(self.locale, sep="-"))
        return (accented(pattern) if self._pseudo else pattern).format(*items)

    def _form(self, given: "_Nested | str", form: str) -> "_Nested":
        """`FORM($card, "the")`: a noun, or each of a list, as a sentence needs it."""
        inflected = self._inflected(given.argument if isinstance(given, _Nested) else given, form)
        return _Nested(inflected, self._text(inflected))

    def _inflected(self, noun: Argument, form: str) -> Argument:
        if isinstance(noun, Series):
            joint: Any = noun.key
            return Series(joint, (self._inflected(item, form) for _, item in noun.arguments))
        if isinstance(noun, Message) and self.has(own := f"{noun.key}.{form}"):
            return Message(own, **dict(noun.arguments))
        return Message(usual, noun=noun) if self.has(usual := f"text_form.{form}") else noun

    def _gender(self, given: "_Nested | str") -> str:
        """`GENDER($card)`: a selector, from the attribute `.gender` of the noun's message."""
        noun = given.argument if isinstance(given, _Nested) else given
        if isinstance(noun, Message) and not isinstance(noun, Series):
            gender = Message(noun.key.partition(".")[0] + ".gender", **dict(noun.arguments))
            if self.has(gender.key):
                return self.render(gender)
        return "other"

    def _room(self, room: str, form: str = "usual") -> str:
        """`ROOM($room)`: its name, or else its letter, as a sentence needs it."""
        name = self._room_names.get(room)
        return self._part(Message(f"rooms_{form}", named=bool(name), name=name or room))

    def _named(self, room: str) -> str:
        return "yes" if room in self._room_names else "no"

    def _capital(self, given: "_Nested | str") -> "_Nested":
        text = given.text if isinstance(given, _Nested) else given
        capitalised = text[:1].upper() + text[1:]
        return _Nested(capitalised, capitalised)


@cache
def _parsed(folder: str, name: str, pseudo: bool) -> Any:
    file = CATALOGUES.joinpath(folder).joinpath(f"{name}.ftl")
    resource = FluentResource(file.read_text(encoding="utf-8"))
    return Accenting().visit(resource) if pseudo else resource


@lru_cache(maxsize=128)
def _with_rooms(tag: str, room_names: _RoomNames) -> Language:
    return Language(tag, room_names)


class _Nested(FluentType):
    def __init__(self, argument: Argument, text: str) -> None:
        self.argument, self.text = argument, text

    def format(self, locale: Locale) -> str:
        return self.text


ENGLISH = Language("en")


@cache
def languages() -> dict[str, Language]:
    tags = [*sorted(folder.name for folder in CATALOGUES.iterdir() if folder.is_dir()), PSEUDO_TAG]
    return {tag.lower(): ENGLISH if tag == "en" else Language(tag) for tag in tags}


def language_for(wishes: str | None) -> Language:
    """The best for one tag or an `Accept-Language` header, or English."""
    return languages()[best_tag(wishes or "", languages()) or "en"]
