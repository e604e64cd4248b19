import pytest
from playwright.sync_api import expect

from tests.browser.harness.unrefereed import audit_and_reload, host_unrefereed


def answer(phone, question, reply):
    expect(phone.text(question)).to_be_visible()
    phone.page.get_by_role("radio", name=reply).check()
    phone.tap("Next")


def test_two_devices_run_a_game_to_its_outcome(new_phone):
    first, second = new_phone(), new_phone(viewport={"width": 640, "height": 360})
    first.open().audit("home-other-ways", "Timer only")
    first.tap("Timer only", "One more")
    audit_and_reload(first, "timer-set-up", "11 cards for 11 players")

    second.open(f"/{first.code}").audit("timer-link", "Which room will this device stand in?")
    second.tap("Room B")
    audit_and_reload(second, "timer-linked", "Waiting for the first device")
    first.page.get_by_role("radio", name="Room A").check()
    first.audit("timer-second-device", "2 devices are in step.")

    first.page.evaluate("scrollTo(0, 400)")
    first.tap("We have the cards")
    expect(first.text("Deal the cards")).to_be_in_viewport()
    audit_and_reload(first, "timer-script", "Read this aloud")
    second.tap("Start round 1")
    audit_and_reload(first, "timer-round", "Each room sends 2")
    second.audit("timer-round-sideways", "Round 1 of 3")
    first.tap("Pause")
    audit_and_reload(second, "timer-paused", "Paused")
    expect(first.clock).to_have_text(second.clock.text_content())
    second.tap("Resume")
    expect(first.button("Pause")).to_be_visible()

    for number in (1, 2, 3):
        expect(second.text(f"Round {number} of 3")).to_be_visible()
        second.choose("Menu", "Ring the bell")
        first.tap("Ready in room A")
        audit_and_reload(first, "timer-parley", "Waiting for room B")
        audit_and_reload(second, "timer-parley-sideways", "Room A is ready")
        expect(first.clock).to_have_text("0:00")
        with first.lingering():
            second.tap("Ready in room B")
            first.audit(f"timer-swap-{number}", "Swap hostages now!")
            expect(first.text(f"{2 if number == 1 else 1} from each room")).to_be_visible()
            expect(first.text("Each room sends")).to_have_count(0)

    audit_and_reload(first, "timer-call", "Gambler: step forward")
    answer(first, "Gambler", "Red")
    audit_and_reload(second, "timer-question", "Which room is the Bomber in?")
    answer(second, "Bomber", "Room B")
    answer(first, "Which room is the President in?", "Room A")
    for device in (first, second):
        expect(device.page.get_by_role("heading", name="Blue wins")).to_be_visible()
    audit_and_reload(first, "timer-outcome", "The Gambler called Red, and loses.")

    second.tap("Undo last answer")
    answer(first, "Which room is the President in?", "Room B")
    expect(second.page.get_by_role("heading", name="Red wins")).to_be_visible()
    second.tap("Same again")
    for device in (first, second):
        expect(device.text("Deal the cards")).to_be_in_viewport()


def test_one_device_walks_both_rooms_through_the_variations(server, phone):
    settings = {"timing": "untimed", "variations": ["new_leader", "opening_reveal"]}
    host_unrefereed(server, phone, "timer").act("choose", choice={"settings": settings})
    phone.tap("We have the cards", "Start round 1")
    exchange = ["The opening reveal", "Talk, then send 1 player"]
    for task in [*exchange, *2 * ["Choose a new leader", *exchange]]:
        audit_and_reload(phone, f"timer-{task.split()[-1]}", task)
        expect(phone.clock).to_have_text("No clock")
        phone.tap("Ready in room B")
        expect(phone.text("Room B is ready")).to_be_visible()
        phone.tap("Ready in room A")
    answer(phone, "Bomber", "Room A")
    answer(phone, "President", "Room A")
    phone.tap("Skip")
    expect(phone.page.get_by_role("heading", name="Red wins")).to_be_visible()


def test_a_share_ends_the_game_early(server, phone):
    host_unrefereed(server, phone, "timer").act(
        "choose", choice={"cards": ["tuesday_knight", "dr_boom"]}
    )
    phone.tap("We have the cards", "Start round 1", "Menu")
    phone.audit("timer-menu", "Add 30 s")
    phone.tap("A share ended the game")
    phone.audit("timer-sudden-end", "Which share ended the game?")
    phone.page.get_by_role("radio", name="Dr. Boom shared cards").check()
    phone.tap("It was in room B")
    expect(phone.text("Room B blows up!")).to_be_visible()
    expect(phone.page.get_by_role("heading", name="Red wins")).to_be_visible()


def test_a_sudden_end_in_no_known_room_is_no_dud(server, phone):
    table = host_unrefereed(server, phone, "timer")
    table.act("choose", choice={"cards": ["tuesday_knight", "dr_boom"]})
    phone.tap("We have the cards", "Start round 1")
    phone.clock.wait_for()
    table.act("end_early", card="dr_boom")
    expect(phone.text("The room blows up!")).to_be_visible()


def test_the_drunk_a_late_share_the_tyrant_and_the_zombies(server, phone):
    table = host_unrefereed(server, phone, "timer")
    cards = ["tuesday_knight", "dr_boom", "nuclear_tyrant", "zombie", "drunk"]
    table.act("set_players", count=12)
    table.act("choose", choice={"cards": cards})
    table.act("deal")
    table.act("begin")
    for _ in range(2):
        table.act("bell")
        for room in "AB":
            table.act("ready", room=room, phase="choosing")
    phone.audit("timer-drunk", "Drunk: swap your card")
    table.act("bell")
    phone.audit("timer-parley-sudden", "A share ended it")
    phone.tap("Ready in room A", "A share ended it")
    phone.page.get_by_role("radio", name="Tuesday Knight").check()
    phone.tap("It was in room A")
    phone.audit("timer-tyrant", "Did the Nuclear Tyrant share cards")
    expect(phone.text("Swap hostages")).to_have_count(0)
    answer(phone, "Did the Nuclear Tyrant", "Yes")
    phone.audit("timer-zombies", "Everyone in room A died")
    answer(phone, "Is every survivor a zombie?", "Yes")
    phone.tap("Skip")
    phone.audit("timer-zombies-win", "On their own")
    expect(phone.page.get_by_role("heading", name="The zombies win")).to_be_visible()

    for command in ("take_back", "take_back"):
        table.act(command)
    for number in (2, 3, 4):
        table.act("reply", question=number, answer="no")
    phone.audit("timer-tyrant-wins", "The Nuclear Tyrant wins alone")
    expect(phone.text("On their own")).to_have_count(0)


def test_the_deck_is_also_given_as_playing_cards(phone):
    phone.open().tap("Timer only")
    phone.page.get_by_label("Players").fill("5")
    expect(phone.button("We have the cards")).to_have_attribute("aria-disabled", "true")
    phone.page.get_by_label("Players").fill("13")
    phone.page.get_by_label("Use ordinary playing cards").check()
    audit_and_reload(phone, "timer-playing-cards", "Joker")
    expect(phone.page.locator(".playing-card")).to_have_count(13)


@pytest.mark.parametrize(("paper", "width"), [("A4", b"841.8"), ("US Letter", b"792")])
def test_the_print_button_downloads_a_pdf(phone, paper, width):
    phone.open().tap("Print cards")
    phone.audit("print", "Download the PDF")
    phone.tap("One more")
    expect(phone.text("11 cards for 11 players")).to_be_visible()
    phone.page.get_by_label(paper).check()
    with phone.page.expect_download() as download:
        phone.tap("Download the PDF")

    assert download.value.suggested_filename == "tworooms-11-players.pdf"
    pdf = download.value.path().read_bytes()
    assert pdf.startswith(b"%PDF")
    assert width in pdf.split(b"/MediaBox")[1][:30]
    phone.audit("printed", "If the browser blocked it as insecure, choose to keep it.")


def test_a_deck_that_cannot_be_printed_says_why(phone):
    phone.tolerate("status of 4")
    phone.open().tap("Print cards")
    phone.page.get_by_role("dialog").get_by_label("Players").fill("3")
    expect(phone.text("6 cards for 6 players")).to_be_visible()
    phone.tap("Download the PDF")
    phone.audit("print-refused", "A printed deck is for 6 to")
