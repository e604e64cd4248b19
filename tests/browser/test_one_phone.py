from collections import Counter

from playwright.sync_api import expect

from tests.browser.harness.unrefereed import audit_and_reload, host_unrefereed

PASTED = "Guests:\n1. Ann\n2. Bo\n\n3. Cy, Di and Ed\n- Flo\n• Gus\n* Ann\n  Ivy "
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Ann 2", "Ivy"]
OTHER = {"A": "B", "B": "A"}


def look(phone, name):
    """Returns the room and the card that the phone shows to this player."""
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(f"For the eyes of {name}")
    expect(phone.page.locator(".card")).to_have_count(0)
    with phone.holding("Hold to see your room") as peek:
        room = peek.locator(".my-room").text_content()[-1]
        card = peek.locator(".card-name").text_content()
        phone.audit("one-phone-card", f"Room {room}")
    phone.tap("Done, hide it")
    return room, card


def send(phone, room, name):
    phone.tap(f"I lead room {room}")
    phone.page.get_by_label(name, exact=True).check()
    phone.audit("one-phone-hostages", f"Who leaves room {room}?")
    phone.tap("Lock in")


def test_one_phone_runs_a_game_of_nine(phone):
    phone.open().tap("One phone")
    phone.audit("one-phone-empty", "Type everyone's name")
    phone.page.get_by_label("Who is playing?").fill(PASTED)
    phone.reload()
    expect(phone.page.get_by_label("Who is playing?")).to_have_value(PASTED)
    expect(phone.button("Deal")).to_have_attribute("aria-disabled", "true")
    phone.tap("Check the names")
    audit_and_reload(phone, "one-phone-names", "9 players")
    expect(phone.page.locator(".name-tags li")).to_have_text(NAMES)
    phone.tap("Deal")

    rooms, cards = {}, {}
    for name in NAMES:
        if name == "Cy":
            audit_and_reload(phone, "one-phone-pass", "Pass the phone to Cy")
        phone.tap(f"I am {name}")
        if name == "Cy":
            audit_and_reload(phone, "one-phone-covered", "Nobody has opened this card before.")
        rooms[name], cards[name] = look(phone, name)
    dealt = {"President": 1, "Bomber": 1, "Gambler": 1, "Blue Team": 3, "Red Team": 3}
    assert Counter(cards.values()) == dealt
    audit_and_reload(phone, "one-phone-rooms", "Go to your rooms")

    phone.tap("How to play")
    phone.audit("one-phone-script", "Everyone has a secret card.")
    phone.tap("Close", "Start round 1", "Menu", "Who is where")
    phone.audit("one-phone-where", "Ann 2")
    phone.tap("Close")
    audit_and_reload(phone, "one-phone-round", "Round 1 of 3")
    phone.tap("See my card")
    phone.audit("one-phone-looks", "Whose card?")
    phone.tap("Bo opened once")
    expect(phone.text("opened once before")).to_be_visible()
    assert look(phone, "Bo") == (rooms["Bo"], cards["Bo"])

    for number in (1, 2, 3):
        phone.choose("Menu", "Ring the bell")
        sent = {room: next(name for name in NAMES if rooms[name] == room) for room in OTHER}
        send(phone, "A", sent["A"])
        audit_and_reload(phone, "one-phone-parley", "Room A is ready")
        expect(phone.page.get_by_text(sent["A"], exact=True)).to_have_count(0)
        send(phone, "B", sent["B"])
        audit_and_reload(phone, f"one-phone-moves-{number}", f"{sent['A']} to room B")
        expect(phone.text(f"{sent['B']} to room A")).to_be_visible()
        rooms |= {name: OTHER[room] for room, name in sent.items()}
        phone.tap("They have moved")

    holder = {card: name for name, card in cards.items()}
    winner = "Red" if rooms[holder["Bomber"]] == rooms[holder["President"]] else "Blue"
    audit_and_reload(phone, "one-phone-call", "Gambler, step forward.")
    phone.page.get_by_role("radio", name=winner).check()
    phone.tap("Next", "Skip")
    audit_and_reload(phone, "one-phone-verdict", f"{winner} wins")
    phone.tap("See the recap")
    phone.audit("one-phone-recap", "The turning point")
    expect(phone.text("Download this game")).to_have_count(0)
    phone.tap("Close")
    expect(phone.page.locator(".stamp.won")).to_have_count(5)


def test_a_share_that_ended_the_game_is_entered_after_the_bell(server, phone):
    table = host_unrefereed(server, phone, "one_phone")
    table.act("set_names", text=", ".join(NAMES))
    table.act("choose", choice={"cards": ["tuesday_knight", "dr_boom"]})
    for command in ("deal", "begin", "bell"):
        table.act(command)
    phone.audit("one-phone-parley-sudden", "A share ended it")
    phone.tap("A share ended it")
    phone.page.get_by_role("radio", name="Dr. Boom").check()
    phone.tap("End the game", "Skip")
    phone.audit("one-phone-sudden-end", "Red wins")
    expect(phone.text("blown up")).to_be_visible()
    phone.tap("See the recap")
    phone.audit("one-phone-sudden-recap", "The picture in words")


def test_a_name_tapped_by_mistake_keeps_its_turn_and_shows_the_look(server, phone):
    table = host_unrefereed(server, phone, "one_phone")
    table.act("set_names", text=", ".join(NAMES))
    table.act("deal")
    phone.tap("I am Ann", "Go back", "I am Ann")
    expect(phone.text("opened once before")).to_be_visible()


def test_a_list_is_mended_and_its_names_are_edited(phone):
    names, typed = phone.page.locator(".name-tags li"), phone.page.get_by_label("Who is playing?")
    phone.open().tap("One phone")
    typed.fill("Ann, " * 7000)
    phone.tap("Check the names")
    expect(phone.text("too much text")).to_be_visible()
    typed.fill("Lee, Ann\nRay, Bo\nFox, Cy")
    phone.tap("Check the names")
    phone.audit("one-phone-unclear", "could be one person or two")
    typed.fill("Last name, First name\nLee, Ann\nRay, Bo\nFox, Cy")
    phone.tap("Check the names", "Ann Lee")
    phone.page.get_by_label("Name", exact=True).fill("Lee, Ann (host)")
    phone.audit("one-phone-edit", "Change a name")
    for last_in_sheet, next_outside in (("Save", "Bo Ray"), ("Remove", "Add a name")):
        phone.tap(last_in_sheet)
        expect(phone.page.get_by_role("dialog")).to_have_count(0)
        phone.tap(next_outside)
    phone.page.get_by_label("Name", exact=True).fill("cy fox")
    phone.tap("Add")
    expect(phone.text("already here")).to_be_visible()
    phone.page.get_by_label("Name", exact=True).fill("Di and Ed")
    phone.page.keyboard.press("Enter")
    edited = ["Lee, Ann (host)", "Cy Fox", "Di and Ed"]
    expect(names).to_have_text(edited)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.tap("New list")
    typed.fill("Flo")
    phone.tap("Keep the names that I had")
    audit_and_reload(phone, "one-phone-edited", "3 players")
    expect(names).to_have_text(edited)


def test_typed_names_can_be_returned_to_from_the_home_page(phone):
    phone.open().tap("One phone")
    phone.page.locator("textarea").fill("Ann, Bo, Cy, Di, Ed, Flo")
    phone.tap("Check the names")
    expect(phone.text("6 players")).to_be_visible()
    phone.tap("Home", "Back to party")
    expect(phone.text("6 players")).to_be_visible()


def test_a_card_that_needs_the_app_says_why_and_can_be_removed(server, phone):
    table = host_unrefereed(server, phone, "one_phone")
    table.act("set_names", text=", ".join(NAMES))
    table.act("choose", choice={"cards": ["doctor", "engineer"]})
    phone.audit("one-phone-barred", "needs the app to see each share")
    phone.tap("Remove the Doctor", "Deal")
    expect(phone.text("Pass the phone to Ann")).to_be_visible()


def test_another_device_can_only_become_a_room_screen(server, new_phone):
    table = host_unrefereed(server, new_phone(), "one_phone")
    table.act("set_names", text=", ".join(NAMES))
    visitor = new_phone().open(f"/{table.view()['party']['code']}")
    visitor.audit("one-phone-visitor", "nothing to join")
    visitor.tap("Use this as a room screen")
    visitor.audit("screen-one-phone", "9 players")
