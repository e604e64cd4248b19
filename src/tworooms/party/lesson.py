"""The lesson that a host gives in the lobby, with everyone on the same page."""

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lesson_pages import Page, lesson_for
from tworooms.party.lobby import Ruling
from tworooms.party.plans import plan_of
from tworooms.party.state import Party
from tworooms.text.message import Message


def pages_of(party: Party) -> tuple[Page, ...]:
    return lesson_for(plan_of(party), party.mode).pages


def why_not_teach(party: Party) -> Refusal | None:
    return Refusal("in_game", Message("lesson_only_in_lobby")) if party.game else None


def teach(party: Party, sender: Sender, command: do.Teach, context: Context) -> Ruling:
    if refusal := why_not_teach(party):
        return refusal
    page, pages = command.page, len(pages_of(party))
    if not 1 <= page <= pages:
        return Refusal("no_such_page", Message("lesson_no_such_page", pages=pages))
    # A page that is turned just as another device ends the lesson must not start it again.
    if party.lesson is None and page > 1:
        return Refusal("no_lesson", Message("lesson_is_over"))
    return [ev.PageTurned(page, sender.id if command.aloud else None)]


def end_lesson(party: Party, sender: Sender, command: do.EndLesson, context: Context) -> Ruling:
    return [ev.LessonEnded()] if party.lesson else []


def latecomers(party: Party) -> tuple[PlayerId, ...]:
    """The people who came after the latest lesson or game had begun."""
    if party.mode != "phones" or not party.briefed:
        return ()
    late = (member for id, member in party.members.items() if id > party.briefed)
    return tuple(member.id for member in late if not party.is_bot(member))
