"""A route through the time to change rooms, and a draft that follows a hostage."""

from tests.browser.harness import Party


def changeover(walk):
    walk.verbatim.add("Hi")
    party = Party(walk.server)
    party.host.act("set_remote", remote=True, lobby_voice="https://meet.example/hall")
    walk.verbatim.add("meet.example")
    phone = party.seat(party.host, walk.phone())
    phone.tap("Allow time to change rooms")
    phone.page.get_by_role("combobox").select_option("120")
    phone.audit("changeover-sheet", "The clock waits")
    phone.tap("Done")
    phone.audit("changeover-lobby", "Join the lobby's call")
    party.start()
    party.seat(party.room("A")[-1], phone).tap("Open chat")
    phone.page.get_by_role("textbox").fill("Hi")
    party.exchange()
    phone.audit("changeover-move", "Go to room B")
    phone.tap("I'm in room")
    phone.audit("changeover-round", "Clock waits for hostages")
    phone.audit("chat-strayed", "Keep for")


ROUTES = [changeover]
