import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party

WAKE_LOCK = """window.locks = [];
navigator.wakeLock = {
  async request() {
    if (document.hidden || !window.tapped) throw new DOMException("No.", "NotAllowedError");
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  },
};
addEventListener("click", () => window.tapped = true, { capture: true });
document.addEventListener("visibilitychange", () => {
  if (document.hidden) locks.forEach((lock) => lock.release());
});"""
ONE_LOCK_HELD = "() => locks.filter((lock) => !lock.released).length === 1"

AUDIO = """navigator.audioSession = { type: "auto" };
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};"""
SOUND_IS_ON = "() => window.audio?.state === 'running'"

LATE_VOICES = """let voices = [];
speechSynthesis.getVoices = () => voices;
window.loadVoices = () => {
  voices = [{}];
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};"""

SLEEP_HINT = "Turn off auto-lock, or you may miss the bell."

MIME_A_CLICK = """(button, press) => {
  for (const type of press ? ["pointerdown", "pointerup"] : []) {
    button.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, ...press }));
  }
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}"""
MIMED_PRESSES = {
    "with no press": None,
    "with no pressure": {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0},
    "with no size": {"pointerType": "touch", "width": 0.33, "height": 0.33, "pressure": 0},
}

OPEN_MENU = """(target) =>
  target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""


def test_the_usual_address_lacks_the_secure_features_and_offers_none(party, phone):
    expect(party.seat(party.host, phone).text("Scan to join")).to_be_visible()
    features = "[navigator.wakeLock, navigator.clipboard, crypto.subtle, crypto.randomUUID]"
    assert phone.page.evaluate(features) == [None] * 4
    expect(phone.button("Copy link")).to_have_count(0)


def test_a_wake_lock_is_held_where_there_is_one_and_taken_again_after_sleep(party, phone):
    phone.context.add_init_script(WAKE_LOCK)
    party.seat(party.host, phone).tap("Menu", "Close")
    phone.page.wait_for_function(ONE_LOCK_HELD)
    phone.tap("Deal", "Deal anyway")
    expect(phone.button("Play with eyes shut")).to_be_visible()
    expect(phone.text(SLEEP_HINT)).to_have_count(0)
    phone.tap("Start the game")
    phone.page.wait_for_function(ONE_LOCK_HELD)
    phone.sleep()
    phone.wake()
    phone.page.wait_for_function(ONE_LOCK_HELD)
    assert phone.page.evaluate("locks.length") == 3


def test_a_tap_arms_sound_past_the_silent_switch_and_again_after_a_lock(party, phone):
    phone.context.add_init_script(AUDIO)
    party.start()
    party.seat(party.host, phone).tap("Menu")
    phone.page.wait_for_function(SOUND_IS_ON)
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"
    phone.page.evaluate("audio.suspend()")
    phone.tap("Close")
    phone.page.wait_for_function(SOUND_IS_ON)


def test_a_muted_phone_leaves_its_music_playing(party, phone):
    phone.context.add_init_script(AUDIO)
    party.seat(party.host, phone).tap("Menu", "Sound is on", "Close")
    phone.page.wait_for_function("() => audio.state === 'suspended'")
    assert phone.page.evaluate("navigator.audioSession.type") == "ambient"

    phone.reload()
    phone.tap("Menu")
    assert phone.page.evaluate("[navigator.audioSession.type, !window.audio]") == ["ambient", True]

    phone.tap("Sound is off")
    phone.page.wait_for_function(SOUND_IS_ON)
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"


def test_voices_that_load_late_are_noticed(party, phone):
    phone.context.add_init_script(LATE_VOICES)
    party.seat(party.host, phone).tap("Deal", "Deal anyway", "Play with eyes shut")
    expect(phone.text("This browser has no voice")).to_be_visible()
    phone.page.evaluate("loadVoices()")
    expect(phone.text("The phone tells you what happens")).to_be_visible()


@pytest.mark.parametrize(
    "wake_lock", ["undefined", "{ request: () => Promise.reject() }"], ids=["none", "refused"]
)
def test_a_phone_that_may_lock_is_told_so_before_one_game(server, party, phone, wake_lock):
    phone.context.add_init_script(f"navigator.wakeLock = {wake_lock}")
    party.seat(party.host, phone).tap("Deal", "Deal anyway")
    phone.audit("sleep-hint", SLEEP_HINT)
    expect(phone.text(SLEEP_HINT)).to_be_in_viewport(ratio=1)
    phone.page.wait_for_function("() => localStorage['tworooms.v1.sleep-hint']")

    another = Party(server)
    another.seat(another.host, phone).tap("Deal", "Deal anyway")
    expect(phone.button("Play with eyes shut")).to_be_visible()
    expect(phone.text(SLEEP_HINT)).to_have_count(0)


@pytest.mark.parametrize("press", MIMED_PRESSES.values(), ids=MIMED_PRESSES)
def test_a_screen_readers_click_opens_the_card_for_a_minute(party, phone, press):
    party.start()
    phone.page.clock.install()
    party.seat(party.holder("president"), phone).button("My card").evaluate(MIME_A_CLICK, press)
    expect(phone.page.get_by_role("dialog")).to_contain_text("Blue wins if you live")
    phone.page.clock.fast_forward(61_000)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("gesture", ["tap", "click"])
def test_a_finger_or_a_mouse_never_leaves_the_card_open(party, phone, gesture):
    party.start()
    getattr(party.seat(party.host, phone).button("My card"), gesture)()
    phone.tap("Menu")
    expect(phone.page.get_by_role("dialog")).to_have_count(1)
    expect(phone.page.locator(".card")).to_have_count(0)


def test_the_bell_shows_on_a_phone_without_sound_or_vibration(party, phone):
    phone.context.add_init_script("delete window.AudioContext; delete Navigator.prototype.vibrate;")
    party.start()
    party.seat(party.host, phone).tap("Menu")
    with phone.lingering():
        phone.tap("Ring the bell")
        expect(phone.text("Time's up!")).to_be_visible()


def test_a_long_press_selects_nothing_and_opens_no_menu(party, phone):
    party.start()
    party.seat(party.host, phone)
    with phone.holding("My card") as peek:
        for part in (peek, phone.button("My card")):
            expect(part).to_have_css("user-select", "none")
        expect(phone.button("My card")).to_have_css("touch-action", "none")
        assert not phone.button("My card").evaluate(OPEN_MENU)
        expect(peek).to_be_visible()
