"""A route from the boom to the next deal, after two guests have left."""

from tests.browser.harness.plots import skip_to_verdict
from tests.browser.test_next_game import after_a_full_game


def choosing_the_next_game(walk):
    party = after_a_full_game(walk.server)
    for guest in party.guests[-2:]:
        guest.act("sit_out")
    phone = party.seat(party.host, walk.phone())
    skip_to_verdict(phone)
    phone.audit("next-game", "The deck is fitted to")
    phone.tap("Back to lobby")
    phone.audit("lobby-between-games", "One step up adds")


ROUTES = [choosing_the_next_game]
