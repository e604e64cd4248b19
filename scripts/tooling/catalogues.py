"""A language's Fluent files, read for checking."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_message

ROOT = Path(__file__).parents[2]
CATALOGUES = ROOT / "src/tworooms/text/catalogues"


def translated() -> list[str]:
    return sorted(each.name for each in CATALOGUES.iterdir() if each.is_dir() and each.name != "en")


def walk(node: object) -> Iterator[ast.BaseNode]:
    if isinstance(node, list):
        for each in node:
            yield from walk(each)
    elif isinstance(node, ast.BaseNode):
        yield node
        yield from walk(list(vars(node).values()))


@dataclass
class Catalogue:
    messages: dict[str, ast.Message] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    """By key, the file's path inside the language's folder."""
    unreadable: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, folder: Path) -> "Catalogue":
        catalogue = cls()
        for path in sorted(folder.rglob("*.ftl")):
            file = path.relative_to(folder).as_posix()
            for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body:
                if isinstance(entry, ast.Junk):
                    start = (entry.content or "").strip().partition("\n")[0]
                    catalogue.unreadable.append(f"{file}: this is not Fluent: {start}")
                elif isinstance(entry, ast.Message):
                    if entry.id.name in catalogue.messages:
                        catalogue.unreadable.append(f"{file}: {entry.id.name} is given twice")
                    entry.comment = None
                    catalogue.messages[entry.id.name] = entry
                    catalogue.files[entry.id.name] = file
        return catalogue

    def patterns(self, name: str) -> dict[str, ast.Pattern]:
        """A message's value and attributes, as `name` and `name.attribute`."""
        message = self.messages[name]
        value = {name: message.value} if message.value else {}
        return value | {f"{name}.{each.id.name}": each.value for each in message.attributes}

    def pattern(self, key: str) -> ast.Pattern | None:
        name = key.partition(".")[0]
        return self.patterns(name).get(key) if name in self.messages else None

    def nodes(self, key: str) -> Iterator[ast.BaseNode]:
        """Those of a pattern, and of the patterns that it refers to."""
        seen, waiting = {key}, [key]
        while waiting:
            for node in walk(self.pattern(waiting.pop())):
                yield node
                if isinstance(node, ast.MessageReference) and key_of(node) not in seen:
                    seen.add(key_of(node))
                    waiting.append(key_of(node))

    def source(self, name: str) -> str:
        return serialize_message(self.messages[name])

    def fingerprint(self, name: str) -> str:
        return hashlib.blake2s(self.source(name).encode(), digest_size=3).hexdigest()


def key_of(reference: ast.MessageReference) -> str:
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")
