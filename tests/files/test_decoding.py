import re
from itertools import product

import pytest

from tworooms.files.decoding import MAX_DEPTH, Unreadable, decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
# Statistical detectors misread files as small as these.
WESTERN = ["Ann", "Zo\u00eb", "\u20acuro", "S\u00f8ren \u20ac", "\u00c7a \u00bfQu\u00e9?", "\u0152"]
OTHERS = ["\u2122 \U0001f4a3", "\u591c\u685c", "\u092a\u094d\u0930\u093f", "Zoe\u0308", "\x1b[2J"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "mark"), [*product(UNICODE, ["", "\ufeff"]), ("cp1252", "")], ids=ascii
)
def test_encodings_and_line_ends_make_no_difference(encoding, mark, newline):
    for name in WESTERN if encoding == "cp1252" else WESTERN + OTHERS:
        text = f'{mark}{{{newline}"name": "{name}"{newline}}}{newline}'
        assert decode(text.encode(encoding)) == (("name", name),)


def complaint(data):
    with pytest.raises(Unreadable) as error:
        decode(data)
    return str(error.value)


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ('{\r\n"a": 1,\r\n"b" 2}', 3, 5, "expecting ':' delimiter"),
        ('{"a": 1 "b": 2}', 1, 9, "expecting ',' delimiter"),
        ("{a: 1}", 1, 2, "expecting property name"),
        ('{"a": b}', 1, 7, "expecting value"),
        (r'{"a": "\q"}', 1, 8, r"invalid \escape"),
        (r'{"a": "\u12 and on"}', 1, 9, r"invalid \uXXXX escape"),
        ('{"a": 1, // one\n"b": 2}', 1, 10, "JSON has no comments"),
        ("{'a': 1}", 1, 2, "JSON needs straight double quotes"),
        ("{\u201ca\u201d: 1}", 1, 2, "JSON needs straight double quotes"),
        ('{\u00a0"a": 1}', 1, 2, "there is an invisible character"),
        ('{"a": None}', 1, 7, "JSON spells these true, false and null"),
        ('{"a": [1', 1, 9, "the file ends too soon"),
        ('{"a": "b', 1, 7, "the file ends too soon"),
        ("{} {}", 1, 4, "something follows"),
    ],
)
def test_broken_json_is_refused_with_its_place_and_cause(text, line, column, cause):
    expected = f"line {line}, column {column}: This is not valid JSON: {cause}"
    assert complaint(text.encode()).startswith(expected)


@pytest.mark.parametrize("data", [b'{"a": [1, 2,]}', b'{"a": 123456,}'])
def test_a_last_comma_is_named_whether_python_blames_it_or_the_bracket(data):
    assert re.match("line 1, column 1[234]: .* no comma before a closing", complaint(data))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The file is empty"),
        (b"\xef\xbb\xbf", "The file is empty"),
        (b"\xef\xbb\xbf \r\n", "The file is empty"),
        (b"9" * 5000, "A number in the file has too many digits"),
        (b'\xef\xbb\xbf"\xc3\xab \xeb"', "This is not UTF-8"),
        (b'"\x81"', "This is not UTF-8"),
        ("{}".encode("utf-16")[:-1], "This is not UTF-8, UTF-16"),
        (b"[" + b"[]," * 500_000, "The file is over the limit of 500,000 lists and objects"),
        (b"[" * 100_000, "line 1, column 33: The file nests deeper"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_wrong_as_a_whole_is_refused_with_its_cause(data, cause):
    assert complaint(data).startswith(cause)


def test_a_code_fence_is_passed_over_and_lines_keep_their_numbers():
    assert decode(b"```json\n[1]\n```\n") == [1]
    with pytest.raises(Unreadable, match="line 3"):
        decode(b"\n```\n[1 2]\n```")


def test_the_limits_are_exact():
    assert decode(b"[1]", max_bytes=3) == [1]
    with pytest.raises(Unreadable, match="limit of 3 bytes"):
        decode(b"[10]", max_bytes=3)
    deepest = b"[" * MAX_DEPTH + b"]" * MAX_DEPTH
    assert decode(deepest)
    with pytest.raises(Unreadable, match="nests deeper"):
        decode(b"[" + deepest + b"]")


def test_brackets_in_text_are_not_nesting():
    assert decode(b'"\\"' + b"[" * 99 + b'"') == '"' + "[" * 99
