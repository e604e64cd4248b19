"""A route through the page of a whole evening, during a later game."""

from tests.browser.harness import Party
from tests.browser.test_evening import OPEN, play


def looking_back_on_the_evening(walk):
    party = Party(walk.server, players=8)
    party.choose("doctor", "engineer")
    play(party)
    party.start()
    phone = party.seat(party.guests[1], walk.phone())
    phone.tap("Menu")
    phone.audit("menu-after-a-game", OPEN)
    phone.tap(OPEN)
    phone.audit("evening", "Best moments")
    phone.tap("Save as a picture")
    phone.audit("evening-saved", "press and hold the picture")


ROUTES = [looking_back_on_the_evening]
