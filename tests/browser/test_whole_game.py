from playwright.sync_api import expect

from tests.browser.harness.party import NAMES


def send_hostage(leader, hostage):
    leader.tap(f"Hostage: {hostage.name}", "Send")


def test_seven_phones_play_from_joining_to_a_rematch(new_phone):
    phones = [new_phone() for _ in range(7)]
    host = phones[0]
    code = host.host(NAMES[0])
    assert not host.page.evaluate("isSecureContext")
    for phone, name in zip(phones[1:], NAMES[1:], strict=False):
        phone.join(code, name)
    host.tap("Deal")

    cards = {phone: phone.read_card() for phone in phones}
    holder = {card: phone for phone, card in cards.items()}
    assert sorted(cards.values()) == sorted(
        ["President", "Bomber", "Gambler", *["Blue Team", "Red Team"] * 2]
    )
    rooms = {room: [phone for phone in phones if phone.room == room] for room in "AB"}
    small, large = sorted(rooms.values(), key=len)
    assert (len(small), len(large)) == (3, 4)
    host.tap("Start the game")

    asker, asked, *_ = large
    asker.choose(asker.player(asked.name), "Share cards")
    asked.tap("Accept")
    for phone, other in ((asker, asked), (asked, asker)):
        with phone.holding("Hold to see") as peek:
            expect(peek.locator(".card-name")).to_have_text(cards[other])

    large[1].choose(large[1].player(large[0].name), "Appoint as leader")
    small[0].choose(small[0].player(small[1].name), "Appoint as leader")
    small[0].choose(small[0].player(small[0].name), "Vote for myself")
    expect(small[1].player(small[0].name)).to_contain_text("1/2 votes")
    small[2].choose(small[2].player(small[0].name), "Vote for them")
    expect(small[1].text(f"{small[0].name} leads")).to_be_visible()

    for number in (1, 2, 3):
        expect(host.text(f"{number} of 3")).to_be_visible()
        host.choose("Menu", "Ring the bell")
        for members in rooms.values():
            expect(members[0].prompt).to_contain_text("Tick 1")
            send_hostage(leader=members[0], hostage=members[-1])
        rooms["A"][-1], rooms["B"][-1] = rooms["B"][-1], rooms["A"][-1]
        for room, members in rooms.items():
            members[-1].tap(f"I'm in room {room}")

    together = any({holder["President"], holder["Bomber"]} <= set(room) for room in rooms.values())
    winner = "Red" if together else "Blue"
    gambler = holder["Gambler"]
    gambler.tap(gambler.page.get_by_role("radio", name="Blue"), "Make the call")
    for phone in phones:
        expect(phone.page.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
        backs_red = cards[phone] in ("Bomber", "Red Team")
        expect(phone.text("You won!" if backs_red == together else "You lost.")).to_be_visible()
    for phone, card in cards.items():
        row = host.page.locator(".people li", has=host.page.get_by_text(phone.name, exact=True))
        expect(row.locator(".card-line")).to_contain_text(card)

    host.tap("Same again")
    for phone in phones:
        if phone is not host:
            phone.tap("Go to it")
        expect(phone.button("Hold to read your card")).to_be_visible()
    with asker.holding("Seen") as peek:
        expect(peek).to_contain_text("Nothing yet")


def test_one_person_plays_the_demo_to_its_end(new_phone):
    phone = new_phone(reduced_motion="no-preference")
    phone.open("/?demo").tap("Start the game")
    expect(phone.page.locator(".tile", has_text="bot").first).to_be_visible()
    phone.page.add_locator_handler(phone.button("I'm in room"), lambda arrived: arrived.tap())

    must_send, rematch = map(phone.button, ("Send", "Same again"))
    for number in (1, 2, 3):
        expect(phone.text(f"{number} of 3")).to_be_visible()
        phone.choose("Menu", "Ring the bell")
        expect(must_send.or_(phone.text(f"{number + 1} of 3")).or_(rematch)).to_be_visible()
        if must_send.is_visible():
            phone.tap(phone.button("Hostage:").first, "Send")
    expect(phone.page.locator(".people li")).to_have_count(8)
    phone.tap("See the recap", "Close")
    expect(phone.button("Play again")).to_be_visible()
