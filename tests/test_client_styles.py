"""Style sheets arrive with their chunks, so two that share a class would restyle each other."""

import re
from collections import defaultdict

import pytest

from tooling.client import CLIENT

DEFINITION = re.compile(r"^\.([\w-]+)(?: \{|,)$", re.MULTILINE)


def test_a_class_is_defined_in_one_sheet():
    homes = defaultdict(set)
    for sheet in (CLIENT / "styles").rglob("*.css"):
        for name in DEFINITION.findall(sheet.read_text(encoding="utf-8")):
            homes[name].add(sheet.relative_to(CLIENT).as_posix())
    assert homes["card"] == {"styles/cards.css"}
    assert {name: sheets for name, sheets in homes.items() if len(sheets) > 1} == {}


DECLARATION = re.compile(r"^ +([\w-]+): ([^;{]+);", re.MULTILINE)
SIDE = re.compile(r"(?<!\w)(?<!safe-area-inset-)(?<!from-the-)(left|right)\b")


def takes_sides(name: str, value: str) -> bool:
    if SIDE.search(f"{name} {value}"):
        return True
    while "(" in value:
        value = re.sub(r"\([^()]*\)", lambda call: f"<{hash(call[0])}>", value)
    parts = value.split()
    if name == "border-radius":
        first, second, third, fourth = (parts * 4)[:4] if len(parts) != 3 else [*parts, parts[1]]
        return first != second or third != fourth
    boxed = re.fullmatch(r"(scroll-)?(margin|padding)|inset|border-(width|style|color)", name)
    return bool(boxed) and len(parts) == 4 and parts[1] != parts[3]


@pytest.mark.parametrize(
    ("name", "value", "sided"),
    [
        ("margin-left", "auto", True),
        ("right", "0", True),
        ("text-align", "right", True),
        ("padding", "0 max(1px, 2%) 0 max(1px, 3%)", True),
        ("border-radius", "4px 12px 12px 4px", True),
        ("padding", "0 max(1px, 2%) 4px", False),
        ("border-radius", "12px 12px 0 0", False),
        ("margin-inline", "0 auto", False),
    ],
)
def test_what_takes_sides(name, value, sided):
    assert takes_sides(name, value) == sided


def test_no_rule_tells_left_from_right():
    """Logical properties turn with the language. For the rest there is `--forward`."""
    assert [
        f"{sheet.name}: {name}: {value}"
        for sheet in (CLIENT / "styles").rglob("*.css")
        for name, value in DECLARATION.findall(sheet.read_text(encoding="utf-8"))
        if takes_sides(name, value)
    ] == []
