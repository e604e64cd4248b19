"""The face of a secret card: colour band, emblem, name and text, as on the screen."""

from typing import NamedTuple

from tworooms.decks.emblems import emblem_path
from tworooms.engine.terms import Colour
from tworooms.engine.traits import Card
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.fonts import BODY, DISPLAY
from tworooms.printing.palette import BLACK, CREAM, MARKS, PLUM, WHITE, Mark, mixed
from tworooms.printing.right_to_left import isolated
from tworooms.printing.shapes import Box, rays, rounded, square
from tworooms.printing.sheets import CARD_WIDTH
from tworooms.printing.typesetting import Paragraph, centred, paragraph
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

BORDER = 3.2
_EMBLEM_UNITS, _SYMBOL_UNITS = 512, 24
_SYMBOL, _SYMBOL_GAP = 7, 2
_WIDTH = CARD_WIDTH - 2 * BORDER
_NAME, _NAME_HEIGHT = Type(DISPLAY, 21), 9
_TEXT, _TEXT_HEIGHT = Type(BODY, 10.5), 19.4
IN_ENGLISH, _ENGLISH_HEIGHT = Type(BODY, 7.5, PLUM), 4.4
_EASY_TO_READ = 8.5
_GAINS = (0, 10, 20)


class Face(NamedTuple):
    """A card's words, set once for all its copies. They take `gained` from the picture's height."""

    card: Card
    name: Paragraph
    english_name: str
    text: Paragraph
    gained: float


def face_of(canvas: Canvas, card: Card) -> Face:
    name, words = canvas.say(card.name), canvas.say(card.text)
    english_name = "" if card.written else in_english(canvas, card.name)
    if card.written:
        name, words = isolated(name), isolated(words)
    for gained in _GAINS:
        text = paragraph(canvas, words, _TEXT, _WIDTH - 1, _TEXT_HEIGHT + gained)
        if text.style.size >= _EASY_TO_READ:
            break
    name = _capitals(canvas, name)
    line = Paragraph([name], canvas.fitted(name, _NAME, _WIDTH - 2))
    lines = paragraph(canvas, name, _NAME, _WIDTH - 2, _NAME_HEIGHT)
    larger = max(line, lines, key=lambda each: each.style.size)
    return Face(card, larger, english_name, text, gained)


def in_english(canvas: Canvas, name: Message) -> str:
    """What a translated card adds, for a table of mixed languages."""
    return "" if canvas.tag == ENGLISH.tag else ENGLISH.render(name)


def _capitals(canvas: Canvas, name: str) -> str:
    """A letter stays small if the fonts lack its capital."""
    return "".join(canvas.writable(letter.upper(), DISPLAY) or letter for letter in name)


def draw_face(canvas: Canvas, face: Face, place: Box) -> None:
    card, gained = face.card, face.gained
    inside, mark = place.inset(BORDER), MARKS[card.colour]
    _band(canvas, card.colour, inside.strip(0, 12))
    cut = gained + (_ENGLISH_HEIGHT if face.english_name else 0)
    _picture(canvas, emblem_path(card.emblem), mark, inside.strip(13.4, 38), cut)
    name = inside.inset(1).strip(51.6 - cut, _NAME_HEIGHT)
    centred(canvas, face.name, name)
    if face.english_name:
        canvas.label(face.english_name, IN_ENGLISH, name.strip(_NAME_HEIGHT, _ENGLISH_HEIGHT))
    centred(canvas, face.text, inside.inset(0.5).strip(61.3 - gained, _TEXT_HEIGHT + gained))


def _band(canvas: Canvas, colour: Colour, box: Box) -> None:
    """It is given nothing but the colour, so showing it can give nothing else away."""
    mark, outline = MARKS[colour], rounded(box, 3, 0.8)
    if canvas.ink_saving:
        canvas.shape(outline, stroke=mark.ink, weight=0.7)
    else:
        canvas.shape(outline, mark.ink)
    word = canvas.say(Message("printing_band", colour=colour)).upper()
    largest = Type(DISPLAY, 21, mark.ink if canvas.ink_saving else WHITE)
    style = canvas.fitted(word, largest, box.width - _SYMBOL - 3 * _SYMBOL_GAP)
    x, y = box.centre
    width = canvas.measure(word, style)
    symbol = square(x - (_SYMBOL_GAP + width) / 2, y, _SYMBOL)
    canvas.icon(mark.symbol, _SYMBOL_UNITS, canvas.as_read(symbol, box), style.ink)
    beside = box._replace(x=symbol.right + _SYMBOL_GAP, width=width)
    canvas.put(word, style, canvas.as_read(beside, box).x, y)


def _picture(canvas: Canvas, emblem: str, mark: Mark, box: Box, cut: float) -> None:
    """The emblem starts well below the band, so that a hand that slips does not show it.

    For the same reason a picture that is `cut` short keeps its top as it is.
    """
    x, rays_y = box.centre
    y, outline = rays_y - cut / 2, rounded(box._replace(height=box.height - cut), 0.8)
    if canvas.ink_saving:
        canvas.shape(outline, stroke=mark.ink, weight=0.25)
        canvas.icon(emblem, _EMBLEM_UNITS, square(x, y + 0.5, max(26 - cut, 10)), mark.ink)
        return
    canvas.shape(outline, mixed(mark.ink, BLACK, 0.06))
    canvas.shape(rays(x, rays_y, box.width), mixed(mark.ink, WHITE, 0.1), within=outline)
    canvas.icon(emblem, _EMBLEM_UNITS, square(x, y + 1.4, 30 - cut), mixed(mark.ink, BLACK, 0.45))
    canvas.icon(emblem, _EMBLEM_UNITS, square(x, y + 0.5, 30 - cut), CREAM)
