"""The source and the catalogues agree: every message exists, gets its arguments, and is used."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

ROOT = Path(__file__).parents[2]
ENGLISH = ROOT / "src/tworooms/text/catalogues/en"
FILES = sorted(ENGLISH.rglob("*.ftl"))
BODIES = {file: parse(file.read_text(encoding="utf-8")).body for file in FILES}
ENTRIES = {e.id.name: e for body in BODIES.values() for e in body if isinstance(e, ftl.Message)}


class Needs(Visitor):
    def __init__(self, pattern):
        self.variables, self.messages = set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)
        attribute = f".{node.attribute.name}" if node.attribute else ""
        self.visit(pattern_of(node.id.name + attribute))


def pattern_of(key):
    name, _, attribute = key.partition(".")
    entry = ENTRIES[name]
    return (
        {each.id.name: each.value for each in entry.attributes}[attribute]
        if attribute
        else entry.value
    )


def keys_in(node):
    """Each key that an expression can give: a string, or a pattern for one that is put together."""
    match node:
        case ast.Constant(value):
            return [value]
        case ast.IfExp(_, first, second):
            return keys_in(first) + keys_in(second)
        case ast.JoinedStr(parts):
            pieces = (
                re.escape(p.value) if isinstance(p, ast.Constant) else r"[\w-]+" for p in parts
            )
            return [re.compile("".join(pieces))]
    return []


def uses():
    for file in [*ROOT.glob("src/**/*.py"), *ROOT.glob("scripts/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message":
                place, keys = f"{file.relative_to(ROOT)}:{node.lineno}", keys_in(node.args[0])
                assert keys or file.parent.name == "text", f"{place} hides its key"
                yield from ((place, key, {word.arg for word in node.keywords}) for key in keys)


USES = list(uses())
KEYS = [
    *(name for name, entry in ENTRIES.items() if entry.value),
    *(f"{name}.{each.id.name}" for name, entry in ENTRIES.items() for each in entry.attributes),
]


def matching(key):
    return [key] * (key in KEYS) if isinstance(key, str) else list(filter(key.fullmatch, KEYS))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_file_parses_and_its_name_starts_its_keys(file):
    assert [entry.content for entry in BODIES[file] if isinstance(entry, ftl.Junk)] == []
    names = [entry.id.name for entry in BODIES[file] if isinstance(entry, ftl.Message)]
    assert [name for name in names if not name.startswith(f"{file.stem}_")] == []
    assert len(names) == len(set(names))
    assert [other.name for other in FILES].count(file.name) == 1


def test_every_message_exists_and_gets_its_arguments():
    faults = []
    for place, key, given in USES:
        needed = set().union(*(Needs(pattern_of(each)).variables for each in matching(key)))
        if not matching(key):
            faults.append(f"{place}: there is no {key}")
        elif None not in given and not (needed <= given):
            faults.append(f"{place}: {key} lacks {needed - given}")
    assert faults == []


def test_every_message_is_used():
    used = {each.partition(".")[0] for _, key, _ in USES for each in matching(key)}
    used |= {name for key in KEYS for name in Needs(pattern_of(key)).messages}
    for file in ROOT.glob("client/[!n]*/**/*.ts*"), ROOT.glob("client/*.*"):
        for source in (each for each in file if ".gen." not in each.name):
            used |= set(re.findall(r"\bsay\.(\w+)", source.read_text(encoding="utf-8")))
    assert sorted(ENTRIES.keys() - used - {"text_form"}) == []
