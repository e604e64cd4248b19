"""The chart of exchanges: each round's length and hostages, by the number of players."""

from itertools import groupby

from tworooms.decks.plan import Plan
from tworooms.decks.schedule import FEWEST_PLAYERS, schedule
from tworooms.engine.settings import RoundPlan, Settings
from tworooms.party.context import MOST_PLAYERS
from tworooms.printing.canvas import Canvas, Type
from tworooms.printing.fonts import BODY, DISPLAY
from tworooms.printing.palette import AMBER, EDGE, NIGHT, Ink
from tworooms.printing.shapes import Box, line, rounded
from tworooms.text.message import Message, verbatim

_HEADING_SHARE = 0.3
_TALLEST_ROW = 7.5


def _by_players(settings: Settings) -> dict[Message, tuple[RoundPlan, ...]]:
    rows = {}
    sizes = range(FEWEST_PLAYERS[settings.rounds], MOST_PLAYERS + 1)
    for rounds, alike in groupby(sizes, lambda players: schedule(settings, players)):
        same = list(alike)
        open_ended = same[-1] == MOST_PLAYERS
        heading = Message(
            "printing_chart_or_more" if open_ended else "printing_chart_range",
            fewest=same[0],
            most=same[-1],
        )
        rows[heading] = rounds
    return rows


def _clock(seconds: int | None) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds else "\u2013"


def draw_exchanges(canvas: Canvas, plan: Plan, box: Box, highlight: Ink = AMBER) -> None:
    if plan.choice.settings.hostages is None:
        _draw_by_players(canvas, plan, box, highlight)
    else:
        _draw_by_round(canvas, plan.schedule, box)


def _draw_by_round(canvas: Canvas, rounds: tuple[RoundPlan, ...], box: Box) -> None:
    """A group's own list is the same for any number, and may be too long to lie across a card."""
    height = min(box.height / (len(rounds) + 1), _TALLEST_ROW)
    headings = [*map(canvas.say, (Message("printing_chart_time"), Message("printing_chart_sent")))]
    head = box.strip(0, height)
    _row(canvas, Message("printing_chart_round"), headings, Type(DISPLAY, 11), head)
    for number, each in enumerate(rounds, start=1):
        strip = box.strip(number * height, height)
        canvas.shape(line((box.x, strip.y), (box.right, strip.y)), stroke=EDGE, weight=0.25)
        cells = [_clock(each.seconds), str(each.hostages)]
        _row(canvas, verbatim(str(number)), cells, Type(BODY, 10), strip)


def _draw_by_players(canvas: Canvas, plan: Plan, box: Box, highlight: Ink) -> None:
    """This game's row is framed."""
    rows = _by_players(plan.choice.settings)
    height = box.height / (len(rows) + 3)
    numbers = [str(number + 1) for number in range(len(plan.schedule))]
    clocks = [_clock(each.seconds) for each in plan.schedule]
    _row(canvas, Message("printing_chart_round"), numbers, Type(DISPLAY, 11), box.strip(0, height))
    _row(canvas, Message("printing_chart_time"), clocks, Type(BODY, 9), box.strip(height, height))
    caption = box.strip(2 * height + 0.5, height - 0.5)
    canvas.shape(line((box.x, caption.y), (box.right, caption.y)), stroke=EDGE, weight=0.25)
    canvas.label(canvas.say(Message("printing_chart_hostages")), Type(BODY, 8), caption)
    for number, (players, rounds) in enumerate(rows.items(), start=3):
        strip = box.strip(number * height, height)
        if rounds == plan.schedule:
            canvas.shape(rounded(strip, 1.5), None if canvas.ink_saving else highlight, NIGHT)
        _row(canvas, players, [str(each.hostages) for each in rounds], Type(DISPLAY, 13), strip)


def _row(canvas: Canvas, heading: Message, cells: list[str], style: Type, box: Box) -> None:
    indent = box.width * _HEADING_SHARE
    first = canvas.as_read(box._replace(width=indent), box)
    canvas.label(canvas.say(heading), Type(DISPLAY, 11), first)
    width = (box.width - indent) / len(cells)
    for number, cell in enumerate(cells):
        place = Box(box.x + indent + number * width, box.y, width, box.height)
        canvas.label(cell, style, canvas.as_read(place, box).inset(0.6))
