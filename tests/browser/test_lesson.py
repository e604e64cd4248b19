"""The lesson, the practice round, the hints of a first game, and what is new in a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import skip_to_verdict, start_together
from tests.browser.harness.slides import sliding
from tests.browser.harness.unrefereed import host_unrefereed

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
A_VOICE = """window.spoken = [];
let queue = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  speak(utterance) { spoken.push(utterance.text); queue.push(utterance); },
  cancel() { queue.splice(0).forEach((each) => each.onerror({ type: "error" })); },
  getVoices: () => [{}],
} });
window.finishSpeaking = () => queue.splice(0).forEach((each) => each.onend({ type: "end" }));"""
NO_VOICE = 'Object.defineProperty(window, "speechSynthesis", { value: undefined });'
DELAY_HINTS = """() => {
  const setTimeoutAsUsual = window.setTimeout;
  window.setTimeout = (callback, wait) => wait === 12000 ? 0 : setTimeoutAsUsual(callback, wait);
}"""
PLACES = """() => [...document.querySelectorAll(".roster > li, .prompt, .dock")]
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def lesson_on(phone):
    return phone.page.locator("dialog.in-step")


def hint_on(phone):
    return phone.page.locator(".first-hint")


def having_played(party, *cards):
    party.choose(*cards)
    party.start()
    party.host.act("abandon")


def test_everyone_follows_the_host_through_a_reload_until_the_deal(party, new_phone):
    party.choose("blue_angel", "red_angel", variations=["public_talk"])
    host, guest = (party.seat(each, new_phone()) for each in party.guests[:2])
    screen = new_phone(**TELEVISION).open(f"/{party.code}/screen")
    host.audit("lesson-lobby", "Teach the room")
    guest.audit("lesson-lobby-guest", "Practise")
    host.tap("Teach the room")
    host.audit("lesson-host", "Two secret teams")
    screen.audit("lesson-screen", "Two secret teams")
    pages = ["3, 2 and 1", "To ask", "Choose a leader", "ticks", "Boom", "No whispering", "Gambler"]
    for number, words in enumerate(pages, 2):
        host.tap("Next")
        expect(lesson_on(screen)).to_contain_text(words)
        expect(lesson_on(guest)).to_contain_text(words)
        guest.audit(f"lesson-{number}", f"{number} of 8")
    guest.reload()
    expect(lesson_on(guest)).to_contain_text("8 of 8")
    expect(guest.button("Next")).to_have_count(0)

    guest.tap("Step out of the lesson")
    host.tap("Back")
    guest.reload()
    guest.tap("Back to the lesson")
    expect(lesson_on(guest)).to_contain_text("7 of 8")
    party.host.act("deal")
    for each in (host, guest, screen):
        expect(lesson_on(each)).to_have_count(0)


def test_one_device_reads_aloud_and_turns_the_pages_to_the_end(party, new_phone):
    host, other_tab, guest = phones = [new_phone() for _ in range(3)]
    for phone, member in zip(phones, (party.host, party.host, party.guests[1]), strict=True):
        phone.context.add_init_script(A_VOICE)
        party.seat(member, phone)
    host.tap("Teach the room", "Read it aloud for me")
    pages = party.host.view()["lesson"]["pages"]
    for page in pages:
        expect(lesson_on(guest)).to_contain_text(page["title"])
        host.page.wait_for_function("(title) => spoken.includes(title)", arg=page["title"])
        host.page.evaluate("finishSpeaking()")
    expect(lesson_on(guest)).to_have_count(0)
    lines = {line for page in pages for line in page.get("lines", ())}
    assert lines < set(host.page.evaluate("spoken"))
    assert guest.page.evaluate("spoken") == other_tab.page.evaluate("spoken") == []


@pytest.mark.parametrize(
    ("mode", "words"), [("timer", "Look at your"), ("one_phone", "goes round")]
)
def test_with_fewer_phones_and_no_voice_the_pages_still_turn(server, phone, mode, words):
    phone.context.add_init_script(NO_VOICE)
    phone.page.clock.install()
    host = host_unrefereed(server, phone, mode)
    phone.tap("Teach the room", "Turn the pages for me")
    expect(phone.button("Pause")).to_be_visible()
    phone.reload()
    phone.audit(f"lesson-{mode}", words)
    phone.page.clock.fast_forward(20_000)
    expect(lesson_on(phone)).to_contain_text("Two rooms")
    phone.tap("End the lesson for everyone")
    expect(lesson_on(phone)).to_have_count(0)
    assert "lesson" not in host.view()


def test_a_guest_practises_a_round_and_the_party_knows_nothing(party, phone):
    sent = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.append(it)))
    party.seat(party.guests[1], phone).tap("Practise")
    phone.audit("practice-card", "Your card stays face down.")
    assert phone.read_card() == "Blue Team"
    phone.audit("practice-ask", "step 2 of 5")
    with sliding(phone, "Mo", "Share cards"):
        expect(phone.peek).to_contain_text("Red Team")
    phone.audit("practice-accept", "Now someone asks you.")
    with phone.holding("Accept") as peek:
        expect(peek).to_contain_text("Blue Team")
    phone.audit("practice-vote", "Two players want you to lead.")
    phone.tap(phone.player("Bruno").last, "Vote for myself")
    phone.tap(phone.player("Vic"))
    phone.audit("practice-send", "Tick a hostage")
    phone.tap("Send 1")
    phone.audit("practice-done", "That is a whole round!")
    expect(phone.player("Lou")).to_be_visible()
    expect(phone.player("Vic")).to_have_count(0)
    phone.tap("I'm ready")
    expect(phone.button("Practise")).to_be_visible()
    assert any('"hello"' in frame for frame in sent)
    assert not any('"act"' in frame for frame in sent)


def test_the_coach_follows_a_guest_who_shares_by_taps_as_the_lesson_says(party, phone):
    party.seat(party.guests[1], phone).tap("Practise")
    phone.read_card()
    phone.tap(phone.player("Mo"), "Share cards")
    phone.audit("practice-look", "They agreed.")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text("Red Team")
    expect(phone.text("Now someone asks you.")).to_be_visible()


@pytest.mark.parametrize(("action", "words"), [("deal", "Go to room"), ("teach", "1 of 7")])
def test_the_deal_or_the_lesson_ends_a_practice_at_once(party, phone, action, words):
    party.seat(party.guests[1], phone).tap("Practise", phone.player("Mo"))
    party.host.act(action)
    expect(phone.text(words)).to_be_visible()
    expect(phone.page.locator("dialog.practice, dialog.sheet")).to_have_count(0)


def test_a_latecomer_gets_the_short_form_until_they_play(party, phone):
    party.start()
    party.seat(party.join("Zed"), phone).audit("lesson-latecomer", "The game in short")
    party.host.act("abandon")
    expect(phone.text("The game in short")).to_be_visible()
    party.start()
    party.host.act("abandon")
    expect(phone.button("Practise")).to_be_visible()
    expect(phone.text("The game in short")).to_have_count(0)


def test_hints_come_once_move_nothing_and_are_the_same_for_two_cards(server, new_phone):
    party = Party(server, players=10)
    party.choose("blue_shy_guy", "red_shy_guy")
    shy, bomber = start_together(party, "blue_shy_guy", "bomber")
    others = [each for each in party.roommates(shy) if each is not bomber]
    phones = [new_phone(newcomer=True), new_phone(newcomer=True)]
    for phone, guest in zip(phones, (shy, bomber), strict=True):
        # No hint runs out while the other phone is looked at.
        phone.context.add_init_script(f"({DELAY_HINTS})()")
        party.seat(guest, phone)

    def both_show(words):
        for phone in phones:
            expect(hint_on(phone)).to_contain_text(words)
        assert len({hint_on(each).evaluate("(hint) => hint.outerHTML") for each in phones}) == 1
        assert [each.page.evaluate(PLACES) for each in phones] == places

    phones[0].audit("hint-card", "to see who you are")
    phones[1].text("to see who you are").wait_for()
    places = [each.page.evaluate(PLACES) for each in phones]
    for phone in phones:
        phone.read_card()
    both_show("A leader picks who goes")
    others[0].act("appoint", player=others[1].id)
    both_show("hold a name and slide up")

    asker = next(each for each in others if each.card != "red_shy_guy")
    phone = phones[1]
    asker.act("ask", player=bomber.id, what="card")
    phone.audit("hint-asked", "Or just decline.")
    assert phone.page.evaluate(PLACES) == places[1]
    phone.tap("Decline")
    expect(hint_on(phone)).to_contain_text("slide up")
    phone.reload()
    asker.act("ask", player=bomber.id, what="card")
    expect(phone.button("Accept")).to_be_visible()
    expect(hint_on(phone)).to_contain_text("slide up")


def test_a_second_game_has_no_hints(party, new_phone):
    party.choose(hostages=[1])
    party.start()
    phone = party.seat(party.guests[1], new_phone(newcomer=True))
    expect(hint_on(phone)).to_be_visible()
    party.host.act("abandon")
    expect(phone.button("Practise")).to_be_visible()
    party.start()
    expect(phone.text("Find out who is on your side")).to_be_visible()
    expect(hint_on(phone)).to_have_count(0)


def test_what_is_new_shows_in_the_lobby_and_stands_before_the_start(server, new_phone):
    party = Party(server, players=8)
    having_played(party, "doctor", "engineer")
    party.choose("blue_angel", "red_angel", "hot_potato", "intern", variations=["public_talk"])
    host, guest = (party.seat(each, new_phone()) for each in party.guests[:2])
    screen = new_phone(**TELEVISION).open(f"/{party.code}/screen")
    screen.audit("new-screen", "2 of 6")
    assert screen.page.locator(".fitted").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    for each in (guest, screen):
        panel = each.page.get_by_role("region", name="New in this game")
        expect(panel.locator("strong")).to_contain_text(["Angel"])
        expect(panel).to_contain_text("No longer in the deck: Doctor and Engineer.")
    guest.text("New in this game").scroll_into_view_if_needed()
    guest.audit("new-lobby", "New in this game")

    party.host.act("deal")
    host.audit("new-at-the-deal", "It says: “You are on a team, and honest")
    screen.text("Go to your rooms").wait_for()
    screen.audit("new-screen-dealt", "New in this game")
    expect(guest.topmost).to_contain_text("You are on a team, and honest")
    host.tap("Got it")
    host.reload()
    host.tap("Start the game")
    for each in (guest, screen):
        expect(each.text("New in this game")).to_have_count(0)


def test_the_host_sees_who_has_yet_to_read_what_is_new(server, new_phone):
    party = Party(server, players=8)
    having_played(party)
    party.choose("doctor", "engineer")
    host, guest = (party.seat(each, new_phone()) for each in party.guests[:2])
    party.host.act("deal")
    host.tap("Got it")
    host.audit("new-unread", "Bruno has yet to read what is new.")
    guest.audit("new-unread-guest", "It says: “You are Blue.")
    guest.tap("Got it")
    expect(host.prompt).to_contain_text("Is everyone in their room?")


def test_the_host_sees_the_guests_arrive_without_scrolling(server, phone):
    party = Party(server, players=8)
    party.seat(party.host, phone).audit("lobby-of-eight", "Teach the room")
    fourth = phone.player("Dev").bounding_box()
    assert fourth["y"] + fourth["height"] <= phone.page.locator("footer").bounding_box()["y"]


def test_after_a_deal_from_the_results_it_comes_between_them_and_the_card(server, phone):
    party = Party(server, players=6)
    party.choose(hostages=[1])
    party.start()
    party.exchange()
    skip_to_verdict(party.seat(party.guests[1], phone))
    party.join("Zed")
    party.host.act("deal")
    phone.tap("Go to it")
    expect(phone.topmost).to_contain_text("New in this game")
    expect(phone.topmost).to_contain_text("Gambler")
    phone.tap("Got it")
    expect(phone.button("Hold to read your card")).to_be_visible()


def test_a_timer_tells_what_is_new(server, phone):
    timer = host_unrefereed(server, phone, "timer")
    for action in ("deal", "begin", "abandon"):
        timer.act(action)
    timer.act("set_players", count=11)
    phone.text("New in this game").scroll_into_view_if_needed()
    phone.audit("new-timer", "You are on no team.")
    phone.tap("We have the cards")
    phone.audit("new-timer-dealt", "Read this out")
    phone.tap("Got it", "Start round 1")
