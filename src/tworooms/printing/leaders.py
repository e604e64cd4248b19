"""The two leader cards. They look like no secret card, from either side."""

from tworooms.decks.plan import Plan
from tworooms.engine.terms import Room
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.exchanges import draw_exchanges
from tworooms.printing.faces import BORDER, IN_ENGLISH, in_english
from tworooms.printing.fonts import BODY, DISPLAY
from tworooms.printing.palette import AMBER, NIGHT, ROOM_INKS, WHITE, mixed
from tworooms.printing.shapes import Box, rays, rectangle, rounded, square
from tworooms.printing.sheets import Grid
from tworooms.printing.typesetting import centred_paragraph
from tworooms.text.message import Message, sentences

_CROWN = "M1 5l6 6 5-8 5 8 6-6-2.5 12h-17zM3.5 18.5h17V21h-17z"
_CROWN_UNITS = 24
_LEADER = Message("printing_leader")
_DUTY = sentences(Message("printing_leader_duty"), Message("rules_exchange"))


def draw_leader_face(canvas: Canvas, plan: Plan, room: Room, place: Box) -> None:
    inside, ink = place.inset(BORDER), ROOM_INKS[room]
    head = inside.strip(0, 21)
    canvas.shape(rounded(head, 3), None if canvas.ink_saving else ink, NIGHT, 0.6)
    crown = canvas.as_read(square(head.x + 10.5, head.centre[1], 14), head)
    canvas.icon(_CROWN, _CROWN_UNITS, crown, NIGHT)
    words = canvas.as_read(Box(head.x + 19.5, head.y, head.width - 22, head.height), head)
    of_room = canvas.say(Message("printing_leader_of", room=room))
    if english := in_english(canvas, _LEADER):
        canvas.label(canvas.say(_LEADER), Type(DISPLAY, 21), words.strip(1.2, 9))
        canvas.label(of_room, Type(DISPLAY, 12), words.strip(10.6, 5.4))
        canvas.label(english, IN_ENGLISH._replace(ink=NIGHT), words.strip(16.6, 3.4))
    else:
        canvas.label(canvas.say(_LEADER), Type(DISPLAY, 26), words.strip(3, 10))
        canvas.label(of_room, Type(DISPLAY, 13), words.strip(12.5, 6))
    draw_exchanges(canvas, plan, inside.strip(23, 45), ink)
    centred_paragraph(canvas, canvas.say(_DUTY), Type(BODY, 8.5), inside.inset(1).strip(69, 12))


def draw_leader_backs(canvas: Canvas, grid: Grid) -> None:
    if not canvas.ink_saving:
        canvas.shape(rectangle(grid.with_bleed), AMBER)
    for place in grid.places:
        x, y = place.centre
        frame = rounded(place.inset(5), 3)
        if not canvas.ink_saving:
            canvas.shape(rays(x, y - 8, place.height), mixed(AMBER, WHITE, 0.3), within=frame)
        canvas.shape(frame, stroke=NIGHT, weight=0.8)
        crown = square(x, y - 9, 36)
        canvas.icon(_CROWN, _CROWN_UNITS, crown, None if canvas.ink_saving else NIGHT, NIGHT)
        canvas.label(canvas.say(_LEADER), Type(DISPLAY, 36), place.inset(9).strip(46, 14))
