"""The lesson that a host gives in the lobby, with everyone on the same page."""

from tworooms.engine.terms import PlayerId, Refusal
from tworooms.party import commands as do
from tworooms.party import events as ev
from tworooms.party.context import Context, Sender
from tworooms.party.lesson_pages import Page, lesson_for
from tworooms.party.lobby import Ruling
from tworooms.party.novelty import novelty_of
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


def yet_to_read(party: Party) -> list[PlayerId]:
    """The guests whose own phones have what is new to show them, between the deal and the clock."""
    if not (party.game and party.played and party.mode == "phones" and novelty_of(party)):
        return []
    guests = (id for id in party.game.players if id != party.host and party.members[id].device)
    return [id for id in guests if id not in party.caught_up]


def read_novelty(party: Party, sender: Sender, command: do.ReadNovelty, context: Context) -> Ruling:
    assert sender.id is not None
    return [ev.NoveltyRead(sender.id)] if sender.id in yet_to_read(party) else []


def latecomers(party: Party) -> tuple[PlayerId, ...]:
    """The people who came after the latest lesson or game had begun."""
    if party.mode != "phones" or not party.briefed:
        return ()
    late = (member for id, member in party.members.items() if id > party.briefed)
    return tuple(member.id for member in late if not party.is_bot(member))
