"""Breaks text into lines, and finds the size at which it fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.fonts import EAST_ASIAN
from tworooms.printing.line_breaks import UNSPACED, letters, words
from tworooms.printing.right_to_left import ARABIC, standing_alone
from tworooms.printing.shapes import Box

SHRINK = 0.97
_SMALLEST_UNBROKEN = 0.5
"""A long word is made smaller, to this share of its size, before it is broken."""


class Paragraph(NamedTuple):
    lines: list[str]
    style: Type


def leading_for(text: str) -> float:
    """The distance between lines, as a share of the type's size."""
    return 1.5 if ARABIC.search(text) else 1.38 if EAST_ASIAN.search(text) else 1.26


def _fits(canvas: Canvas, text: str, style: Type, width: float) -> bool:
    return canvas.measure(text.rstrip(" "), style) <= width


def _words(canvas: Canvas, text: str, style: Type, width: float) -> Iterator[str]:
    """A word that is wider than a line comes in pieces."""
    for word in words(text):
        if _fits(canvas, word, style, width):
            yield word
            continue
        for piece in letters(word):
            yield from [piece] if _fits(canvas, piece, style, width) else piece


def _lines(canvas: Canvas, pieces: Iterable[str], style: Type, width: float) -> list[str]:
    lines = [""]
    for piece in pieces:
        if not lines[-1] or _fits(canvas, lines[-1] + piece, style, width):
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip(" ") for line in lines]


def wrap(canvas: Canvas, text: str, style: Type, width: float) -> list[str]:
    return [*standing_alone(_lines(canvas, _words(canvas, text, style, width), style, width))]


def _balanced(canvas: Canvas, text: str, style: Type, width: float) -> list[str]:
    """As few lines as `wrap` gives, but of even length."""
    pieces = list(_words(canvas, text, style, width))
    lines = _lines(canvas, pieces, style, width)
    while len(lines) > 1:
        width = max(canvas.measure(line, style) for line in lines) - 0.1
        narrower = _lines(canvas, pieces, style, width)
        if len(narrower) > len(lines) or narrower == lines:
            break
        lines = narrower
    return [*standing_alone(lines)]


def paragraph(canvas: Canvas, text: str, largest: Type, width: float, height: float) -> Paragraph:
    """The text at the largest size that fits."""
    spaced = (word.rstrip(" ") for word in words(text) if not UNSPACED.search(word))
    longest = max(spaced, key=lambda word: canvas.measure(word, largest), default="")
    unbroken = canvas.fitted(longest, largest, width * SHRINK)
    style = unbroken if unbroken.size >= largest.size * _SMALLEST_UNBROKEN else largest
    while len(wrap(canvas, text, style, width)) * style.millimetres * leading_for(text) > height:
        style = style._replace(size=style.size * SHRINK)
    return Paragraph(_balanced(canvas, text, style, width), style)


def centred(canvas: Canvas, text: Paragraph, box: Box) -> None:
    pitch = text.style.millimetres * leading_for("".join(text.lines))
    top = (box.height - len(text.lines) * pitch) / 2
    for number, line in enumerate(text.lines):
        canvas.label(line, text.style, box.strip(top + number * pitch, pitch))


def centred_paragraph(canvas: Canvas, text: str, largest: Type, box: Box) -> None:
    centred(canvas, paragraph(canvas, text, largest, box.width, box.height), box)
