import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.chat import VOICE, Chat, start_remote
from tests.browser.harness.phone import LAPTOP

KEYBOARD_UP = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
ABOVE_THE_KEYBOARD = 340


@pytest.fixture
def party(server):
    return Party(server, players=10)


@pytest.fixture
def laptop(new_phone):
    return new_phone(viewport=LAPTOP)


def heard(guest):
    return [line["text"] for line in guest.view()["chat"]["lines"].values()]


def expect_in_sight(*targets, above=640):
    for target in targets:
        expect(target).to_be_in_viewport(ratio=0.9)
        box = target.bounding_box()
        assert box["y"] + box["height"] <= above


def test_the_host_turns_remote_play_on_and_off_and_a_bad_link_is_refused(party, phone):
    expect(phone.open().text("turn on remote play")).to_be_visible()
    party.seat(party.host, phone)
    switch = phone.page.get_by_role("checkbox", name="Remote play")
    expect(switch).to_be_in_viewport()
    phone.tap(switch, "Voice calls")
    link = phone.page.get_by_label("Room B's link")
    link.fill("http://talk.example")
    phone.tap("Save links")
    expect(phone.text("starts with https://")).to_be_visible()
    link.fill(VOICE["B"])
    phone.tap("Save links")
    phone.audit("remote-switch", "Room B has a link")
    phone.tap(switch)
    expect(Chat(phone).panel).to_have_count(0)
    phone.tap(switch)
    expect(phone.text("Room B has a link")).to_be_visible()


def test_markup_and_links_stay_text(party, phone):
    party.host.act("set_remote", remote=True)
    words = '<img src=x onerror="alert(1)"> <a href="/">hi</a> https://x.example **b**'
    party.join("<b>Zed</b>").act("say", text=words)
    chat = Chat(party.seat(party.host, phone))
    expect(chat.bar).to_contain_text(words)
    expect(chat.unfold().log.locator("bdi")).to_have_text(["<b>Zed</b>", words])
    expect(chat.panel.locator("img, a, bdi *")).to_have_count(0)


def test_the_deal_gives_the_rooms_voice_link_and_nobody_turns_a_phone_round(party, phone):
    party.host.act("set_remote", remote=True, voice=VOICE)
    party.host.act("deal")
    room = party.host.room
    link = party.seat(party.host, phone).page.get_by_role("link")
    expect(link).to_have_attribute("href", VOICE[room])
    expect(link).to_have_attribute("rel", "noopener noreferrer")
    expect(link).to_contain_text(VOICE[room].split("/")[2])
    phone.audit("remote-briefing", f"You're in room {room}")
    phone.tap("Start the game")
    expect(phone.player("Ada")).to_be_visible()
    phone.tap("Show")
    expect(phone.button("Reveal my card")).to_be_visible()
    expect(phone.text("turn your phone")).to_have_count(0)


def test_a_whisper_survives_a_move_a_refusal_and_a_reload_and_never_reaches_the_room(party, phone):
    start_remote(party)
    writer, *_, partner = party.room("A")
    chat = Chat(party.seat(writer, phone))
    phone.tap(phone.player(partner.name))
    phone.audit("remote-player", "Mute")
    phone.tap("Whisper")
    expect(chat.field).to_be_focused()
    phone.page.keyboard.type("I am the Bomber")
    assert partner in party.exchange()
    expect(phone.text("is no longer in your room")).to_be_visible()
    chat.field.press("Enter")
    phone.audit("remote-stranded-whisper", f"{partner.name} is not in your room")
    expect(chat.field).to_have_value("I am the Bomber")
    phone.reload()
    expect(chat.unfold().field).to_have_value("I am the Bomber")
    expect(chat.field).to_have_accessible_name(f"Whisper to {partner.name}")
    assert [heard(guest) for guest in party.guests] == [[]] * 10


def test_a_hostage_who_is_typing_keeps_the_draft_and_does_not_miss_the_move(party, phone):
    start_remote(party)
    chat = Chat(party.seat(party.room("A")[-1], phone)).unfold()
    chat.field.fill("Wait for")
    party.exchange()
    expect(phone.text("Go to room B")).to_be_focused()
    phone.page.keyboard.type(" \n")
    phone.tap("I'm in room B")
    expect(chat.field).to_have_value("Wait for")
    expect(chat.field).to_have_accessible_name("Say to room B")


def test_a_misspelt_name_sends_nothing_and_a_short_one_is_completed(party, laptop):
    start_remote(party)
    writer, partner, *_ = party.room("A")
    chat = Chat(party.seat(writer, laptop))
    chat.field.fill("@Nobody I am the Bomber")
    chat.field.press("Enter")
    expect(laptop.text("Nothing was sent")).to_be_visible()
    chat.field.fill(f"@{partner.name[:2]}")
    expect(chat.panel.get_by_role("button", name=partner.name)).to_be_visible()
    laptop.page.keyboard.type("\nPsst\n@room Hello\n")
    expect(chat.log.locator(".said")).to_have_text(["Psst", "Hello"])
    assert (heard(partner), heard(party.room("A")[-1])) == (["Psst", "Hello"], ["Hello"])


def test_the_whisper_key_turns_a_draft_into_a_whisper(party, laptop):
    start_remote(party)
    writer, partner, *_ = party.room("A")
    chat, keys = Chat(party.seat(writer, laptop)), laptop.page.keyboard
    chat.field.fill("Trust me")
    keys.press("Escape")
    keys.type(f"@{partner.name}\n")
    expect(chat.line("Trust me")).to_have_text(f"You whisper to {partner.name} Trust me")


def test_public_talk_offers_no_whisper_and_says_why(party, phone):
    start_remote(party, variations=["public_talk"])
    chat = Chat(party.seat(party.room("A")[0], phone)).unfold()
    expect(chat.audience.get_by_role("option")).to_have_text(["To room A"])
    phone.audit("remote-public-talk", "the whole room hears all talk")


def test_the_opening_reveal_is_silent(party, phone):
    start_remote(party, variations=["opening_reveal"])
    chat = Chat(party.seat(party.host, phone)).unfold()
    phone.audit("remote-silence", "Nobody talks during the opening reveal")
    expect(chat.field).to_have_count(0)


def test_the_mime_talks_with_a_palette_of_emoji(party, phone):
    start_remote(party, "blue_mime", "red_mime")
    chat = Chat(party.seat(party.holder("blue_mime"), phone)).unfold()
    palette = chat.panel.get_by_role("group", name="Emoji").get_by_role("button")
    phone.tap(*palette.all(), "Say")
    expect(chat.log.locator(".said")).to_have_text("".join(palette.all_inner_texts()))
    phone.audit("remote-mime", "you can send only emoji")


def test_an_ambassador_chooses_a_room_and_has_both_calls(party, phone):
    start_remote(party, "blue_ambassador", "red_ambassador")
    envoy = party.holder("blue_ambassador")
    resident = {guest.room: guest for guest in party.guests if "room" in guest.view()}
    chat = Chat(party.seat(envoy, phone)).unfold()
    resident["A"].act("say", text="Over here", room="A")
    chat.audience.select_option(label="To room B")
    chat.say("Greetings")
    assert (heard(resident["A"]), heard(resident["B"])) == (["Over here"], ["Greetings"])
    expect(chat.line("Over here")).to_contain_text("in room A")
    expect(chat.panel.get_by_role("link")).to_have_count(2)
    phone.audit("remote-ambassador", "Greetings")


def test_a_muted_player_is_unheard_on_this_device_until_unmuted(party, phone):
    party.host.act("set_remote", remote=True)
    me, bruno, cleo, *_ = party.guests
    chat = Chat(party.seat(me, phone)).unfold()
    mute = phone.page.get_by_role("checkbox", name="Mute Bruno")
    phone.tap("Chat options", mute)
    phone.audit("remote-options", "They are not told")
    phone.reload()
    expect(chat.bar).to_be_visible()
    bruno.act("say", text="Blah")
    cleo.act("say", text="Hello")
    expect(chat.bar).to_contain_text("1 new")
    expect(chat.unfold().log.locator(".said")).to_have_text(["Hello"])
    phone.tap("Chat options", mute, "Close")
    expect(chat.log.locator(".said")).to_have_text(["Blah", "Hello"])


def test_reading_back_is_not_disturbed_by_new_lines(party, laptop):
    party.host.act("set_remote", remote=True)
    for number in range(30):
        party.guests[1 + number % 9].act("say", text=f"Line {number}.")
    chat = Chat(party.seat(party.host, laptop))
    expect(chat.line("Line 29.")).to_be_in_viewport()
    chat.line("Line 0.").scroll_into_view_if_needed()
    expect(laptop.button("Latest")).to_be_visible()
    party.guests[1].act("say", text="Fresh")
    laptop.audit("remote-reading-back", "1 new")
    expect(chat.line("Line 0.")).to_be_in_viewport()
    assert laptop.page.title().startswith("(1) ")
    laptop.tap("1 new")
    expect(chat.line("Fresh")).to_be_in_viewport()
    expect(laptop.page).to_have_title("Two Rooms and a Boom")


def test_the_chat_and_the_keyboard_hide_neither_clock_nor_request_nor_picker(party, phone):
    start_remote(party)
    leader, asker, *_ = party.room("A")
    chat = Chat(party.seat(leader, phone)).unfold()
    asker.act("appoint", player=leader.id)
    asker.act("ask", player=leader.id, what="card")
    asker.act("say", text="Show me yours", room="A")
    essentials = (phone.clock, phone.button("Accept"), phone.button("Hostage:").first, chat.field)
    expect_in_sight(*essentials)
    phone.audit("remote-request", "Show me yours")
    chat.field.focus()
    phone.page.evaluate(KEYBOARD_UP, ABOVE_THE_KEYBOARD)
    expect(phone.button("Fold chat")).to_be_hidden()
    expect_in_sight(*essentials, chat.line("Show me yours"), above=ABOVE_THE_KEYBOARD)
    phone.audit("remote-keyboard", "Show me yours")


def test_keys_play_the_game_except_while_typing_or_when_turned_off(party, laptop):
    start_remote(party)
    me, first, second, third, _ = party.room("A")
    chat, keys = Chat(party.seat(me, laptop)), laptop.page.keyboard
    expect(chat.field).to_be_visible()
    first.act("ask", player=me.id, what="card")
    laptop.audit("remote-keys", "asks to share")
    keys.down("c")
    expect(laptop.peek.locator(".card-name")).to_be_visible()
    keys.up("c")
    expect(laptop.peek).to_have_count(0)

    keys.type("tyes\n")
    expect(chat.log.locator(".said")).to_have_text(["yes"])
    keys.press("Escape")
    keys.press("n")
    expect(laptop.button("Accept")).to_have_count(0)
    second.act("ask", player=me.id, what="card")
    expect(laptop.prompt).to_contain_text(second.name)
    keys.press("y")
    expect(laptop.button("Hold to see")).to_be_visible()

    keys.press("?")
    laptop.audit("remote-shortcuts", "Accept a request")
    laptop.tap(laptop.page.get_by_role("checkbox", name="Use these keys"), "Close")
    third.act("ask", player=me.id, what="card")
    expect(laptop.prompt).to_contain_text(third.name)
    keys.press("y")
    chat.say("Still thinking")
    assert list(me.view()["hand"]["seen"]) == [str(second.id)]
