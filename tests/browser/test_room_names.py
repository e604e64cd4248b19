"""Rooms that the host has named: no screen calls them by a letter, and the longest names fit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.chat import Chat
from tests.browser.harness.eyes_shut import asked, listen, shut_eyes
from tests.browser.harness.fit import misfits_of
from tests.browser.harness.phone import NARROW
from tests.browser.harness.plots import skip_to_verdict
from tests.browser.harness.unrefereed import host_unrefereed
from tworooms.engine.room_names import LONGEST_ROOM_NAME

HOUSE = {"A": "Kitchen", "B": "<b>Garden</b>"}
NAMES = {
    "house": HOUSE,
    "wide": {"A": "W" * LONGEST_ROOM_NAME, "B": "Ш" * LONGEST_ROOM_NAME},
    "right-to-left": {"A": "המטבח של סבתא 2!", "B": "غرفة الجلوس هناك"},
}
BY_LETTER = re.compile(r"\broom\s*[AB]\b", re.IGNORECASE)
LETTERS = "() => [...document.querySelectorAll('.room-mark, .doorway')].map((e) => e.textContent)"
each_kind_of_name = pytest.mark.parametrize("kind", NAMES)


def check(phone, screen, showing):
    phone.audit(f"rooms-{screen}", showing)
    assert not BY_LETTER.findall(phone.page.locator("body").aria_snapshot()), screen
    assert not {"A", "B"} & set(phone.page.evaluate(LETTERS)), screen
    assert misfits_of(phone.page) == [], screen


def test_the_host_names_the_rooms_and_the_next_party_has_the_names(phone):
    phone.open().host("Ada")
    phone.tap("Name the rooms")
    phone.field("Name for A").fill("room b")
    phone.tap("Save names")
    expect(phone.text("would send people to the other room")).to_be_visible()
    phone.field("Name for A").fill("  Kitchen ")
    phone.audit("rooms-sheet", "up to 16 characters")
    phone.tap("Save names")
    phone.button("Rooms: Kitchen and room B").scroll_into_view_if_needed()
    phone.audit("rooms-lobby", "Rooms: Kitchen and room B")

    phone.open().tap("Timer")
    phone.tap("Rooms: Kitchen and room B")
    phone.field("Name for A").fill("")
    phone.tap("Save names")
    expect(phone.button("Name the rooms")).to_be_visible()
    phone.open().tap("One phone")
    expect(phone.button("Name the rooms")).to_be_visible()


@each_kind_of_name
def test_a_game_on_phones_and_a_room_screen(server, new_phone, kind):
    party, names = Party(server), NAMES[kind]
    phone, screen = new_phone(viewport=NARROW), new_phone(viewport=NARROW)
    party.host.act("name_rooms", names=names)
    check(party.seat(party.host, phone), f"{kind}-lobby", "Scan to join")
    party.host.act("deal")
    check(phone, f"{kind}-deal", names[party.host.room])
    party.host.act("begin")
    check(phone, f"{kind}-round", "Round 1")
    phone.tap("Menu")
    check(phone, f"{kind}-menu", "Draw for")
    screen.open(f"/{party.code}/screen")
    check(screen, f"{kind}-screen", "Round 1")
    screen.tap("Set up this screen")
    screen.page.get_by_role("radio", name=names["B"]).check()
    check(screen, f"{kind}-screen-options", "Keep this screen awake")
    screen.tap("Close")
    for hostage in party.exchange():
        check(party.seat(hostage, phone), f"{kind}-move-{hostage.room}", "Go to ")
        expect(phone.topmost.get_by_role("heading")).to_contain_text(names[hostage.room])
    check(screen, f"{kind}-screen-move", names["A"])


@each_kind_of_name
def test_a_recap_keeps_the_names_that_its_game_had(server, new_phone, kind):
    party, names = Party(server, players=6), NAMES[kind]
    party.host.act("name_rooms", names=names)
    party.start()
    phone = party.seat(party.host, new_phone(viewport=NARROW))
    for _ in range(3):
        party.host.act("bell")
        for room in "AB":
            party.host.act("move_on", room=room)
    skip_to_verdict(phone)
    check(phone, f"{kind}-results", "blew up")
    party.host.act("abandon")
    party.host.act("name_rooms", names={"A": "Attic", "B": "Cellar"})
    phone.button("Rooms: Attic and Cellar").wait_for()
    phone.tap("Last game's result")
    expect(phone.topmost.locator(".room-title", has_text=names["A"])).to_have_count(1)
    phone.tap("See the recap")
    phone.tap(phone.text("The picture in words"))
    check(phone, f"{kind}-recap", "The picture in words")
    expect(phone.topmost.locator(".path-heading")).to_contain_text(list(names.values()))
    expect(phone.topmost).not_to_contain_text(re.compile("Attic|Cellar"))
    phone.tap("Step by step")
    check(phone, f"{kind}-timeline", "1 of")


@each_kind_of_name
def test_the_timer(server, new_phone, kind):
    phone = new_phone(viewport=NARROW)
    table = host_unrefereed(server, phone, "timer")
    table.act("name_rooms", names=NAMES[kind])
    for command in ("deal", "begin", "bell"):
        table.act(command)
    check(phone, f"{kind}-timer", "Ready in ")


def test_one_phone(server, new_phone):
    phone = new_phone(viewport=NARROW)
    table = host_unrefereed(server, phone, "one_phone")
    table.act("name_rooms", names=NAMES["wide"])
    table.act("set_names", text="Ann, Bo, Cy, Di, Ed, Flo")
    table.act("deal")
    phone.tap("I am Ann")
    with phone.holding("Hold to see your room") as peek:
        assert peek.locator(".my-room").text_content() in NAMES["wide"].values()
        expect(peek.locator(".card-name")).to_be_in_viewport()
        phone.audit("rooms-one-phone-look", "For the eyes of Ann")
    phone.tap("Done, hide it")
    for command in ("begin", "bell"):
        table.act(command)
    phone.reload()
    check(phone, "one-phone-parley", "I lead")


def test_chat_and_the_voice_of_eyes_shut_play(party, phone, new_phone):
    party.host.act("name_rooms", names=HOUSE)
    party.host.act("set_remote", remote=True, voice={"A": "https://voice.example/a"})
    party.start()
    first, *_, last = party.room("A")
    first.act("say", text="Hello", room="A")
    chat = Chat(party.seat(first, talker := new_phone())).unfold()
    expect(chat.field).to_have_accessible_name("Say to Kitchen")
    talker.audit("rooms-chat", "Hello")
    assert not BY_LETTER.findall(talker.page.locator("body").aria_snapshot())
    listen(phone)
    shut_eyes(party.seat(last, phone))
    assert last in party.exchange()
    asked(phone, "Go to <b>Garden</b>")
