"""The chart of exchanges: each round's length and hostages, by the number of players."""

from itertools import groupby

from tworooms.decks.plan import Plan
from tworooms.decks.schedule import fewest_players, most_hostages, schedule
from tworooms.engine.settings import RoundPlan, Settings
from tworooms.party.context import MOST_PLAYERS
from tworooms.printing.canvas import BODY, DISPLAY, Canvas, Type
from tworooms.printing.palette import AMBER, EDGE, NIGHT, Ink
from tworooms.printing.shapes import Box, line, rounded
from tworooms.text.message import Message

_HEADING_SHARE = 0.3
_FEWEST_ROWS = 2


def _by_players(settings: Settings) -> dict[Message, tuple[RoundPlan, ...]]:
    rows = {}
    largest = max(settings.hostages or (1,))
    sizes = [
        n for n in range(fewest_players(settings), MOST_PLAYERS + 1) if most_hostages(n) >= largest
    ]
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
    """This game's row is framed."""
    rows = _by_players(plan.choice.settings)
    height = box.height / (max(len(rows), _FEWEST_ROWS) + 3)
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
    canvas.label(canvas.say(heading), Type(DISPLAY, 11), box._replace(width=indent))
    width = (box.width - indent) / len(cells)
    for number, cell in enumerate(cells):
        place = Box(box.x + indent + number * width, box.y, width, box.height)
        canvas.label(cell, style, place.inset(0.6))
