"""The whole PDF: sheets of secret cards, a sheet of leader cards, and the rules."""

from collections import Counter
from dataclasses import replace

from tworooms.engine.terms import ROOMS
from tworooms.printing.backs import draw_backs
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.faces import draw_face, face_of
from tworooms.printing.fonts import BODY
from tworooms.printing.leaders import draw_leader_backs, draw_leader_face
from tworooms.printing.order import Order
from tworooms.printing.own_words import in_print, rooms_in_print
from tworooms.printing.palette import CREAM, PLUM
from tworooms.printing.rule_sheet import draw_rule_sheet
from tworooms.printing.shapes import rectangle
from tworooms.printing.sheets import Grid, cards_a_sheet, draw_cut_marks
from tworooms.text.language import Language
from tworooms.text.message import Message

_ADVICE = Message("printing_advice")
_SPARE = Message("printing_spare")
_SMALL_PRINT = Type(BODY, 7, PLUM)


def render(order: Order, language: Language) -> bytes:
    """Faces are on odd pages with their backs behind. The rules come last, to upset no pair."""
    canvas = Canvas(order.paper, order.ink_saving, language)
    canvas.say = language.naming(rooms_in_print(canvas, order.room_names or {})).render
    plan = in_print(canvas, order.plan)
    canvas.set_title(canvas.say(Message("printing_title", players=plan.players)))
    faces = {card: face_of(canvas, plan.edition.cards[card]) for card in plan.deck}
    cards = [faces[card] for card in Counter(plan.deck).elements()]
    most = cards_a_sheet(canvas.area)
    for start in range(0, len(cards), most):
        sheet = cards[start : start + most]
        grid = _start_faces(canvas, len(sheet))
        for card, place in zip(sheet, grid.places, strict=False):
            draw_face(canvas, card, place)
        for spare in grid.places[len(sheet) :]:
            canvas.label(canvas.say(_SPARE), _SMALL_PRINT, spare)
        canvas.add_page()
        draw_backs(canvas, grid)

    # A sheet of their own: beside a secret card, their backs could bleed onto it and mark it.
    grid = _start_faces(canvas, len(ROOMS))
    for room, place in zip(ROOMS, grid.places, strict=True):
        draw_leader_face(canvas, plan, room, place)
    canvas.add_page()
    draw_leader_backs(canvas, grid)

    canvas.add_page()
    draw_rule_sheet(canvas, replace(order, plan=plan))
    return bytes(canvas.output())


def _start_faces(canvas: Canvas, cards: int) -> Grid:
    canvas.add_page()
    grid = Grid.holding(cards, canvas.area)
    if not canvas.ink_saving:
        canvas.shape(rectangle(grid.with_bleed), CREAM)
    draw_cut_marks(canvas, grid)
    canvas.label(canvas.say(_ADVICE), _SMALL_PRINT, canvas.area.strip(grid.block.bottom + 6.6, 3))
    return grid
