from typing import Any, Literal

import msgspec
import pytest

from tooling.typescript import declarations


class Ping(msgspec.Struct, tag="ping", tag_field="t"):
    """Is anyone there?"""


class Pong(msgspec.Struct, tag="pong", tag_field="t", omit_defaults=True):
    now: int
    late: bool = False


@pytest.mark.parametrize(
    ("python", "typescript"),
    [
        (float, "number"),
        (str | None, "string | null"),
        (Literal["A", "B"], '"A" | "B"'),
        (tuple[int, str], "[number, string]"),
        (tuple[Literal["A", "B"], ...], '("A" | "B")[]'),
        (dict[int, list[bool]], "Record<string, boolean[]>"),
        (dict[str, Any], "Record<string, unknown>"),
        (dict[Literal["A", "B"], int], "Record<string, number>"),
        (Ping | Pong, "Ping | Pong"),
    ],
)
def test_a_field_s_type_is_translated(python, typescript):
    holder = msgspec.defstruct("Holder", [("value", python)])
    assert f"  value: {typescript};\n" in declarations([holder])


def test_tags_defaults_and_docstrings_are_carried_over():
    assert declarations([Pong, Ping]) == (
        '/** Is anyone there? */\nexport type Ping = {\n  t: "ping";\n};\n\n'
        'export type Pong = {\n  t: "pong";\n  now: number;\n  late?: boolean;\n};\n'
    )


def test_a_field_that_defaults_to_null_is_absent_and_never_null():
    holder = msgspec.defstruct("Holder", [("a", int | None, None), ("b", Ping | None, None)])
    assert "  a?: number;\n  b?: Ping;\n" in declarations([holder])
