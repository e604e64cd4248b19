"""Who hears whom, judged by the sound that each browser receives and plays."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.chat import Chat
from tests.browser.harness.network import OUTAGE, refuse_sockets
from tests.browser.voice.stage import THROUGH_THE_RELAY, wait_for
from tooling import programs

pytestmark = [pytest.mark.needs(programs.UNSHARE, programs.IP), pytest.mark.slow]

# It believes that everyone is in its call for good, hangs up on nobody, and goes on calling them.
IGNORE_THE_RULES = """{
  RTCPeerConnection.prototype.close = () => {};
  Object.assign(window, { refusals: 0, told: "" });
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const message = parse(text);
    if (message?.t === "patch") delete message.view.voice;
    if (message?.code === "out_of_earshot") refusals++;
    if (message?.t === "signalled") told += message.data;
    return message;
  };
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    send.call(this, text);
    const message = parse(text);
    if (message.t !== "signal" || message.to) return;
    for (let to = 1; to <= 6; to++) send.call(this, JSON.stringify({ ...message, to }));
  };
}"""
# One small computer does the work of many, so they send a telephone's sound, and do not clean it.
THRIFT = """{
  const { prototype } = RTCPeerConnection, meet = prototype.setRemoteDescription;
  prototype.setRemoteDescription = function ({ type, sdp }) {
    sdp = sdp.replace("ptime=40", "ptime=120;maxplaybackrate=8000");
    return meet.call(this, { type, sdp });
  };
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  navigator.mediaDevices.getUserMedia = () => ask({ audio });
}"""
# As behind a firewall that lets nothing through directly, where the server names no relay.
ALLOW_ONLY_A_RELAY = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(configuration) { super({ ...configuration, iceTransportPolicy: "relay" }); }
};"""
NOTE_PLAYERS = """{
  window.players = [];
  window.Audio = class extends Audio { constructor() { super(); players.push(this); } };
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wish) => window.microphone = await ask(wish);
}"""
MICROPHONE = "microphone.getAudioTracks().map((track) => [track.label, track.getSettings()])[0]"


@pytest.mark.parametrize(
    "path", ["host", pytest.param("relay", marks=pytest.mark.needs(programs.COTURN))]
)
def test_six_hear_their_own_room_and_a_cheat_hears_no_more(stage, path):
    if path == "relay":
        stage.start_relay()
    party = stage.open(6, THROUGH_THE_RELAY if path == "relay" else ())
    cheat = stage.phone(party.host, THRIFT, IGNORE_THE_RULES)
    for guest in party.guests[1:]:
        stage.phone(guest, THRIFT)
    # Every page loads before any call takes the processor.
    for phone in stage.phones:
        phone.button("Join voice").wait_for()
    for phone in stage.phones:
        phone.button("Join voice").dispatch_event("click")
    stage.expect_calls(stage.phones)
    paths = {link["path"] for link in stage.links().values() if link["packets"]}
    assert paths == {"relay"} if path == "relay" else "relay" not in paths

    party.choose(timing=[600, 600, 600])
    party.start()
    before = stage.rooms()
    assert list(map(len, before)) == [3, 3]
    stage.expect_calls(*before)
    wait_for(lambda: not cheat.page.evaluate("refusals") and "The cheat has not tried.")

    hostages = party.exchange()
    after = stage.rooms()
    assert len(hostages) == len(set(before[0]) ^ set(after[0])) == 2
    stage.expect_calls(*after)

    party.host.act("abandon")
    stage.expect_calls(stage.phones)
    if path == "relay":
        told = cheat.page.evaluate("told")
        assert set(re.findall(r"typ (\w+)", told)) == {"relay"}
        assert set(re.findall(r"raddr (\S+)", told)) <= {"0.0.0.0"}


def test_a_call_outlasts_a_reload_and_a_restart_and_two_step_aside(stage):
    party = stage.open(6)
    party.choose(timing=[600, 600, 600])
    party.start()
    phones = one, two, three = [stage.phone(guest, THRIFT) for guest in party.room("A")]
    refuse_sockets(three)
    three.reload()
    for phone in phones:
        phone.tolerate(OUTAGE)
        phone.tap("Join voice")
    stage.expect_calls(phones)

    one.reload()
    stage.expect_calls(phones)
    stage.server.kill()
    stage.server.start()
    # New links need the new server.
    two.reload()
    stage.expect_calls(phones)

    one.tap("Voice options,")
    one.audit("voice-sheet", "In the call")
    one.tap(one.topmost.locator("li", has_text=two.name).get_by_role("button"))
    expect(two.text(f"{one.name} wants a private word")).to_be_visible()
    two.tap("Step aside")
    expect(three.text("have stepped aside")).to_be_visible()
    stage.expect_calls([one, two], [three])
    Chat(one).unfold()
    one.audit("voice-aside", f"Only {two.name} hears you")
    one.tap("Back to the room")
    stage.expect_calls(phones)


def test_the_controls(stage):
    party = stage.open(2)
    phones = ada, bruno = [stage.caller(guest, NOTE_PLAYERS) for guest in party.guests]
    stage.expect_calls(phones)
    speaking = bruno.page.locator(".voice-people .speaking", has_text="Ada")
    expect(speaking).to_be_visible()
    assert ada.page.evaluate(MICROPHONE)[1]["echoCancellation"]

    ada.tap("Mute my microphone")
    stage.expect_calls(phones, silent=[ada])
    expect(speaking).to_have_count(0)
    ada.tap("Unmute my microphone", "Voice options,")
    ada.field("Volume of Bruno").fill("25")
    assert ada.page.evaluate("players.findLast((player) => player.srcObject).volume") == 0.25
    ada.field("Volume of Bruno").fill("100")
    ada.tap(ada.field("Fake Audio Input 2"))
    stage.expect_calls(phones)
    assert ada.page.evaluate(MICROPHONE)[0] == "Fake Audio Input 2"

    ada.tap("Hear yourself")
    ada.page.wait_for_function("() => players.some((player) => player.src && player.played.length)")
    expect(ada.button("Hear yourself")).to_be_visible()
    ada.tap(ada.field("Push to talk"), "Close")
    stage.expect_calls(phones, silent=[ada])
    ada.page.keyboard.down("m")
    stage.expect_calls(phones)
    ada.page.keyboard.up("m")
    stage.expect_calls(phones, silent=[ada])

    ada.tap("Voice options,", "Leave voice")
    expect(bruno.button("Voice options, nobody")).to_be_visible()
    assert ada.page.evaluate("microphone.active") is False


def test_each_trouble_says_what_to_do_and_those_without_a_microphone_listen(stage):
    party = stage.open(4, browser_flags=["--deny-permission-prompts"])
    ada = stage.caller(party.guests[0])
    refused = stage.caller(party.guests[1], allowed=False)
    insecure = stage.caller(party.guests[2], secure=False)
    expect(refused.text("allow it in your browser's settings")).to_be_visible()
    expect(insecure.text("ask the host for a secure link")).to_be_visible()
    stage.expect_calls(stage.phones, silent=[refused, insecure])

    refused.context.grant_permissions(["microphone"])
    refused.tap("Use my microphone")
    stage.expect_calls(stage.phones, silent=[insecure])

    stage.caller(party.guests[3], ALLOW_ONLY_A_RELAY)
    expect(ada.text("No sound gets through to Dev. Try another network")).to_be_visible()

    for number in range(9):
        party.join(f"Guest {number}")
    ada.audit("voice-too-many", "ask the host for a link to an outside call")
    Chat(ada).unfold().say("Type, then")
