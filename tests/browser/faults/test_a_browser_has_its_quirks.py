from playwright.sync_api import expect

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
    phone.tap("Deal", "Start the game")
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
