"""Playing without looking: what the phone says, and the gestures that answer it."""

from playwright.sync_api import expect

# What the phone says and how it buzzes go into the page, where a test can wait for them.
LISTEN = """(hasVoice) => {
  const note = (name, value) => {
    const { dataset } = document.documentElement;
    dataset[name] = `${dataset[name] ?? ""}${value}|`;
  };
  const voice = { speak: ({ text }) => note("said", text), cancel() {}, getVoices: () => [{}] };
  Object.defineProperty(window, "speechSynthesis", { value: hasVoice ? voice : undefined });
  navigator.vibrate = (pattern) => note("felt", pattern);
}"""


def listen(phone, has_voice=True):
    phone.context.add_init_script(f"({LISTEN})({str(has_voice).lower()})")


def record(phone, sense):
    return phone.page.locator("html").get_attribute(f"data-{sense}") or ""


def hears(phone, words):
    expect(phone.page.locator(f'html[data-said*="{words}"]')).to_be_attached()


def asked(phone, words):
    expect(phone.page.locator(".pad")).to_contain_text(words)


def swipe(phone, direction):
    touch = phone.context.new_cdp_session(phone.page)
    end = {"up": 200, "down": 500}[direction]
    for kind, heights in (("touchStart", [350]), ("touchMove", [end]), ("touchEnd", [])):
        points = [{"x": 180, "y": y} for y in heights]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.detach()


def shut_eyes(phone):
    phone.tap("Menu", "Play with eyes shut")
    expect(phone.text("one control")).to_be_visible()
    phone.tap("Shut my eyes")
    expect(phone.page.locator(".pad")).to_be_focused()
