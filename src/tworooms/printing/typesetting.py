"""Breaks text into lines, and finds the size at which it fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.shapes import Box

LEADING = 1.26
SHRINK = 0.97
_SMALLEST_UNBROKEN = 0.5
"""A long word is made smaller, to this share of its size, before it is broken."""


class Paragraph(NamedTuple):
    lines: list[str]
    style: Type


def _words(canvas: Canvas, text: str, style: Type, width: float) -> Iterator[str]:
    """A word that is wider than a line comes in pieces."""
    for word in text.split(" "):
        if canvas.measure(word, style) <= width:
            yield word
            continue
        piece = ""
        for letter in word:
            if piece and canvas.measure(piece + letter, style) > width:
                yield piece
                piece = ""
            piece += letter
        yield piece


def _lines(canvas: Canvas, words: Iterable[str], style: Type, width: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and canvas.measure(longer := f"{lines[-1]} {word}", style) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def wrap(canvas: Canvas, text: str, style: Type, width: float) -> list[str]:
    """Breaks at plain spaces if it can, so a no-break space holds two words together."""
    return _lines(canvas, _words(canvas, text, style, width), style, width)


def _balanced(canvas: Canvas, text: str, style: Type, width: float) -> list[str]:
    """As few lines as `wrap` gives, but of even length."""
    words = list(_words(canvas, text, style, width))
    lines = _lines(canvas, words, style, width)
    while len(lines) > 1:
        width = max(canvas.measure(line, style) for line in lines) - 0.1
        narrower = _lines(canvas, words, style, width)
        if len(narrower) > len(lines) or narrower == lines:
            break
        lines = narrower
    return lines


def paragraph(canvas: Canvas, text: str, largest: Type, width: float, height: float) -> Paragraph:
    """The text at the largest size that fits."""
    longest = max(text.split(" "), key=lambda word: canvas.measure(word, largest))
    unbroken = canvas.fitted(longest, largest, width * SHRINK)
    style = unbroken if unbroken.size >= largest.size * _SMALLEST_UNBROKEN else largest
    while len(wrap(canvas, text, style, width)) * style.millimetres * LEADING > height:
        style = style._replace(size=style.size * SHRINK)
    return Paragraph(_balanced(canvas, text, style, width), style)


def centred(canvas: Canvas, text: Paragraph, box: Box) -> None:
    pitch = text.style.millimetres * LEADING
    top = (box.height - len(text.lines) * pitch) / 2
    for number, line in enumerate(text.lines):
        canvas.label(line, text.style, box.strip(top + number * pitch, pitch))


def centred_paragraph(canvas: Canvas, text: str, largest: Type, box: Box) -> None:
    centred(canvas, paragraph(canvas, text, largest, box.width, box.height), box)
