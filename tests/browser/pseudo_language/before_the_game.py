"""Routes through the home page, the lobby, the builder, the seats and what can go wrong."""

from tests.browser.harness import Party
from tests.browser.harness.network import OUTAGE, refuse_sockets
from tests.browser.harness.phone import LAPTOP
from tworooms.text.pseudo import accented


def the_way_in(walk):
    host, guest = walk.phone().open(), walk.phone()
    host.audit("home", "Trust nobody")
    host.tap("How to play")
    for step in range(1, 7):
        host.audit(f"how-to-play-{step}", f"{step} of 6")
        host.tap("Next" if step < 6 else "Got it")
    host.visit("Room screen", "screen-code", "It shows no secrets.")
    host.field("Got a code?").fill("1")
    host.tap("Join a game")
    host.audit("bad-code", "A code has five letters")

    code = host.host("Ada")
    host.audit("lobby-alone", "5 more needed")
    guest.open(f"/{code}").audit("join", "You're invited")
    guest.enter_name("Ada", "Join")
    guest.audit("join-refused", "Ada is already here")
    guest.tap("No, I'm someone else")
    guest.enter_name("Bruno", "Join")
    guest.audit("lobby-guest", "The rules")
    guest.tap(guest.page.locator(".mini-card").first)
    guest.audit("deck-card", "Blue wins if you live")
    host.visit("Can't connect?", "connection-help", "firewall")
    host.visit("Add a room screen", "screen-directions", "Open it here")
    host.visit(host.player("Ada"), "own-member", "Rename")
    host.visit("Menu", "lobby-menu", "Sound is on")
    host.tap(host.player("Bruno"))
    host.audit("member", "Make them the host")
    host.tap("Remove from the party")
    guest.audit("removed", "The host removed you")
    guest.enter_name("Zed", "Join")
    guest.audit("own-return", "Show this number")
    host.audit("return", "Zed asks to come back")
    host.tap("Deny", "Lock")
    walk.phone().open(f"/{code}").audit("join-locked", "has locked")
    host.open().audit("home-again", "Back to party")
    guest.open("/ZZZZZ").audit("dead-end", "No way in")


def seats(walk):
    party = Party(walk.server)
    party.host.act("deal")
    old, spare = party.seat(party.guests[2], walk.phone()), walk.phone()
    old.audit("host-gone", "Ask to host")
    spare.open(f"/{party.code}").audit("join-late", "A game is under way")
    spare.tap("I was already playing")
    spare.audit("seat-chooser", "Which one are you?")
    spare.tap("Cleo")
    spare.audit("own-claim", "device is still connected")
    old.audit("give-up", "Give up your seat?")
    old.tap("Approve")
    old.audit("seat-lost", "another device")
    party.seat(party.guests[3], old).tap("Menu", "Help another player in")
    old.audit("help-in", "A dead battery?")
    spare.tap("Ask to host")
    spare.audit("own-hosting-claim", "Show this number")
    old.audit("hosting-claim", "Cleo asks to host")


def a_crowd_and_a_shared_phone(walk):
    party = Party(walk.server, players=30)
    phone = party.seat(party.host, walk.phone())
    phone.audit("crowd", "Ada")
    phone.tap("Menu", "Help another player in", "Join as someone else")
    phone.audit("shared-phone", "Hand back to Ada")


def the_builder(walk):
    party = Party(walk.server, players=12)
    phone = party.seat(party.host, walk.phone())
    phone.tolerate("status of 400")
    phone.tap("Cards & rules")
    phone.audit("builder-playsets", "Good for 12 players")
    phone.tap(phone.text("Second Fuse"))
    phone.audit("builder-playset", "Opening reveal")
    phone.tap("Use", "Cards")
    phone.audit("builder-parlour-cards", "Zombie")
    phone.tap("Settings")
    phone.tick("Standard edition", "Your own lengths")
    phone.audit("builder-settings", "Round 3")

    party.choose("private_eye", "doctor", "blue_spy", "red_spy")
    phone.tap("Cards")
    phone.audit("builder-cards", "needs a buried card")
    phone.tap(phone.page.locator(".tray-deck"))
    phone.audit("builder-deck", "The Doctor needs the Engineer")
    phone.tap("Close", phone.page.locator(".offer-title").first)
    phone.audit("builder-reading", "Doctor")
    phone.tap("Close")
    phone.field("Find a card").fill("123")
    phone.audit("builder-no-match", "No special card")
    phone.field("Find a card").fill(accented("Spouse"))
    phone.audit("builder-other-edition", "In the parlour edition")

    walk.verbatim |= {"Friday", "docter", "doctor", "cards[0]"}
    party.choose("doctor", "engineer", timing=[60, 45, 30])
    phone.tap("Saved")
    phone.audit("builder-none-saved", "Nothing is saved yet")
    phone.upload("Import a file", b'{"name": "Friday", "cards": ["docter"]}')
    phone.audit("builder-bad-file", "Did you mean")
    phone.tap("Close")
    for screen, showing in (("builder-saved", "Friday"), ("builder-replace", "You already have")):
        phone.tap("Save these cards and settings")
        phone.field("Name").fill("Friday")
        phone.audit("builder-save", "Name")
        phone.tap("Save")
        phone.audit(screen, showing)
    phone.tap("Close", phone.page.locator(".offer-title").first, "Delete")
    phone.audit("builder-delete", "for good")
    phone.tap("Keep it", "Share")
    phone.audit("builder-share", "Share this playset")
    link = phone.field("Link").input_value()
    phone.open(link).audit("shared-playset", "Save on this device")
    phone.open(link[:-20]).audit("shared-playset-damaged", "This link is cut short")

    party.choose("doctor", rounds=5, variations=["public_talk", "new_leader", "opening_reveal"])
    party.seat(party.host, phone).audit("lobby-problem", "The Doctor needs the Engineer")
    phone.page.set_viewport_size(LAPTOP)
    phone.tap("Cards & rules")
    phone.text("Good for 12 players").wait_for()
    phone.tap("Cards")
    phone.audit("builder-laptop", "Zombie")


def trouble(walk):
    walk.verbatim |= {"Chrome", "Firefox", "Safari", "iOS"}
    old = walk.phone()
    old.context.add_init_script("delete window.HTMLDialogElement")
    old.open().audit("old-browser", "It needs Chrome")

    party, phone = Party(walk.server), walk.phone()
    phone.tolerate(OUTAGE)
    party.start()
    party.seat(party.host, phone).text("1 of 3").wait_for()
    phone.page.wait_for_load_state("networkidle")
    with walk.server.down():
        phone.audit("reconnecting", "Reconnecting")
    refuse_sockets(phone)
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.reload()
    phone.audit("knocking", "Knocking…")
    phone.open().enter_name("Ada", "Host a game")
    phone.audit("unreachable", "can't be reached")
    phone.context.add_init_script("window.fetch = () => new Promise(() => {});")
    phone.open("/?demo").audit("shuffling", "Shuffling…")


ROUTES = [the_way_in, seats, a_crowd_and_a_shared_phone, the_builder, trouble]
