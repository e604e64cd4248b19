"""Holds a translation to the English: its messages, their arguments, and what it was made from."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from fluent.syntax import ast

from tooling.catalogues import CATALOGUES, ROOT, Catalogue, key_of, walk

_PLURALS = {"zero", "one", "two", "few", "many", "other"}
_MARKUP = re.compile(r"</?(?:b|em|kbd|small)>")
_FUNCTIONS = {"FORM", "CAPITAL", "GENDER", "NUMBER", "ROOM", "NAMED"}
_IN_THE_BROWSER = re.compile(r"screens/|rooms\.ftl|rules\.ftl")
# What people type for a card differs by language, and so do the forms of a noun.
_OPTIONAL = re.compile(r"names_card_.*|text_form(\..*)?|.*\.the")


class Translation:
    def __init__(
        self, tag: str, catalogues: Path = CATALOGUES, records: Path = ROOT / "translations"
    ) -> None:
        self.tag = tag
        self.english = Catalogue.read(catalogues / "en")
        self.own = Catalogue.read(catalogues / tag)
        self._record = records / tag / "made-from.txt"
        self._plurals = {*Locale.parse(tag, sep="-").plural_form.tags, "other"}

    def faults(self) -> Iterator[str]:
        yield from self.own.unreadable
        for name, file in self.english.files.items():
            for key in self.english.patterns(name):
                if self.own.pattern(key):
                    yield from (f"{file}: {key} {fault}" for fault in self._differences(key))
                elif not _OPTIONAL.fullmatch(key):
                    yield f"{file}: {key} is missing"
        used = self._used()
        for name, file in self.own.files.items():
            if file != self.english.files.get(name, file):
                yield f"{file}: {name} belongs in {self.english.files[name]}"
            for key in self.own.patterns(name):
                yield from (f"{file}: {key} {fault}" for fault in self._mistakes(key, file))
                wanted = self.english.pattern(key) or key.startswith("names_card_")
                if not wanted and used.isdisjoint({key, f".{key.partition('.')[2]}"}):
                    yield f"{file}: {key} is not used"

    def unconfirmed(self) -> list[str]:
        """The messages whose English is not what their translation was made from."""
        lines = self._record.read_text().splitlines() if self._record.exists() else []
        made_from = dict(line.split() for line in lines)
        return [name for name, now in self._fingerprints().items() if made_from.get(name) != now]

    def confirm(self) -> None:
        lines = (f"{name} {now}\n" for name, now in sorted(self._fingerprints().items()))
        self._record.parent.mkdir(parents=True, exist_ok=True)
        self._record.write_text("".join(lines), newline="\n")

    def _fingerprints(self) -> dict[str, str]:
        both = (name for name in self.english.messages if name in self.own.messages)
        return {name: self.english.fingerprint(name) for name in both}

    def _differences(self, key: str) -> Iterator[str]:
        english, own = list(self.english.nodes(key)), list(self.own.nodes(key))
        yield from (f"has ${name}, which the English lacks" for name in _all(own) - _all(english))
        shown = _all(own) if _selects_only(own) else _shown(own)
        yield from (f"does not show ${name}" for name in _shown(english) - shown)
        for name, choices in _choices(english).items():
            if lacking := choices - _choices(own).get(name, set()):
                yield f"lacks the variants {', '.join(sorted(lacking))} of ${name}"
        if _markup(english) != _markup(own):
            yield "has other tags than the English"

    def _mistakes(self, key: str, file: str) -> Iterator[str]:
        name, in_browser = key.partition(".")[0], _IN_THE_BROWSER.match(file)
        if in_browser and name != key:
            yield "is an attribute, which the screens cannot have"
        if name != key and not self.english.pattern(key):
            given = {"noun"} if name == "text_form" else _all(list(self.english.nodes(name)))
            lacking = _all(list(self.own.nodes(key))) - given
            yield from (f"has ${each}, which it is not given" for each in lacking)
        for node in walk(self.own.pattern(key)):
            match node:
                case ast.TermReference():
                    yield "refers to a term"
                case ast.MessageReference() if in_browser:
                    yield "refers to a message, which the screens cannot"
                case ast.MessageReference():
                    if not self.own.pattern(key_of(node)) or self.own.files[node.id.name] != file:
                        yield f"refers to {key_of(node)}, which is not in its file"
                case ast.FunctionReference():
                    if node.id.name not in ({"ROOM", "NAMED"} if in_browser else _FUNCTIONS):
                        yield f"cannot call {node.id.name}"
                    if node.id.name == "ROOM" and _form(node) not in self.own.messages:
                        yield f"needs {_form(node)}"
                case ast.SelectExpression(selector=ast.VariableReference()):
                    yield from self._plural_mistakes(node)

    def _plural_mistakes(self, node: ast.SelectExpression) -> Iterator[str]:
        named = {each.key.name for each in node.variants if isinstance(each.key, ast.Identifier)}
        if named <= _PLURALS:
            yield from (f"has [{each}], which no number is" for each in named - self._plurals)

    def _used(self) -> set[str]:
        """The messages, and the `.attributes`, that this language's own sentences call for."""
        used = set()
        for node in walk(list(self.own.messages.values())):
            if isinstance(node, ast.MessageReference):
                used.add(key_of(node))
            elif isinstance(node, ast.FunctionReference):
                used.add(_form(node))
        return used


def _form(call: ast.FunctionReference) -> str:
    literals = (each for each in call.arguments.positional[1:] if isinstance(each, ast.Literal))
    form = next((each.value for each in literals), "usual")
    return {"ROOM": f"rooms_{form}", "FORM": f".{form}", "GENDER": ".gender"}.get(call.id.name, "")


def _all(nodes: list[ast.BaseNode]) -> set[str]:
    return {node.id.name for node in nodes if isinstance(node, ast.VariableReference)}


def _selects_only(nodes: list[ast.BaseNode]) -> bool:
    """A language may spell a variable out in variants, as in "[1] one", and not show it."""
    return any(isinstance(node, ast.SelectExpression) for node in nodes)


def _shown(nodes: list[ast.BaseNode]) -> set[str]:
    placed = (node.expression for node in nodes if isinstance(node, ast.Placeable))
    return _all(list(walk([each for each in placed if not isinstance(each, ast.SelectExpression)])))


def _choices(nodes: list[ast.BaseNode]) -> dict[str, set[str]]:
    """By variable, the variants that are no plurals. One that is the default needs no name."""
    choices: dict[str, set[str]] = {}
    for node in nodes:
        if isinstance(node, ast.SelectExpression) and isinstance(
            node.selector, ast.VariableReference
        ):
            keys = (each.key for each in node.variants if not each.default)
            named = (key.name for key in keys if isinstance(key, ast.Identifier))
            names = {name.removeprefix("ordinal_") for name in named}
            choices.setdefault(node.selector.id.name, set()).update(names - _PLURALS)
    return choices


def _markup(nodes: list[ast.BaseNode]) -> set[str]:
    texts = (node.value for node in nodes if isinstance(node, ast.TextElement))
    return {tag for text in texts for tag in _MARKUP.findall(text)}
