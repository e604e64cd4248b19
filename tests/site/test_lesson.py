"""The lesson, with its pages chosen by the engine in the page."""

from tests.site.harness import reload, visit


def test_the_timer_teaches_the_room_through_a_reload(phone):
    visit(phone).tap("Timer only", "Teach the room", "Next")
    phone.text("2 of 6").wait_for()
    reload(phone)
    phone.audit("site-lesson", "2 of 6")
    phone.tap("End the lesson for everyone", "We have the cards", "Menu", "How to play")
    phone.audit("site-how-to-play", "Look at your card when nobody else can see it.")
