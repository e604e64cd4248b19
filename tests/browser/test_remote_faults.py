"""Words reach only those that they were meant for, and a hostage has time to change calls."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.chat import VOICE, Chat, start_remote

LOBBY = "https://meet.example/hall"


@pytest.fixture
def party(server):
    return Party(server, players=10)


def heard(party):
    lines = {guest.name: guest.view()["chat"]["lines"].values() for guest in party.guests}
    return {name: [line["text"] for line in each] for name, each in lines.items() if each}


def test_a_whisper_is_for_the_longest_name_in_either_room(party, phone):
    pairs = list(zip(party.guests[::2], party.guests[1::2], strict=True))
    for short, long in pairs:
        long.act("join", name=f"{short.name} B")
    start_remote(party)
    # Rooms of five must part some pair.
    near, far = next((short, long) for short, long in pairs if short.room != long.room)
    writer = party.roommates(near)[0]
    chat = Chat(party.seat(writer, phone)).unfold()
    chat.field.press_sequentially(f"@{far.name} hello\n")
    phone.audit("remote-other-room", f"{far.name} is not in your room. Nothing was sent.")
    expect(chat.field).to_have_value(f"@{far.name} hello")
    chat.field.fill("")
    chat.field.press_sequentially(f"@{near.name.lower()}, hello\n")
    expect(chat.line("hello")).to_have_text(f"You whisper to {near.name} hello")
    assert heard(party) == {writer.name: ["hello"], near.name: ["hello"]}


def test_a_whisper_for_someone_who_has_left_is_not_for_their_namesake(party, phone):
    party.join("Sam")
    leaver = party.join("Sam B")
    party.host.act("set_remote", remote=True)
    sam = next(guest for guest in party.guests if guest.name == "Sam")
    chat = Chat(party.seat(party.host, phone)).unfold()
    chat.field.fill("@Sam B hello")
    party.host.act("remove", player=leaver.id)
    party.host.act("deal")
    party.host.act("begin")
    expect(phone.clock).to_be_visible()
    chat.unfold().field.press("End")
    chat.field.press_sequentially("!\n")
    expect(phone.text("Sam B is not in your room")).to_be_visible()
    assert not sam.view()["chat"]["lines"]


def test_a_draft_that_follows_a_hostage_waits_for_their_word_even_after_a_reload(party, phone):
    start_remote(party)
    chat = Chat(party.seat(party.room("A")[-1], phone)).unfold()
    chat.field.fill("Our Bomber is")
    party.exchange()
    phone.tap("I'm in room B")
    chat.field.press("End")
    chat.field.press_sequentially(" Ada\n")
    expect(phone.text("Nothing was sent")).to_be_visible()
    phone.reload()
    chat.unfold()
    phone.audit("remote-strayed", "You wrote this for other listeners.")
    assert heard(party) == {}
    phone.tap("Keep for room B", "Say")
    expect(chat.line("Our Bomber is Ada")).to_be_visible()


def test_a_draft_waits_too_when_a_game_begins_or_ends(party, phone):
    party.host.act("set_remote", remote=True)
    chat = Chat(party.seat(party.host, phone)).unfold()
    chat.field.fill("Hello all")
    party.start()
    expect(phone.clock).to_be_visible()
    chat.unfold()
    phone.tap(f"Keep for room {party.host.room}")
    party.host.act("abandon")
    expect(phone.clock).to_have_count(0)
    phone.reload()
    chat.unfold().field.press("Enter")
    expect(phone.button("Keep for everyone")).to_be_visible()
    phone.tap("Discard")
    expect(chat.field).to_have_value("")
    chat.say("Again?")
    assert heard(party)[party.host.name] == ["Again?"]


def test_the_limit_counts_characters_and_keeps_the_words(party, phone):
    party.host.act("set_remote", remote=True)
    chat = Chat(party.seat(party.host, phone)).unfold()
    chat.field.fill("👍🏽" * 501)
    phone.audit("remote-too-long", "That is 1 character too long.")
    chat.field.press("Enter")
    expect(chat.field).to_have_value("👍🏽" * 501)
    chat.say("👍🏽" * 500)


def test_the_lobby_has_a_link_and_links_outlast_the_switch_and_a_reload(party, phone):
    party.host.act("set_remote", remote=True, voice=VOICE)
    party.seat(party.host, phone).tap("Voice calls")
    phone.field("The lobby's link").fill(LOBBY)
    phone.audit("remote-three-links", "paste their links")
    switch = phone.page.get_by_role("checkbox", name="Remote play")
    phone.tap("Save links", switch)
    expect(Chat(phone).panel).to_have_count(0)
    phone.reload()
    phone.tap(switch)
    expect(phone.text("The lobby has a link. Room A has a link. Room B has")).to_be_visible()
    party.seat(party.guests[1], phone).audit("remote-lobby-link", "Join the lobby's call")
    expect(phone.page.get_by_role("link", name="lobby's call")).to_have_attribute("href", LOBBY)


def test_everyone_sees_the_clock_wait_and_a_restart_keeps_the_wait(server, party, phone):
    party.seat(party.host, phone).tap("Allow time to change rooms")
    phone.page.get_by_label("The clock waits").select_option("120")
    phone.audit("changeover-sheet", "Everyone sees the wait")
    phone.tap("Done")
    phone.audit("changeover-lobby", "120 s to change rooms")
    start_remote(party)
    party.seat(party.exchange()[0], phone)
    phone.audit("changeover-move", "Clock waits for hostages")
    phone.tap("I'm in room B")
    party.host.act("pause")
    phone.tolerate("ERR_CONNECTION_REFUSED")
    with server.down():
        pass
    party.host.act("resume")
    phone.reload()
    phone.audit("changeover-round", "Clock waits for hostages")
    expect(phone.clock).to_have_text("2:00")
    phone.open(f"/{party.code}/screen").audit("changeover-screen", "Clock waits for hostages")


def test_the_clock_runs_by_itself_once_the_wait_is_over(party, phone):
    party.host.act("set_changeover", seconds=1)
    party.start()
    party.seat(party.room("A")[0], phone)
    party.exchange()
    expect(phone.clock).to_contain_text("1:5")
    expect(phone.text("Clock waits for hostages")).to_have_count(0)
