"""Style sheets arrive with their chunks, so two that share a class would restyle each other."""

import re
from collections import defaultdict

from tooling.client import CLIENT

DEFINITION = re.compile(r"^\.([\w-]+)(?: \{|,)$", re.MULTILINE)


def test_a_class_is_defined_in_one_sheet():
    homes = defaultdict(set)
    for sheet in (CLIENT / "styles").rglob("*.css"):
        for name in DEFINITION.findall(sheet.read_text(encoding="utf-8")):
            homes[name].add(sheet.relative_to(CLIENT).as_posix())
    assert homes["card"] == {"styles/cards.css"}
    assert {name: sheets for name, sheets in homes.items() if len(sheets) > 1} == {}
