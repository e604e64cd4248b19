from contextlib import suppress

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.chat import VOICE, Chat
from tests.browser.harness.phone import LAPTOP
from tests.browser.harness.plots import deal_until, skip_to_verdict


def start_with_the_host_leading_both(party, guest):
    """Two of a room of four cannot be outvoted, but a bot may be the first to appoint."""

    def fits():
        if guest.room != party.host.room:
            return False
        party.host.act("begin")
        with suppress(AssertionError):
            guest.act("appoint", player=party.host.id)
        return guest.view()["room"].get("leader") == party.host.id

    deal_until(party, fits)


def hurry_both_rooms(host):
    for room in "AB":
        # The room's bots may have been quicker.
        with suppress(AssertionError):
            host.act("move_on", room=room)


def test_two_people_and_six_bots_play_from_afar_through_to_the_recap(server, new_phone):
    party = Party(server, players=2)
    ada, bruno = party.guests
    ada.act("add_bots", count=6)
    laptop, phone = party.seat(ada, new_phone(viewport=LAPTOP)), party.seat(bruno, new_phone())
    wide, small = Chat(laptop), Chat(phone)

    laptop.tap(laptop.page.get_by_role("checkbox", name="Remote play"), "Voice calls")
    for room, link in VOICE.items():
        laptop.page.get_by_label(f"Room {room}'s link").fill(link)
    laptop.audit("remote-voice-links", "paste their links")
    laptop.tap("Save links")
    expect(laptop.page.locator("dialog")).to_have_count(0)
    wide.say("Evening, all")
    expect(small.bar).to_contain_text("1 new")
    phone.audit("remote-lobby-folded", "Evening, all")
    small.unfold().say("Ready when you are")
    phone.audit("remote-lobby", "Ready when you are")
    laptop.audit("remote-lobby-laptop", "Ready when you are")

    start_with_the_host_leading_both(party, bruno)
    here = bruno.room
    there = "B" if here == "A" else "A"
    expect(phone.text("Ada leads")).to_be_visible()
    expect(laptop.text("Ada leads")).to_be_visible()
    wide.say("Who wants to cross?")
    laptop.page.keyboard.type("@bruno I will send you\n")
    expect(small.bar).to_contain_text("whispers to you")
    phone.audit("remote-round-folded", "Ada leads")
    small.unfold()
    expect(small.line("Who wants to cross?")).not_to_contain_text("whisper")
    expect(small.line("I will send you")).to_contain_text("Ada whispers to you")
    phone.tap("Whisper back to Ada")
    small.say("Go on then")
    expect(wide.line("Go on then")).to_contain_text("Bruno whispers to you")
    phone.audit("remote-round", "will hear")
    bot = laptop.page.locator(".tile", has_text="bot").first.locator("strong").inner_text()
    wide.audience.select_option(label=f"Whisper to {bot}")
    wide.say("Who is the Bomber?")
    expect(wide.line(f"{bot} whispers to you").first).to_be_visible()
    laptop.audit("remote-round-laptop", "Go on then")

    laptop.choose("Menu", "Ring the bell")
    laptop.tap("Hostage: Bruno", "Send")
    expect(laptop.prompt).not_to_contain_text("across?")
    hurry_both_rooms(ada)
    call = phone.page.get_by_role("dialog").get_by_role("link", name=f"Join room {there}'s call")
    expect(call).to_have_attribute("href", VOICE[there])
    phone.audit("remote-move", f"Go to room {there}")
    phone.tap("I'm in room")
    expect(small.log).to_contain_text(f"Round 2 · You moved to room {there}")
    wide.audience.select_option(label=f"To room {here}")
    wide.say("Good riddance")
    small.audience.select_option(label=f"To room {there}")
    small.say("Hello, new room")
    expect(small.line("Good riddance")).to_have_count(0)
    expect(wide.line("Hello, new room")).to_have_count(0)

    for _ in range(2):
        ada.act("bell")
        hurry_both_rooms(ada)
    for device in (laptop, phone):
        skip_to_verdict(device)
    wide.say("Well played")
    small.unfold().say("Again!")
    expect(small.line("Well played")).to_be_visible()
    phone.audit("remote-verdict", "After game")
    laptop.audit("remote-verdict-laptop", "Again!")

    phone.tap("Fold chat")
    for device, name in ((laptop, "remote-recap-laptop"), (phone, "remote-recap")):
        device.tap("See the recap")
        recap = device.page.get_by_role("dialog")
        expect(recap).to_contain_text("Bruno")
        expect(recap).not_to_contain_text("I will send you")
        device.audit(name, "Download this game")
