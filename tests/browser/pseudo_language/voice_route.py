"""A route through built-in voice. Only one browser joins, so it calls nobody."""

from tests.browser.harness import Party

A_MICROPHONE_ONCE_ALLOWED = """navigator.mediaDevices = Object.assign(new EventTarget(), {
  enumerateDevices: async () => [],
  async getUserMedia() {
    if (!window.allowed) throw new DOMException("", "NotAllowedError");
    return new AudioContext().createMediaStreamDestination().stream;
  },
});"""


def voice(walk):
    party = Party(walk.server, players=8)
    party.host.act("set_remote", remote=True)
    party.start()
    me, friend, one, two = party.room("A")
    phone = walk.phone()
    phone.context.add_init_script(A_MICROPHONE_ONCE_ALLOWED)
    party.seat(me, phone).audit("voice-join", "Join voice")
    phone.tap("Join voice")
    phone.audit("voice-refused", "The microphone is blocked")
    phone.page.evaluate("window.allowed = true")
    phone.tap("Use my microphone", "Mute my microphone", "Voice options,")
    phone.audit("voice-sheet", "Hear yourself")
    phone.tick("Push to talk")
    phone.tap("Close")
    one.act("step_aside", player=two.id)
    two.act("step_aside", player=one.id)
    friend.act("step_aside", player=me.id)
    phone.audit("voice-asked", "wants a private word")
    phone.tap("Step aside", "Open chat")
    phone.audit("voice-aside", "hears you")


ROUTES = [voice]
