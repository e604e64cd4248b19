"""Routes through room screens, the timer, one phone and printing."""

from tests.browser.harness import Party
from tests.browser.harness.party import NAMES
from tests.browser.harness.unrefereed import host_unrefereed

TELEVISION = {"width": 960, "height": 540}


def answer(phone, screen, question, reply):
    phone.audit(screen, question)
    phone.tick(reply)
    phone.tap("Next")


def a_room_screen(walk):
    party = Party(walk.server, players=11)
    screen = walk.phone(viewport=TELEVISION).open(f"/{party.code}/screen")
    screen.audit("screen-lobby", "Scan to join")
    screen.tap("Set up this screen")
    screen.tick("Room B", "Speak the announcements")
    screen.audit("screen-options", "Keep this screen awake")
    screen.tap("Close")
    party.host.act("deal")
    screen.audit("screen-dealt", "Go to your rooms")
    party.host.act("begin")
    screen.audit("screen-round", "Each room sends 2")
    party.host.act("pause")
    screen.audit("screen-paused", "Paused")
    party.host.act("resume")
    with screen.lingering():
        party.exchange()
        screen.audit("screen-moves", "to room B")
    party.exchange()
    party.host.act("bell")
    party.host.act("move_on", room="A")
    screen.audit("screen-parley", "Waiting for hostages from room B.")
    party.host.act("move_on", room="B")
    screen.reload()
    screen.audit("screen-calls", "Keep your cards hidden")
    party.holder("gambler").act("call", answer="red")
    screen.tap("Skip")
    screen.audit("screen-reveal", "Blown up")
    party.host.act("abandon")
    party.host.act("lock", locked=True)
    screen.audit("screen-locked", "Locked")


def the_timer(walk):
    phone = walk.phone()
    timer = host_unrefereed(walk.server, phone, "timer")
    code = timer.view()["party"]["code"]
    screen = walk.phone(viewport=TELEVISION).open(f"/{code}/screen")
    timer.act("set_players", count=11)
    phone.audit("timer-set-up", "11 cards for 11 players")
    screen.audit("screen-timer-lobby", "11 players")
    phone.tick("Use ordinary playing cards")
    phone.audit("timer-playing-cards", "Joker")
    second = walk.phone().open(f"/{code}")
    second.audit("timer-link", "Which room will this device stand in?")
    second.tap("Room B")
    second.audit("timer-linked", "Waiting for the first device")
    second.page.set_viewport_size({"width": 640, "height": 360})
    phone.tap("We have the cards")
    phone.audit("timer-script", "Read this aloud")
    phone.tap("Start round 1")
    phone.audit("timer-round", "Each room sends 2")
    second.audit("timer-round-sideways", "Round 1 of 3")
    timer.act("bell")
    timer.act("ready", room="A", phase="choosing")
    phone.audit("timer-parley", "Room A is ready")
    second.audit("timer-parley-sideways", "Room A is ready")
    with phone.lingering():
        timer.act("ready", room="B", phase="choosing")
        phone.audit("timer-swap", "Swap hostages now!")
    for _ in range(2):
        timer.act("bell")
        for room in "AB":
            timer.act("ready", room=room, phase="choosing")
    phone.reload()
    answer(phone, "timer-call", "Gambler: step forward", "Red")
    answer(phone, "timer-bomber", "Which room is the Bomber in?", "Room B")
    screen.reload()
    screen.audit("screen-timer-question", "Which room is the President in?")
    answer(phone, "timer-president", "Which room is the President in?", "Room A")
    for device, name in ((phone, "timer-outcome"), (screen, "screen-timer-outcome")):
        device.tap("Skip")
        device.audit(name, "Blue wins")


def the_timer_with_everything(walk):
    phone = walk.phone()
    timer = host_unrefereed(walk.server, phone, "timer")
    cards = ["tuesday_knight", "dr_boom", "nuclear_tyrant", "zombie", "drunk"]
    settings = {"timing": "untimed", "variations": ["new_leader", "opening_reveal"]}
    timer.act("set_players", count=12)
    timer.act("choose", choice={"cards": cards, "settings": settings})
    phone.tap("We have the cards")
    phone.audit("timer-long-script", "Read this aloud")
    phone.tap("Start round 1")
    opening = "The opening reveal"
    for task in (opening, "Talk, then send", "Choose a new leader", opening):
        phone.audit(f"timer-{task.split()[-1]}", task)
        phone.tap("Ready in room B")
        phone.text("Room B is ready").wait_for()
        phone.tap("Ready in room A")
    phone.text("Talk, then send").wait_for()
    phone.tap("Menu")
    phone.audit("timer-menu", "A share ended the game")
    phone.tap("A share ended the game")
    phone.page.get_by_role("radio").first.check()
    phone.audit("timer-sudden-end", "Which share ended the game?")
    phone.tap("It was in room A")
    answer(phone, "timer-tyrant", "Did the Nuclear Tyrant share cards", "Yes")
    answer(phone, "timer-zombies", "Is every survivor a zombie?", "Yes")
    phone.tap("Skip")
    phone.audit("timer-zombies-win", "The zombies win")


def the_drunks_reminder(walk):
    phone = walk.phone()
    timer = host_unrefereed(walk.server, phone, "timer")
    timer.act("choose", choice={"cards": ["drunk"]})
    phone.tap("We have the cards", "Start round 1")
    phone.text("Round 1 of 3").wait_for()
    for _ in range(2):
        timer.act("bell")
        for room in "AB":
            timer.act("ready", room=room, phase="choosing")
    phone.reload()
    phone.audit("timer-drunk", "swap your card")


def one_phone(walk):
    names, phone = NAMES[:7], walk.phone()
    host = host_unrefereed(walk.server, phone, "one_phone")
    phone.audit("one-phone-empty", "Type everyone's name")
    phone.field("Who is playing?").fill("Ada, Dev\nJun, Cleo\nKofi, Lena")
    phone.tap("Check the names")
    phone.audit("one-phone-unclear", "could be one person or two")
    phone.field("Who is playing?").fill("\n".join(names))
    phone.tap("Check the names")
    phone.audit("one-phone-names", "7 players")
    phone.visit("Ada", "one-phone-edit", "Change a name")
    host.act("choose", choice={"cards": ["doctor", "engineer"]})
    phone.audit("one-phone-barred", "needs the app to see each share")
    visitor = walk.phone().open(f"/{host.view()['party']['code']}")
    visitor.audit("one-phone-visitor", "nothing to join")
    phone.tap("Remove the Doctor", "Deal")
    for name in names:
        phone.audit("one-phone-pass", f"Pass the phone to {name}")
        phone.tap(f"I am {name}")
        with phone.holding("Hold to see your room"):
            phone.audit("one-phone-card", f"For the eyes of {name}")
        phone.tap("Done, hide it")
    phone.audit("one-phone-rooms", "Go to your rooms")
    phone.visit("How to play", "one-phone-script", "Everyone has a secret card.")
    phone.tap("Start round 1")
    phone.audit("one-phone-round", "Round 1 of 3")
    phone.visit("See my card", "one-phone-looks", "Whose card?")
    for _ in range(3):
        host.act("bell")
        for room in "AB":
            phone.audit("one-phone-parley", f"I lead room {room}")
            phone.tap(f"I lead room {room}", phone.page.locator("dialog .option").first)
            phone.audit("one-phone-hostages", f"Who leaves room {room}?")
            phone.tap("Lock in")
        phone.audit("one-phone-moves", "They have moved")
        phone.tap("They have moved")
    answer(phone, "one-phone-call", "Gambler, step forward.", "Red")
    phone.tap("Skip")
    phone.audit("one-phone-verdict", "See the recap")


def printing(walk):
    phone = walk.phone().open()
    phone.tolerate("status of 4")
    phone.tap("Print cards")
    phone.audit("print", "10 cards for 10 players")
    with phone.page.expect_download():
        phone.tap("Download the PDF")
    phone.audit("printed", "Look in your downloads")
    phone.field("Players").fill("3")
    phone.text("6 cards for 6 players").wait_for()
    phone.tap("Download the PDF")
    phone.audit("print-refused", "A printed deck is for 6 to")


ROUTES = [
    a_room_screen,
    the_timer,
    the_timer_with_everything,
    the_drunks_reminder,
    one_phone,
    printing,
]
