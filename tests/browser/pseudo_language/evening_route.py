"""A route through the page of a whole evening, during a later game, and a turning point."""

from tests.browser.harness import Party
from tests.browser.harness.party import NAMES
from tests.browser.test_evening import OPEN, play
from tests.browser.test_recap import open_file
from tests.files.small_games import LEADERS, encode, exchange, game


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


def a_turning_point(walk):
    steps = [*LEADERS, *exchange("Pat", "Bo"), *exchange("Ann", "Pia"), *exchange("Pia", "Pat")]
    document = game(steps)
    file = encode(document)
    # The reader knows only these names not to be English.
    for seat, name in zip(document["seats"], NAMES, strict=False):
        file = file.replace(f'"{seat["name"]}"'.encode(), f'"{name}"'.encode())
    phone = walk.phone().open()
    open_file(phone, file)
    phone.audit("turning-point", "See it happen")
    phone.tap("See it happen")
    phone.audit("turning-point-step", "List")


ROUTES = [looking_back_on_the_evening, a_turning_point]
