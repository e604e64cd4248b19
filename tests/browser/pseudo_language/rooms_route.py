"""A route through naming the rooms, and a game in which no text calls one by its letter."""

import re

from tests.browser.harness import Party
from tworooms.text.pseudo import accented

BY_LETTER = re.compile(rf"(?:{accented('room')}|{accented('Room')})\s*[AB]\b")


def named_rooms(walk):
    walk.verbatim |= {"Kitchen", "Garden"}
    party = Party(walk.server)
    phone = party.seat(party.host, walk.phone())
    phone.tap("Name the rooms")
    phone.audit("name-rooms", "Save names")
    phone.field("Name for A").fill("Kitchen")
    phone.field("Name for B").fill("Garden")
    phone.tap("Save names")
    phone.audit("named-lobby", "Rooms: Kitchen")
    party.start()
    phone.audit("named-round", "Your room needs a leader")
    party.seat(party.exchange()[0], phone).audit("named-move", "Go to Garden")
    assert not list(filter(BY_LETTER.search, walk.texts))


ROUTES = [named_rooms]
