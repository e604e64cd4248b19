"""Puts shapes and lines of text on PDF pages."""

from functools import cache
from importlib.resources import as_file
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import combining, normalize

import regex
from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import ClippingPath, GraphicsContext, PaintedPath
from fpdf.drawing_primitives import Transform, rgb8
from fpdf.enums import Duplex, TextMode
from fpdf.svg import svg_path_converter

from tworooms.printing.fonts import BODY, DISPLAY, FONTS, Font, FontFile, candidates
from tworooms.printing.order import PAPERS, Paper
from tworooms.printing.palette import NIGHT, Ink
from tworooms.printing.right_to_left import ARABIC, from_the_left, is_vowel_mark, joined
from tworooms.printing.shapes import Box, Point
from tworooms.text.language import Language

MM_A_POINT = 25.4 / 72
_CAPITAL_HEIGHT = 0.7
# Its letters reach far below the line.
_ARABIC_HEIGHT = 0.45
# Marks of direction are not among these: without them, the text could read differently.
_UNSEEN = regex.compile(r"(?!\p{Bidi_Control})\p{Default_Ignorable_Code_Point}")
_NEVER_DRAWN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# These two are shares of the type's size.
_THICKENING, _ABOVE_A_LETTER = 0.04, 0.06
_COMBINING_BELOW = (29, 32, 220)


class Type(NamedTuple):
    """The size is in points."""

    font: Font
    size: float
    ink: Ink = NIGHT

    @property
    def millimetres(self) -> float:
        return self.size * MM_A_POINT


class _Stamp(GraphicsContext):
    """A drawing that fpdf works out once, as sheet after sheet has the same ones."""

    _rendered: Any = None

    def render(self, *args: Any, **options: Any) -> Any:
        self._rendered = self._rendered or super().render(*args, **options)
        return self._rendered


def _stamp(
    data: str,
    fill: Ink | None,
    stroke: Ink | None,
    weight: float,
    within: str,
    origin: Point,
    scale: float,
) -> _Stamp:
    path, drawing = PaintedPath(), _Stamp()
    path.style.auto_close = False
    svg_path_converter(path, data)
    path.transform = Transform.scaling(scale).translate(*origin)
    path.style.fill_color = rgb8(*fill) if fill else None
    path.style.stroke_color = rgb8(*stroke) if stroke else None
    if stroke:
        path.style.stroke_width = weight / scale
        path.style.stroke_cap_style = path.style.stroke_join_style = "round"
    if within:
        drawing.clipping_path = ClippingPath()
        svg_path_converter(drawing.clipping_path, within)
    drawing.add_item(path, clone=False)
    return drawing


class Canvas(FPDF):
    def __init__(self, paper: Paper, ink_saving: bool, language: Language) -> None:
        width, height = PAPERS[paper]
        super().__init__(unit="mm", format=(width, height))
        self.area = Box(0, 0, width, height)
        self.ink_saving = ink_saving
        self.say = language.render
        self.tag = language.tag
        self.right_to_left = language.direction == "rtl"
        self.set_lang(language.tag)
        self.viewer_preferences = ViewerPreferences(
            duplex=Duplex.DUPLEX_FLIP_SHORT_EDGE, print_scaling="None"
        )
        self._stamp = cache(_stamp)
        self._undrawn: list[_Stamp] = []
        self._font_with = cache(self._look_for)
        self._stand_in = cache(self._drawn_for)
        self._widths: dict[Font, dict[str, float]] = {DISPLAY: {}, BODY: {}}

    def shape(
        self,
        path: str,
        fill: Ink | None = None,
        stroke: Ink | None = None,
        weight: float = 0.4,
        *,
        within: str = "",
        origin: Point = (0, 0),
        scale: float = 1,
    ) -> None:
        """The path is scaled, moved to the origin, and cut to the outline `within`."""
        self._undrawn.append(self._stamp(path, fill, stroke, weight, within, origin, scale))

    def _draw_shapes(self) -> None:
        """Together, since each drawing that fpdf opens costs more than a shape does."""
        if self._undrawn:
            with self.drawing_context() as drawing:
                for stamp in self._undrawn:
                    drawing.add_item(stamp, clone=False)
            self._undrawn.clear()

    def footer(self) -> None:
        """fpdf calls this as a page ends."""
        self._draw_shapes()

    def icon(
        self, path: str, units: int, box: Box, fill: Ink | None = None, stroke: Ink | None = None
    ) -> None:
        """Draws a path whose own square is `units` wide."""
        self.shape(path, fill, stroke, origin=(box.x, box.y), scale=box.width / units)

    def as_read(self, box: Box, frame: Box) -> Box:
        """The box, mirrored in its frame for those who read from the right."""
        return box._replace(x=frame.x + frame.right - box.right) if self.right_to_left else box

    def _look_for(self, letter: str, font: Font) -> FontFile | None:
        """The first font that has the letter. Each is loaded only when its turn comes."""
        for file in candidates(letter, font, self.tag):
            if file.name not in self.fonts:
                with as_file(FONTS.joinpath(file.folder).joinpath(f"{file.name}.woff")) as path:
                    self.add_font(file.name, fname=path)
                # A font's subsets all have one name, by which a printer could mix them up.
                self.fonts[file.name].name = file.name
            self.set_fallback_fonts([file.name])
            if self.get_fallback_font(letter):
                return file
        return None

    def _drawn_for(self, letter: str, font: Font) -> str:
        """Nothing for a mark of direction, and a plain space for a narrow one."""
        if _NEVER_DRAWN.match(letter):
            return ""
        return letter if self._font_with(letter, font) else normalize("NFKC", letter)

    def _choose_font(self, letter: str, style: Type) -> FontFile:
        """A letter that no font has is drawn as a box, and fpdf logs it."""
        file = self._font_with(letter, style.font) or self._font_with(" ", style.font)
        assert file
        self.set_font(file.name, size=style.size)
        return file

    def writable(self, typed: str, font: Font) -> str | None:
        """A user's text in letters that the fonts have, however they were encoded, or None."""
        composed = normalize("NFC", _UNSEEN.sub("", typed))
        plain = (
            each if self._font_with(each, font) else normalize("NFKC", each) for each in composed
        )
        text = " ".join("".join(plain).split())
        return (
            text
            if text.isprintable() and all(self._font_with(each, font) for each in text)
            else None
        )

    def measure(self, text: str, style: Type) -> float:
        widths, text = self._widths[style.font], joined(text)
        for letter in sorted(set(text) - widths.keys()):
            widths[letter] = 0
            for drawn in "" if is_vowel_mark(letter) else self._stand_in(letter, style.font):
                self._choose_font(drawn, style._replace(size=1))
                widths[letter] += self.get_string_width(drawn)
        return sum(map(widths.__getitem__, text)) * style.size

    def fitted(self, text: str, style: Type, width: float) -> Type:
        """The style, made smaller if the text would be too wide."""
        return style._replace(size=style.size * width / max(width, self.measure(text, style)))

    def put(self, text: str, style: Type, x: float, middle: float) -> None:
        """`middle` is halfway up the capitals."""
        self._draw_shapes()
        self.set_text_color(*style.ink)
        height = _ARABIC_HEIGHT if ARABIC.search(text) else _CAPITAL_HEIGHT
        baseline = middle + style.millimetres * height / 2
        ordered = from_the_left(joined(text), self.right_to_left)
        drawn = "".join(self._stand_in(letter, style.font) for letter in ordered)
        bearer = " "
        # `cell` would fall back by itself, but can leave the next text in the fallback's font.
        for (_, marks), letters in groupby(
            drawn, lambda letter: (self._font_with(letter, style.font), is_vowel_mark(letter))
        ):
            run = "".join(letters)
            if marks:
                self._put_marks(run, bearer, style, x - self.measure(bearer, style), baseline)
            else:
                self._put_run(run, style, x, baseline)
                x, bearer = x + self.measure(run, style), run[-1]

    def _put_run(self, run: str, style: Type, x: float, baseline: float) -> None:
        if not self._choose_font(run[0], style).thickened:
            self.text(x, baseline, run)
            return
        # For text, fpdf takes the width of a line to be in points.
        with self.local_context(
            text_mode=TextMode.FILL_STROKE,
            draw_color=style.ink,
            line_width=style.size * _THICKENING,
            stroke_join_style="round",
        ):
            self.text(x, baseline, run)

    def _put_marks(self, marks: str, bearer: str, style: Type, x: float, baseline: float) -> None:
        """Arabic's vowel marks are piled above or below their letter, which starts at `x`."""
        letter, gap = self._ink_of(bearer, style), style.millimetres * _ABOVE_A_LETTER
        top, bottom = letter.y, max(letter.bottom, 0)
        # The mark that doubles a letter lies nearest to it.
        for mark in sorted(marks, key=lambda mark: mark != "\u0651"):
            ink = self._ink_of(mark, style)
            if combining(mark) in _COMBINING_BELOW:
                y, bottom = bottom + gap, bottom + gap + ink.height
            else:
                y = top = top - gap - ink.height
            self._put_run(mark, style, x + letter.centre[0] - ink.centre[0], baseline + y - ink.y)

    def _ink_of(self, letter: str, style: Type) -> Box:
        """Around the letter's outline, from where it starts on the baseline."""
        font: Any = self.fonts[self._choose_font(letter, style).name]
        glyph = font.ttfont["glyf"][font.cmap.get(ord(letter), ".notdef")]
        unit = style.millimetres / font.ttfont["head"].unitsPerEm
        left, low, right, high = (
            getattr(glyph, edge, 0) * unit for edge in ("xMin", "yMin", "xMax", "yMax")
        )
        return Box(left, -high, right - left, high - low)

    def label(self, text: str, largest: Type, box: Box) -> None:
        """One line in the middle of the box."""
        style, (x, y) = self.fitted(text, largest, box.width), box.centre
        self.put(text, style, x - self.measure(text, style) / 2, y)
