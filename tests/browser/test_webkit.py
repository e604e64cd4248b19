"""A whole game in the engine of every iPhone's browser."""

import pytest

from tests.browser.harness.webkit import eventually, webkit_phone
from tooling import programs

pytestmark = pytest.mark.needs(programs.WEBKIT_DRIVER, programs.XVFB)


@pytest.fixture
def iphone(server, tmp_path):
    with webkit_phone(server, tmp_path) as phone:
        yield phone


def test_a_webkit_player_plays_from_joining_to_a_rematch(party, iphone):
    party.choose(timing=[480, 480, 480])
    iphone.open("/")
    iphone.audit("home", "Host a game")
    iphone.open(f"/{party.code}")
    assert not iphone.run("return isSecureContext")
    iphone.audit("join", "You're invited")
    line = "return getComputedStyle(arguments[0]).textDecorationLine"
    assert iphone.run(line, iphone.find("button", "I was already playing")) == "underline"
    iphone.type("Wanda")
    iphone.tap("Join")
    iphone.audit("lobby", "8 players")
    token = iphone.run(f"return JSON.parse(localStorage['tworooms.v1.token.{party.code}'])")
    wanda = party.join("Wanda", token)
    party.host.act("pass_hosting", player=wanda.id)
    party.host = wanda

    iphone.tap("Deal", "Deal anyway")
    iphone.audit("dealt", "Go to room")
    with iphone.holding("Hold to read your card") as card:
        iphone.audit("card", "Go to room")
    assert wanda.card.replace("_", " ") in card.lower()
    iphone.tap("Start the game")
    iphone.audit("round", "Your room needs a leader")

    friend, other, *_ = party.roommates(wanda)
    iphone.tap(friend.name)
    iphone.audit("player", "Appoint as leader")
    iphone.tap("Share cards")
    iphone.sees(f"Waiting for {friend.name}")
    friend.act("accept", player=wanda.id)
    with iphone.holding("Hold to see") as learned:
        assert f"{friend.name} shared" in learned
    other.act("ask", player=wanda.id, what="card")
    iphone.audit("request", "asks to share")
    iphone.tap("Accept")
    eventually(lambda: str(wanda.id) in other.view()["hand"]["seen"], "the share")

    iphone.post("refresh")
    friend.act("appoint", player=wanda.id)
    far_room = "B" if wanda.room == "A" else "A"
    for number in (1, 2, 3):
        iphone.sees(f"{number} of 3")
        iphone.tap("Menu")
        iphone.audit("menu", "Ring the bell")
        iphone.tap("Ring the bell")
        iphone.sees("to send across")
        iphone.tap("Hostage:")
        iphone.audit("choosing", "across?")
        iphone.tap("Send", "Step in", f"Move room {far_room} on")

    iphone.audit("results", "Same again")
    won = wanda.view()["game"]["verdict"]["results"][str(wanda.id)]["won"]
    iphone.sees("You won!" if won else "You lost.")
    iphone.tap("Same again", "Deal anyway")
    iphone.sees("Hold to read your card")
