"""Lays the rules out on one page."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tworooms.decks.plan import Plan
from tworooms.decks.rulebook import Topic, rulebook
from tworooms.printing.backs import draw_medallion
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.exchanges import draw_exchanges
from tworooms.printing.fonts import BODY, DISPLAY
from tworooms.printing.order import Order
from tworooms.printing.palette import AMBER, CREAM, DUSK, EDGE, NIGHT, PLUM
from tworooms.printing.right_to_left import isolated
from tworooms.printing.shapes import Box, line, rays, rounded
from tworooms.printing.sheets import END_MARGIN
from tworooms.printing.typesetting import SHRINK, centred_paragraph, leading_for, wrap
from tworooms.text.message import Message, listing

_MARGIN, _GUTTER, _SIDE = 11, 8, 64
# Outlines stand out a little from their boxes.
_END = END_MARGIN + 0.5
_LARGEST_TEXT = 14
_COLUMNS = 2
_FUSE_GAP = 3


class _Line(NamedTuple):
    """`kept` is the height that must fit below it in the same column."""

    text: str
    style: Type
    space_before: float
    kept: float


def draw_rule_sheet(canvas: Canvas, order: Order) -> None:
    page = canvas.area.inset(_MARGIN)
    page = page._replace(x=_END, width=canvas.area.width - 2 * _END)
    side = canvas.as_read(page._replace(width=_SIDE), page)
    _masthead(canvas, order, side.strip(0, 102))
    draw_exchanges(canvas, order.plan, side.strip(106, 48))
    credits = canvas.say(Message("printing_credits"))
    centred_paragraph(canvas, credits, Type(BODY, 7.5), side.strip(side.height - 28, 28))
    indent = _SIDE + _GUTTER
    body = Box(page.x + indent, page.y, page.width - indent, page.height)
    _flow(canvas, _sections(canvas, order.plan), canvas.as_read(body, page))


def _sections(canvas: Canvas, plan: Plan) -> dict[str, list[str]]:
    """Paragraphs under their headings."""
    cards = plan.edition.cards
    copies = (
        canvas.say(Message("printing_copies", count=count, card=cards[card].name))
        for card, count in plan.deck.items()
    )
    unbroken = listing((each.replace(" ", "\u00a0") for each in copies), "commas")
    deck = Topic(
        Message("printing_deck_heading", count=sum(plan.deck.values())),
        details=(Message("printing_deck", copies=unbroken),),
    )
    return {
        canvas.say(topic.heading): [*map(canvas.say, topic.spoken + topic.details)]
        for topic in (*rulebook(plan), deck)
    }


def _masthead(canvas: Canvas, order: Order, box: Box) -> None:
    x, outline = box.centre[0], rounded(box, 4)
    plain, loud = (NIGHT, NIGHT) if canvas.ink_saving else (CREAM, AMBER)
    if canvas.ink_saving:
        canvas.shape(outline, stroke=NIGHT, weight=0.6)
    else:
        canvas.shape(outline, DUSK)
        canvas.shape(rays(x, box.y + 62, box.height), PLUM, within=outline)
    inside = box.inset(4)
    canvas.label(
        canvas.say(Message("printing_logo.top")), Type(DISPLAY, 29, plain), inside.strip(2, 11)
    )
    canvas.label(
        canvas.say(Message("printing_logo.middle")), Type(DISPLAY, 14, plain), inside.strip(13, 6)
    )
    canvas.label(
        canvas.say(Message("printing_logo.bottom")), Type(DISPLAY, 50, loud), inside.strip(20, 16)
    )
    draw_medallion(canvas, (x, box.y + 62), radius=18)
    edition = Message("printing_edition", edition=order.plan.choice.settings.edition)
    # A name in a script that the fonts lack is left out whole, not printed with gaps.
    name = canvas.writable(order.playset_name, DISPLAY)
    title = isolated(name) if name else canvas.say(edition)
    centred_paragraph(canvas, title, Type(DISPLAY, 14, loud), inside.strip(79, 9))
    players = canvas.say(Message("printing_rules_for", players=order.plan.players))
    canvas.label(players, Type(BODY, 10, plain), inside.strip(88, 6))


def _lines(
    canvas: Canvas, text: dict[str, list[str]], size: float, width: float, leading: float
) -> Iterator[_Line]:
    body, head = Type(BODY, size), Type(DISPLAY, size * 1.4, PLUM)
    em = body.millimetres
    for heading, paragraphs in text.items():
        yield _Line(
            heading,
            canvas.fitted(heading, head, width - 2 * _FUSE_GAP),
            space_before=em,
            kept=3.4 * em * leading,
        )
        for paragraph in paragraphs:
            lines = wrap(canvas, paragraph, body, width)
            for number, words in enumerate(lines):
                joined = number < len(lines) - 1 and number in (0, len(lines) - 2)
                yield _Line(words, body, 0 if number else 0.42 * em, joined * em * leading)


def _placed(
    lines: Iterator[_Line], height: float, leading: float
) -> Iterator[tuple[int, float, _Line]]:
    """Each line's column, and the distance of its middle from the top."""
    column, top = 0, 0.0
    for each in lines:
        pitch = each.style.millimetres * leading
        top += each.space_before if top else 0
        if top + pitch + each.kept > height:
            column, top = column + 1, 0
        yield column, top + pitch / 2, each
        top += pitch


def _flow(canvas: Canvas, text: dict[str, list[str]], box: Box) -> None:
    width = (box.width - _GUTTER * (_COLUMNS - 1)) / _COLUMNS
    leading = leading_for("".join(text))
    for step in count():
        lines = _lines(canvas, text, _LARGEST_TEXT * SHRINK**step, width, leading)
        placed = list(_placed(lines, box.height, leading))
        if placed[-1][0] < _COLUMNS:
            break
    for column, middle, each in placed:
        x, y = box.x + column * (width + _GUTTER), box.y + middle
        words = Box(x, y, canvas.measure(each.text, each.style), 0)
        canvas.put(each.text, each.style, canvas.as_read(words, box).x, y)
        if each.style.font == DISPLAY:
            rest = Box(words.right + _FUSE_GAP, y, width - words.width - _FUSE_GAP, 0)
            rest = canvas.as_read(rest, box)
            fuse = line((rest.x, y), (rest.right, y))
            ink, weight = (EDGE, 0.25) if canvas.ink_saving else (AMBER, 0.9)
            canvas.shape(fuse, stroke=ink, weight=weight)
